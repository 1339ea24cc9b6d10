import * as vscode from 'vscode';
import {
  DidChangeTextDocumentNotification,
  type DidChangeTextDocumentParams,
  type Middleware,
} from 'vscode-languageclient';
import { type ChangeReason, MarkEdits } from '../../server/src/protocol/annotation';
import { LANGUAGE, type Session } from './session';

type Change = Pick<vscode.TextDocumentChangeEvent, 'reason'>;

/** Tells the server which changes are an undo or a redo, which the protocol leaves out. */
export function reportUndo(): Middleware {
  const undone = new Set<string>();
  return {
    didChange(event, next) {
      if (event.reason !== undefined) undone.add(`${event.document.version} ${event.document.uri.toString()}`);
      return next(event);
    },
    sendNotification(type, next, params) {
      if ((typeof type === 'string' ? type : type.method) !== DidChangeTextDocumentNotification.method)
        return next(type, params);
      const { version, uri } = (params as DidChangeTextDocumentParams).textDocument;
      const reason: ChangeReason = { isUndo: undone.delete(`${version} ${uri}`) };
      return next(type, { ...params, ...reason });
    },
  };
}

/**
 * Updates marks as the sentence is edited, so that the two are undone together. Were it left to saving, undo would
 * take back the marks alone, and the next automatic save would write them again and clear the redo stack.
 */
export function followMarks(session: Session): void {
  const lastChanges = new WeakMap<vscode.TextDocument, Change>();
  let running = Promise.resolve();

  const follow = async (document: vscode.TextDocument, change: Change): Promise<void> => {
    const isCurrent = (): boolean => lastChanges.get(document) === change;
    if (!isCurrent() || !session.client.isRunning()) return;
    const found = await session.request(MarkEdits, { uri: document.uri.toString() });
    const edits = await session.client.protocol2CodeConverter.asTextEdits(found);
    if (edits.length === 0 || !isCurrent()) return;
    const editor = vscode.window.activeTextEditor;
    if (editor?.document !== document) {
      const edit = new vscode.WorkspaceEdit();
      edit.set(document.uri, edits);
      return void (await vscode.workspace.applyEdit(edit));
    }
    // A paste closes its undo step before the marks can join it. Undo and redo go on past the state between the two.
    if (change.reason !== undefined) {
      const isUndo = change.reason === vscode.TextDocumentChangeReason.Undo;
      await vscode.commands.executeCommand(isUndo ? 'undo' : 'redo');
      if (isUndo || !isCurrent()) return;
    }
    await editor.edit((builder) => edits.forEach(({ range, newText }) => builder.replace(range, newText)), {
      undoStopBefore: false,
      undoStopAfter: false,
    });
  };

  session.own(
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges, reason }) => {
      if (document.languageId !== LANGUAGE) return;
      if (contentChanges.length > 0) lastChanges.set(document, { reason });
      const change = lastChanges.get(document);
      // A file that was reloaded from disk is left as it is. After a first edit, an event of its own makes it dirty.
      if (!change || !document.isDirty) return;
      // The timer lets the language client send the change first. If the server is restarting, there is nothing to do.
      setTimeout(() => {
        running = running.then(() => follow(document, change)).catch(() => undefined);
      });
    }),
  );
}
