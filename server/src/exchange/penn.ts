import { tidySpaces } from '../text/fold';
import { type Sentence, sentenceOf } from '../text/sentence';
import { locateTokens } from '../text/tokens';

// The Penn Treebank's spelling of tokens, to and from ordinary English.

const BRACKETS: Record<string, string> = { LRB: '(', RRB: ')', LSB: '[', RSB: ']', LCB: '{', RCB: '}' };
const BRACKET_NAMES = Object.fromEntries(Object.entries(BRACKETS).map(([name, bracket]) => [bracket, `-${name}-`]));
const QUOTES = new Map([
  ['``', '“'],
  ["''", '”'],
  ['`', '‘'],
]);
const PENN_QUOTES = new Map([...QUOTES].map(([penn, quote]) => [quote, penn])).set('’', "'");

const JOINS_LEFT = /^(?:[.,;:%)\]}”’']|[?!]+|['’](?:s|re|ve|ll|d|m)|n['’]t)$/i;
const JOINS_RIGHT = /^(?:[([{“‘#£€¥]|[A-Z]{0,3}\$)$/;

function surfaceForms(pennTokens: readonly string[]): string[] {
  let quoting = false;
  return pennTokens.map((token) => {
    if (token === '`') quoting = true;
    if (token === "'" && quoting) {
      quoting = false;
      return '’';
    }
    // A token such as "1 1/2" holds a non-breaking space.
    return QUOTES.get(token) ?? tidySpaces(token).replace(/-([LR][RSC]B)-/g, (_, name: string) => BRACKETS[name]);
  });
}

/** A sentence that reads as ordinary English and has exactly these tokens, none of which may be blank. */
export function sentenceOfPenn(pennTokens: readonly string[]): Sentence {
  const words = surfaceForms(pennTokens);
  const joined = (left: string, right: string): boolean =>
    JOINS_LEFT.test(right) || JOINS_RIGHT.test(left) || (/^can$/i.test(left) && right === 'not');
  const text = words.map((word, at) => (at === 0 || joined(words[at - 1], word) ? word : ` ${word}`)).join('');
  return sentenceOf(text, locateTokens(text, words));
}

export function pennTokens({ text, tokens }: Sentence): string[] {
  return tokens.map((token) => {
    if (token.text === '"')
      return /^$|[ ([{]/.test(text.charAt(token.start - 1)) && token.end < text.length ? '``' : "''";
    return (
      PENN_QUOTES.get(token.text) ?? token.text.replace(/[()[\]{} ]/g, (found) => BRACKET_NAMES[found] ?? '\u00A0')
    );
  });
}

const SPACED_PUNCTUATION = / [.,?!](?: |$)|(?:^| )(?:``|-[LR][RSC]B-)(?: |$)/;
const JOINED_PUNCTUATION = /\p{L}[,;?!](?: |$)|\p{Ll}{4}\.$|\S(?:n't|'s)(?: |$)|[“”()]/u;

/** The tokens of a text that is already split in Penn style, as much research data is. */
export function pennTokensIn(text: string): string[] | undefined {
  const tidy = tidySpaces(text);
  if (!SPACED_PUNCTUATION.test(tidy) || JOINED_PUNCTUATION.test(tidy)) return undefined;
  const tokens = tidy.split(' ');
  // Newswire often opens a quotation with the closing mark.
  const quotes = tokens.flatMap((token, at) => (token === "''" || token === '``' ? at : []));
  for (let next = 0; next + 1 < quotes.length; next++) {
    if (tokens[quotes[next + 1]] === "''") tokens[quotes[next++]] = '``';
  }
  return tokens;
}

/** A sentence from text that may or may not be split in Penn style. */
export function sentenceOfEither(text: string): Sentence {
  const tokens = pennTokensIn(text);
  return tokens ? sentenceOfPenn(tokens) : sentenceOf(text);
}
