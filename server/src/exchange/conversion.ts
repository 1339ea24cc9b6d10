import type { NamedBlock } from '../corpus/corpus';
import { addCount } from '../figures';
import type { Block } from '../format/model';
import type { TextFile } from '../job';
import type { Part } from './losses';

export type { NamedBlock };

// What the readers and writers of foreign formats have in common.

/** Counts what a conversion changed or left out, to tell the user. */
export class Changes {
  private readonly counts = new Map<string, number>();

  /** Those that a writer could not write at all. */
  pairsLeftOut = 0;

  leaveOutPair(why: string): void {
    this.pairsLeftOut++;
    this.note(why);
  }

  note(what: string, count = 1): void {
    if (count > 0) addCount(this.counts, what, count);
  }

  messages(): string[] {
    return Array.from(this.counts, ([what, count]) => `${what}: ${count.toLocaleString('en')}.`);
  }
}

/** A block that a reader has found. It is built later, so that the work can show progress and be cancelled. */
export interface FoundBlock {
  /** Where it starts in the foreign file, from 1, if the format has lines. */
  line?: number;
  build(): Block;
}

/** A corpus's blocks. A writer that needs to know the whole before it starts may go through them twice. */
export type Blocks = AsyncIterable<NamedBlock>;

/** What a format's file gives. To add a format, write such a file and list it in `formats.ts`. */
export interface Converter {
  /** `sentences` is a sentence table, where the user named one. */
  read?: (file: TextFile, changes: Changes, sentences?: TextFile) => FoundBlock[];
  /** Gives a file's text in pieces, about one for each block. */
  write?: (blocks: Blocks, changes: Changes) => AsyncIterable<string>;
  /** What it cannot hold, to be counted for the user. */
  lacks?: readonly Part[];
}
