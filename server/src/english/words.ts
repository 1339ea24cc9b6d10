import { fold } from './fold';
import { derivationStems, inflectionStems } from './forms';
import * as closed from './function-words';
import { type Token, tokenize } from './tokens';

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
  /** Shared with its derivations, and with the parts of a compound such as "stone-built". */
  relatedStems: string[];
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
    return { text, key, wordClass, stems: [key], relatedStems: [] };
  }
  // People often leave out accents when they type a question.
  const bare = key.replace(/[\u0300-\u036f]/g, '');
  const stems = inflectionStems(bare);
  const relatedStems = text === 'US' ? ['u.s.'] : derivationStems(bare, stems);
  if (/[-/]/.test(bare)) {
    const parts = bare.split(/[-/]/).filter((part) => part && !CLASS_OF_KEY.has(part));
    relatedStems.push(...[...parts, parts.join('')].flatMap(inflectionStems));
  }
  return { text, key, wordClass, stems, relatedStems };
}

function remembering<Result>(compute: (text: string) => Result): (text: string) => Result {
  const known = new Map<string, Result>();
  return (text) => {
    let result = known.get(text);
    if (result === undefined) {
      if (known.size >= REMEMBERED_WORDS) known.clear();
      known.set(text, (result = compute(text)));
    }
    return result;
  };
}

export const wordOf: (text: string) => Word = remembering(describe);

const wordsOfChunk = remembering((chunk) => tokenize(chunk).map((token) => wordOf(token.text)));

/** The words of a question, or of any text with tidy spaces. `wordTokens` gives their offsets. */
export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  for (let start = 0, end = 0; start < text.length; start = end + 1) {
    end = text.indexOf(' ', start);
    if (end < 0) end = text.length;
    const found = wordsOfChunk(text.slice(start, end));
    for (let at = 0; at < found.length; at++) words.push(found[at]);
  }
  return words;
}

/** Where each of `wordsOf(text)` stands in the text. */
export function wordTokens(text: string): Token[] {
  let end = 0;
  return wordsOf(text).map((word) => {
    const start = text.indexOf(word.text, end);
    end = start + word.text.length;
    return { text: word.text, start, end };
  });
}

export function isContent(word: Word): boolean {
  return word.wordClass === 'content';
}
