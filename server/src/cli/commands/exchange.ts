import { type Command, Option } from 'commander';
import { type Format, formatsFor } from '../../exchange/formats';
import type { ExportInput } from '../../service/export';
import { deliver, type OutputOptions, running, service, withOutput } from '../io';

function withFormats(command: Command, flag: string, direction: 'import' | 'export'): Command {
  const described = formatsFor(direction);
  const formats = described.map(({ format }) => format);
  const lines = described.map(({ format, title, about }) => `  ${format.padEnd(11)}${title}: ${about}`);
  return command
    .addOption(new Option(`${flag} <format>`, 'the format').choices(formats).makeOptionMandatory())
    .addHelpText('after', `\nFormats:\n${lines.join('\n')}`);
}

export function addExchangeCommands(program: Command): void {
  const importing = withFormats(program.command('import'), '--from', 'import')
    .description('turn a corpus or plain text into a .qamr file')
    .argument('<file>', 'the file to read; - is standard input')
    .option('--sentences <file>', 'the sentence table, needed for tsv and optional for readable');
  withOutput(importing).action(async (file: string, options: OutputOptions & { from: Format; sentences?: string }) =>
    deliver(await service.import({ ...options, file }, running), options),
  );

  const exporting = withFormats(program.command('export'), '--to', 'export')
    .description('write .qamr files in another format, and say what it cannot hold')
    .argument('<path...>', '.qamr files or folders; - is standard input')
    .option('--filtered', "only the valid pairs that start with a question word: the paper's filter")
    .option('--adjudicated', "only the accepted pairs, with the adjudicator's answers");
  withOutput(exporting).action(async (files: string[], options: OutputOptions & ExportInput) =>
    deliver(await service.export({ ...options, files }, running), options),
  );
}
