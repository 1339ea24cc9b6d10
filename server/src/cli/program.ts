import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { InputError } from '../format/input-error';
import { addCheckCommands } from './commands/check';
import { addExchangeCommands } from './commands/exchange';
import { addGraphCommands } from './commands/graph';
import { addStatsCommands } from './commands/stats';
import { addSuggestCommands } from './commands/suggest';
import { addTeamCommands } from './commands/team';
import { COULD_NOT_RUN, tell } from './io';

export async function runProgram(startServer: () => void): Promise<void> {
  const program = new Command('qamr')
    .description('Check, convert and analyse Question-Answer Meaning Representations.')
    .version(version)
    .showHelpAfterError('Add --help to see the usage.')
    .exitOverride();
  for (const add of [
    addCheckCommands,
    addGraphCommands,
    addStatsCommands,
    addExchangeCommands,
    addTeamCommands,
    addSuggestCommands,
  ]) {
    add(program);
  }
  program
    .command('lsp')
    .description('run the language server')
    .requiredOption('--stdio', 'talk over standard input and output')
    .option('--clientProcessId <pid>', 'exit when this process does')
    .action(startServer);

  // A reader such as `head` may close the pipe early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') tell(`qamr: ${error.message}`);
    process.exit(error.code === 'EPIPE' ? undefined : COULD_NOT_RUN);
  });
  try {
    await program.parseAsync();
  } catch (error) {
    const { message } = error as Error;
    if (!(error instanceof CommanderError)) tell(error instanceof InputError ? message : `qamr: ${message}`);
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : COULD_NOT_RUN;
  }
}
