import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { closeAll, diagnostic, open, read, when } from './support';

const run = vscode.commands.executeCommand;
const fileOf = (sentence: string, first: number) =>
  `${sentence}\nWhat was closed? - the bridge[${first}]\nWhat was hit? - the bridge[${first + 1}]\n`;
const sentenceWith = (words: string) => `The council ${words}closed the bridge after a storm hit the bridge.`;
const ADDED = 'that owns the bridge ';
const [BEFORE, AFTER] = [fileOf(sentenceWith(''), 1), fileOf(sentenceWith(ADDED), 2)];

const becomes = (document: vscode.TextDocument, text: string) =>
  when(vscode.workspace.onDidChangeTextDocument, () => document.getText() === text);
const savedAs = (document: vscode.TextDocument, text: string) =>
  when(vscode.workspace.onDidChangeTextDocument, () => document.getText() === text && !document.isDirty);
const setAutoSave = (mode?: string) =>
  vscode.workspace.getConfiguration('files').update('autoSave', mode, vscode.ConfigurationTarget.Workspace);

describe('editing a sentence in the extension host', () => {
  afterEach(async () => {
    await setAutoSave(undefined);
    await closeAll();
  });

  it('keeps marks true through auto-save, undo and redo of a pasted phrase', async () => {
    await setAutoSave('afterDelay');
    const editor = await open('phrase.qamr', fileOf(sentenceWith('|'), 1));
    await editor.edit((builder) => builder.insert(editor.selection.active, ADDED));
    await savedAs(editor.document, AFTER);
    for (const [command, text] of [
      ['undo', BEFORE],
      ['redo', AFTER],
      ['undo', BEFORE],
    ]) {
      await run(command);
      await savedAs(editor.document, text);
      assert.equal(await read('phrase.qamr'), text);
    }
  });

  it('undoes and redoes typed words together with their marks', async () => {
    const { document } = await open('type.qamr', fileOf(sentenceWith('|'), 1));
    for (const text of ADDED) await run('type', { text });
    await becomes(document, AFTER);
    const press = async (command: string, until: string) => {
      for (let presses = 0; document.getText() !== until; presses++) {
        assert.ok(presses < ADDED.length, document.getText());
        await run(command);
        await when(vscode.workspace.onDidChangeTextDocument, () => {
          const earlier = document.lineAt(0).text.split('closed')[0].includes('the bridge ');
          return document.lineAt(1).text.endsWith(earlier ? '[2]' : '[1]');
        });
      }
    };
    await press('undo', BEFORE);
    await press('redo', AFTER);
  });

  it('writes the marks when the focus leaves at once, or the file is not in front', async () => {
    await setAutoSave('onFocusChange');
    const { document } = await open('focus.qamr', fileOf(sentenceWith('|'), 1));
    await run('type', { text: ADDED });
    await open('aside.qamr', 'Ana left.');
    await savedAs(document, AFTER);
    const edit = new vscode.WorkspaceEdit();
    edit.delete(document.uri, new vscode.Range(0, 12, 0, 12 + ADDED.length));
    assert.ok(await vscode.workspace.applyEdit(edit));
    // A save can return with nothing written. Whatever is written first must have the right marks.
    while ((await read('focus.qamr')) === AFTER) await document.save();
    assert.equal(await read('focus.qamr'), BEFORE);
  });

  it('lists first the fix that carries a correction', async () => {
    const lines = ['The councel closed the bridge after a storm.', 'What did the councel close? - the bridge'];
    const editor = await open('order.qamr', ...lines);
    const { document } = editor;
    await editor.edit((builder) => builder.replace(new vscode.Range(0, 9, 0, 10), 'i'));
    await diagnostic(document.uri, 'uncovered-word');
    // This command sorts as the menu does.
    const [first, ...others] = await run<vscode.CodeAction[]>(
      'vscode.executeCodeActionProvider',
      document.uri,
      document.lineAt(0).range,
    );
    assert.notEqual(others.length, 0);
    await vscode.workspace.applyEdit(first.edit!);
    assert.equal(document.getText(), lines.join('\n').replaceAll('councel', 'council'));
  });

  it('moves no mark twice after a rename, or after undoing it', async () => {
    const before = fileOf(sentenceWith('near the ferry '), 1);
    const { document } = await open('rename.qamr', before);
    const edit = await run<vscode.WorkspaceEdit>(
      'vscode.executeDocumentRenameProvider',
      document.uri,
      new vscode.Position(0, 22),
      'bridge',
    );
    await vscode.workspace.applyEdit(edit);
    await document.save();
    assert.equal(await read('rename.qamr'), fileOf(sentenceWith('near the bridge '), 2));
    await run('undo');
    await document.save();
    assert.equal(await read('rename.qamr'), before);
  });

  it("takes back a space that is typed after a completion's own", async () => {
    const { document } = await open('space.qamr', 'Ana left.', 'Who left |');
    // Formatting on type is served once the server has seen the file.
    await diagnostic(document.uri, 'missing-answer');
    await run('type', { text: ' ' });
    await becomes(document, 'Ana left.\nWho left ');
  });
});
