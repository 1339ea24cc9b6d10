import { type BarName, type Examples, examplesBehind } from '../analysis/examples';
import { type Chart, type Statistics, statisticsOf } from '../analysis/statistics';
import type { Selection } from '../analysis/survey';
import type { Corpus, CorpusSentence } from '../corpus/corpus';
import { naturally } from '../corpus/order';
import { InputError } from '../format/input-error';
import { metadataOf, PLACE_KEYS } from '../format/metadata';
import type { FileInput, JobResult } from '../job';
import type { JobContext } from './context';
import { type Group, groupsOf } from './groups';

/** A longer list is no way to choose a value. */
const MOST_VALUES_OFFERED = 200;

export interface StatisticsInput extends Selection {
  files: FileInput[];
}

/** The statistics, and what a view needs to know of the whole corpus besides. */
async function surveyed(corpus: Corpus, selection: Selection, context: JobContext): Promise<CorpusView> {
  const writers = new Set<string>();
  const values = new Map<string, Set<string>>();
  let faultyBlocks = corpus.files
    .flatMap(({ strayBlocks }) => strayBlocks)
    .filter(({ block }) => block.problems.length > 0).length;
  async function* noting(): AsyncGenerator<CorpusSentence> {
    for await (const sentence of corpus.sentences(context.checkpoint)) {
      for (const { writer } of sentence.block.batches) if (writer !== undefined) writers.add(writer);
      for (const [key, value] of metadataOf(sentence.block)) {
        const own = values.get(key) ?? new Set<string>();
        if (own.size <= MOST_VALUES_OFFERED && (key === 'document' || !PLACE_KEYS.includes(key)))
          values.set(key, own.add(value));
      }
      if (sentence.isFaulty) faultyBlocks++;
      yield sentence;
    }
  }
  const statistics = await statisticsOf(noting(), selection);
  const metadata = [...values]
    .filter(([, own]) => own.size <= MOST_VALUES_OFFERED)
    .map(([key, own]) => ({ key, values: [...own].sort(naturally) }));
  return { statistics, metadata, writers: [...writers].sort(naturally), files: corpus.files.length, faultyBlocks };
}

/** With `by`, a metadata key, it also gives the figures for each of the key's values. */
export async function statistics(
  { files, by, ...selection }: StatisticsInput & { by?: string },
  context: JobContext,
): Promise<Statistics & { groups?: Group<Statistics>[] }> {
  const corpus = await context.corpus(files);
  const { statistics: found, writers } = await surveyed(corpus, selection, context);
  if (selection.writer !== undefined && found.sentences === 0) {
    throw new InputError(`No batch is by "${selection.writer}". Writers: ${writers.join(', ') || 'none'}.`);
  }
  if (by === undefined) return found;
  return { ...found, groups: await groupsOf(corpus, by, context.checkpoint, (own) => statisticsOf(own, selection)) };
}

/** The statistics as one HTML page. */
export async function report(
  { files, title, lenient, ...selection }: StatisticsInput & { title: string; lenient?: boolean },
  context: JobContext,
): Promise<JobResult> {
  const { reportOf } = await import('../views/report');
  const corpus = await context.corpus(files, { lenient });
  return { output: await reportOf(title, corpus, selection, context.checkpoint), messages: [] };
}

export interface CorpusView {
  /** Each chart has only its first `bars`, and the `open` one. */
  statistics: Statistics;
  /** Who and what could be selected. */
  writers: string[];
  metadata: { key: string; values: string[] }[];
  files: number;
  /** Blocks with a line that could not be read. What could be read of them is counted. */
  faultyBlocks: number;
}

export async function corpusView(
  { files, bars, open, ...selection }: StatisticsInput & { bars: number; open?: BarName },
  context: JobContext,
): Promise<CorpusView> {
  const view = await surveyed(await context.corpus(files, { lenient: true }), selection, context);
  const { charts } = view.statistics;
  for (const chart of Object.keys(charts) as Chart[]) {
    charts[chart] = charts[chart].filter(({ key }, at) => at < bars || (open?.chart === chart && open.key === key));
  }
  return view;
}

export async function barExamples(
  { files, chart, key, limit, ...selection }: StatisticsInput & BarName & { limit: number },
  context: JobContext,
): Promise<Examples> {
  const corpus = await context.corpus(files, { lenient: true });
  return (await examplesBehind(corpus.sentences(context.checkpoint), selection, [{ chart, key }], limit))[0];
}
