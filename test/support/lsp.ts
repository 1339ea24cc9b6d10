import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import type { ClientCapabilities, Diagnostic, Position } from 'vscode-languageserver';
import type { Request } from '../../server/src/protocol/request';
import { QAMR } from './cli';
import { scratch } from './files';

const CAPABILITIES: ClientCapabilities = {
  textDocument: {
    diagnostic: {},
    publishDiagnostics: { relatedInformation: true },
    hover: { contentFormat: ['markdown'] },
    codeLens: {},
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: [] } } },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
  },
};

export interface ClientOptions {
  folders?: string[];
  capabilities?: ClientCapabilities;
  initializationOptions?: object;
  /** Another server's script and arguments. */
  server?: string[];
}

/** Starts the built server and talks to it over standard input and output. Always `stop` it. */
export async function startClient({
  folders = [scratch()],
  capabilities = CAPABILITIES,
  ...options
}: ClientOptions = {}) {
  const child = spawn(process.execPath, options.server ?? [QAMR, 'lsp', '--stdio'], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const connection = createMessageConnection(
    new StreamMessageReader(child.stdout),
    new StreamMessageWriter(child.stdin),
  );
  connection.onRequest(() => null);
  connection.listen();
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  const send = <Result = any>(method: string, params?: object) => connection.sendRequest<Result>(method, params);
  const initialized = await send('initialize', {
    processId: process.pid,
    rootUri: null,
    workspaceFolders: folders.map((folder) => ({ uri: pathToFileURL(folder).href, name: folder })),
    capabilities,
    initializationOptions: options.initializationOptions,
  });
  await connection.sendNotification('initialized', {});
  const uriOf = (name: string) => (/^\w\w+:/.test(name) ? name : pathToFileURL(join(folders[0], name)).href);
  let version = 1;
  return {
    child,
    connection,
    initialized,
    uriOf,
    send,
    request: <Params, Result>(type: Request<Params, Result>, params: Params) =>
      send<Result>(type.method, params as object),
    /** Returns the file's URI. */
    open(name: string, text: string, languageId = 'qamr') {
      void connection.sendNotification('textDocument/didOpen', {
        textDocument: { uri: uriOf(name), languageId, version, text },
      });
      return uriOf(name);
    },
    edit(uri: string, start: Position, end: Position, text: string) {
      const change = { textDocument: { uri, version: ++version }, contentChanges: [{ range: { start, end }, text }] };
      void connection.sendNotification('textDocument/didChange', change);
    },
    async diagnostics(uri: string) {
      return (await send<{ items: Diagnostic[] }>('textDocument/diagnostic', { textDocument: { uri } })).items;
    },
    stop() {
      connection.dispose();
      child.kill();
    },
  };
}

export type Client = Awaited<ReturnType<typeof startClient>>;
