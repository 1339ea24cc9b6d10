import * as vscode from 'vscode';
import {
  BrowserMessageReader,
  BrowserMessageWriter,
  LanguageClient,
  type MessageTransports,
} from 'vscode-languageclient/browser';
import { serveOn } from '../../server/src/lsp/web-main';
import { AtCursor } from '../../server/src/protocol/annotation';
import { activateWith } from './activate';

/** The names in `server/models`, filled in by the build. */
declare const MODEL_FILES: string[];

/** A browser cannot fetch a model in the middle of a request, so all requests but these wait for the models. */
const NEED_NO_MODEL = ['shutdown', 'textDocument/diagnostic', 'textDocument/semanticTokens/range', AtCursor.method];

export function activate(context: vscode.ExtensionContext): Promise<void> {
  const models = new Map<string, Uint8Array>();
  let loading: Promise<unknown> | undefined;
  const load = async (name: string): Promise<void> => {
    models.set(
      name,
      await vscode.workspace.fs.readFile(vscode.Uri.joinPath(context.extensionUri, 'server', 'models', name)),
    );
  };
  // The extension host is already a worker, and some hosts refuse to start another, so the server runs in it.
  const connect = (): Promise<MessageTransports> => {
    const { port1, port2 } = new MessageChannel();
    serveOn(port1, models);
    return Promise.resolve({ reader: new BrowserMessageReader(port2), writer: new BrowserMessageWriter(port2) });
  };
  return activateWith(
    context,
    (options) =>
      new LanguageClient('qamr', 'QAMR', connect, {
        ...options,
        middleware: {
          ...options.middleware,
          async sendRequest(type, params, token, next) {
            const method = typeof type === 'string' ? type : type.method;
            if (!NEED_NO_MODEL.includes(method)) await (loading ??= Promise.all(MODEL_FILES.map(load)));
            return next(type, params, token);
          },
        },
      }),
  );
}
