import type { NamedBlock } from '../corpus/corpus';
import { addCount } from '../figures';
import type { Block } from '../format/model';
import type { GraphMethod } from '../graph/model';
import type { TextFile } from '../job';
import type { LanguageModel } from '../language/model';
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

  add(other: Changes): void {
    other.counts.forEach((count, what) => this.note(what, count));
  }

  /** Counts the keys of a record that its reader does not know. */
  noteUnknownKeys(record: object, known: object, derived: readonly string[] = []): void {
    for (const key in record) {
      if (!Object.hasOwn(known, key) && !derived.includes(key))
        this.note(`Values left out, of the unknown key "${key}"`);
    }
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

export interface ImportedFile extends TextFile {
  /** The name of the document that the file is, unless it names its own. Pasted text has none. */
  document: string;
}

/** The blocks of one exported file. They can be read once. */
export type Blocks = AsyncIterable<NamedBlock>;

export interface ExportContext {
  model: LanguageModel;
  graphMethod: GraphMethod;
  /**
   * For a writer that must know the whole corpus first, or its `commented` blocks. Each function runs once, however
   * many files are written.
   */
  survey<Result>(look: (blocks: Blocks) => Promise<Result>, scope?: 'commented'): Promise<Result>;
}

export type FeatureType = 'string' | 'int32' | 'bool' | [FeatureType] | Features;
export interface Features {
  [column: string]: FeatureType;
}

/** What a format's file gives. To add a format, write such a file and list it in `formats.ts`. */
export interface Converter {
  /** `sentences` is a sentence table, where the user named one. */
  read?: (file: ImportedFile, changes: Changes, sentences?: TextFile) => FoundBlock[];
  /** Whether a file is in this format, by its bare name and the start of its text. */
  recognises?: (start: TextFile) => boolean;
  /** Gives a file's text in pieces, about one for each block. */
  write?: (blocks: Blocks, changes: Changes, context: ExportContext) => AsyncIterable<string>;
  /** The type of each column, for the card of a format that Hugging Face's `datasets` can load. */
  features?: (context: ExportContext) => Features | Promise<Features>;
  /** What it cannot hold, to be counted for the user. */
  lacks?: readonly Part[];
}
