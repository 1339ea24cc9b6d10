import { readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../format/input-error';
import { exists } from '../../node/disk';
import type { Assignment } from '../../team/assign';
import type { Validation } from '../../team/validate';
import {
  asJson,
  atLeastOne,
  deliver,
  environment,
  FOUND_PROBLEMS,
  type OutputOptions,
  running,
  service,
  tell,
  withOutput,
} from '../io';
import type { AdjudicateOptions } from './adjudicate';

interface ReportOptions extends OutputOptions {
  json?: boolean;
}

function names(list: string, earlier: string[] = []): string[] {
  return [...earlier, ...list.split(',')];
}

async function runAssign(files: string[], options: OutputOptions & Assignment): Promise<void> {
  const { output = '' } = options;
  const inFolder = await readdir(output).catch((): string[] => []);
  const existing = inFolder.filter((name) => /\.qamr$/i.test(name)).map((name) => join(output, name));
  // A file that it replaces keeps all its work.
  await deliver(await service.assign({ ...options, files, existing }, running), { output, force: true });
}

async function runValidate(files: string[], options: OutputOptions & Validation): Promise<void> {
  const taken = options.force ? [] : await readdir(options.output ?? '').catch((): string[] => []);
  await deliver(await service.validate({ ...options, files, taken }, running), options);
}

async function runMerge(paths: string[], options: OutputOptions): Promise<void> {
  const { output, force } = options;
  const files = await environment.files.list(paths);
  const input = files.find((name) => output !== undefined && resolve(name) === resolve(output));
  const replacing =
    input ?? (output && /\.qamr$/i.test(output) && force && (await exists(output)) ? output : undefined);
  const result = await service.merge({ files, replacing }, running);
  // Replacing one of the inputs loses nothing, if the result holds it.
  await deliver({ ...result, messages: [] }, { output, force: force ?? result.holdsReplaced });
  for (const { file, line, message } of result.conflicts)
    tell(new InputError(`conflict: ${message}`, line + 1, file).message);
  result.messages.forEach(tell);
  if (result.conflicts.length > 0) process.exitCode = FOUND_PROBLEMS;
}

async function runSplit(files: string[], options: OutputOptions): Promise<void> {
  await deliver(await service.split({ files }, running), options);
}

async function runAgreement(files: string[], options: ReportOptions & { by?: string }): Promise<void> {
  const [{ printAgreement }, { conflictWarning }] = await Promise.all([
    import('../../team/report'),
    import('../../team/summary'),
  ]);
  const { by } = options;
  const { agreement, conflicts, groups } = await service.agreement({ files, by }, running);
  if (by !== undefined && groups) {
    const { printGroups } = await import('../../views/agreement-groups');
    return deliver(
      { output: printGroups(agreement, by, groups, options.json), messages: conflictWarning(conflicts) },
      options,
    );
  }
  await deliver(
    { output: options.json ? asJson(agreement) : printAgreement(agreement), messages: conflictWarning(conflicts) },
    options,
  );
}

async function runQualify(sheet: string, options: ReportOptions & { key: string }): Promise<void> {
  const { printScore } = await import('../../team/report');
  const score = await service.qualify({ sheet, key: options.key }, running);
  await deliver({ output: options.json ? asJson(score) : printScore(score, sheet), messages: [] }, options);
}

export function addTeamCommands(program: Command): void {
  const assign = program
    .command('assign')
    .description('deal groups of target words to writers, adding to their task files')
    .argument('<paths...>', '.qamr files or folders of them, or .txt files of running text')
    .requiredOption('--writers <names>', 'the writers, separated by commas', names)
    .option('--per-group <number>', 'the writers of each group', atLeastOne, 1)
    .option('--whole-sentences', 'deal whole sentences, with no target words');
  withOutput(assign, 'folder').action(runAssign);

  const validate = program
    .command('validate')
    .description('make a blind sheet for each validator')
    .argument('<paths...>', 'task files or a corpus, and any earlier sheets')
    .option('--validators <names>', 'the validators, separated by commas (default: the writers)', names)
    .option('--per-batch <number>', 'the validators of each batch', atLeastOne, 2)
    .option('--afresh', 'add this many validators, even to batches that have enough')
    .option('--test', 'make a qualification sheet, which no merge, figure or pay counts');
  withOutput(validate, 'folder').action(runValidate);

  const merge = program
    .command('merge')
    .description('merge task files and sheets into one corpus')
    .argument('<paths...>', 'task files, sheets and any earlier merge, in any order');
  withOutput(merge).action(runMerge);

  const split = program
    .command('split')
    .description('split a corpus into task files and filled sheets')
    .argument('<paths...>', '.qamr files, or folders of them');
  withOutput(split, 'folder').action(runSplit);

  const agreement = program
    .command('agreement')
    .description("report progress, agreement, and each person's quality and pay")
    .argument('<paths...>', 'a corpus, or task files and sheets')
    .option('--by <key>', 'a row for each value of a metadata key, such as document')
    .option('--json', 'write the figures as JSON');
  withOutput(agreement).action(runAgreement);

  const qualify = program
    .command('qualify')
    .description("score a newcomer's sheet against a key")
    .argument('<sheet>', 'a filled sheet')
    .requiredOption('--key <file>', 'the corpus that the sheet was made from, or a sheet filled in rightly')
    .option('--json', 'write the score and the misses as JSON');
  withOutput(qualify).action(runQualify);

  program
    .command('adjudicate')
    .description('step through the disagreements, and add rulings to the file')
    .argument('<file>', 'a merged corpus')
    .option('--as <name>', 'the name that signs the rulings (default: lead, or majority)')
    .option('--list', 'only show the disagreements')
    .option('--majority', 'rule, without asking, wherever most people say the same')
    .action(async (path: string, options: AdjudicateOptions) =>
      (await import('./adjudicate')).runAdjudicate(path, options),
    );
}
