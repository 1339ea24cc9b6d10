import * as vscode from 'vscode';
import { decode } from '../../server/src/format/decode';
import { InputError } from '../../server/src/format/input-error';
import { LIMITS, pastLimit } from '../../server/src/format/limits';
import type { JobResult, TextFile } from '../../server/src/job';
import { QAMR_FILES } from '../../server/src/protocol/workspace';

// Files are reached through workspace.fs, so that it also works in remote, virtual and browser workspaces.

const { fs } = vscode.workspace;

/** Ends the calling command quietly if the user dismissed a prompt. */
export function chosen<Choice>(choice: Choice | undefined): Choice {
  if (choice === undefined) throw new vscode.CancellationError();
  return choice;
}

export function baseName(uri: vscode.Uri): string {
  return uri.path.slice(uri.path.lastIndexOf('/') + 1);
}

/** A file beside `uri`, or in the first workspace folder if `uri` is not saved yet. */
export function beside(uri: vscode.Uri | undefined, name: string): vscode.Uri | undefined {
  if (uri && uri.scheme !== 'untitled') return vscode.Uri.joinPath(uri, '..', name);
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
  return folder && vscode.Uri.joinPath(folder, name);
}

export async function statOf(uri: vscode.Uri): Promise<vscode.FileStat | undefined> {
  return fs.stat(uri).then(undefined, () => undefined);
}

function openDocument(uri: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri.toString());
}

/** A file as the user sees it, unsaved changes included. Its name is its URI. */
export async function readFile(uri: vscode.Uri): Promise<TextFile> {
  const name = uri.toString();
  const open = openDocument(uri);
  if (open && (open.isDirty || open.isUntitled)) return { name, text: open.getText() };
  const limit = LIMITS.fileBytes;
  if ((await fs.stat(uri)).size > limit) throw new InputError(pastLimit('This file', limit, 'bytes'), undefined, name);
  return { name, text: decode(name, await fs.readFile(uri)) };
}

export async function findQamrFiles(folder?: vscode.Uri): Promise<vscode.Uri[]> {
  const uris = await vscode.workspace.findFiles(
    folder ? new vscode.RelativePattern(folder, QAMR_FILES) : QAMR_FILES,
    '**/node_modules/**',
  );
  return uris.sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** Files as named, and the `.qamr` files under folders. */
export async function readFiles(uris: readonly vscode.Uri[]): Promise<TextFile[]> {
  const files: TextFile[] = [];
  for (const uri of uris) {
    const isFolder = ((await statOf(uri))?.type ?? 0) & vscode.FileType.Directory;
    for (const file of isFolder ? await findQamrFiles(uri) : [uri]) files.push(await readFile(file));
  }
  return files;
}

export async function pickFiles(title: string, options: vscode.OpenDialogOptions = {}): Promise<vscode.Uri[]> {
  return chosen(await vscode.window.showOpenDialog({ title, openLabel: 'Choose', ...options }));
}

export async function pickFolder(title: string): Promise<vscode.Uri> {
  return (await pickFiles(title, { canSelectFolders: true, canSelectFiles: false }))[0];
}

let writeToDisk: ((path: string, text: string) => Promise<void>) | undefined;

/** Gives the extension an atomic write where it has a disk. VS Code's own rename deletes the target first. */
export function useDisk(write: typeof writeToDisk): void {
  writeToDisk = write;
}

export async function writeFile(uri: vscode.Uri, text: string): Promise<void> {
  const refuse = (reason: string): InputError => new InputError(reason, undefined, uri.toString());
  if (openDocument(uri)?.isDirty) throw refuse('This file has unsaved changes. Save or close it first.');
  if (((await statOf(uri))?.permissions ?? 0) & vscode.FilePermission.Readonly) throw refuse('This file is read-only.');
  try {
    // Any other file system replaces a file as it does when the user saves one.
    if (writeToDisk && uri.scheme === 'file') await writeToDisk(uri.fsPath, text);
    else await fs.writeFile(uri, new TextEncoder().encode(text));
  } catch (error) {
    throw refuse(`It could not be written. ${error instanceof InputError ? error.reason : (error as Error).message}`);
  }
}

async function confirmReplacing(files: readonly { uri: vscode.Uri; text: string }[]): Promise<void> {
  const changed: string[] = [];
  for (const { uri, text } of files) {
    if ((await statOf(uri)) && (await readFile(uri)).text !== text) changed.push(baseName(uri));
  }
  if (changed.length === 0) return;
  const question = changed.length === 1 ? `Replace ${changed[0]}?` : `Replace ${changed.length} files?`;
  const detail = `What is now in ${changed.join(', ')} will be lost.`;
  chosen(await vscode.window.showWarningMessage(question, { modal: true, detail }, 'Replace'));
}

export interface Destination {
  /** Given as a command's argument, in place of the prompt. */
  target?: vscode.Uri;
  /** What the prompt proposes. */
  proposed?: vscode.Uri;
  title: string;
}

/** Saves a job's `output` as a file or its `files` in a folder, asking before it replaces any. Returns where. */
export async function saveResult(
  { output, files, messages }: JobResult,
  destination: Destination,
): Promise<vscode.Uri> {
  const { target, proposed, title } = destination;
  const uri = target ?? chosen(await vscode.window.showSaveDialog({ title, defaultUri: proposed }));
  const results = files?.map(({ name, text }) => ({ uri: vscode.Uri.joinPath(uri, name), text })) ?? [
    { uri, text: output ?? '' },
  ];
  // The save dialog has already asked about a single file.
  if (target || files) await confirmReplacing(results);
  for (const result of results) await writeFile(result.uri, result.text);
  const saved = `Saved ${files ? `${files.length} files in ` : ''}${baseName(uri)}.`;
  void vscode.window.showInformationMessage([saved, ...messages].join(' '));
  return uri;
}
