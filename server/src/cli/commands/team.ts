import { resolve } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { InputError } from '../../format/input-error';
import type { Conflict } from '../../team/conflicts';
import { deliver, type OutputOptions, pace, readFile, readFiles, settingsFor, withOutput } from '../io';
import type { AdjudicateOptions } from './adjudicate';

interface AssignOptions extends OutputOptions {
  writers: string[];
  perGroup: number;
  wholeSentences?: boolean;
}

interface ValidateOptions extends OutputOptions {
  validators?: string[];
  perBatch: number;
  afresh?: boolean;
}

interface ReportOptions extends OutputOptions {
  json?: boolean;
}

function names(list: string, earlier: string[] = []): string[] {
  return [...earlier, ...list.split(',')];
}

function headcount(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number, 1 or more.');
  return Number(text);
}

function conflictLine({ file, line, message }: Conflict): string {
  return new InputError(`conflict: ${message}`, line + 1, file).message;
}

function asJson(result: object): string {
  return `${JSON.stringify(result, null, 2)}\n`;
}

async function runAssign(paths: string[], options: AssignOptions): Promise<void> {
  const { assign } = await import('../../team/assign');
  await deliver(await assign({ ...options, files: await readFiles(paths) }, pace), options);
}

async function runValidate(paths: string[], options: ValidateOptions): Promise<void> {
  const { validate } = await import('../../team/validate');
  await deliver(await validate({ ...options, files: await readFiles(paths) }, pace), options);
}

async function runMerge(paths: string[], options: OutputOptions): Promise<void> {
  const { merge } = await import('../../team/merge');
  const files = await readFiles(paths);
  const { output, messages, conflicts } = await merge({ files }, pace);
  // Replacing one of the inputs loses nothing, since the result holds it.
  const isInput = files.some(({ name }) => options.output !== undefined && resolve(name) === resolve(options.output));
  const result = { output, messages: [...conflicts.map(conflictLine), ...messages] };
  await deliver(result, { ...options, force: options.force ?? isInput });
}

async function runSplit(paths: string[], options: OutputOptions): Promise<void> {
  const { split } = await import('../../team/split');
  await deliver(await split({ files: await readFiles(paths) }, pace), options);
}

async function runAgreement(paths: string[], options: ReportOptions): Promise<void> {
  const [{ agreementOf }, { conflictWarning, mergeFiles }, { printAgreement }] = await Promise.all([
    import('../../team/agreement'),
    import('../../team/merge'),
    import('../../team/report'),
  ]);
  const { blocks, conflicts } = await mergeFiles(await readFiles(paths), pace);
  const agreement = await agreementOf(blocks, (await settingsFor(paths[0])).pay, pace);
  const output = options.json ? asJson(agreement) : printAgreement(agreement);
  await deliver({ output, messages: conflictWarning(conflicts) }, options);
}

async function runQualify(path: string, options: ReportOptions & { key: string }): Promise<void> {
  const [{ qualify }, { printScore }] = await Promise.all([import('../../team/qualify'), import('../../team/report')]);
  const sheet = await readFile(path);
  const score = await qualify({ sheet, key: await readFile(options.key) }, pace);
  await deliver({ output: options.json ? asJson(score) : printScore(score, sheet.name), messages: [] }, options);
}

export function addTeamCommands(program: Command): void {
  const assign = program
    .command('assign')
    .description('deal groups of target words to writers, as a task file each')
    .argument('<paths...>', '.qamr files or folders of them, or .txt files of running text')
    .requiredOption('--writers <names>', 'the writers, separated by commas', names)
    .option('--per-group <number>', 'the writers of each group', headcount, 1)
    .option('--whole-sentences', 'deal whole sentences, with no target words');
  withOutput(assign, 'folder').action(runAssign);

  const validate = program
    .command('validate')
    .description('make a blind sheet for each validator')
    .argument('<paths...>', 'task files or a corpus, and any earlier sheets')
    .option('--validators <names>', 'the validators, separated by commas (default: the writers)', names)
    .option('--per-batch <number>', 'the validators of each batch', headcount, 2)
    .option('--afresh', 'add this many validators, even to batches that have enough');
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
