import { basename, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import type { Selection } from '../../analysis/survey';
import type { Entry } from '../../format/document';
import { InputError } from '../../format/input-error';
import { type JobResult, readBlocks } from '../../job';
import { deliver, type OutputOptions, pace, readFiles, withOutput } from '../io';

interface StatsOptions extends OutputOptions, Selection {
  json?: boolean;
  html?: boolean;
}

async function runStats(paths: readonly string[], options: StatsOptions): Promise<JobResult> {
  const { statisticsOf, withoutSheets, writersOf } = await import('../../analysis/statistics');
  const read: Entry[][] = [];
  for (const file of await readFiles(paths)) read.push(await readBlocks(file, pace));
  const all = read.flat();
  const entries = withoutSheets(all);
  const messages = entries.length < all.length ? ['Validation sheets are not counted.'] : [];
  const { writer } = options;
  if (writer !== undefined && !writersOf(entries).includes(writer)) {
    throw new InputError(`No batch is by "${writer}". Writers: ${writersOf(entries).join(', ') || 'none'}.`);
  }

  if (options.html) {
    const { reportOf } = await import('../../views/report');
    const title = paths.map((path) => (path === '-' ? 'standard input' : basename(resolve(path)))).join(', ');
    return { output: await reportOf(title, entries, options, pace), messages };
  }
  const { statisticsJson, statisticsText } = await import('../../views/corpus-text');
  const statistics = await statisticsOf(entries, options, pace);
  return {
    output: options.json ? `${JSON.stringify(statisticsJson(statistics))}\n` : statisticsText(statistics),
    messages,
  };
}

export function addStatsCommands(program: Command): void {
  const command = program
    .command('stats')
    .description('count pairs, question phrases, external phrases, coverage and tags')
    .argument('<path...>', '.qamr files or folders; - is standard input')
    .option('--writer <name>', "only this writer's pairs")
    .option('--filtered', "only the valid pairs that start with a question word: the paper's filter")
    .option('--json', 'print JSON')
    .addOption(new Option('--html', 'print a self-contained report').conflicts('json'));
  withOutput(command).action(async (paths: string[], options: StatsOptions) =>
    deliver(await runStats(paths, options), options),
  );
}
