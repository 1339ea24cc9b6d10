import { MarkEdits } from '../protocol/annotation';
import type { Server } from './server';

/** Makes marks follow sentence edits. Unlike code actions and formatting, this also runs on an automatic save. */
export function registerMarks(server: Server): void {
  const { connection, workspace } = server;
  server.onRequest(MarkEdits, ({ uri }) => workspace.markEdits(uri));
  connection.onWillSaveTextDocumentWaitUntil(({ textDocument }) => workspace.markEdits(textDocument.uri));
}
