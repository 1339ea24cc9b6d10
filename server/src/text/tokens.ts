/** A piece of text and its UTF-16 offsets. */
export interface Token {
  text: string;
  start: number;
  end: number;
}

/** Token indices, `[start, end)`. */
export type Span = [start: number, end: number];

// Stored answers are sets of these tokens, so this file is part of the format: a change needs a migration.

const ABBREVIATIONS =
  'Mr|Mrs|Ms|Dr|Prof|St|Jr|Sr|Mt|Ft|Gen|Gov|Sen|Rep|Rev|Lt|Col|Capt|Sgt|Maj|Adm|Inc|Corp|Co|Ltd|Bros|Ave|Blvd|Dept|' +
  'Jan|Feb|Apr|Aug|Sep|Sept|Oct|Nov|Dec|Calif|Ph\\.D|vs|etc|approx|ft|cf';
const LETTER = String.raw`[\p{L}\p{N}\p{M}_\u00AD\u200C]`;
const PICTURE = String.raw`\p{Extended_Pictographic}[\p{M}\p{Emoji_Modifier}\u{E0020}-\u{E007F}]*`;

const TOKEN = new RegExp(
  [
    String.raw`https?://\S*[\p{L}\p{N}/]`,
    String.raw`(?:\p{L}\p{M}*\.){2,8}(?!${LETTER})`,
    String.raw`(?:${ABBREVIATIONS})\.(?!${LETTER})`,
    // An initial or a numbering word keeps its stop only where more follows: "World War I." ends a sentence.
    String.raw`(?:\p{Lu}\p{M}*|v)\.(?=\s+[\p{L}\p{N}])`,
    String.raw`(?:No|Vol|Mar|pp?|op|ca?)\.(?=\s+\d)`,
    String.raw`[A-Z]{1,3}\$`,
    String.raw`['’](?:s|re|ve|ll|d|m|\d\ds)(?![\p{L}\p{N}\p{M}'’-])`,
    String.raw`(?:[#@](?=\p{L}))?${LETTER}+(?:(?:[-‐‑/&'’.@]|(?<=\d)[,:⁄](?=\d))${LETTER}+)*`,
    String.raw`${PICTURE}(?:\u200D${PICTURE})*`,
    String.raw`\p{Regional_Indicator}{2}`,
    "\\.{3}|--+|``|''",
    String.raw`[^\s\u200B\u200E\u200F\u2060]\p{M}*`,
  ].join('|'),
  'gu',
);

const CLITIC = /(?<=.)(?:n['’]t|['’](?:s|re|ve|ll|d|m))$|(?<=^can)not$/i;

/** Splits text as the Penn Treebank does, but keeps hyphenated words and the characters as typed. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const word = match[0];
    const start = match.index;
    const cut = word.search(CLITIC);
    if (cut > 0) tokens.push({ text: word.slice(0, cut), start, end: start + cut });
    const rest = Math.max(cut, 0);
    tokens.push({ text: word.slice(rest), start: start + rest, end: start + word.length });
  }
  return tokens;
}

/** Finds given tokens in their text. Returns nothing unless they spell the whole of it, in order. */
export function locateTokens(text: string, words: readonly string[]): Token[] | undefined {
  const tokens: Token[] = [];
  let end = 0;
  for (const word of words) {
    const start = text[end] === ' ' ? end + 1 : end;
    if (!word || !text.startsWith(word, start)) return undefined;
    end = start + word.length;
    tokens.push({ text: word, start, end });
  }
  return end === text.length ? tokens : undefined;
}

/** Groups ascending token indices into unbroken spans. */
export function spansOf(indices: readonly number[]): Span[] {
  const spans: Span[] = [];
  for (const index of indices) {
    const last = spans.at(-1);
    if (last?.[1] === index) last[1]++;
    else spans.push([index, index + 1]);
  }
  return spans;
}

export function indicesOf([start, end]: Readonly<Span>): number[] {
  const indices = new Array<number>(Math.max(0, end - start));
  for (let index = start; index < end; index++) indices[index - start] = index;
  return indices;
}

export function overlap(a: readonly number[], b: readonly number[]): boolean {
  return a.some((index) => b.includes(index));
}

export function sameTokens(a: readonly number[], b: readonly number[]): boolean {
  return a.length === b.length && a.every((index, at) => index === b[at]);
}
