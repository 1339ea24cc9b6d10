import * as vscode from 'vscode';
import type { DraftAction } from '../../../server/src/editing/drafts';
import { type CursorEdits, DRAFT_LINE, DraftSentence, ReviewDraft } from '../../../server/src/protocol/annotation';
import { activeEditor, requiredEditor, type Session } from '../session';
import { notice, placeOf, putCursor } from './annotate';

const ACTIONS: DraftAction[] = ['accept', 'reject', 'edit'];

/** Shows drafts as ghost text does, and gives the review its keys while the cursor is on one. */
function showDrafts(session: Session): void {
  const ghost = new vscode.ThemeColor('editorGhostText.foreground');
  const draft = vscode.window.createTextEditorDecorationType({
    color: new vscode.ThemeColor('descriptionForeground'),
    fontStyle: 'italic',
  });
  const hint = vscode.window.createTextEditorDecorationType({
    after: { contentText: 'Enter accepts · Delete rejects · Tab edits', color: ghost, margin: '0 0 0 3em' },
  });
  let wasOnDraft = false;
  const update = (): void => {
    const editor = activeEditor();
    const isOnDraft =
      !!editor &&
      editor.selections.length === 1 &&
      editor.selection.isEmpty &&
      DRAFT_LINE.test(editor.document.lineAt(editor.selection.active).text);
    if (isOnDraft !== wasOnDraft)
      void vscode.commands.executeCommand('setContext', 'qamr.onDraft', (wasOnDraft = isOnDraft));
    if (!editor) return;
    const { document, visibleRanges, selection } = editor;
    const ranges: vscode.Range[] = [];
    for (const { start, end } of visibleRanges) {
      for (let line = Math.max(0, start.line - 1); line <= Math.min(end.line + 1, document.lineCount - 1); line++) {
        if (DRAFT_LINE.test(document.lineAt(line).text)) ranges.push(document.lineAt(line).range);
      }
    }
    editor.setDecorations(draft, ranges);
    editor.setDecorations(hint, isOnDraft ? [document.lineAt(selection.active).range] : []);
  };
  session.own(
    draft,
    hint,
    vscode.window.onDidChangeActiveTextEditor(update),
    vscode.window.onDidChangeTextEditorSelection(update),
    vscode.window.onDidChangeTextEditorVisibleRanges(update),
    vscode.workspace.onDidChangeTextDocument(update),
  );
  update();
}

export function registerDraftCommands(session: Session): void {
  const convert = session.client.protocol2CodeConverter;
  /** Each is one step of undo. Edits for an older text would land in the wrong place, so they are dropped. */
  const apply = async (
    editor: vscode.TextEditor,
    version: number,
    { edits, cursor }: CursorEdits,
  ): Promise<boolean> => {
    if (editor.document.version !== version) return false;
    const isApplied = await editor.edit((builder) =>
      edits.forEach(({ range, newText }) => builder.replace(convert.asRange(range), newText)),
    );
    if (isApplied) putCursor(editor, editor.document.validatePosition(convert.asPosition(cursor)));
    return isApplied;
  };

  session.command('qamr.draft', async () => {
    const editor = requiredEditor();
    const { version } = editor.document;
    const options = { location: vscode.ProgressLocation.Window, title: 'Drafting pairs' };
    const drafted = await vscode.window.withProgress(options, () => session.request(DraftSentence, placeOf(editor)));
    if (!drafted) notice('There is nothing more to draft for this sentence.');
    else if (!(await apply(editor, version, drafted))) notice('The file changed meanwhile, so nothing was drafted.');
  });

  // A held key sends steps faster than they are applied, and each must see the one before.
  let reviewing: Promise<unknown> = Promise.resolve();
  for (const action of ACTIONS) {
    const run = async (): Promise<void> => {
      const editor = requiredEditor();
      const { version } = editor.document;
      const step = await session.request(ReviewDraft, { ...placeOf(editor), action });
      if (step) await apply(editor, version, step);
    };
    session.command(`qamr.draft.${action}`, () => (reviewing = reviewing.then(run, run)));
  }
  showDrafts(session);
}
