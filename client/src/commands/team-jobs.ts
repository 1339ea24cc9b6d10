import * as vscode from 'vscode';
import { job } from '../../../server/src/protocol/request';
import { printScore } from '../../../server/src/team/report';
import type { Conflict } from '../../../server/src/corpus/merge/conflicts';
import { InputError } from '../../../server/src/format/input-error';
import type { TextFile } from '../../../server/src/job';
import { baseName, beside, chosen, pickFiles, readFile, readFiles, saveResult, statOf, writeFile } from '../files';
import { activeEditor, type Session } from '../session';
import { askCount, askFolder, askNames, askQuestions, askWholeSentences, pickInputs } from './team-prompts';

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
  test?: boolean;
}

const PROJECT_FILES = /^(?:(?:tasks|sheets)[^/]*\/|corpus\.qamr)$/;
const QAMR_FILES = { filters: { QAMR: ['qamr'] } };

async function fileInView(title: string): Promise<vscode.Uri[]> {
  const uri = activeEditor()?.document.uri;
  return uri ? [uri] : pickFiles(title, QAMR_FILES);
}

/** Saves a result that holds all that the file held when it was `read`, so there is nothing to ask. */
async function update(uri: vscode.Uri, text: string, read: TextFile | undefined): Promise<void> {
  if (read && (await readFile(uri)).text !== read.text)
    throw new InputError('This file changed just then. Nothing was written to it.', undefined, uri.toString());
  if (text !== read?.text) await writeFile(uri, text);
}

/** An editor's unsaved changes would hide the file that is written under them. */
async function savedAndRead(uris: readonly vscode.Uri[]): Promise<TextFile[]> {
  for (const document of vscode.workspace.textDocuments)
    if (document.isDirty && uris.some((uri) => uri.toString() === document.uri.toString())) await document.save();
  return readFiles(uris);
}

async function assign(session: Session, given: AssignArguments = {}): Promise<vscode.Uri> {
  const title = 'Assign Sentences';
  const inputs = given.inputs ?? (await fileInView('Choose the Sentences to Assign'));
  const writers = given.writers ?? (await askNames(session, title, 'writers'));
  const wholeSentences = given.wholeSentences ?? (await askWholeSentences(title));
  const prompt = `The number of writers for each ${wholeSentences ? 'sentence' : 'group'}.`;
  const perGroup = given.perGroup ?? (await askCount(title, prompt, 1, writers.length));
  const folder = given.target ?? (await askFolder(title, 'tasks', inputs[0]));
  const inFolder = (await statOf(folder)) ? await vscode.workspace.fs.readDirectory(folder) : [];
  const uriOf = (name: string): vscode.Uri => vscode.Uri.joinPath(folder, name);
  const existing = await savedAndRead(inFolder.flatMap(([name]) => (/\.qamr$/i.test(name) ? uriOf(name) : [])));
  // Bare names, since the results are known by those.
  const named = existing.map(({ name, text }) => ({ name: baseName(vscode.Uri.parse(name)), text }));
  const input = { files: await readFiles(inputs), existing: named, writers, perGroup, wholeSentences };
  const { files = [], messages } = await session.runJob('Dealing tasks', job('assign'), input);
  for (const { name, text } of files)
    await update(
      uriOf(name),
      text,
      named.find((file) => file.name === name),
    );
  void vscode.window.showInformationMessage(messages.join(' '));
  return folder;
}

async function validate(session: Session, given: ValidateArguments = {}): Promise<vscode.Uri> {
  const title = 'Make Validation Sheets';
  const inputs = given.inputs ?? (await pickInputs(title, PROJECT_FILES));
  const validators = given.validators ?? (await askNames(session, title, 'validators'));
  const prompt = 'The number of validators for each batch.';
  const { afresh, test } = (given.afresh ?? given.test) === undefined ? await askQuestions(title) : given;
  const perBatch = test ? 1 : (given.perBatch ?? (await askCount(title, prompt, 2, validators.length)));
  const target = given.target ?? (await askFolder(title, test ? 'test' : 'sheets'));
  const taken = ((await statOf(target)) ? await vscode.workspace.fs.readDirectory(target) : []).map(([name]) => name);
  const input = { files: await readFiles(inputs), validators, perBatch, afresh, test, taken };
  const result = await session.runJob('Making sheets', job('validate'), input);
  return saveResult(result, { title, target });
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
}

async function merge(
  session: Session,
  problems: vscode.DiagnosticCollection,
  given: JobArguments = {},
): Promise<vscode.Uri> {
  const inputs = given.inputs ?? (await pickInputs('Merge', PROJECT_FILES));
  const usual = beside(undefined, 'corpus.qamr');
  // A save dialog would warn that the corpus is about to be lost.
  const isRoutine = inputs.some((input) => input.toString() === usual?.toString());
  const uri =
    given.target ??
    chosen(isRoutine ? usual : await vscode.window.showSaveDialog({ title: 'Save the Corpus', defaultUri: usual }));
  const replacing = (await statOf(uri)) ? (await savedAndRead([uri])).at(0) : undefined;
  const result = await session.runJob('Merging', job('merge'), { files: await readFiles(inputs), replacing });
  if (result.holdsReplaced) {
    await update(uri, result.output ?? '', replacing);
    void vscode.window.showInformationMessage([`Updated ${baseName(uri)}.`, ...result.messages].join(' '));
  } else await saveResult(result, { target: uri, title: 'Save the Corpus' });
  // The active group may be the panel's.
  const viewColumn = activeEditor()?.viewColumn ?? vscode.ViewColumn.One;
  await vscode.window.showTextDocument(uri, { viewColumn, preview: false });
  // The corpus's own notes are diagnostics already, and those go when they are settled.
  showConflicts(
    problems,
    result.conflicts.filter(({ isNoted }) => !isNoted),
  );
  if (result.conflicts.length > 0) void vscode.commands.executeCommand('workbench.actions.view.problems');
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
