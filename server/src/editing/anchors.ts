import { distance } from 'fastest-levenshtein';
import { occurrences, type Sentence, spanText } from '../text/sentence';
import { indicesOf, sameTokens, type Span, spansOf } from '../text/tokens';
import { alignmentOf } from '../format/alignment';
import { answerOf, readAnswer } from '../format/answers';
import type { Entry } from '../format/document';
import { draftsOf } from '../format/drafts';
import type { Edit } from '../format/edits';
import { type Answer, isPlaced, verdictsOf } from '../format/model';
import { spanRange, type WrittenAnswer, type WrittenBlock, type WrittenPair } from '../format/syntax';
import { tokenRanges } from './cursor';

// An answer is stored as words, so an edit to the sentence can lose it or move it. An anchor holds the characters of
// the sentence that an answer or a question's word stood on, and follows them through such edits.

/** Columns of the sentence's line. An edge is open once an edit has eaten it: what is typed there belongs inside. */
interface Anchor {
  /** The sentence before the edits, and the tokens that it held there. */
  sentence: Sentence;
  span: Span;
  start: number;
  end: number;
  openStart?: boolean;
  openEnd?: boolean;
  /** An edge has been open, so it may have taken in other words. */
  widened?: boolean;
}

export interface AnchoredAnswer {
  /** As the user last wrote it. */
  written: Answer;
  /** One for each part. */
  parts: Anchor[];
}

export interface Anchors {
  ofAnswer: Map<WrittenAnswer, AnchoredAnswer>;
  /** For each word of a question, the token that it copies, if any. */
  ofQuestion: Map<string, (Anchor | undefined)[]>;
}

const anchorsOfEntry = new WeakMap<Entry, Anchors>();

export function anchorsOf(entry: Entry): Anchors | undefined {
  return anchorsOfEntry.get(entry);
}

export function setAnchors(entry: Entry, anchors: Anchors): void {
  anchorsOfEntry.set(entry, anchors);
}

export function dropAnchors(entry: Entry): void {
  anchorsOfEntry.delete(entry);
}

/** Every answer and target of a block, and the answers of its drafts. */
export function answersIn(block: WrittenBlock): WrittenAnswer[] {
  const own = block.batches.flatMap((batch) => [
    ...batch.targets,
    ...batch.pairs.flatMap((pair) => [
      ...pair.answers,
      ...(pair.target ? [pair.target] : []),
      ...verdictsOf(pair).flatMap((judgement) => judgement.answers),
    ]),
  ]);
  return [...own, ...draftsOf(block).flatMap(({ answers }) => answers)];
}

/** For each word of a question, the token that it stands for and is spelt as, or -1. */
export function copiedTokens(sentence: Sentence, pair: WrittenPair): number[] {
  const { words, tokens } = alignmentOf(sentence, pair);
  return tokens.map((token, at) => {
    // A determiner belongs to the next word: the "a" of "opened a bridge" is not that of "opened a old bridge".
    const hasOtherNoun = words[at].wordClass === 'determiner' && tokens[at + 1] !== token + 1;
    return words[at].key === sentence.words[token]?.key && !hasOtherNoun ? token : -1;
  });
}

function moved(anchor: Anchor, { range, newText }: Edit): Anchor {
  const { start, end } = anchor;
  const [from, to] = [range.start.character, range.end.character];
  const shift = newText.length - (to - from);
  const inserts = from === to;
  if (to < start || (to === start && !(inserts && anchor.openStart)))
    return { ...anchor, start: start + shift, end: end + shift };
  if (from > end || (from === end && !(inserts && anchor.openEnd))) return anchor;
  const [openStart, openEnd] = [from <= start, to >= end];
  const widened = anchor.widened === true || openStart || openEnd;
  return { ...anchor, start: Math.min(start, from), end: Math.max(end, to) + shift, openStart, openEnd, widened };
}

/** Anchors after an edit within their sentence's line. */
export function anchorsAfter({ ofAnswer, ofQuestion }: Anchors, edit: Edit): Anchors {
  return {
    ofAnswer: new Map(
      [...ofAnswer].map(([answer, { written, parts }]) => [
        answer,
        { written, parts: parts.map((part) => moved(part, edit)) },
      ]),
    ),
    ofQuestion: new Map(
      [...ofQuestion].map(([question, words]) => [question, words.map((word) => word && moved(word, edit))]),
    ),
  };
}

/**
 * A block's anchors, with new ones for what has none yet. `before` is the block before the change under way. An
 * answer that this change rewrote, as a rename does, is meant for the new sentence, and gets none.
 */
export function allAnchors(entry: Entry, before: WrittenBlock): Anchors {
  const { block } = entry;
  const { sentence } = block;
  const known = anchorsOf(entry);
  const anchorOn = (span: Span): Anchor => ({ sentence, span, ...spanRange(block, span) });
  const anchors: Anchors = { ofAnswer: new Map(known?.ofAnswer), ofQuestion: new Map() };
  const earlier = answersIn(before);
  answersIn(block).forEach((answer, at) => {
    if (isPlaced(answer) && !anchors.ofAnswer.has(answer) && earlier[at]?.source === answer.source)
      anchors.ofAnswer.set(answer, { written: answer, parts: spansOf(answer.tokens).map(anchorOn) });
  });
  for (const pair of block.pairs) {
    const words =
      known?.ofQuestion.get(pair.question) ??
      copiedTokens(sentence, pair).map((token) => (token < 0 ? undefined : anchorOn([token, token + 1])));
    anchors.ofQuestion.set(pair.question, words);
  }
  return anchors;
}

