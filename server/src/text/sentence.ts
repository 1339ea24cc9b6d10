import { fold, tidySpaces } from './fold';
import { type Span, spansOf, type Token, tokenize } from './tokens';
import { isContent, type Word, wordOf } from './words';

export interface Sentence {
  /** As written, with tidy spaces. */
  text: string;
  /** With offsets into `text`. */
  tokens: Token[];
  /** One for each token. */
  words: Word[];
}

/** Pass `tokens`, from `locateTokens`, to keep a given tokenisation. */
export function sentenceOf(text: string, tokens?: Token[]): Sentence {
  const tidy = tidySpaces(text);
  const own = tokens ?? tokenize(tidy);
  return { text: tidy, tokens: own, words: own.map((token) => wordOf(token.text)) };
}

export function spanText(sentence: Sentence, [start, end]: Readonly<Span>): string {
  return sentence.text.slice(sentence.tokens[start].start, sentence.tokens[end - 1].end);
}

/** A token set as people read it, with `...` in its gaps. */
export function tokensText(sentence: Sentence, tokens: readonly number[]): string {
  return spansOf(tokens)
    .map((span) => spanText(sentence, span))
    .join(' ... ');
}

export function contentTokens(sentence: Sentence): number[] {
  return sentence.words.flatMap((word, index) => (isContent(word) ? [index] : []));
}

const LETTERS_MEET = /[\p{L}\p{N}\p{M}] [\p{L}\p{N}]/u;

/** Every run of whole tokens that spells the phrase, however it was typed, from left to right. */
export function occurrences(sentence: Sentence, phrase: string): Span[] {
  const wanted = tidySpaces(fold(phrase)) || phrase.trim();
  const { words } = sentence;
  let found: Span[] = [];
  const first = wanted.charCodeAt(0);
  for (let start = 0; start < words.length; start++) {
    if (words[start].key.charCodeAt(0) !== first) continue;
    let at = 0;
    for (let index = start; index < words.length && wanted.startsWith(words[index].key, at); index++) {
      at += words[index].key.length;
      if (at === wanted.length) {
        // Most phrases occur once, and a push would reserve room for 17.
        if (found.length === 0) found = [[start, index + 1]];
        else found.push([start, index + 1]);
        break;
      }
      if (wanted[at] === ' ') at++;
      else if (spaceMatters(sentence, index)) break;
    }
  }
  return found;
}

/** "$ 4" may be typed "$4", but "no table" is not "notable". */
function spaceMatters({ text, tokens }: Sentence, index: number): boolean {
  const { end } = tokens[index];
  return LETTERS_MEET.test(text.slice(end - 1, end + 2));
}
