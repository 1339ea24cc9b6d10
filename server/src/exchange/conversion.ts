import { addCount } from '../analysis/survey';
import type { Block } from '../format/model';

// What the readers and writers of foreign formats have in common.

/** Counts what a conversion changed or left out, to tell the user. */
export class Changes {
  private readonly counts = new Map<string, number>();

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

export type NamedBlock = Block & { id: string };

/** Gives a file's text in pieces, about one for each block. */
export type Writer = (blocks: readonly NamedBlock[], changes: Changes) => Iterable<string>;
