import { type BarName, type Examples, examplesBehind } from '../analysis/examples';
import { type Chart, type Statistics, statisticsOf } from '../analysis/statistics';
import type { Selection } from '../analysis/survey';
import type { CorpusSentence } from '../corpus/corpus';
import { naturally } from '../corpus/order';
import { InputError } from '../format/input-error';
import type { FileInput, JobResult } from '../job';
import type { JobContext } from './context';

export interface StatisticsInput extends Selection {
  files: FileInput[];
}

/** The statistics, and what a view needs to know of the whole corpus besides. */
async function surveyed(
  { files, ...selection }: StatisticsInput,
  context: JobContext,
  lenient: boolean,
): Promise<CorpusView> {
  const corpus = await context.corpus(files, { lenient });
  const writers = new Set<string>();
  let faultyBlocks = corpus.files
    .flatMap(({ strayBlocks }) => strayBlocks)
    .filter(({ block }) => block.problems.length > 0).length;
  async function* noting(): AsyncGenerator<CorpusSentence> {
    for await (const sentence of corpus.sentences(context.checkpoint)) {
      for (const { writer } of sentence.block.batches) if (writer !== undefined) writers.add(writer);
      if (sentence.isFaulty) faultyBlocks++;
      yield sentence;
    }
  }
  const statistics = await statisticsOf(noting(), selection);
  return { statistics, writers: [...writers].sort(naturally), files: corpus.files.length, faultyBlocks };
}

export async function statistics(input: StatisticsInput, context: JobContext): Promise<Statistics> {
  const { statistics: found, writers } = await surveyed(input, context, false);
  if (input.writer !== undefined && found.sentences === 0) {
    throw new InputError(`No batch is by "${input.writer}". Writers: ${writers.join(', ') || 'none'}.`);
  }
  return found;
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
  /** Whoever could be selected. */
  writers: string[];
  files: number;
  /** Blocks with a line that could not be read. What could be read of them is counted. */
  faultyBlocks: number;
}

export async function corpusView(
  { bars, open, ...input }: StatisticsInput & { bars: number; open?: BarName },
  context: JobContext,
): Promise<CorpusView> {
  const view = await surveyed(input, context, true);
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
