import { type Connection, type ServerCapabilities, TextDocumentSyncKind } from 'vscode-languageserver';
import { version } from '../../../package.json';
import type { LanguageModel } from '../language/model';
import { FindFiles, type Preferences, ReadFile } from '../protocol/workspace';
import { FEATURES } from './features';
import { Server } from './server';
import { registerSynchronization } from './synchronize';
import { type FileSystem, Workspace } from './workspace';

/** Serves a connection. `disk` is for clients that do not read files for the server. */
export function startServer(connection: Connection, model: LanguageModel, disk?: FileSystem): void {
  const throughClient: FileSystem = {
    find: () => connection.sendRequest<string[]>(FindFiles.method, {}),
    read: async (uri) => (await connection.sendRequest<string | null>(ReadFile.method, { uri })) ?? undefined,
  };
  const server = new Server(connection, new Workspace(disk ?? throughClient), model);
  const { workspace } = server;
  registerSynchronization(server);

  connection.onInitialize((params) => {
    server.capabilities = params.capabilities;
    server.preferences = (params.initializationOptions as Preferences | null | undefined) ?? {};
    if (server.preferences.clientReadsFiles) workspace.files = throughClient;
    workspace.folders = params.workspaceFolders?.map(({ uri }) => uri) ?? (params.rootUri ? [params.rootUri] : []);
    workspace.isWatched = params.capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration ?? false;
    workspace.reconfigure(server.preferences.suggestions?.enabled ?? true);
    const capabilities: ServerCapabilities = {
      textDocumentSync: {
        openClose: true,
        change: TextDocumentSyncKind.Incremental,
        save: true,
        willSaveWaitUntil: true,
      },
      workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
    };
    for (const register of FEATURES) Object.assign(capabilities, register(server));
    return { capabilities, serverInfo: { name: 'qamr', version } };
  });
  connection.listen();
}
