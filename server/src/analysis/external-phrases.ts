import { formsIn } from '../text/align';
import type { Sentence } from '../text/sentence';
import { isContent, type Word, wordsOf } from '../text/words';
import type { Pair } from '../format/model';

/** A run of content words in a question, none of them a form of any word of the sentence: section 3.2. */
export interface ExternalPhrase {
  /** In lower case. */
  phrase: string;
  /** It comes directly after what, which or how, as "country" does in "What country is it in?". */
  typesAnswer: boolean;
  /** Indices into `wordsOf(question)`, `[firstWord, endWord)`. */
  firstWord: number;
  endWord: number;
}

const ASKS_FOR_TYPE = new Set(['what', 'which', 'how']);
/** Stop words elsewhere, but "how many" types its answer just as "how long" does. */
const QUANTITIES = new Set(['many', 'much']);
/** Unlike "do" and "did", these are never auxiliaries. They ask for an event, as "happened" does. */
const EVENT_VERBS = new Set(['doing', 'done']);

function isStopWord(word: Word, before: string): boolean {
  return !isContent(word) && !EVENT_VERBS.has(word.key) && !(before === 'how' && QUANTITIES.has(word.key));
}

export function externalPhrases(sentence: Sentence, { question }: Pick<Pair, 'question'>): ExternalPhrase[] {
  const words = wordsOf(question);
  const phrases: ExternalPhrase[] = [];
  words.forEach((word, at) => {
    const before = at > 0 ? words[at - 1].key : '';
    if (isStopWord(word, before) || formsIn(sentence, word).length > 0) return;
    const text = word.key.normalize();
    const last = phrases.at(-1);
    if (last?.endWord === at) {
      last.phrase += ` ${text}`;
      last.endWord++;
    } else phrases.push({ phrase: text, typesAnswer: ASKS_FOR_TYPE.has(before), firstWord: at, endWord: at + 1 });
  });
  return phrases;
}
