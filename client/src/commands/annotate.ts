import * as vscode from 'vscode';
import type { AnswerMove } from '../../../server/src/editing/answer-keys';
import type { NewPair } from '../../../server/src/editing/new-pair';
import type { Edit, Position } from '../../../server/src/format/edits';
import {
  MoveAnswer,
  NewPairs,
  NextUnfinished,
  type UriPosition,
  PLACE_CURSOR,
  SHOW_SENTENCE,
} from '../../../server/src/protocol/annotation';
import type { Focus } from '../../../server/src/suggest/pairs/suggest';
import { chosen } from '../files';
import { plainLabel, requiredEditor, type Session } from '../session';

const MOVES: AnswerMove[] = ['growLeft', 'growRight', 'shrinkLeft', 'shrinkRight', 'shiftLeft', 'shiftRight'];
const NOTICE_MILLISECONDS = 4000;

export function notice(text: string): void {
  vscode.window.setStatusBarMessage(`$(info) ${text}`, NOTICE_MILLISECONDS);
}

export function placeOf({ document, selection: { active } }: vscode.TextEditor): UriPosition {
  return { uri: document.uri.toString(), position: { line: active.line, character: active.character } };
}

export function putCursor(editor: vscode.TextEditor, { line, character }: Position): void {
  editor.selection = new vscode.Selection(line, character, line, character);
  editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}

export function registerAnnotationCommands(session: Session): void {
  const convert = session.client.protocol2CodeConverter;
  /** An edit worked out for an older text would land in the wrong place, so it is dropped. */
  const apply = async (editor: vscode.TextEditor, version: number, edit: Edit): Promise<boolean> =>
    editor.document.version === version &&
    editor.edit((builder) => builder.replace(convert.asRange(edit.range), edit.newText));

  const addPair = async (
    editor: vscode.TextEditor,
    version: number,
    { edit, cursorFromEnd }: NewPair,
  ): Promise<void> => {
    const end = editor.document.offsetAt(convert.asPosition(edit.range.start)) + edit.newText.length;
    if (!(await apply(editor, version, edit))) return;
    putCursor(editor, editor.document.positionAt(end - cursorFromEnd));
    if (cursorFromEnd > 0) await vscode.commands.executeCommand('editor.action.triggerSuggest');
  };

  const startPair = async (
    editor: vscode.TextEditor,
    suggest: boolean,
    line = editor.selection.active.line,
    focus?: Focus,
  ): Promise<void> => {
    const { uri, version } = editor.document;
    const selections = editor.selections.map((selection) => session.client.code2ProtocolConverter.asRange(selection));
    const asking = session.request(NewPairs, { uri: uri.toString(), line, selections, focus, suggest });
    if (!suggest) {
      const [pair] = (await asking).own;
      return pair ? addPair(editor, version, pair) : notice('Select the answer in the sentence first.');
    }
    // The list opens at once, so that no key meant for it lands in the text.
    const items = asking.then(({ own, suggested }): { label: string; pair?: NewPair }[] => [
      ...suggested.map((pair) => ({ label: plainLabel(pair.label), pair })),
      ...own.map((pair) => ({ label: `$(edit) …${plainLabel(pair.label)}`, description: 'write the question', pair })),
      ...(own.length + suggested.length === 0 ? [{ label: 'No word of this sentence is left to ask about.' }] : []),
    ]);
    const { pair } = chosen(await vscode.window.showQuickPick(items, { placeHolder: 'Choose a pair to add' }));
    return pair && addPair(editor, version, pair);
  };

  session.command('qamr.startPair', async (from?: { uri?: string | vscode.Uri; line: number; focus?: Focus }) => {
    if (!from?.focus) return startPair(requiredEditor(), false);
    const uri = vscode.Uri.parse(String(from.uri));
    const viewColumn = vscode.window.visibleTextEditors.find(
      ({ document }) => document.uri.toString() === uri.toString(),
    )?.viewColumn;
    return startPair(
      await vscode.window.showTextDocument(uri, { viewColumn: viewColumn ?? vscode.ViewColumn.One }),
      true,
      from.line,
      from.focus,
    );
  });
  session.command('qamr.suggestPairs', () => startPair(requiredEditor(), true));

  // A held key sends moves faster than they are applied, and each must see the one before.
  let moving = Promise.resolve();
  for (const move of MOVES) {
    const run = async (): Promise<void> => {
      const editor = requiredEditor();
      const { version } = editor.document;
      const edit = await session.request(MoveAnswer, { ...placeOf(editor), move });
      if (!edit || !(await apply(editor, version, edit))) return;
      putCursor(editor, { line: edit.range.start.line, character: edit.range.start.character + edit.newText.length });
      await vscode.commands.executeCommand('hideSuggestWidget');
    };
    session.command(`qamr.answer.${move}`, () => (moving = moving.then(run, run)));
  }

  session.command('qamr.nextUnfinished', async () => {
    const editor = requiredEditor();
    const next = await session.request(NextUnfinished, placeOf(editor));
    if (!next) return notice('Every sentence in this file is finished.');
    putCursor(editor, next);
    await vscode.commands.executeCommand('editor.action.inlineSuggest.trigger');
  });

  session.command(PLACE_CURSOR, async (position: Position) => {
    putCursor(requiredEditor(), position);
    await vscode.commands.executeCommand('editor.action.triggerSuggest');
  });
  session.command(SHOW_SENTENCE, (line: number) => {
    putCursor(requiredEditor(), { line, character: 0 });
    return vscode.commands.executeCommand('qamr.showPanel');
  });
}
