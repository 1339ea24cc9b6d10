import { basename, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import type { Selection } from '../../analysis/survey';
import { type JobResult, STANDARD_INPUT } from '../../job';
import { deliver, type OutputOptions, running, service, withOutput } from '../io';

interface StatsOptions extends OutputOptions, Selection {
  by?: string;
  json?: boolean;
  html?: boolean;
}

async function runStats(files: string[], { writer, filtered, by, json, html }: StatsOptions): Promise<JobResult> {
  const title = files.map((path) => (path === '-' ? STANDARD_INPUT : basename(resolve(path)))).join(', ');
  if (html) return service.report({ files, title, writer, filtered }, running);
  const { GROUP_COLUMNS, groupTable, statisticsJson, statisticsText } = await import('../../views/corpus-text');
  const { groups, ...whole } = await service.statistics({ files, writer, filtered, by }, running);
  if (!json)
    return { output: by && groups ? groupTable(by, groups, GROUP_COLUMNS) : statisticsText(whole), messages: [] };
  const grouped = groups?.map(({ value, figures }) => ({ value, ...statisticsJson(figures) }));
  return { output: `${JSON.stringify({ ...statisticsJson(whole), by, groups: grouped })}\n`, messages: [] };
}

export function addStatsCommands(program: Command): void {
  const command = program
    .command('stats')
    .description('count pairs, question phrases, external phrases, coverage and tags')
    .argument('<path...>', '.qamr files or folders; - is standard input')
    .option('--writer <name>', "only this writer's pairs")
    .option('--filtered', "only the valid pairs that start with a question word: the paper's filter")
    .option('--by <key>', 'a row for each value of a metadata key, such as document')
    .option('--json', 'print JSON')
    .addOption(new Option('--html', 'print a self-contained report').conflicts(['json', 'by']));
  withOutput(command).action(async (paths: string[], options: StatsOptions) =>
    deliver(await runStats(paths, options), options),
  );
}
