import { LIMITS, pastLimit } from './limits';
import { splitLines } from './lines';
import { parseBlock, refusedBlock } from './parse';
import { type Doubt, segmentFrom } from './segments';
import { lastStartingBy, type WrittenBlock } from './syntax';
import type { Position } from './edits';

/** A block and the line of the file that it starts on. It is parsed when first asked for. */
export class Entry {
  constructor(
    public firstLine: number,
    readonly lines: readonly string[],
    readonly doubt?: Doubt,
    private parsed?: WrittenBlock,
  ) {}

  get block(): WrittenBlock {
    return (this.parsed ??= parseBlock(this.lines, this.doubt));
  }
}

/** Where a block starts depends on the lines just below it, so an edit can move the starts of the two above. */
const BLOCKS_LOOKING_AHEAD = 2;

/** A file as blocks. An edit re-reads only the blocks that it touches; the others keep their identity. */
export class Document {
  lines: string[];
  /** Never empty, and together they hold every line. */
  entries: Entry[] = [];
  /** The line ending for new lines. */
  readonly eol: string;
  /** Told of each stretch of entries that is cut again. Those that did not change are in both lists. */
  onReplace?: (removed: readonly Entry[], added: readonly Entry[]) => void;
  private characters: number;

  constructor(text: string) {
    this.lines = splitLines(text);
    this.eol = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
    this.characters = sizeOf(this.lines);
    this.resegment(0, Infinity, 0);
  }

  /** The index in `entries` of the block that holds a line. */
  indexAt(line: number): number {
    return lastStartingBy(this.entries, line, ({ firstLine }) => firstLine);
  }

  entryAt(line: number): Entry {
    return this.entries[this.indexAt(line)];
  }

  /** The entries that have a sentence. */
  sentenceEntries(): Entry[] {
    return this.entries.filter((entry) => entry.block.sentenceRange);
  }

  edit(start: Position, end: Position, text: string): void {
    const lastLine = this.lines.length - 1;
    const [first, last] = [Math.min(start.line, lastLine), Math.min(end.line, lastLine)];
    const before = this.lines[first].slice(0, start.line > lastLine ? undefined : start.character);
    const after = end.line > lastLine ? '' : this.lines[last].slice(end.character);
    const written = splitLines(before + text + after);
    const added = written.length - (last - first + 1);
    this.characters += sizeOf(written) - sizeOf(this.lines.slice(first, last + 1));
    this.lines = replaced(this.lines, first, last + 1, written);
    this.resegment(Math.max(0, this.indexAt(first) - BLOCKS_LOOKING_AHEAD), last, added);
  }

  /** Cuts from entry `from` until a block starts where an old one did, below the old line `lastEdited`. */
  private resegment(from: number, lastEdited: number, added: number): void {
    const { lines, entries: old } = this;
    if (this.characters > LIMITS.fileCharacters) {
      const message = `${pastLimit('This file', LIMITS.fileCharacters, 'characters')} It is not read. Split it.`;
      this.entries = [new Entry(0, [], undefined, refusedBlock(lines.slice(0, 1), 0, message))];
      this.onReplace?.(old, this.entries);
      return;
    }
    const fresh: Entry[] = [];
    let next = from;
    let start = old[from]?.firstLine ?? 0;
    while (start < lines.length) {
      while (next < old.length && (old[next].firstLine <= lastEdited || old[next].firstLine + added < start)) next++;
      if (start > 0 && old[next]?.firstLine + added === start) break;
      const { end, doubt } = segmentFrom(lines, start);
      const same = old[from + fresh.length] as Entry | undefined;
      const unchanged =
        same?.firstLine === start &&
        start <= lastEdited &&
        same.doubt === doubt &&
        same.lines.length === end - start &&
        same.lines.every((line, at) => line === lines[start + at]);
      fresh.push(unchanged ? same : new Entry(start, lines.slice(start, end), doubt));
      start = end;
    }
    if (start >= lines.length) next = old.length;
    if (added !== 0) for (let at = next; at < old.length; at++) old[at].firstLine += added;
    this.onReplace?.(old.slice(from, next), fresh);
    this.entries = replaced(old, from, next, fresh);
  }
}

function sizeOf(lines: readonly string[]): number {
  return lines.reduce((sum, line) => sum + line.length + 1, 0);
}

const LONGEST_ARGUMENT_LIST = 10_000;

/** Replaces a slice, in place where it can: copying the array would cost as much as the file is long. */
function replaced<Item>(items: Item[], start: number, end: number, by: Item[]): Item[] {
  if (by.length > LONGEST_ARGUMENT_LIST) return items.slice(0, start).concat(by, items.slice(end));
  items.splice(start, end - start, ...by);
  return items;
}
