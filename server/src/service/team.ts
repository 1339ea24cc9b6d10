import type { FileLine } from '../corpus/files';
import type { FileInput, JobResult } from '../job';
import { type Agreement, agreementOf } from '../team/agreement';
import { type Assignment, assignTasks } from '../team/assign';
import { type Listing, pairsBehind, type PairsWanted } from '../team/listing';
import { type Score, scoreSheet } from '../team/qualify';
import { splitCorpus } from '../team/split';
import { makeSheets, type Validation } from '../team/validate';
import type { SideBySide } from '../team/writers';
import type { JobContext } from './context';

interface OnFiles {
  files: FileInput[];
}

export async function assign({ files, ...assignment }: Assignment & OnFiles, context: JobContext): Promise<JobResult> {
  const read = await Promise.all((await context.list(files)).map((file) => context.read(file)));
  return assignTasks(read, assignment, context.checkpoint);
}

/** `files` are task files or a corpus, and any earlier sheets. */
export async function validate(
  { files, ...validation }: Validation & OnFiles,
  context: JobContext,
): Promise<JobResult> {
  return makeSheets((await context.corpus(files)).requireWork(), validation, context.checkpoint);
}

export async function split({ files }: OnFiles, context: JobContext): Promise<JobResult> {
  return splitCorpus((await context.corpus(files)).requireWork(), context.checkpoint);
}

/** A view is `lenient`: it shows what can be read of files in progress. */
export async function agreement(
  { files, lenient }: OnFiles & { lenient?: boolean },
  context: JobContext,
): Promise<{ agreement: Agreement; conflicts: number }> {
  const corpus = await context.corpus(files, { lenient });
  return agreementOf((lenient ? corpus : corpus.requireWork()).sentences(context.checkpoint), context.settings.pay);
}

/** The `key` is a judged corpus, a task file or a filled sheet. */
export async function qualify(
  { sheet, key }: { sheet: FileInput; key: FileInput },
  context: JobContext,
): Promise<Score> {
  return scoreSheet(await context.corpus([sheet]), await context.corpus([key]), context.checkpoint);
}

export async function listPairs(
  { files, subject, limit }: OnFiles & { subject: PairsWanted; limit: number },
  context: JobContext,
): Promise<Listing> {
  const corpus = await context.corpus(files, { lenient: true });
  return pairsBehind(corpus.sentences(context.checkpoint), subject, limit);
}

/** Two writers' work on the sentence whose block starts `at` a line. Null if there is none. */
export async function compareWriters(
  { files, at, writers }: OnFiles & { at: FileLine; writers: string[] },
  context: JobContext,
): Promise<SideBySide | null> {
  const { sideBySide } = await import('../team/writers');
  const corpus = await context.corpus(files, { lenient: true });
  const only = (_: string, copies: readonly FileLine[]): boolean =>
    copies.some(({ file, line }) => file === at.file && line === at.line);
  for await (const sentence of corpus.sentences(context.checkpoint, { only })) {
    return sideBySide(sentence, writers, context.settings.graphMethod, context.model);
  }
  return null;
}
