import * as vscode from 'vscode';
import { CHECK_WORKSPACE } from '../../../server/src/protocol/annotation';
import { SETTINGS_FILE } from '../../../server/src/settings-file';
import { beside, readFile, statOf } from '../files';
import { activeEditor, LANGUAGE, type Session } from '../session';
import { putCursor } from './annotate';

const NEW_SETTINGS = '{\n  "checks": {\n    "question-too-long": "off"\n  }\n}\n';

/** The nearest project file above the current one, or else a new one in its workspace folder. */
async function openProjectSettings(): Promise<void> {
  const current = activeEditor()?.document.uri;
  const root = ((current && vscode.workspace.getWorkspaceFolder(current)) ?? vscode.workspace.workspaceFolders?.[0])
    ?.uri;
  const start = current && current.scheme !== 'untitled' ? vscode.Uri.joinPath(current, '..') : root;
  if (!start) throw new Error('Open a folder first. Project settings are kept beside the files that they apply to.');
  for (
    let folder = start, last = '';
    folder.path !== last;
    last = folder.path, folder = vscode.Uri.joinPath(folder, '..')
  ) {
    const uri = vscode.Uri.joinPath(folder, SETTINGS_FILE);
    if (await statOf(uri)) return void (await vscode.window.showTextDocument(uri));
  }
  const uri = vscode.Uri.joinPath(root ?? start, SETTINGS_FILE);
  await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(NEW_SETTINGS));
  await vscode.window.showTextDocument(uri);
}

/** It is unsaved, and takes its name in the opened folder when it is saved. One that was saved before is reopened. */
async function openPracticeFile(session: Session): Promise<void> {
  const name = 'practice.qamr';
  const { text } = await readFile(vscode.Uri.joinPath(session.context.extensionUri, 'samples', name));
  const uri = beside(undefined, name);
  const document = await (uri?.scheme === 'file'
    ? vscode.workspace.openTextDocument((await statOf(uri)) ? uri : uri.with({ scheme: 'untitled' }))
    : vscode.workspace.openTextDocument({ language: LANGUAGE }));
  const editor = await vscode.window.showTextDocument(document, vscode.ViewColumn.Beside);
  if (!document.isUntitled || document.getText() !== '') return;
  const start = new vscode.Position(0, 0);
  await editor.edit((builder) => builder.insert(start, text));
  putCursor(editor, start);
}

export function registerProjectCommands(session: Session): void {
  session.command('qamr.openProjectSettings', openProjectSettings);
  session.command('qamr.openSample', () => openPracticeFile(session));
  session.command('qamr.getStarted', async () => {
    const open = (): Thenable<unknown> =>
      vscode.commands.executeCommand('workbench.action.openWalkthrough', `${session.context.extension.id}#start`);
    // VS Code reads walkthroughs only when one is first opened, too late to find this one.
    await open();
    await open();
  });
  session.command('qamr.checkWorkspace', async () => {
    const options = {
      title: 'Checking every .qamr file',
      location: vscode.ProgressLocation.Notification,
      cancellable: true,
    };
    await vscode.window.withProgress(options, (_, token) =>
      session.client.sendRequest('workspace/executeCommand', { command: CHECK_WORKSPACE }, token),
    );
    await vscode.commands.executeCommand('workbench.panel.markers.view.focus');
  });
}
