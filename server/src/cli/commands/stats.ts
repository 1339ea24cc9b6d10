import { basename, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import type { Selection } from '../../analysis/survey';
import { type JobResult, STANDARD_INPUT } from '../../job';
import { deliver, type OutputOptions, running, service, withOutput } from '../io';

interface StatsOptions extends OutputOptions, Selection {
  json?: boolean;
  html?: boolean;
}

async function runStats(files: string[], { writer, filtered, json, html }: StatsOptions): Promise<JobResult> {
  const title = files.map((path) => (path === '-' ? STANDARD_INPUT : basename(resolve(path)))).join(', ');
  if (html) return service.report({ files, title, writer, filtered }, running);
  const { statisticsJson, statisticsText } = await import('../../views/corpus-text');
  const statistics = await service.statistics({ files, writer, filtered }, running);
  return {
    output: json ? `${JSON.stringify(statisticsJson(statistics))}\n` : statisticsText(statistics),
    messages: [],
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
