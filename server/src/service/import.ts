import type { Format } from '../exchange/formats';
import { runImport } from '../exchange/import';
import type { FileInput, JobResult } from '../job';
import type { JobContext } from './context';

export interface ImportInput {
  file: FileInput;
  from: Format;
  /** The sentence table: needed for `tsv`, and optional for `readable`. */
  sentences?: FileInput;
}

export async function importFiles({ file, from, sentences }: ImportInput, context: JobContext): Promise<JobResult> {
  const table = sentences === undefined ? undefined : await context.read(sentences);
  return runImport({ file: await context.read(file), from, sentences: table }, context.checkpoint);
}
