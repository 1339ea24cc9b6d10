import * as vscode from 'vscode';
import {
  BrowserMessageReader,
  BrowserMessageWriter,
  LanguageClient,
  type MessageTransports,
} from 'vscode-languageclient/browser';
import { serveOn } from '../../server/src/lsp/web-main';
import { activateWith } from './activate';

export function activate(context: vscode.ExtensionContext): Promise<void> {
  const readAsset = async (name: string): Promise<Uint8Array> =>
    vscode.workspace.fs.readFile(
      vscode.Uri.joinPath(context.extensionUri, name.endsWith('.wasm') ? 'dist' : 'server/models', name),
    );
  // The extension host is already a worker, and some hosts refuse to start another, so the server runs in it.
  const connect = (): Promise<MessageTransports> => {
    const { port1, port2 } = new MessageChannel();
    serveOn(port1, readAsset);
    return Promise.resolve({ reader: new BrowserMessageReader(port2), writer: new BrowserMessageWriter(port2) });
  };
  return activateWith(context, (options) => new LanguageClient('qamr', 'QAMR', connect, options));
}
