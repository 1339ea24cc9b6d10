import type { Parse } from '../../language/model';
import type { Sentence } from '../../text/sentence';
import { indicesOf, type Span } from '../../text/tokens';
import { areForms, wordsOf } from '../../text/words';
import { headOf } from '../../language/tree';
import { isMainHave } from './main-have';
import type { Mention } from './mentions';
import type { Name } from './names';
import { minimalSpans, standsAlone } from './nodes';

/** A node of a refined graph. */
export interface Phrase {
  /** The words by which a pair names it. */
  core: Span;
  /** The core, with the function words that lead up to it. */
  span: Span;
  head: number;
  isVerb: boolean;
  /** A noun that probably names an event, and so has arguments as a verb does. */
  isEvent: boolean;
  /** For a lesser part of a name, such as a title or a given name, the token that heads the name. */
  nameHead?: number;
}

export function isVerb({ tags }: Parse, token: number): boolean {
  return tags[token].startsWith('VB');
}

const EVENT_ENDING = /..(?:[ts]ion|ment|[ae]nce|ing|al|ure|ery)s?$/;
const LIGHT_VERBS = wordsOf('make give take have do hold offer');

/** As "investment" is by its ending, and "visit" in "made a visit" by its verb. */
function isEvent({ words }: Sentence, { heads }: Parse, token: number): boolean {
  const hasLightVerb = heads[token] >= 0 && LIGHT_VERBS.some((verb) => areForms(verb, words[heads[token]]));
  return hasLightVerb || EVENT_ENDING.test(words[token].key);
}

/**
 * The paper's minimal spans, cut further so that each has one head and every verb stands alone. One writer's long
 * answers would otherwise hide predicates inside nodes.
 */
function coresOf(sentence: Sentence, parse: Parse, mentions: readonly Mention[], named: ReadonlySet<number>): Span[] {
  // "Her" is part of "her shares", unless an answer ends on it.
  const isDeterminer = (token: number): boolean =>
    parse.tags[token] === 'PRP$' &&
    named.has(parse.heads[token]) &&
    !mentions.some(({ answers }) => answers.some((answer) => answer.at(-1) === token));
  const kept = new Set(
    [...named].filter(
      (token) =>
        token >= 0 &&
        (standsAlone(sentence.words[token]) || isMainHave(sentence, parse, token)) &&
        !isDeterminer(token),
    ),
  );
  const minimalSpanOf = new Map<number, Span>();
  for (const span of minimalSpans(sentence, mentions)) {
    const tokens = indicesOf(span);
    for (const token of tokens) minimalSpanOf.set(token, span);
    if (!tokens.some((token) => kept.has(token) || isDeterminer(token))) for (const token of tokens) kept.add(token);
  }
  const belongsWith = (token: number, [start, end]: Span): boolean =>
    start === token + 1 &&
    minimalSpanOf.get(token) === minimalSpanOf.get(start) &&
    !isVerb(parse, token) &&
    !isVerb(parse, start) &&
    ((start <= parse.heads[token] && parse.heads[token] < end) ||
      (parse.relations[token] === 'flat' && parse.relations[start] === 'flat') ||
      parse.heads.slice(start, end).includes(token));
  const cores: Span[] = [];
  for (const token of [...kept].sort((a, b) => b - a)) {
    const next = cores.at(-1);
    if (next && belongsWith(token, next)) next[0] = token;
    else cores.push([token, token + 1]);
  }
  return cores.reverse();
}

/** A preposition, say, is part of a node if more than this share of the answers that open with the node have it. Tuned. */
const SHARE_WITH_LEADING_WORD = 0.1;

export function phrasesOf(
  sentence: Sentence,
  parse: Parse,
  names: readonly Name[],
  mentions: readonly Mention[],
): Phrase[] {
  const named = new Set<number>();
  const answersOpeningAt = sentence.tokens.map((): (readonly number[])[] => []);
  for (const { aligned, answers } of mentions) {
    for (const tokens of [aligned, ...answers]) for (const token of tokens) named.add(token);
    for (const answer of answers) answersOpeningAt[answer[0]].push(answer);
  }
  return coresOf(sentence, parse, mentions, named).map((core, at, cores) => {
    const floor = at > 0 ? cores[at - 1][1] : 0;
    const openers = answersOpeningAt
      .slice(floor, core[1])
      .flat()
      .filter((answer) => answer.includes(core[1] - 1));
    const leads = (token: number): boolean => {
      if (!named.has(token) || sentence.words[token].wordClass === 'punctuation') return false;
      if (parse.heads[token] > token && /^(?:det|amod|nmod:poss)$/.test(parse.relations[token])) return true;
      return openers.filter(([first]) => first <= token).length > SHARE_WITH_LEADING_WORD * openers.length;
    };
    let [start] = core;
    while (start > floor && leads(start - 1)) start--;
    const head = headOf(parse, indicesOf(core));
    const name = names.find(({ span }) => span[0] <= head && head < span[1]);
    const nameHead = name?.head === head ? undefined : name?.head;
    return {
      core,
      span: [start, core[1]],
      head,
      isVerb: isVerb(parse, head),
      isEvent: isEvent(sentence, parse, head),
      nameHead,
    };
  });
}

/** Of some nodes, the one that is highest in the parse. */
export function headPhrase(parse: Parse, phrases: readonly Phrase[], nodes: readonly number[]): number {
  if (nodes.length === 1) return nodes[0];
  const heads = nodes.map((node) => phrases[node].head);
  return nodes[heads.indexOf(headOf(parse, heads))];
}
