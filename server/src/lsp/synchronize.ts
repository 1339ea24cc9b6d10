import {
  type DidChangeTextDocumentParams,
  DidChangeWatchedFilesNotification,
  type GlobPattern,
  MessageType,
  ShowMessageNotification,
} from 'vscode-languageserver';
import { URI, Utils } from 'vscode-uri';
import type { ChangeReason } from '../protocol/annotation';
import { type Preferences, QAMR_FILES } from '../protocol/workspace';
import { noteKeystroke } from './checkpoint';
import type { Server } from './server';
import { locationOf } from './workspace';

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
  const watch = (globPattern: GlobPattern): void => {
    const key = JSON.stringify(globPattern);
    if (!workspace.isWatched || watched.has(key)) return;
    watched.add(key);
    void connection.client.register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern }] });
  };
  workspace.seekingSettings.event((uri) => {
    const [baseUri, pattern] = [Utils.dirname(URI.parse(uri)).toString(), Utils.basename(URI.parse(uri))];
    // A plain pattern reaches only the opened folders, and a project's file can be above them.
    if (workspace.folders.some((folder) => uri.startsWith(`${locationOf(folder)}/`))) watch(`**/${pattern}`);
    else if (server.capabilities.workspace?.didChangeWatchedFiles?.relativePatternSupport) watch({ baseUri, pattern });
  });
  connection.onInitialized(() => {
    watch(QAMR_FILES);
    if (!server.capabilities.workspace?.workspaceFolders) return;
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      const kept = workspace.folders.filter(
        (folder) => !removed.some(({ uri }) => locationOf(uri) === locationOf(folder)),
      );
      workspace.folders = [...kept, ...added.map(({ uri }) => uri)];
      workspace.reconfigure();
    });
  });

  let lastFault = '';
  workspace.refusingSettings.event((fault) => {
    const message = `${fault.message.replace(/^\S*\//, '')} The default settings apply until this is mended.`;
    if (message !== lastFault)
      void connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Error, message });
    lastFault = message;
  });
}
