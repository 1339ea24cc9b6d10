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
