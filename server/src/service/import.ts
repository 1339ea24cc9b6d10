import { requiredFormat } from '../exchange/detect';
import type { Format } from '../exchange/formats';
import { type ImportOptions, runImport, type Source } from '../exchange/import';
import type { FileInput, JobResult } from '../job';
import type { JobContext } from './context';

export interface ImportInput extends Omit<ImportOptions, 'sentences'> {
  /** A name may hold `*`. */
  files: FileInput[];
  /** Told from each file, if not given. */
  from?: Format;
  /** The sentence table: needed for `tsv`, and optional for `readable`. */
  sentences?: FileInput;
}

export async function importFiles(
  { files, from, sentences, ...options }: ImportInput,
  context: JobContext,
): Promise<JobResult> {
  const table = sentences === undefined ? undefined : await context.read(sentences);
  const sources: Source[] = [];
  for (const input of await context.list(files)) {
    const file = await context.read(input);
    sources.push({ file, from: from ?? (await requiredFormat(file)) });
  }
  return runImport(sources, { ...options, sentences: table }, context.checkpoint);
}
