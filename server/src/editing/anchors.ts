import type { Sentence } from '../english/sentence';
import { spansOf } from '../english/tokens';
import type { Document, Entry } from '../format/document';
import type { Edit } from '../format/edits';
import { splitLines } from '../format/lines';
import { isPlaced } from '../format/model';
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
  /** By the key that `keyedAnswers` gives. */
  ofAnswer: Map<string, Anchor[]>;
}

const anchorsOfEntry = new WeakMap<Entry, Anchors>();

export function anchorsOf(entry: Entry): Anchors | undefined {
  return anchorsOfEntry.get(entry);
}

export function dropAnchors(entry: Entry): void {
  anchorsOfEntry.delete(entry);
}

/** Every answer and target of a block, under a key that changes when the answer is rewritten. */
export function keyedAnswers(block: WrittenBlock): [key: string, answer: WrittenAnswer][] {
  const keyed = (owner: string, answers: readonly WrittenAnswer[]): [string, WrittenAnswer][] =>
    answers.map((answer) => [`${owner}\n${answer.source}`, answer]);
  return block.batches.flatMap((batch) => [
    ...keyed('', batch.targets),
    ...batch.pairs.flatMap(({ question, answers, target, judgements, ruling }) => [
      ...keyed('', target ? [target] : []),
      ...keyed(question, [
        ...answers,
        ...judgements.flatMap((judgement) => judgement.answers),
        ...(ruling?.answers ?? []),
      ]),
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

/** Applies an edit to the document, and returns the line where it really begins. */
export function editKeepingAnchors(document: Document, edit: Edit): number {
  const { range, newText } = narrowed(document.lines, edit);
  const { start, end } = range;
  const entry = document.entryAt(start.line);
  const { block, firstLine } = entry;
  const sentenceLine = firstLine + (block.sentenceRange?.line ?? NaN);
  let anchors = anchorsOf(entry);
  const inSentence = start.line === sentenceLine && end.line === sentenceLine && !/[\r\n]/.test(newText);
  if (inSentence) {
    const known = anchors?.ofAnswer;
    anchors = { original: anchors?.original ?? block.sentence, ofAnswer: new Map() };
    for (const [key, answer] of keyedAnswers(block)) {
      const before =
        known?.get(key) ??
        (isPlaced(answer) ? spansOf(answer.tokens).map((span) => spanRange(block, span)) : undefined);
      if (before)
        anchors.ofAnswer.set(
          key,
          before.map((anchor) => moved(anchor, start.character, end.character, newText.length)),
        );
    }
  }
  document.edit(start, end, newText);
  const edited = document.entryAt(start.line);
  const sentenceLineOf = ({ lines, sentenceRange }: WrittenBlock): string => lines[sentenceRange?.line ?? 0];
  if (anchors && (inSentence || sentenceLineOf(edited.block) === sentenceLineOf(block)))
    anchorsOfEntry.set(edited, anchors);
  return start.line;
}
