import * as vscode from 'vscode';
import { beside, chosen, findQamrFiles, pickFiles, pickFolder } from '../files';
import { activeEditor, type Session } from '../session';

interface InputItem extends vscode.QuickPickItem {
  uris: vscode.Uri[];
}

/** Offers each folder of `.qamr` files as one item, and the files that are in view or at the top one by one. */
export async function pickInputs(title: string, likely: RegExp): Promise<vscode.Uri[]> {
  const current = activeEditor()?.document.uri.toString();
  const items = new Map<string, InputItem>();
  const offer = (label: string, uri: vscode.Uri, picked: boolean): void => {
    items.set(label, { label, picked, uris: [...(items.get(label)?.uris ?? []), uri] });
  };
  for (const uri of await findQamrFiles()) {
    const path = vscode.workspace.asRelativePath(uri);
    const folder = path.slice(0, path.lastIndexOf('/') + 1);
    if (folder) offer(`$(folder) ${folder}`, uri, likely.test(folder));
    if (!folder || uri.toString() === current) offer(`$(file) ${path}`, uri, likely.test(path));
  }
  if (items.size === 0) return pickFiles(title, { canSelectMany: true, filters: { QAMR: ['qamr'] } });
  const options = { title, placeHolder: 'Tick the files and folders to read', canPickMany: true as const };
  const picked = chosen(await vscode.window.showQuickPick([...items.values()], options));
  return [...new Map(picked.flatMap(({ uris }) => uris).map((uri) => [uri.toString(), uri])).values()];
}

/** Proposes the names that were given last in this workspace. */
export async function askNames({ context }: Session, title: string, role: string): Promise<string[]> {
  const namesIn = (text: string): string[] => text.split(',').filter((name) => name.trim());
  const typed = chosen(
    await vscode.window.showInputBox({
      title,
      prompt: `The names of the ${role}, separated by commas.`,
      value: context.workspaceState.get<string>('team'),
      validateInput: (text) => (namesIn(text).length === 0 ? 'Give at least one name.' : undefined),
    }),
  );
  await context.workspaceState.update('team', typed);
  return namesIn(typed);
}

export async function askCount(title: string, prompt: string, usual: number, most: number): Promise<number> {
  if (most === 1) return 1;
  const validateInput = (text: string): string | undefined =>
    /^\s*[1-9]\d*\s*$/.test(text) && Number(text) <= most ? undefined : `Give a whole number from 1 to ${most}.`;
  return Number(chosen(await vscode.window.showInputBox({ title, prompt, value: String(usual), validateInput })));
}

export async function askWholeSentences(title: string): Promise<boolean> {
  const items = [
    { label: 'Groups of target words', description: 'three or four content words each, as in the paper', whole: false },
    { label: 'Whole sentences', whole: true },
  ];
  return chosen(await vscode.window.showQuickPick(items, { title, placeHolder: 'What a writer is given' })).whole;
}

export async function askQuestions(title: string): Promise<{ afresh?: boolean; test?: boolean }> {
  const items = [
    { label: 'Those that lack validators' },
    { label: 'All of them, afresh', description: 'for another opinion', afresh: true },
    { label: 'All of them, as a test', description: 'for a newcomer: no merge, figure or pay counts it', test: true },
  ];
  return chosen(await vscode.window.showQuickPick(items, { title, placeHolder: 'The questions to ask' }));
}

/** A save dialog cannot choose a folder that exists, nor an open dialog one that does not, so this asks for a name. */
export async function askFolder(title: string, usual: string, near?: vscode.Uri): Promise<vscode.Uri> {
  const parent = beside(near, '.');
  if (!parent) return pickFolder(title);
  const name = await vscode.window.showInputBox({
    title,
    prompt: `The folder to write to, in ${parent.fsPath}.`,
    value: usual,
    validateInput: (text) => (text.trim() ? undefined : 'Give a name.'),
  });
  return vscode.Uri.joinPath(parent, chosen(name).trim());
}
