import { align, type Alignment } from '../../text/align';
import type { ParsedSentence } from '../../language/model';
import { questionWordAt } from '../../language/question';
import { headOf } from '../../language/tree';
import { isContent, type Word } from '../../text/words';

/** A run of a question's words that the sentence has too. */
export interface Constituent {
  kind: 'NP' | 'VERB' | 'ADJ';
  /** The sentence token that heads it. */
  token: number;
  /** The question word that stands for that token. */
  word: number;
  /** What stands before and after it in the pattern: `_` for another constituent, and `?` at either end. */
  before: string;
  after: string;
}

/** A question, read against one sentence. */
export interface Reading extends Alignment {
  /** The index of the question word, or -1. */
  wh: number;
  /** Such as `who`, `how many` or `what kind`. */
  opening: string;
  /** Such as `who is NP VERB to`. `*` stands for words that the sentence lacks. */
  pattern: string;
  constituents: Constituent[];
}

/** No question that a rule could help with has more, and it bounds the work on any input. */
const MOST_CONSTITUENTS = 8;

const SPELLINGS: [RegExp, string][] = [
  [/^(?:am|is|are|was|were|'re|'m)$/, 'is'],
  [/^(?:do|does|did)$/, 'did'],
  [/^(?:has|have|had|'ve)$/, 'has'],
  [/^(?:can|could|will|would|shall|should|may|might|must|ca|wo|'ll|'d)$/, 'will'],
  [/^(?:kinds?|types?|sorts?)$/, 'kind'],
  [/^happen(?:s|ed|ing)?$/, 'happened'],
  [/^whom$/, 'who'],
  [/^n't$/, 'not'],
];

/** Content words that shape a question as function words do, when the sentence lacks them. */
const FRAME_WORDS =
  /^(?:kind|happened|name|named|called|known|located|described|year|month|day|date|time|country|city|state|place|number|long|old|often|far)$/;

const literals = new WeakMap<Word, string>();

/** How a pattern spells a word that is in no constituent. */
export function literalOf(word: Word): string {
  let literal = literals.get(word);
  if (literal !== undefined) return literal;
  literal = SPELLINGS.find(([spelling]) => spelling.test(word.key))?.[1] ?? word.key;
  if (word.wordClass === 'pronoun') literal = 'someone';
  else if (isContent(word) && !FRAME_WORDS.test(literal)) literal = '*';
  literals.set(word, literal);
  return literal;
}

function openingOf({ words }: Alignment, wh: number): string {
  if (wh < 0) return 'none';
  const first = literalOf(words[wh]);
  const next = words.at(wh + 1);
  if (!next || !/^(?:what|which|how)$/.test(first)) return first;
  const second = literalOf(next);
  if (first === 'how' && /^(?:many|much)$/.test(second)) return `how ${second}`;
  return isContent(next) ? `${first} ${second}` : first;
}

type Item = string | { isVerb: boolean; words: number[] };

/** Parses of questions are poor, so the parts of speech come from the sentence. */
function itemsOf({ words, tokens }: Alignment, tags: readonly string[]): Item[] {
  const items: Item[] = [];
  words.forEach((word, at) => {
    const last = items.at(-1);
    const previous = at > 0 ? words[at - 1] : undefined;
    const afterDeterminer = previous?.wordClass === 'determiner';
    if (word.wordClass === 'punctuation' || word.wordClass === 'determiner') return;
    if (tokens[at] >= 0 && (isContent(word) || word.wordClass === 'pronoun')) {
      const isVerb = tags[tokens[at]].startsWith('VB') && !afterDeterminer;
      if (typeof last === 'object' && !last.isVerb && !isVerb && !afterDeterminer) last.words.push(at);
      else items.push({ isVerb, words: [at] });
    } else if (word.key === "'s") {
      if (previous?.wordClass === 'question-word') items.push('is');
    } else if (literalOf(word) !== last) items.push(literalOf(word));
  });
  return items;
}

export function readQuestion(sentence: ParsedSentence, question: string): Reading {
  const parse = sentence.parse;
  const alignment = align(sentence, question);
  const { words, tokens } = alignment;
  const wh = questionWordAt(words);
  const items = itemsOf(alignment, parse.tags);
  const neighbour = (item: Item = '?'): string => (typeof item === 'string' ? item : '_');
  const constituents: Constituent[] = [];
  const parts = items.map((item, at) => {
    if (typeof item === 'string') return item;
    if (constituents.length === MOST_CONSTITUENTS) return '*';
    const token = headOf(
      parse,
      item.words.map((word) => tokens[word]),
    );
    const kind = item.isVerb ? 'VERB' : /^(?:JJ|RB)/.test(parse.tags[token]) ? 'ADJ' : 'NP';
    const word = tokens.indexOf(token, item.words[0]);
    constituents.push({ kind, token, word, before: neighbour(items[at - 1]), after: neighbour(items[at + 1]) });
    return kind;
  });
  return { words, tokens, wh, opening: openingOf(alignment, wh), pattern: parts.join(' '), constituents };
}

/** The looser pattern of one constituent, for backing off: `who: _ VERB to`. */
export function backOffPattern({ opening }: Reading, { kind, before, after }: Constituent): string {
  return `${opening}: ${before} ${kind} ${after}`;
}
