import type { Parse } from '../../language/model';
import type { Span } from '../../text/tokens';
import type { Mention } from './mentions';

const WITHIN_NAME = /^(?:flat|compound|nmod:desc)$/;

/** The runs of two or more proper nouns that the parse joins into one name. */
function namesOf({ tags, heads, relations }: Parse): Span[] {
  const isProper = (token: number): boolean => token >= 0 && tags[token].startsWith('NNP');
  const topOf = (token: number): number =>
    isProper(heads[token]) && WITHIN_NAME.test(relations[token]) ? topOf(heads[token]) : token;
  const runs: Span[] = [];
  for (const token of tags.keys()) {
    if (!isProper(token)) continue;
    const last = runs.at(-1);
    if (last?.[1] === token && topOf(last[0]) === topOf(token)) last[1]++;
    else runs.push([token, token + 1]);
  }
  return runs.filter(([start, end]) => end - start > 1 && start <= topOf(start) && topOf(start) < end);
}

/** A name of several words, and the word that heads it. */
export interface Name {
  span: Span;
  head: number;
}

/**
 * A name is headed by its last word, the surname. The exception is the paper's Figure 5, where the pairs ask only the
 * other way round: "What is Pierre's last name? - Vinken".
 */
export function headedNames(parse: Parse, mentions: readonly Mention[]): Name[] {
  return namesOf(parse).map((span) => {
    const [surname, given] = [span[1] - 1, span[1] - 2];
    const isAsked = (about: number, answer: number): boolean =>
      mentions.some(
        ({ aligned, statedTokens }) =>
          aligned.includes(about) && statedTokens.includes(answer) && !statedTokens.includes(about),
      );
    return { span, head: isAsked(given, surname) && !isAsked(surname, given) ? given : surname };
  });
}

/** The parse with each name hung from its head. Universal Dependencies hangs a name from its first word. */
export function withNameHeads(parse: Parse, names: readonly Name[]): Parse {
  const [heads, relations] = [[...parse.heads], [...parse.relations]];
  for (const { span, head } of names) {
    const isInside = (token: number): boolean => span[0] <= token && token < span[1];
    const top = heads.findIndex((parent, token) => isInside(token) && !isInside(parent));
    [heads[head], relations[head]] = [heads[top], relations[top]];
    for (const token of heads.keys()) {
      if (token === head) continue;
      if (isInside(token)) relations[token] = 'flat';
      if (isInside(token) || isInside(heads[token])) heads[token] = head;
    }
  }
  return { ...parse, heads, relations };
}
