import type { Command } from 'commander';
import { counted } from '../../figures';
import { Document } from '../../format/document';
import { applyEdits } from '../../format/edits';
import { InputError } from '../../format/input-error';
import { writeText } from '../../node/disk';
import { type Code, type Settings, SEVERITIES, type Severity } from '../../settings';
import { deliver, expandPaths, type OutputOptions, pace, readFile, settingsFor, tell, withOutput } from '../io';
import { forEachFile, mayRewrite } from '../rewrite';

const FOUND_ERRORS = 1;

interface CheckOptions extends OutputOptions {
  fix?: boolean;
  json?: boolean;
}

/** Lines and columns count from 1. The end is the column after the last character. */
interface Diagnostic {
  file: string;
  line: number;
  column: number;
  endColumn: number;
  code: Code;
  severity: Severity;
  message: string;
  /** The line of the question or the id that this one repeats. */
  relatedLine?: number;
}

async function diagnose(file: string, document: Document, settings: Settings): Promise<Diagnostic[]> {
  const { checkBlock } = await import('../../checks/index');
  const { duplicateIds } = await import('../../checks/duplicate-id');
  const { entries } = document;
  const repeated = new Map(duplicateIds(entries, settings).map((duplicate) => [duplicate.entry, duplicate]));
  const diagnostics: Diagnostic[] = [];
  for (const [done, entry] of entries.entries()) {
    const duplicate = repeated.get(entry);
    const firstId = duplicate && duplicate.first.firstLine + (duplicate.first.block.idRange?.line ?? 0) + 1;
    for (const finding of [...(duplicate ? [duplicate.finding] : []), ...checkBlock(entry.block, settings)]) {
      const { line, start, end, code, severity, message, related } = finding;
      const relatedLine = finding === duplicate?.finding ? firstId : related && entry.firstLine + related.line + 1;
      const place = { file, line: entry.firstLine + line + 1, column: start + 1, endColumn: end + 1 };
      diagnostics.push({ ...place, code, severity, message, relatedLine });
    }
    await pace(done, entries.length);
  }
  return diagnostics;
}

async function fixFile(path: string, text: string, settings: Settings): Promise<Document> {
  const { fixAllEdits } = await import('../../checks/fixes');
  let [fixed, document] = [text, new Document(text)];
  if (!mayRewrite(path, document)) return document;
  // One fix can uncover another: with its separator, a line may turn out to be a copy.
  for (let edits = fixAllEdits(document, settings); edits.length > 0; edits = fixAllEdits(document, settings)) {
    fixed = applyEdits(fixed, edits);
    document = new Document(fixed);
  }
  if (fixed !== text) {
    await writeText(path, fixed, text);
    tell(`Fixed ${path}`);
  }
  return document;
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
  const files = await expandPaths(paths);
  let diagnostics: Diagnostic[] = [];
  await forEachFile(files, async (path) => {
    const settings = await settingsFor(path);
    const { name, text } = await readFile(path);
    const document = options.fix ? await fixFile(path, text, settings) : new Document(text);
    diagnostics = diagnostics.concat(await diagnose(name, document, settings));
  });
  const output = options.json ? printJson(diagnostics) : diagnostics.map(printLine).join('');
  await deliver({ output, messages: [summary(diagnostics, files.length)] }, options);
  if (diagnostics.some(({ severity }) => severity === 'error')) process.exitCode ??= FOUND_ERRORS;
}

export function addCheckCommands(program: Command): void {
  withOutput(program.command('check'))
    .description('list the diagnostics of files; the exit status is 1 if any is an error')
    .argument('<path...>', '.qamr files or folders; - is standard input')
    .option('--fix', 'first apply the fixes that cannot change any meaning, in place')
    .option('--json', 'print an array of {file, line, column, code, severity, message}')
    .action(check);
}
