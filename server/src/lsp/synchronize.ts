import {
  type DidChangeTextDocumentParams,
  DidChangeWatchedFilesNotification,
  MessageType,
  ShowMessageNotification,
} from 'vscode-languageserver';
import { InputError } from '../format/input-error';
import type { ChangeReason } from '../protocol/annotation';
import type { Preferences } from '../protocol/workspace';
import { SETTINGS_FILE } from '../settings-file';
import { noteKeystroke } from './checkpoint';
import type { Server } from './server';

/** Keeps the workspace in step with the editor: its documents, folders, files and preferences. */
export function registerSynchronization(server: Server): void {
  const { connection, workspace } = server;
  connection.onDidOpenTextDocument(({ textDocument: { uri, version, text } }) => workspace.open(uri, version, text));
  connection.onDidChangeTextDocument(
    ({ textDocument: { uri, version }, contentChanges, isUndo }: DidChangeTextDocumentParams & ChangeReason) =>
      workspace.edit(uri, version, contentChanges, isUndo),
  );
  workspace.editing.event(noteKeystroke);
  connection.onDidSaveTextDocument(({ textDocument }) => void workspace.saving.fire(textDocument.uri));
  connection.onDidCloseTextDocument(({ textDocument }) => workspace.close(textDocument.uri));
  connection.onDidChangeWatchedFiles(({ changes }) => changes.forEach(({ uri }) => workspace.changedOnDisk(uri)));
  connection.onDidChangeConfiguration(({ settings }) => {
    server.preferences = { ...server.preferences, ...(settings as { qamr?: Preferences } | null)?.qamr };
    workspace.reconfigure(server.preferences.suggestions?.enabled ?? true);
  });

  const watched = new Set<string>();
  const watch = (name: string): void => {
    if (!workspace.isWatched || watched.has(name)) return;
    watched.add(name);
    void connection.client.register(DidChangeWatchedFilesNotification.type, {
      watchers: [{ globPattern: `**/${name}` }],
    });
  };
  connection.onInitialized(() => {
    watch('*.qamr');
    watch(SETTINGS_FILE);
    if (!server.capabilities.workspace?.workspaceFolders) return;
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      const kept = workspace.folders.filter((folder) => !removed.some(({ uri }) => uri === folder));
      workspace.folders = [...kept, ...added.map(({ uri }) => uri)];
      workspace.reconfigure();
    });
  });

  let lastFault = '';
  workspace.loadingSettings.event((loaded) => {
    if (!(loaded instanceof InputError)) return watch(loaded.rules?.replace(/.*\//, '') ?? SETTINGS_FILE);
    const message = `${loaded.message.replace(/^\S*\//, '')} The default settings apply until this is mended.`;
    if (message !== lastFault)
      void connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Error, message });
    lastFault = message;
  });
}
