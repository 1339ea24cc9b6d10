import { sameTokens } from '../text/tokens';
import { groupBy } from '../figures';
import type { Document, Entry } from '../format/document';
import { applyEdits, type Edit, placeEdits, replaceBetween } from '../format/edits';
import { splitLines } from '../format/lines';
import { isPlaced } from '../format/model';
import type { WrittenAnswer, WrittenBlock } from '../format/syntax';
import {
  type AnchoredAnswer,
  type Anchors,
  allAnchors,
  anchorsAfter,
  anchorsOf,
  answersIn,
  dropAnchors,
  isCutOut,
  markedSource,
  setAnchors,
} from './anchors';
import { markEdits } from './sentence-edits';

/** A block's anchors, with its answers in order, so that they fit any block of the same text. */
interface Snapshot {
  answers: (AnchoredAnswer | undefined)[];
  ofQuestion: Anchors['ofQuestion'];
  /** The text that its marks were still to be changed to, if any. */
  followed?: string;
}

/** A block before an edit, with its anchors as the edit leaves them. */
interface Followed {
  block: WrittenBlock;
  firstLine: number;
  sentenceLine: number;
  anchors: Anchors;
}

/** One is kept for each keystroke in a block whose sentence was edited. Few undo further back than this. */
const MOST_SNAPSHOTS = 2000;

/** Applies the edits to one file, and keeps its anchors through them. Like the editor's undo, it outlives closing. */
export class EditTracker {
  private readonly snapshots = new Map<string, Snapshot>();
  /** The blocks whose marks have not followed their sentence yet. */
  private readonly behind = new Set<Entry>();
  /** The block whose sentence is being written again, and does not read as a sentence just now. */
  private interrupted?: Followed;

  /**
   * Applies the edits of one change in turn, and returns the line where the last really begins. `isUndo` covers redo
   * too, and is missing if the editor does not say.
   */
  change(document: Document, edits: readonly Edit[], isUndo?: boolean): number {
    /** Each block that the change made, and the one that it came from. */
    const origins = new Map<Entry, Entry>();
    let line = 0;
    for (const sent of edits) {
      const edit = narrowed(document.lines, sent);
      line = edit.range.start.line;
      const entry = document.entryAt(line);
      const origin = origins.get(entry) ?? entry;
      if (!anchorsOf(origin) && isWithin(sentenceLineOf(entry), edit)) this.remember(origin);
      for (const made of this.apply(document, edit, origin)) origins.set(made, origin);
    }
    for (const [entry, origin] of origins) {
      if (!isIn(document, entry)) continue;
      if (isUndo !== false) this.recall(entry, origin, isUndo);
      if (anchorsOf(entry) && this.remember(entry).followed) this.behind.add(entry);
    }
    for (const entry of this.behind) if (!isIn(document, entry)) this.behind.delete(entry);
    return line;
  }

  /** The edits that put every answer of the file back on its words. They change nothing but marks. */
  markEdits(document: Document): Edit[] {
    return [...this.behind]
      .filter((entry) => isIn(document, entry))
      .flatMap((entry) => placeEdits(markEdits(entry), entry.firstLine, document.eol));
  }

  /** Applies one edit, hands the anchors of the blocks that it touches to their successors, and returns those. */
  private apply(document: Document, edit: Edit, origin: Entry): Entry[] {
    const { start, end } = edit.range;
    const shift = splitLines(edit.newText).length - 1 - (end.line - start.line);
    const entriesTo = (line: number): Entry[] =>
      document.entries.slice(document.indexAt(start.line), document.indexAt(line) + 1);
    const followed = entriesTo(end.line).flatMap((entry): Followed[] => {
      const sentenceLine = sentenceLineOf(entry);
      const anchors = isWithin(sentenceLine, edit)
        ? anchorsAfter(allAnchors(entry, origin.block), edit)
        : anchorsOf(entry);
      return anchors ? [{ block: entry.block, firstLine: entry.firstLine, sentenceLine, anchors }] : [];
    });
    if (this.interrupted && isWithin(this.interrupted.sentenceLine, edit))
      followed.push({ ...this.interrupted, anchors: anchorsAfter(this.interrupted.anchors, edit) });
    this.interrupted = undefined;
    document.edit(start, end, edit.newText);

    const made = entriesTo(end.line + shift);
    for (const old of followed) {
      const isEdited = isWithin(old.sentenceLine, edit);
      const entry = linesAfter(old.sentenceLine, edit, shift)
        .map((line) => document.entryAt(line))
        .find((each) =>
          isEdited ? sentenceLineOf(each) === old.sentenceLine : each.block.sentence.text === old.block.sentence.text,
        );
      if (entry) {
        handOver(old, entry, edit, shift);
        made.push(entry);
      } else if (isEdited) this.interrupted = old;
    }
    return made;
  }

