import * as vscode from 'vscode';

export const folder = vscode.workspace.workspaceFolders![0].uri;

export function inWorkspace(name: string) {
  return vscode.Uri.joinPath(folder, name);
}

export async function write(name: string, text: string) {
  await vscode.workspace.fs.writeFile(inWorkspace(name), new TextEncoder().encode(text));
  return inWorkspace(name);
}

export async function read(name: string) {
  return new TextDecoder().decode(await vscode.workspace.fs.readFile(inWorkspace(name)));
}

/** Writes a file and shows it, with the extension running. Each `|` in the text is a cursor. */
export async function open(name: string, ...lines: string[]) {
  await vscode.extensions.getExtension('qamr.qamr')!.activate();
  const pieces = lines.join('\n').split('|');
  const editor = await vscode.window.showTextDocument(await write(name, pieces.join('')), { preview: false });
  const cursors = pieces.slice(1).map((_, at) => editor.document.positionAt(pieces.slice(0, at + 1).join('').length));
  if (cursors.length > 0) editor.selections = cursors.map((cursor) => new vscode.Selection(cursor, cursor));
  return editor;
}

/** The first truthy value of `probe`, which is tried now and at each event. */
export function when<Value>(event: vscode.Event<unknown>, probe: () => Value | undefined | false): Promise<Value> {
  return new Promise((resolve) => {
    const attempt = () => {
      const value = probe();
      if (!value) return;
      listener.dispose();
      resolve(value);
    };
    const listener = event(attempt);
    attempt();
  });
}

export function codeOf({ code }: vscode.Diagnostic) {
  return typeof code === 'object' ? code.value : code;
}

/** Waits for a diagnostic. */
export function diagnostic(uri: vscode.Uri, code: string) {
  return when(vscode.languages.onDidChangeDiagnostics, () =>
    vscode.languages.getDiagnostics(uri).find((found) => codeOf(found) === code),
  );
}

export async function closeAll() {
  await vscode.workspace.saveAll(false);
  await vscode.commands.executeCommand('workbench.action.closeAllEditors');
}
