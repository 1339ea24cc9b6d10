import type { FileLine } from '../corpus/files';
import type { FileInput, JobResult, TextFile } from '../job';
import { type Agreement, agreementOf } from '../team/agreement';
import { type Assignment, assignTasks } from '../team/assign';
import { type Listing, pairsBehind, type PairsWanted } from '../team/listing';
import { NextSteps, type Step } from '../team/next-steps';
import { type Score, scoreSheet } from '../team/qualify';
import { splitCorpus } from '../team/split';
import { makeSheets, type Validation } from '../team/validate';
import type { SideBySide } from '../team/writers';
import type { JobContext } from './context';
import { type Group, groupsOf } from './groups';

interface OnFiles {
  files: FileInput[];
}

/** `existing` are the files of the folder to write to. Those among the results hold all the work that they held. */
export async function assign(
  { files, existing = [], ...assignment }: Assignment & OnFiles & { existing?: FileInput[] },
  context: JobContext,
): Promise<JobResult> {
  const read = async (inputs: FileInput[]): Promise<TextFile[]> => {
    const all: TextFile[] = [];
    for (const input of await context.list(inputs)) all.push(await context.read(input));
    return all;
  };
  return assignTasks(await read(files), await read(existing), assignment, context.checkpoint);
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

export async function agreement(
  { files, by }: OnFiles & { by?: string },
  context: JobContext,
): Promise<{ agreement: Agreement; conflicts: number; groups?: Group<Agreement>[] }> {
  const corpus = await context.corpus(files);
  const { pay } = context.settings;
  const whole = await agreementOf(corpus.requireWork().sentences(context.checkpoint), pay);
  if (by === undefined) return whole;
  const groups = await groupsOf(corpus, by, context.checkpoint, async (own) => (await agreementOf(own, pay)).agreement);
  return { ...whole, groups };
}

/** For the Team tab: the figures of files in progress, and what the lead does next. */
export async function teamView(
  { files }: OnFiles,
  context: JobContext,
): Promise<{ agreement: Agreement; steps: Step[] }> {
  const corpus = await context.corpus(files, { lenient: true });
  const next = new NextSteps();
  const found = await agreementOf(next.noting(corpus.sentences(context.checkpoint)), context.settings.pay);
  return { agreement: found.agreement, steps: next.list(found.agreement.people) };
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
