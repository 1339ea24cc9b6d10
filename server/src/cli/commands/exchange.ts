import { type Command, Option } from 'commander';
import {
  EXPORT_FORMATS,
  type ExportFormat,
  type Format,
  FORMATS,
  IMPORT_FORMATS,
  type ImportFormat,
} from '../../exchange/formats';
import { deliver, type OutputOptions, pace, readFile, readFiles, withOutput } from '../io';

function withFormats(command: Command, flag: string, formats: readonly Format[]): Command {
  const lines = formats.map((format) => `  ${format.padEnd(11)}${FORMATS[format].title}: ${FORMATS[format].about}`);
  return command
    .addOption(new Option(`${flag} <format>`, 'the format').choices(formats).makeOptionMandatory())
    .addHelpText('after', `\nFormats:\n${lines.join('\n')}`);
}

export function addExchangeCommands(program: Command): void {
  const importing = withFormats(program.command('import'), '--from', IMPORT_FORMATS)
    .description('turn a corpus or plain text into a .qamr file')
    .argument('<file>', 'the file to read; - is standard input')
    .option('--sentences <file>', 'the sentence table, needed for tsv and optional for readable');
  withOutput(importing).action(
    async (path: string, options: OutputOptions & { from: ImportFormat; sentences?: string }) => {
      const { runImport } = await import('../../exchange/import');
      const sentences = options.sentences === undefined ? undefined : await readFile(options.sentences);
      await deliver(await runImport({ file: await readFile(path), from: options.from, sentences }, pace), options);
    },
  );

  const exporting = withFormats(program.command('export'), '--to', EXPORT_FORMATS)
    .description('write .qamr files in another format, and say what it cannot hold')
    .argument('<path...>', '.qamr files or folders; - is standard input')
    .option('--filtered', "only the valid pairs that start with a question word: the paper's filter")
    .option('--adjudicated', "only the accepted pairs, with the adjudicator's answers");
  withOutput(exporting).action(
    async (
      paths: string[],
      options: OutputOptions & { to: ExportFormat; filtered?: boolean; adjudicated?: boolean },
    ) => {
      const { runExport } = await import('../../exchange/export');
      const { to, filtered, adjudicated } = options;
      await deliver(await runExport({ files: await readFiles(paths), to, filtered, adjudicated }, pace), options);
    },
  );
}
