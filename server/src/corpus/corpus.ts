import { groupBy } from '../figures';
import { InputError } from '../format/input-error';
import type { Block, Pair } from '../format/model';
import type { WrittenBlock } from '../format/syntax';
import { type Checkpoint, stage, uniqueIds } from '../job';
import {
  type BlockCopy,
  type FileLine,
  type Head,
  type IndexedFile,
  indexFile,
  refuseFaulty,
  type SourceFile,
} from './files';
import { type SentenceCopies, sentencesOf } from './identity';
import type { ReadCopy } from './merge/copies';
import { type MergedSentence, mergeSentence } from './merge/sentence';
import { hasConflict } from './notes';
import { People } from './people';
import { markSentenceConflict } from './status';

/** One sentence of a corpus, with everyone's work on it as a merge would leave it. */
export interface CorpusSentence extends MergedSentence {
  /** Unique in the corpus: its own id, with a number if that is taken, or else its position. */
  id: string;
  /** Its sentence line, in the file that has most of it. */
  at: FileLine;
  /** Some file has a line on it that could not be read. A strict corpus throws instead. */
  isFaulty: boolean;
}

export interface CorpusOptions {
  /** Takes what can be read of a faulty block, as a view of files in progress must. */
  lenient?: boolean;
}

export interface Selector {
  /** Refuses a faulty block among those chosen, even in a lenient corpus. */
  strict?: boolean;
  /** Only the sentences that this allows. The others are not read. */
  only?: (id: string, copies: readonly BlockCopy[]) => boolean;
  /** For a job that writes the corpus: the sentences for which to work out what a merge must remember. */
  recording?: (sentence: SentenceCopies) => boolean;
}

/**
 * Many files as one. It alone decides which blocks are one sentence, which names are one person, and what kind each
 * file is. It is an index that hands out a sentence at a time, so that memory never holds a parsed corpus.
 */
export class Corpus {
  readonly ids: string[];
  /** Sheets repeat other people's questions, so they are read as they stand only where there is nothing else. */
  readonly isOnlySheets: boolean;
  /** For each sentence, its blocks, unread. */
  readonly index: readonly SentenceCopies[];

  private constructor(
    readonly files: readonly IndexedFile[],
    readonly people: People,
    private readonly lenient: boolean,
  ) {
    const copies = files.flatMap((file) => file.copies);
    this.isOnlySheets = copies.length > 0 && copies.every(({ kind }) => kind === 'sheet' || kind === 'test');
    this.index = this.isOnlySheets
      ? [...groupBy(copies, ({ id, wording }) => `${id}\n${wording}`).values()].map((same) => ({
          id: same[0].id,
          copies: same,
          sharesId: false,
        }))
      : sentencesOf(files);
    this.ids = uniqueIds(this.index);
  }

  /** Reads one file at a time, so `sources` may load each as it is reached. */
  static async read(
    sources: readonly (SourceFile | (() => Promise<SourceFile>))[],
    checkpoint: Checkpoint,
    { lenient = false }: CorpusOptions = {},
  ): Promise<Corpus> {
    const people = new People();
    const heads = new Map<string, Head>();
    const files: IndexedFile[] = [];
    for (const [done, source] of sources.entries()) {
      const file = typeof source === 'function' ? await source() : source;
      files.push(await indexFile(file, people, heads, stage(checkpoint, done, sources.length), !lenient));
    }
    return new Corpus(files, people, lenient);
  }

  get size(): number {
    return this.index.length;
  }

  get hasJudgements(): boolean {
    return this.files.some(({ hasJudgements }) => hasJudgements);
  }

  /** The line ending of the earlier merge or, with none, the one that all the files have. */
  get eol(): string {
    const merges = this.files.filter(({ kind }) => kind === 'merge');
    return (merges.length > 0 ? merges : this.files).every(({ eol }) => eol === '\r\n') ? '\r\n' : '\n';
  }

  /** Whether a file has a sentence that another has too. */
  sharesSentences(name: string): boolean {
    return this.index.some(
      ({ copies }) => copies.some(({ file }) => file === name) && copies.some(({ file }) => file !== name),
    );
  }

  /** For a job that makes no sense without written pairs. */
  requireWork(): this {
    if (this.size === 0) throw new InputError('These files have no sentences.');
    if (this.isOnlySheets) throw new InputError('These are only sheets. Add the task files that they were made from.');
    return this;
  }

  async *sentences(
    checkpoint: Checkpoint,
    { only, recording, strict = !this.lenient }: Selector = {},
  ): AsyncGenerator<CorpusSentence> {
    for (const [done, sentence] of this.index.entries()) {
      if (only && !only(this.ids[done], sentence.copies)) continue;
      const pause = checkpoint(done, this.size);
      if (pause) await pause;
      const copies = sentence.copies.map((copy) => ({ ...copy, block: copy.read() }));
      if (strict) for (const copy of copies) refuseFaulty(copy.block, copy);
      const [main] = copies.toSorted((a, b) => rankOf(a) - rankOf(b));
      const isPlain = !recording?.(sentence) && this.people.isSpeltOneWay;
      // An open file's own pairs must not be marked.
      const asWritten =
        this.isOnlySheets || (isPlain && copies.length === 1 && main.kind !== 'sheet' && !hasConflict(main.block));
      const merged = mergeSentence(sentence, this.isOnlySheets ? [sideBySide(copies)] : copies, this.people, asWritten);
      markSentenceConflict(merged.block);
      yield {
        ...merged,
        id: this.ids[done],
        at: { file: main.file, line: main.line + (main.block.sentenceRange?.line ?? 0) },
        isFaulty: copies.some(({ block }) => block.problems.length > 0),
      };
    }
  }
}

/** Each sheet's batches for a sentence, in one block. */
function sideBySide(copies: readonly ReadCopy[]): ReadCopy {
  const batches = copies.flatMap(({ block }) => block.batches);
  return { ...copies[0], block: { ...copies[0].block, batches, pairs: batches.flatMap(({ pairs }) => pairs) } };
}

function rankOf({ kind }: BlockCopy & { block: WrittenBlock }): number {
  return ['merge', 'work', 'outline', 'sheet', 'test'].indexOf(kind);
}

/** Where a pair of the sentence is written: in the corpus if that has it, and otherwise in its writer's file. */
export function lineOfPair({ at, firstLine }: CorpusSentence, pair: Pair): FileLine {
  const { written, line } = pair as Pair & { written?: FileLine; line: number };
  return written ?? { file: at.file, line: firstLine + line };
}

export type NamedBlock = Block & { id: string };
