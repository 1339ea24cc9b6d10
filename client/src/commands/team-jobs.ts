import * as vscode from 'vscode';
import { job } from '../../../server/src/protocol/request';
import { printScore } from '../../../server/src/team/report';
import type { Conflict } from '../../../server/src/corpus/merge/sentence';
import { baseName, beside, pickFiles, readFile, readFiles, saveResult } from '../files';
import { activeEditor, type Session } from '../session';
import { askAfresh, askCount, askFolder, askNames, askWholeSentences, pickInputs } from './team-prompts';

/** Each argument that is given takes the place of a prompt. */
interface JobArguments {
  inputs?: vscode.Uri[];
  target?: vscode.Uri;
}

interface AssignArguments extends JobArguments {
  writers?: string[];
  perGroup?: number;
  wholeSentences?: boolean;
}

interface ValidateArguments extends JobArguments {
  validators?: string[];
  perBatch?: number;
  afresh?: boolean;
}

const QAMR_FILES = { filters: { QAMR: ['qamr'] } };

async function fileInView(title: string): Promise<vscode.Uri[]> {
  const uri = activeEditor()?.document.uri;
  return uri ? [uri] : pickFiles(title, QAMR_FILES);
}

async function assign(session: Session, given: AssignArguments = {}): Promise<vscode.Uri> {
  const title = 'Assign Sentences';
  const inputs = given.inputs ?? (await fileInView('Choose the Sentences to Assign'));
  const writers = given.writers ?? (await askNames(session, title, 'writers'));
  const wholeSentences = given.wholeSentences ?? (await askWholeSentences(title));
  const prompt = `The number of writers for each ${wholeSentences ? 'sentence' : 'group'}.`;
  const perGroup = given.perGroup ?? (await askCount(title, prompt, 1, writers.length));
  const input = { files: await readFiles(inputs), writers, perGroup, wholeSentences };
  const result = await session.runJob('Dealing tasks', job('assign'), input);
  return saveResult(result, { title, target: given.target ?? (await askFolder(title, 'tasks', inputs[0])) });
}

async function validate(session: Session, given: ValidateArguments = {}): Promise<vscode.Uri> {
  const title = 'Make Validation Sheets';
  const inputs = given.inputs ?? (await pickInputs(title, /^(?:tasks|sheets)[^/]*\/$/));
  const validators = given.validators ?? (await askNames(session, title, 'validators'));
  const prompt = 'The number of validators for each batch.';
  const perBatch = given.perBatch ?? (await askCount(title, prompt, 2, validators.length));
  const afresh = given.afresh ?? (await askAfresh(title));
  const input = { files: await readFiles(inputs), validators, perBatch, afresh };
  const result = await session.runJob('Making sheets', job('validate'), input);
  return saveResult(result, { title, target: given.target ?? (await askFolder(title, 'sheets')) });
}

/** They stay in the Problems view until the next merge. */
function showConflicts(problems: vscode.DiagnosticCollection, conflicts: readonly Conflict[]): void {
  problems.clear();
  problems.set(
    conflicts.map(({ file, line, message }) => {
      const range = new vscode.Range(line, 0, line, Number.MAX_SAFE_INTEGER);
      const conflict = new vscode.Diagnostic(range, message, vscode.DiagnosticSeverity.Warning);
      conflict.source = 'qamr merge';
      return [vscode.Uri.parse(file), [conflict]];
    }),
  );
  if (conflicts.length > 0) void vscode.commands.executeCommand('workbench.actions.view.problems');
}

async function merge(
  session: Session,
  problems: vscode.DiagnosticCollection,
  given: JobArguments = {},
): Promise<vscode.Uri> {
  const inputs = given.inputs ?? (await pickInputs('Merge', /^(?:(?:tasks|sheets)[^/]*\/|corpus\.qamr)$/));
  const result = await session.runJob('Merging', job('merge'), { files: await readFiles(inputs) });
  const destination = { target: given.target, proposed: beside(undefined, 'corpus.qamr'), title: 'Save the Corpus' };
  const uri = await saveResult(result, destination);
  await vscode.window.showTextDocument(uri, { preview: false });
  showConflicts(problems, result.conflicts);
  return uri;
}

async function split(session: Session, given: JobArguments = {}): Promise<vscode.Uri> {
  const inputs = given.inputs ?? (await fileInView('Choose the Corpus to Split'));
  const result = await session.runJob('Splitting', job('split'), { files: await readFiles(inputs) });
  const title = 'Split Corpus';
  return saveResult(result, { title, target: given.target ?? (await askFolder(title, 'parts', inputs[0])) });
}

async function qualify(session: Session, given: { sheet?: vscode.Uri; key?: vscode.Uri } = {}): Promise<string> {
  const sheet = given.sheet ?? (await fileInView('Choose the Filled Sheet'))[0];
  const key = given.key ?? (await pickFiles('Choose the Key', QAMR_FILES))[0];
  const score = await session.runJob('Scoring', job('qualify'), {
    sheet: await readFile(sheet),
    key: await readFile(key),
  });
  const report = printScore(score, baseName(sheet));
  const document = await vscode.workspace.openTextDocument({ content: report });
  await vscode.window.showTextDocument(document, vscode.ViewColumn.Beside);
  return report;
}

export function registerTeamJobs(session: Session): void {
  const problems = vscode.languages.createDiagnosticCollection('qamr merge');
  session.own(problems);
  session.command('qamr.assign', (given?: AssignArguments) => assign(session, given));
  session.command('qamr.validate', (given?: ValidateArguments) => validate(session, given));
  session.command('qamr.merge', (given?: JobArguments) => merge(session, problems, given));
  session.command('qamr.split', (given?: JobArguments) => split(session, given));
  session.command('qamr.qualify', (given?: Parameters<typeof qualify>[1]) => qualify(session, given));
}
