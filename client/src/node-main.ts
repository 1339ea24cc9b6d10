import type * as vscode from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import { writeResult } from '../../server/src/node/disk';
import { activateWith } from './activate';
import { useDisk } from './files';

export function activate(context: vscode.ExtensionContext): Promise<void> {
  useDisk(writeResult);
  const server = { module: context.asAbsolutePath('dist/server.js'), transport: TransportKind.ipc };
  return activateWith(context, (options) => new LanguageClient('qamr', 'QAMR', server, options));
}
