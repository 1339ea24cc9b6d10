import { tidySpaces } from '../text/fold';
import { occurrences, type Sentence, spanText } from '../text/sentence';
import { indicesOf, sameTokens, type Span, spansOf } from '../text/tokens';
import { addEscapes, maskEscapes, removeEscapes } from './escapes';
import { LIMITS } from './limits';
import type { Answer } from './model';

/** One unbroken stretch of an answer. `occurrence` is its mark, which counts from 1 through the whole sentence. */
export interface AnswerPart {
  text: string;
  occurrence?: number;
}

type Placement = Omit<Answer, 'source'>;

const NO_SYNTAX = /^[^\\.…["'“”‘’`„]*$/;
const ONLY_A_MARK = /^[\w ,-]+\[\d+\]$/;
const GAP = /\.\.\.(?!\.)|…/g;
const MARK = /\[ ?(\d+) ?\]$/;
const QUOTE = `["'“”‘’„]`;
const ADDED_STOP = /(?<!\.\.)\.$/;
const ADDED_QUOTES = /^(?:["“„][^"“”]*["”]|['‘](?:[^'‘’]|\w['’]\w)*['’])(?=\.?(?: ?\[\d+\])?$)/;
const EDGE_QUOTES = new RegExp(`^${QUOTE}|${QUOTE}(?=\\.?$)`, 'g');
const SYNTAX = /\.(?=\.\.)|(?<=\.\.)\.|…|\[(?= ?\d+ ?\]$)|(?<=^| )\/(?= |$)|^!|\?/g;
const SYNTAX_AND_EDGES = new RegExp(`${SYNTAX.source}|^${QUOTE}|^\\.|\\.$`, 'g');

/** Cuts what a pattern matches, taking no escaped character for syntax. */
function without(source: string, pattern: RegExp): string {
  if (maskEscapes(source).search(pattern) < 0) return source;
  const marked = maskEscapes(source).replace(pattern, (found) => '\n'.repeat(found.length));
  return source.replace(/[^]/g, (unit, at: number) => (marked[at] === '\n' ? '' : unit)).trim();
}

export function partsOf(source: string): AnswerPart[] {
  const masked = maskEscapes(source);
  const parts: AnswerPart[] = [];
  let start = 0;
  for (const gap of [...masked.matchAll(GAP), undefined]) {
    const end = gap?.index ?? source.length;
    const mark = MARK.exec(masked.slice(start, end).trimEnd());
    const text = removeEscapes(source.slice(start, mark?.index ? start + mark.index : end)).trim();
    if (text) parts.push({ text, occurrence: mark?.index ? Number(mark[1]) : undefined });
    start = end + (gap?.[0].length ?? 0);
  }
  return parts;
}

/** For each part, the spans that it may stand for. */
export function candidateSpans(sentence: Sentence, parts: readonly AnswerPart[]): Span[][] {
  return parts.map(({ text, occurrence }) => {
    const spans = occurrences(sentence, text);
    return occurrence === undefined ? spans : spans.filter((_, at) => at + 1 === occurrence);
  });
}

function place(sentence: Sentence, parts: readonly AnswerPart[]): Placement | undefined {
  if (parts.length === 0 || parts.length > LIMITS.answerGaps + 1) return undefined;
  const candidates = candidateSpans(sentence, parts);
  const earliest: Span[] = [];
  for (const spans of candidates) {
    const span = spans.find(([start]) => start >= (earliest.at(-1)?.[1] ?? 0));
    if (!span) return undefined;
    earliest.push(span);
  }
  const ambiguous = candidates.some((spans, at) =>
    spans.some(([start, end]) => start > earliest[at][0] && end <= (earliest[at + 1]?.[0] ?? Infinity)),
  );
  return { tokens: earliest.length === 1 ? indicesOf(earliest[0]) : earliest.flatMap(indicesOf), ambiguous };
}

/** A full stop or quotes around an answer are the typist's, not the answer's, unless they are escaped. */
function placeAsTyped(sentence: Sentence, source: string): Placement | undefined {
  const quoted = ADDED_QUOTES.exec(maskEscapes(source))?.[0].length;
  const unquoted = quoted ? source.slice(1, quoted - 1).trim() + source.slice(quoted) : source;
  const literal = place(sentence, partsOf(unquoted));
  const bare = without(unquoted, ADDED_STOP);
  const stopIsInWord = literal && sentence.words[literal.tokens.at(-1) ?? 0].key !== '.';
  return (
    (bare === unquoted || stopIsInWord ? literal : (place(sentence, partsOf(bare)) ?? literal)) ??
    place(sentence, partsOf(source)) ??
    place(sentence, partsOf(without(source, EDGE_QUOTES))) ??
    place(sentence, partsOf(without(without(source, EDGE_QUOTES), ADDED_STOP)))
  );
}

/** Reads one answer, not a list of alternatives. */
export function readAnswer(sentence: Sentence, source: string): Answer {
  if (NO_SYNTAX.test(source)) {
    const found = occurrences(sentence, source);
    return { source, tokens: found.length > 0 ? indicesOf(found[0]) : [], ambiguous: found.length > 1 };
  }
  const placement = ONLY_A_MARK.test(source)
    ? place(sentence, partsOf(source))
    : placeAsTyped(sentence, tidySpaces(source));
  return { source, tokens: placement?.tokens ?? [], ambiguous: placement?.ambiguous ?? false };
}

/** Writes ascending token indices with no more marks and escapes than it takes to read them back. */
export function answerOf(sentence: Sentence, tokens: readonly number[]): Answer {
  const spans = spansOf(tokens);
  const texts = spans.map((span) => spanText(sentence, span));
  const marks = spans.map((span, at) => {
    const found = occurrences(sentence, texts[at]);
    return found.length > 1 ? `[${found.findIndex(([start]) => start === span[0]) + 1}]` : '';
  });
  const attempt = (syntax: RegExp, marked: boolean): string =>
    texts.map((text, at) => addEscapes(text, syntax) + (marked ? marks[at] : '')).join(' ... ');
  const readsBack = (source: string): boolean => {
    const read = readAnswer(sentence, source);
    return !read.ambiguous && sameTokens(read.tokens, tokens);
  };
  for (const syntax of [SYNTAX, SYNTAX_AND_EDGES]) {
    for (const marked of [false, true]) {
      const source = attempt(syntax, marked);
      if (readsBack(source)) return { source, tokens, ambiguous: false };
    }
  }
  return { source: attempt(SYNTAX_AND_EDGES, true), tokens, ambiguous: false };
}

/** Keeps words that are not in the sentence, for a check to flag. */
export function unplacedAnswer(text: string): Answer {
  return { source: addEscapes(tidySpaces(text), SYNTAX), tokens: [], ambiguous: false };
}
