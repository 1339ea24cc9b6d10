import type { Sentence } from '../english/sentence';
import { sameTokens, spansOf } from '../english/tokens';
import { groupBy } from '../figures';
import type { Document, Entry } from '../format/document';
import type { Edit } from '../format/edits';
import { splitLines } from '../format/lines';
import { isPlaced, verdictsOf } from '../format/model';
import { spanRange, type WrittenAnswer, type WrittenBlock } from '../format/syntax';

// An answer is stored as words, so an edit to the sentence can lose it or move it. While a file is open, the
// characters that each answer stood on are followed through such edits.

/** Columns of the sentence's line. An edge is open once an edit has eaten it: what is typed there belongs inside. */
interface Anchor {
  start: number;
  end: number;
  openStart?: boolean;
  openEnd?: boolean;
}

export interface Anchors {
  /** The sentence before its first edit. */
  original: Sentence;
  ofAnswer: Map<WrittenAnswer, Anchor[]>;
}

const anchorsOfEntry = new WeakMap<Entry, Anchors>();

export function anchorsOf(entry: Entry): Anchors | undefined {
  return anchorsOfEntry.get(entry);
}

export function dropAnchors(entry: Entry): void {
  anchorsOfEntry.delete(entry);
}

/** Every answer and target of a block. */
export function answersIn(block: WrittenBlock): WrittenAnswer[] {
  return block.batches.flatMap((batch) => [
    ...batch.targets,
    ...batch.pairs.flatMap((pair) => [
      ...pair.answers,
      ...(pair.target ? [pair.target] : []),
      ...verdictsOf(pair).flatMap((judgement) => judgement.answers),
    ]),
  ]);
}

function moved(anchor: Anchor, from: number, to: number, length: number): Anchor {
  const { start, end } = anchor;
  const shift = length - (to - from);
  const inserts = from === to;
  if (to < start || (to === start && !(inserts && anchor.openStart)))
    return { ...anchor, start: start + shift, end: end + shift };
  if (from > end || (from === end && !(inserts && anchor.openEnd))) return anchor;
  return {
    start: Math.min(start, from),
    end: Math.max(end, to) + shift,
    openStart: from <= start,
    openEnd: to >= end,
  };
}

/** Cuts what an edit leaves unchanged off its ends, since some editors send whole lines or the whole file. */
function narrowed(lines: readonly string[], { range: { start, end }, newText }: Edit): Edit {
  const replacesNothing = start.line === end.line && start.character === end.character;
  if (replacesNothing || newText === '' || start.line >= lines.length) return { range: { start, end }, newText };
  const old = lines.slice(start.line, end.line + 1);
  const after = end.line < lines.length ? lines[end.line].slice(end.character) : '';
  const written = splitLines(old[0].slice(0, start.character) + newText + after);
  const [before, now] = [old.join('\n'), written.join('\n')];
  const shorter = Math.min(before.length, now.length);
  let head = 0;
  while (head < shorter && before[head] === now[head]) head++;
  let tail = 0;
  while (tail < shorter - head && before[before.length - 1 - tail] === now[now.length - 1 - tail]) tail++;
  const positionOf = (offset: number): Edit['range']['start'] => {
    let line = 0;
    while (offset > old[line].length) offset -= old[line++].length + 1;
    return { line: start.line + line, character: offset };
  };
  return {
    range: { start: positionOf(head), end: positionOf(before.length - tail) },
    newText: now.slice(head, now.length - tail),
  };
}

/** A block's anchors after an edit within its sentence's line. */
function anchorsAfter(entry: Entry, { range: { start, end }, newText }: Edit): Anchors {
  const { block } = entry;
  const known = anchorsOf(entry);
  const ofAnswer = new Map<WrittenAnswer, Anchor[]>();
  for (const answer of answersIn(block)) {
    const before = known?.ofAnswer.get(answer) ?? spansOf(answer.tokens).map((span) => spanRange(block, span));
    const after = before.map((anchor) => moved(anchor, start.character, end.character, newText.length));
    if (after.length > 0) ofAnswer.set(answer, after);
  }
  return { original: known?.original ?? block.sentence, ofAnswer };
}

/** Applies an edit to the document, and returns the line where it really begins. */
export function editKeepingAnchors(document: Document, sent: Edit): number {
  const edit = narrowed(document.lines, sent);
  const { start, end } = edit.range;
  const added = splitLines(edit.newText).length - 1 - (end.line - start.line);
  /** Where an old line may be now. One that the edit touches can be at either end of the new text. */
  const linesAfter = (line: number): number[] =>
    line < start.line ? [line] : line > end.line ? [line + added] : [line, line + added];

  const touched = document.entries.slice(document.indexAt(start.line), document.indexAt(end.line) + 1);
  const followed = touched.flatMap((entry) => {
    const isOnSentence =
      added === 0 &&
      start.line === end.line &&
      start.line === entry.firstLine + (entry.block.sentenceRange?.line ?? NaN);
    const anchors = isOnSentence ? anchorsAfter(entry, edit) : anchorsOf(entry);
    return anchors ? [{ block: entry.block, firstLine: entry.firstLine, anchors, isOnSentence }] : [];
  });
  document.edit(start, end, edit.newText);

  for (const { block, firstLine, anchors, isOnSentence } of followed) {
    const entry = linesAfter(firstLine + (block.sentenceRange?.line ?? 0))
      .map((line) => document.entryAt(line))
      .find((each) => isOnSentence || each.block.sentence.text === block.sentence.text);
    if (!entry) continue;
    const onLine = groupBy(answersIn(entry.block), ({ line }) => entry.firstLine + line);
    const ofAnswer = new Map<WrittenAnswer, Anchor[]>();
    for (const [old, spans] of anchors.ofAnswer) {
      // An answer that the user has rewritten to mean other words is no longer followed.
      const isSame = (answer: WrittenAnswer): boolean =>
        answer.source === old.source || (!isOnSentence && isPlaced(old) && sameTokens(answer.tokens, old.tokens));
      const now = linesAfter(firstLine + old.line)
        .flatMap((line) => onLine.get(line) ?? [])
        .find(isSame);
      if (now) ofAnswer.set(now, spans);
    }
    anchorsOfEntry.set(entry, { original: anchors.original, ofAnswer });
  }
  return start.line;
}
