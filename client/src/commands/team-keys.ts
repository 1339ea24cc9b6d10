import * as vscode from 'vscode';
import { type Cursor, Mark, RedundancyLinks } from '../../../server/src/protocol/team';
import { chosen } from '../files';
import { plainLabel, requiredEditor, type Session } from '../session';
import { applyEdits, inTurn } from './server-edits';

export function cursorOf({ document, selection }: vscode.TextEditor): Cursor {
  return { uri: document.uri.toString(), line: selection.active.line };
}

async function mark(session: Session, editor: vscode.TextEditor, link?: string): Promise<void> {
  const { version } = editor.document;
  const cursor = cursorOf(editor);
  const { edit, next } = await session.request(Mark, { ...cursor, link });
  await applyEdits(session, editor, version, [edit]);
  const { end } = editor.document.lineAt(next ?? edit.range.start.line).range;
  editor.selection = new vscode.Selection(end, end);
  editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  if (next === undefined) vscode.window.setStatusBarMessage('$(pass) Every question is judged.', 4000);
}

async function markRedundant(session: Session, link?: string): Promise<void> {
  const editor = requiredEditor();
  const links = link === undefined ? await session.request(RedundancyLinks, cursorOf(editor)) : [link];
  const options = { title: 'Judge Question Redundant', placeHolder: 'The question that it repeats' };
  const items = links.map((own) => ({ label: plainLabel(own), link: own }));
  await mark(
    session,
    editor,
    (items.length === 1 ? items[0] : chosen(await vscode.window.showQuickPick(items, options))).link,
  );
}

export function registerValidatorKeys(session: Session): void {
  const queue = inTurn();
  session.command('qamr.markInvalid', () => queue(() => mark(session, requiredEditor())));
  session.command('qamr.markRedundant', ({ link }: { link?: string } = {}) =>
    queue(() => markRedundant(session, link)),
  );
}
