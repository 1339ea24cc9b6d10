import type { Command } from 'commander';
import type { Diagnostic } from '../../checks/file';
import { counted } from '../../figures';
import { InputError } from '../../format/input-error';
import { writeText } from '../../node/disk';
import type { Rewrite } from '../../service/check';
import { SEVERITIES } from '../../settings';
import {
  COULD_NOT_RUN,
  deliver,
  environment,
  FOUND_PROBLEMS,
  type OutputOptions,
  running,
  service,
  tell,
  withOutput,
} from '../io';

interface CheckOptions extends OutputOptions {
  fix?: boolean;
  json?: boolean;
  meaning?: boolean;
}

/** One file that cannot be read or written does not hold back the others. Gives the number of files. */
async function forEachFile(paths: readonly string[], work: (path: string) => Promise<void>): Promise<number> {
  const files = await environment.files.list(paths);
  for (const path of files) {
    await work(path).catch((error: unknown) => {
      if (files.length === 1 || !(error instanceof InputError)) throw error;
      tell(error.message);
      process.exitCode = COULD_NOT_RUN;
    });
  }
  return files.length;
}

async function writeBack(path: string, { read, output, messages }: Rewrite, done: string): Promise<void> {
  messages.forEach(tell);
  if (path === '-') process.stdout.write(output);
  else if (output !== read) {
    await writeText(path, output, read);
    tell(`${done} ${path}`);
  }
}

function printLine({ file, line, column, severity, message, code, relatedLine }: Diagnostic): string {
  return `${file}:${line}:${column}: ${severity}: ${message}${relatedLine ? ` See line ${relatedLine}.` : ''} [${code}]\n`;
}

function printJson(diagnostics: readonly Diagnostic[]): string {
  return diagnostics.length > 0 ? `[\n${diagnostics.map((each) => JSON.stringify(each)).join(',\n')}\n]\n` : '[]\n';
}

function summary(diagnostics: readonly Diagnostic[], files: number): string {
  const counts = SEVERITIES.flatMap((severity) => {
    const { length } = diagnostics.filter((each) => each.severity === severity);
    return length > 0 ? [counted(length, severity === 'information' ? 'note' : severity)] : [];
  });
  return `${counts.join(', ') || 'No problems'} in ${counted(files, 'file')}.`;
}

async function check(paths: string[], options: CheckOptions): Promise<void> {
  if (options.fix && paths.includes('-'))
    throw new InputError('--fix rewrites files, so it cannot take standard input.');
  const found: Diagnostic[][] = [];
  const messages = new Set<string>();
  const files = await forEachFile(paths, async (file) => {
    if (options.fix) await writeBack(file, await service.fix({ file }), 'Fixed');
    const result = await service.check({ file, meaning: options.meaning }, running);
    found.push(result.diagnostics);
    for (const message of result.messages) messages.add(message);
  });
  const diagnostics = found.flat();
  const output = options.json ? printJson(diagnostics) : diagnostics.map(printLine).join('');
  await deliver({ output, messages: [...messages, summary(diagnostics, files)] }, options);
  // A message here says that the model could not be loaded.
  if (messages.size > 0) process.exitCode = COULD_NOT_RUN;
  if (diagnostics.some(({ severity }) => severity === 'error')) process.exitCode ??= FOUND_PROBLEMS;
}

export function addCheckCommands(program: Command): void {
  withOutput(program.command('check'))
    .description('list the diagnostics of files; the exit status is 1 if any is an error')
    .argument('<path...>', '.qamr files or folders; - is standard input')
    .option('--fix', 'first apply the fixes that cannot change any meaning, in place')
    .option('--meaning', 'also run the slower checks that need the language model')
    .option('--json', 'print an array of {file, line, column, code, severity, message}')
    .action(check);
  program
    .command('format')
    .description('rewrite files in the clean layout, keeping comments and half-typed lines')
    .argument('<path...>', '.qamr files or folders; - prints standard input formatted')
    .action(async (paths: string[]) => {
      await forEachFile(paths, async (file) => writeBack(file, await service.format({ file }), 'Formatted'));
    });
}