function tokensUnder(block: WrittenBlock, { start, end }: Anchor): number[] {
  return tokenRanges(block).flatMap((token, at) => (start < end && start < token.end && token.start < end ? [at] : []));
}

/** Every span of a sentence that spells what the anchor held. */
function likeWords(sentence: Sentence, anchor: Anchor): Span[] {
  return occurrences(sentence, spanText(anchor.sentence, anchor.span));
}

/** How many tokens on both sides of a span are those that were around the anchor. */
function sharedContext({ words }: Sentence, [start, end]: Span, { sentence, span }: Anchor): number {
  const run = (now: number, then: number, step: number): number =>
    words[now] && words[now].key === sentence.words[then]?.key ? 1 + run(now + step, then + step, step) : 0;
  return run(start - 1, span[0] - 1, -1) + run(end, span[1], 1);
}

/** The anchor's own words among the tokens under it, unless they are gone or it is unclear which they are. */
function survivingSpan({ sentence }: WrittenBlock, anchor: Anchor, under: readonly number[]): Span | undefined {
  const [best, next] = likeWords(sentence, anchor)
    .filter(([start, end]) => under.includes(start) && under.includes(end - 1))
    .map((span) => ({ span, context: sharedContext(sentence, span, anchor) }))
    .sort((a, b) => b.context - a.context);
  if (!best || (next && !(anchor.widened && best.context > next.context))) return undefined;
  if (!anchor.widened || sameTokens(indicesOf(best.span), under)) return best.span;
  // In a rewritten stretch, the words may be what is left of another occurrence.
  const hasRival = likeWords(anchor.sentence, anchor).some(
    (span) => span[0] !== anchor.span[0] && sharedContext(sentence, best.span, { ...anchor, span }) >= best.context,
  );
  return hasRival ? undefined : best.span;
}

/** The tokens that an answer stands on now. It is intact if they are still its own words. */
export function meaningOf(block: WrittenBlock, { parts }: AnchoredAnswer): { tokens: number[]; intact: boolean } {
  let intact = true;
  const tokens = parts.flatMap((part) => {
    const under = tokensUnder(block, part);
    const span = survivingSpan(block, part, under);
    intact &&= span !== undefined;
    return span ? indicesOf(span) : under;
  });
  return { tokens: [...new Set(tokens)].sort((a, b) => a - b), intact };
}

/** An answer's words were deleted, and the sentence neither has nor had others like them. */
export function isCutOut({ sentence }: WrittenBlock, { parts }: AnchoredAnswer): boolean {
  return parts.every(
    (part) =>
      part.start === part.end && likeWords(part.sentence, part).length === 1 && likeWords(sentence, part).length === 0,
  );
}

/** The token that has taken the place of an anchored word, if it is another word. */
export function correctionOf(block: WrittenBlock, anchor: Anchor): number | undefined {
  const { key } = anchor.sentence.words[anchor.span[0]];
  const { words } = block.sentence;
  const under = tokensUnder(block, anchor).filter((token) => words[token].wordClass !== 'punctuation');
  const changes = (token: number): number => distance(key, words[token].key);
  const nearest = under.sort((a, b) => changes(a) - changes(b)).at(0);
  if (nearest === undefined || changes(nearest) === 0) return undefined;
  // Among several new words, only one that keeps half the letters can be told to be the correction.
  return under.length === 1 || changes(nearest) <= Math.ceil(key.length / 2) ? nearest : undefined;
}

/** One part of an answer, with the mark `[0]` if its words are gone. */
function partSource(block: WrittenBlock, part: Anchor): string {
  const span = survivingSpan(block, part, tokensUnder(block, part));
  if (span) return answerOf(block.sentence, indicesOf(span)).source;
  return `${answerOf(part.sentence, indicesOf(part.span)).source.replace(/(?<!\\)\[\d+\]$/, '')}[0]`;
}

/**
 * An answer with the marks that keep it on its words. If those words were changed or deleted and the sentence has
 * others like them, it gets `[0]`, which matches none. It is then an error for whoever reads the file next.
 */
export function markedSource(block: WrittenBlock, answer: Answer, anchored: AnchoredAnswer): string {
  const { sentence } = block;
  const { written, parts } = anchored;
  const { tokens, intact } = meaningOf(block, anchored);
  if (!intact) {
    if (isPlaced(answer) && sameTokens(answer.tokens, tokens)) return answer.source;
    const hasLookAlike = isPlaced(answer) || parts.every((part) => likeWords(sentence, part).length > 0);
    return hasLookAlike ? parts.map((part) => partSource(block, part)).join(' ... ') : answer.source;
  }
  const kept = [readAnswer(sentence, written.source), answer].find(
    (read) => sameTokens(read.tokens, tokens) && (!read.ambiguous || written.ambiguous),
  );
  return (kept ?? answerOf(sentence, tokens)).source;
}
