import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { closeAll, diagnostic, open } from './support';

const { executeCommand } = vscode.commands;

describe('drafts', () => {
  afterEach(closeAll);

  it('are accepted, rejected and edited in turn, and each step can be undone', async () => {
    const editor = await open('draft.qamr', 'The council closed the bridge on Monday.|', '', 'It rained.');
    const { document } = editor;
    const lines = () => document.getText().split('\n').slice(1, -2).filter(Boolean);
    const texts = [document.getText()];
    const step = async (command: string) => {
      await executeCommand(command);
      texts.push(document.getText());
    };

    await step('qamr.draft');
    assert.deepEqual(lines(), [
      '# draft: Who closed the bridge? - The council',
      '# draft: What did the council close? - the bridge',
      '# draft: When did the council close the bridge? - on Monday',
    ]);
    for (const action of ['accept', 'reject', 'edit']) await step(`qamr.draft.${action}`);
    assert.deepEqual(lines(), [
      'Who closed the bridge? - The council',
      '  :tags DRAFTED',
      'When did the council close the bridge? - on Monday',
      '  :tags DRAFTED',
    ]);
    assert.deepEqual([editor.selection.active.line, editor.selection.active.character], [3, 37]);

    for (const text of texts.toReversed().slice(1)) {
      await executeCommand('undo');
      assert.equal(document.getText(), text);
    }
  });

  it('are returned to in the middle of a review, without the ones that were rejected', async () => {
    const editor = await open('return.qamr', 'The council closed the bridge on Monday.|', '', 'It rained.');
    for (const command of ['draft', 'draft.reject', 'draft.edit']) await executeCommand(`qamr.${command}`);
    const text = editor.document.getText();
    await executeCommand('qamr.draft');
    assert.equal(editor.document.getText(), text);
    assert.match(editor.document.lineAt(editor.selection.active).text, /^# draft: When/);
  });

  it('do not come back once a review has rejected them', async () => {
    const editor = await open('again.qamr', 'The council closed the bridge on Monday.|', '', 'It rained.');
    for (const command of ['draft', 'draft.accept', 'draft.reject', 'draft.reject'])
      await executeCommand(`qamr.${command}`);
    const text = editor.document.getText();
    assert.doesNotMatch(text, /draft:/);
    await executeCommand('qamr.draft');
    assert.equal(editor.document.getText(), text);
  });

  it('are not rejected by the key that would take back a letter typed in them', async () => {
    const editor = await open('typed.qamr', 'The council closed the bridge.', '# draft: What closed? - the|', '');
    await editor.edit((builder) => builder.insert(editor.selection.active, ' bridgee'));
    await executeCommand('qamr.draft.reject');
    assert.equal(editor.document.lineAt(1).text, '# draft: What closed? - the bridgee');
  });
});

describe('meaning checks', () => {
  afterEach(closeAll);

  it('flag a wrong answer with no command', async () => {
    const { document } = await open(
      'misfit.qamr',
      'The council closed the bridge after a storm.',
      'Who closed the bridge? - a storm',
    );
    assert.equal(document.getText((await diagnostic(document.uri, 'answer-does-not-fit')).range), 'a storm');
  });
});