  private remember(entry: Entry): Snapshot {
    const anchors = anchorsOf(entry);
    const edits = markEdits(entry);
    const snapshot: Snapshot = {
      answers: answersIn(entry.block).map((answer) => anchors?.ofAnswer.get(answer)),
      ofQuestion: anchors?.ofQuestion ?? new Map<string, []>(),
      followed: edits.length > 0 ? applyEdits(textOf(entry), edits) : undefined,
    };
    this.snapshots.delete(textOf(entry));
    this.snapshots.set(textOf(entry), snapshot);
    const [oldest] = this.snapshots.keys();
    if (this.snapshots.size > MOST_SNAPSHOTS) this.snapshots.delete(oldest);
    return snapshot;
  }

  /** Undo brings back an earlier text, which means what it meant then. */
  private recall(entry: Entry, origin: Entry, isUndo?: true): void {
    const snapshot = this.snapshots.get(textOf(entry));
    if (!snapshot) return isUndo && dropAnchors(entry);
    // An undo that is not announced takes the marks back in one step. A user who retypes a mark takes more.
    const isAnswerEdit = entry.block.sentence.text === origin.block.sentence.text;
    if (!isUndo && isAnswerEdit && snapshot.followed && snapshot.followed !== textOf(origin)) return;
    const ofAnswer: Anchors['ofAnswer'] = new Map();
    answersIn(entry.block).forEach((answer, at) => {
      const anchored = snapshot.answers[at];
      if (anchored) ofAnswer.set(answer, anchored);
    });
    setAnchors(entry, { ofAnswer, ofQuestion: snapshot.ofQuestion });
  }
}

function textOf({ lines }: Entry): string {
  return lines.join('\n').trimEnd();
}

function isIn(document: Document, entry: Entry): boolean {
  return document.entryAt(entry.firstLine) === entry;
}

function sentenceLineOf({ firstLine, block }: Entry): number {
  return firstLine + (block.sentenceRange?.line ?? NaN);
}

function isWithin(line: number, { range: { start, end }, newText }: Edit): boolean {
  return start.line === end.line && !/[\r\n]/.test(newText) && start.line === line;
}

/** Cuts what an edit leaves unchanged off its ends, since some editors send whole lines or the whole file. */
function narrowed(lines: readonly string[], { range: { start, end }, newText }: Edit): Edit {
  const replacesNothing = start.line === end.line && start.character === end.character;
  if (replacesNothing || newText === '' || start.line >= lines.length) return replaceBetween(start, end, newText);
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
  return replaceBetween(positionOf(head), positionOf(before.length - tail), now.slice(head, now.length - tail));
}

/**
 * The anchors of `old` if `now` is the same answer after an edit. One rewritten to mean other words has none,
 * nor has one whose words were cut out and have now been put back elsewhere.
 */
function inherited(
  [before, block]: [WrittenBlock, WrittenBlock],
  old: WrittenAnswer,
  now: WrittenAnswer,
  anchored: AnchoredAnswer,
): AnchoredAnswer | undefined {
  if (now.source === old.source) return isPlaced(now) && isCutOut(before, anchored) ? undefined : anchored;
  if (now.source === markedSource(block, old, anchored)) return anchored;
  return isPlaced(old) && sameTokens(now.tokens, old.tokens) ? { ...anchored, written: now } : undefined;
}

/** Where an old line may be after an edit. One that the edit touches can be at either end of the new text. */
function linesAfter(line: number, { range: { start, end } }: Edit, shift: number): number[] {
  return line < start.line ? [line] : line > end.line ? [line + shift] : [line, line + shift];
}

/** Gives a block the anchors of the one that it replaces. */
function handOver({ block, firstLine, anchors }: Followed, entry: Entry, edit: Edit, shift: number): void {
  const onLine = groupBy(answersIn(entry.block), (answer) => entry.firstLine + answer.line);
  const ofAnswer: Anchors['ofAnswer'] = new Map();
  for (const [old, anchored] of anchors.ofAnswer) {
    for (const now of linesAfter(firstLine + old.line, edit, shift).flatMap((line) => onLine.get(line) ?? [])) {
      const kept = ofAnswer.has(now) ? undefined : inherited([block, entry.block], old, now, anchored);
      if (!kept) continue;
      ofAnswer.set(now, kept);
      break;
    }
  }
  setAnchors(entry, { ofAnswer, ofQuestion: anchors.ofQuestion });
}
