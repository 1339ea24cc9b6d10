import type { Corpus, CorpusOptions } from '../corpus/corpus';
import type { Document } from '../format/document';
import { type Checkpoint, type FileInput, stage, type TextFile } from '../job';
import type { LanguageModel } from '../language/model';
import type { Settings } from '../settings';

/** How the service reaches the files that it is given by name. */
export interface Files {
  /** The file itself, or the `.qamr` files under a folder. Each file has one name, however it was reached. */
  list(names: readonly string[]): Promise<string[]>;
  read(name: string): Promise<TextFile>;
  /** A file that an editor has parsed already. */
  document?(name: string): Promise<Document | undefined>;
}

/** Reading is a small part of any job on a corpus. */
const READING_SHARE = 0.1;

/** All that a job may use besides its input. */
export class JobContext {
  constructor(
    private readonly files: Files,
    readonly settings: Settings,
    readonly model: LanguageModel,
    public checkpoint: Checkpoint,
  ) {}

  async read(input: FileInput): Promise<TextFile> {
    return typeof input === 'string' ? this.files.read(input) : input;
  }

  /** The inputs with each folder replaced by its files. */
  async list(inputs: readonly FileInput[]): Promise<FileInput[]> {
    const names = inputs.filter((input) => typeof input === 'string');
    return [
      ...(names.length > 0 ? await this.files.list(names) : []),
      ...inputs.filter((input) => typeof input !== 'string'),
    ];
  }

  /** From here on, `checkpoint` is for the rest of the job. */
  async corpus(inputs: readonly FileInput[], options?: CorpusOptions): Promise<Corpus> {
    const { Corpus } = await import('../corpus/corpus');
    const sources = (await this.list(inputs)).map((input) => async () => {
      const document = typeof input === 'string' ? await this.files.document?.(input) : undefined;
      return document ? { name: input as string, document } : this.read(input);
    });
    const whole = this.checkpoint;
    this.checkpoint = stage(whole, READING_SHARE, 1, 1 - READING_SHARE);
    return Corpus.read(sources, stage(whole, 0, 1, READING_SHARE), options);
  }
}
