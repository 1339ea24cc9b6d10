import type { Sentence } from '../english/sentence';
import { type Span, spansOf } from '../english/tokens';
import { isContent, type Word } from '../english/words';
import type { Mention } from './mentions';

export function standsAlone(word: Word): boolean {
  return isContent(word) || word.wordClass === 'pronoun';
}

/**
 * Step 1 of section 4.2. Cutting the sentence wherever a question's copied words or an answer start or stop leaves
 * the minimal spans. One of nothing but stop words is a node only where it is all that an answer has.
 */
export function minimalSpans(sentence: Sentence, mentions: readonly Mention[]): Span[] {
  const { words } = sentence;
  const cuts = new Set<number>();
  const meaningful = new Set<number>();
  for (const { aligned, answers } of mentions) {
    const [answer] = answers;
    const asked = aligned.filter((token) => token >= 0);
    for (const span of [...spansOf(asked), ...spansOf(answer)]) cuts.add(span[0]).add(span[1]);
    for (const token of [...asked, ...answer]) if (standsAlone(words[token])) meaningful.add(token);
    if (!answer.some((token) => standsAlone(words[token]))) for (const token of answer) meaningful.add(token);
  }
  const bounds = [...cuts].sort((a, b) => a - b);
  return bounds.slice(1).flatMap((bound, at): Span[] => {
    let [start, end] = [bounds[at], bound];
    while (start < end && words[start].wordClass === 'punctuation') start++;
    while (start < end && words[end - 1].wordClass === 'punctuation') end--;
    for (let token = start; token < end; token++) if (meaningful.has(token)) return [[start, end]];
    return [];
  });
}

/** Finds the nodes that hold some tokens, as ascending indices into `spans`. */
export function nodeFinder(spans: readonly Span[]): (tokens: readonly number[]) => number[] {
  const nodeOfToken: (number | undefined)[] = [];
  spans.forEach(([start, end], node) => {
    for (let token = start; token < end; token++) nodeOfToken[token] = node;
  });
  return (tokens) => {
    const nodes = new Set<number>();
    for (const token of tokens) if (token >= 0 && nodeOfToken[token] !== undefined) nodes.add(nodeOfToken[token]);
    return [...nodes].sort((a, b) => a - b);
  };
}
