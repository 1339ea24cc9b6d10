import { fold } from './fold';
import { derivationStems, inflectionStems } from './forms';
import * as closed from './function-words';
import { tokenize } from './tokens';

export type WordClass =
  | 'content'
  | 'question-word'
  | 'auxiliary'
  | 'pronoun'
  | 'determiner'
  | 'preposition'
  | 'conjunction'
  | 'stop'
  | 'punctuation';

/** What is known of a word out of context. */
export interface Word {
  /** As written. */
  text: string;
  /** Folded: equal for words that differ only in how they were typed. */
  key: string;
  wordClass: WordClass;
  /** Shared with its inflections. The first is the word's own stem. */
  stems: string[];
  /** Those, and the ones shared with its derivations. */
  familyStems: string[];
  /** Of the parts of a compound such as "stone-built". */
  partStems: string[];
}

const CLASS_OF_KEY = new Map<string, WordClass>(
  (
    [
      ['question-word', closed.QUESTION_WORDS],
      ['auxiliary', closed.AUXILIARIES],
      ['pronoun', closed.PRONOUNS],
      ['determiner', closed.DETERMINERS],
      ['preposition', closed.PREPOSITIONS],
      ['conjunction', closed.CONJUNCTIONS],
      ['stop', closed.OTHER_STOP_WORDS],
    ] as const
  ).flatMap(([wordClass, keys]) => [...keys].map((key): [string, WordClass] => [key, wordClass])),
);

const NAMES_SPELT_AS_FUNCTION_WORDS = new Set(['US', 'IT', 'May', 'Will']);
const LONGEST_STEMMED_WORD = 40;
const REMEMBERED_WORDS = 100_000;

function classOf(text: string, key: string): WordClass {
  if (NAMES_SPELT_AS_FUNCTION_WORDS.has(text)) return 'content';
  return (
    CLASS_OF_KEY.get(key) ?? (/[a-z\d]/.test(key) || /[\p{L}\p{N}\p{Sc}%°]/u.test(key) ? 'content' : 'punctuation')
  );
}

function describe(text: string): Word {
  // A given token may be nothing but an invisible character, and still needs a key.
  const key = fold(text) || text;
  const wordClass = classOf(text, key);
  if (wordClass !== 'content' || key.length > LONGEST_STEMMED_WORD) {
    const stems = [key];
    return { text, key, wordClass, stems, familyStems: stems, partStems: [] };
  }
  const isPlain = /^[a-z]*$/.test(key);
  // People often leave out accents when they type a question.
  const bare = isPlain ? key : key.replace(/[\u0300-\u036f]/g, '');
  const stems = inflectionStems(bare);
  const derived = text === 'US' ? ['u.s.'] : derivationStems(bare, stems);
  const parts =
    isPlain || !/[-/]/.test(bare) ? [] : bare.split(/[-/]/).filter((part) => part && !CLASS_OF_KEY.has(part));
  const partStems = parts.length > 0 ? [...parts, parts.join('')].flatMap(inflectionStems) : parts;
  return { text, key, wordClass, stems, familyStems: derived.length > 0 ? stems.concat(derived) : stems, partStems };
}

const wordOfText = new Map<string, Word>();

export function wordOf(text: string): Word {
  let word = wordOfText.get(text);
  if (!word) {
    if (wordOfText.size >= REMEMBERED_WORDS) wordOfText.clear();
    wordOfText.set(text, (word = describe(text)));
  }
  return word;
}

/** Text that the tokeniser would only cut at its spaces and before its question mark. Most questions are. */
const PLAIN_WORDS = /^(?:(?!cannot)[a-z\d]+(?: |\?$|$))+$/i;

/** The words of a question, or of any text with tidy spaces. `tokenize` gives their offsets. */
export function wordsOf(text: string): Word[] {
  if (!PLAIN_WORDS.test(text)) return tokenize(text).map((token) => wordOf(token.text));
  const words: Word[] = [];
  const last = text.endsWith('?') ? text.length - 1 : text.length;
  for (let start = 0, end = 0; start < last; start = end + 1) {
    end = text.indexOf(' ', start);
    words.push(wordOf(text.slice(start, end < 0 ? (end = last) : end)));
  }
  if (last < text.length) words.push(wordOf('?'));
  return words;
}

export function isContent(word: Word): boolean {
  return word.wordClass === 'content';
}

/** How one word resembles another. Higher is closer. */
export const Likeness = { none: 0, derived: 1, inflected: 2, same: 3 } as const;
export type Likeness = (typeof Likeness)[keyof typeof Likeness];

function share(a: readonly string[], b: readonly string[]): boolean {
  for (let inA = 0; inA < a.length; inA++) for (let inB = 0; inB < b.length; inB++) if (a[inA] === b[inB]) return true;
  return false;
}

/** Compounds that only share a part, as "long-term" and "short-term" do, are not alike. */
export function likenessOf(a: Word, b: Word): Likeness {
  if (a.key === b.key) return Likeness.same;
  if (a.wordClass !== 'content' || b.wordClass !== 'content') return Likeness.none;
  if (share(a.familyStems, b.familyStems)) return share(a.stems, b.stems) ? Likeness.inflected : Likeness.derived;
  return share(a.partStems, b.familyStems) || share(b.partStems, a.familyStems) ? Likeness.derived : Likeness.none;
}

export function areForms(a: Word, b: Word): boolean {
  return likenessOf(a, b) !== Likeness.none;
}
