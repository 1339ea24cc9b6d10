import { extname, join } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { type Format, formatsFor, importedExtensions } from '../../exchange/formats';
import { InputError } from '../../format/input-error';
import type { Metadata } from '../../format/metadata';
import { exists, expand, filesMatching, isFolder, writeResult } from '../../node/disk';
import type { ExportInput } from '../../service/export';
import type { ImportInput } from '../../service/import';
import { atLeastOne, deliver, type OutputOptions, running, service, tell, withOutput } from '../io';

function withFormats(command: Command, flag: string, about: string, direction: 'import' | 'export'): Command {
  const described = formatsFor(direction);
  const formats = described.map(({ format }) => format);
  const lines = described.map(({ format, title, about }) => `  ${format.padEnd(14)}${title}: ${about}`);
  return command
    .addOption(new Option(`${flag} <format>`, about).choices(formats))
    .addHelpText('after', `\nFormats:\n${lines.join('\n')}`);
}

function seedOf(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

function withField(text: string, fields: Metadata = {}): Metadata {
  const [, key, value] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (!key) throw new InvalidArgumentError('Give a key and a value, as in genre=news.');
  return { ...fields, [key]: value };
}

/** Files as named, and those in folders that have the extension of a format. The others are counted. */
async function filesToImport(paths: readonly string[], from?: Format): Promise<{ files: string[]; others: number }> {
  const extensions = importedExtensions(from).map((extension) => `.${extension}`);
  const files: string[][] = [];
  let others = 0;
  for (const path of (await Promise.all(paths.map(expand))).flat()) {
    const all = (await isFolder(path)) ? await filesMatching('**/*', path) : undefined;
    const known = all?.filter((file) => extensions.includes(extname(file).toLowerCase())) ?? [path];
    if (known.length === 0) throw new InputError(`This folder has no ${extensions.join(', ')} file.`, undefined, path);
    files.push(known);
    others += (all ?? known).length - known.length;
  }
  return { files: files.flat(), others };
}

async function runImport(paths: string[], options: OutputOptions & ImportInput & { meta?: Metadata }): Promise<void> {
  const { files, others } = await filesToImport(paths, options.from);
  const asDocuments = files[0] !== paths[0];
  const result = await service.import({ ...options, files, asDocuments, metadata: options.meta }, running);
  if (others > 0) result.messages.push(`Files of other kinds, left out: ${others.toLocaleString('en')}.`);
  await deliver(result, options);
}

async function runExport(
  files: string[],
  options: OutputOptions & Partial<ExportInput>,
  command: Command,
): Promise<void> {
  const { partition, output, force, to = partition === undefined ? undefined : 'jsonl' } = options;
  if (to === undefined) command.error("error: required option '--to <format>' not specified");
  if (partition === undefined) {
    if (options.seed !== undefined) command.error('error: --seed is for --partition');
    return deliver(await service.export({ ...options, files, to }, running), options);
  }
  if (output === undefined) command.error('error: --partition needs a folder to write to: add -o <folder>');
  // Where a file might be replaced unasked, all must be made before any is written.
  const asStreams =
    force ??
    !(
      (await exists(join(output, 'README.md'))) || (await filesMatching('{train,validation,test}.*', output)).length > 0
    );
  const result = await service.export({ ...options, files, to, asStreams }, running);
  if (!result.streams) return deliver(result, options);
  for (const { name, pieces } of result.streams) await writeResult(join(output, name), pieces);
  result.messages.forEach(tell);
}

export function addExchangeCommands(program: Command): void {
  const importing = withFormats(
    program.command('import'),
    '--from',
    'the format (default: told from each file)',
    'import',
  )
    .description('turn articles, a treebank or a corpus into a .qamr file')
    .argument('<path...>', 'files or folders; - is standard input')
    .option('--sentences <file>', 'the sentence table, needed for tsv and optional for readable')
    .option('--meta <key=value>', 'metadata for every sentence; may be repeated', withField)
    .option('--sample <size>', 'keep this many sentences, drawn at random, each with its neighbours', atLeastOne)
    .option('--seed <number>', 'which sample is drawn (default: 0)', seedOf)
    .option('--context', "store each sentence's neighbours with it, for annotators who will get only a part");
  withOutput(importing).action(runImport);

  const exporting = withFormats(
    program.command('export'),
    '--to',
    'the format (default with --partition: jsonl)',
    'export',
  )
    .description('write .qamr files in another format, and say what it cannot hold')
    .argument('<path...>', '.qamr files or folders; - is standard input')
    .option('--filtered', "only the valid pairs that start with a question word: the paper's filter")
    .option('--adjudicated', "only the accepted pairs, with the adjudicator's answers")
    .option('--partition <shares>', 'write train, validation and test files and a dataset card, as in 80/10/10')
    .option('--seed <number>', 'which partition is drawn (default: 0)', seedOf);
  withOutput(exporting).action(runExport);
}
