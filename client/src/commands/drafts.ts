import * as vscode from 'vscode';
import type { DraftAction } from '../../../server/src/editing/drafts';
import { type CursorEdits, DraftSentence, isDraftLine, ReviewDraft } from '../../../server/src/protocol/annotation';
import { activeEditor, requiredEditor, type Session } from '../session';
import { notice, placeOf, putCursor } from './annotate';
import { applyEdits, inTurn } from './server-edits';

const ACTIONS: DraftAction[] = ['accept', 'reject', 'edit'];
const REJECT_KEYS_MILLISECONDS = 700;
const KEYS = 'Enter accepts · Delete rejects · Tab edits';

/** Gives a test of whether the cursor is on a draft that has been typed in since the cursor came to it. */
function watchTyping(session: Session): () => boolean {
  let typedLine: number | undefined;
  const cursorLine = (): number | undefined => activeEditor()?.selection.active.line;
  session.own(
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges, reason }) => {
      if (document !== activeEditor()?.document || contentChanges.length === 0) return;
      const [{ range, text }] = contentChanges;
      const isTyped = !reason && range.isSingleLine && !text.includes('\n');
      typedLine = isTyped && isDraftLine(document.lineAt(range.start).text) ? range.start.line : undefined;
    }),
    vscode.window.onDidChangeTextEditorSelection(() => {
      if (typedLine !== cursorLine()) typedLine = undefined;
    }),
  );
  return () => typedLine !== undefined && typedLine === cursorLine();
}

/** After an edit, the editor's selection can still lie past the end of the text. */
function lineAtCursor({ document, selection }: vscode.TextEditor): vscode.TextLine {
  return document.lineAt(document.validatePosition(selection.active));
}

/** Shows drafts as ghost text does, and gives the review its keys while the cursor is on one. */
function showDrafts(session: Session): void {
  const ghost = new vscode.ThemeColor('editorGhostText.foreground');
  const draft = vscode.window.createTextEditorDecorationType({
    color: new vscode.ThemeColor('descriptionForeground'),
    fontStyle: 'italic',
  });
  const hint = vscode.window.createTextEditorDecorationType({
    after: { contentText: KEYS, color: ghost, margin: '0 0 0 3em' },
  });
  // Beside the graph, the editor is often too narrow to show the hint after the line.
  const status = vscode.window.createStatusBarItem('draft', vscode.StatusBarAlignment.Left);
  status.name = 'QAMR Draft Keys';
  status.text = `Draft: ${KEYS}`;
  let wasOnDraft = false;
  const update = (): void => {
    const editor = activeEditor();
    const isOnDraft =
      !!editor && editor.selections.length === 1 && editor.selection.isEmpty && isDraftLine(lineAtCursor(editor).text);
    if (isOnDraft !== wasOnDraft) {
      void vscode.commands.executeCommand('setContext', 'qamr.onDraft', (wasOnDraft = isOnDraft));
      if (isOnDraft) status.show();
      else status.hide();
    }
    if (!editor) return;
    const { document, visibleRanges } = editor;
    const ranges: vscode.Range[] = [];
    for (const { start, end } of visibleRanges) {
      for (let line = Math.max(0, start.line - 1); line <= Math.min(end.line + 1, document.lineCount - 1); line++) {
        if (isDraftLine(document.lineAt(line).text)) ranges.push(document.lineAt(line).range);
      }
    }
    editor.setDecorations(draft, ranges);
    editor.setDecorations(hint, isOnDraft ? [lineAtCursor(editor).range] : []);
  };
  session.own(
    draft,
    hint,
    status,
    vscode.window.onDidChangeActiveTextEditor(update),
    vscode.window.onDidChangeTextEditorSelection(update),
    vscode.window.onDidChangeTextEditorVisibleRanges(update),
    vscode.workspace.onDidChangeTextDocument(update),
  );
  update();
}

/**
 * After the last rejection the cursor rests on written text, which one Backspace too many would eat into. So the keys
 * that reject keep that meaning for a moment, or until something is typed.
 */
function keepRejectKeys(session: Session): () => Thenable<unknown> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const set = (isKept: boolean): Thenable<unknown> =>
    vscode.commands.executeCommand('setContext', 'qamr.justRejected', isKept);
  session.own(
    vscode.workspace.onDidChangeTextDocument(({ contentChanges }) => {
      if (timer && contentChanges.some(({ text }) => text !== '')) void set(false);
    }),
  );
  return () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = undefined;
      void set(false);
    }, REJECT_KEYS_MILLISECONDS);
    return set(true);
  };
}

export function registerDraftCommands(session: Session): void {
  /** Each is one step of undo. */
  const apply = async (editor: vscode.TextEditor, version: number, { edits, cursor }: CursorEdits): Promise<void> => {
    await applyEdits(session, editor, version, edits);
    putCursor(editor, editor.document.validatePosition(new vscode.Position(cursor.line, cursor.character)));
  };

  session.command('qamr.draft', async () => {
    const editor = requiredEditor();
    const { version } = editor.document;
    const options = { location: vscode.ProgressLocation.Window, title: 'Drafting pairs' };
    const drafted = await vscode.window.withProgress(options, () => session.request(DraftSentence, placeOf(editor)));
    if (drafted) await apply(editor, version, drafted);
    else notice('There is nothing more to draft for this sentence.');
  });

  const [isTypedIn, keepKeys, queue] = [watchTyping(session), keepRejectKeys(session), inTurn()];
  const review = async (action: DraftAction): Promise<void> => {
    // Whoever types in a draft and presses Backspace means one letter, not the whole line.
    if (action === 'reject' && isTypedIn())
      return notice('You have typed in this draft. Press Tab to go on editing it.');
    if (action === 'reject') await keepKeys();
    const editor = requiredEditor();
    const { version } = editor.document;
    const step = await session.request(ReviewDraft, { ...placeOf(editor), action });
    if (!step) return notice('No draft is left here.');
    await apply(editor, version, step);
  };
  for (const action of ACTIONS) session.command(`qamr.draft.${action}`, () => queue(() => review(action)));
  showDrafts(session);
}
