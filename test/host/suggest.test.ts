import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { closeAll, inWorkspace, open, read, write } from './support';

const { executeCommand } = vscode.commands;
const SENTENCE = 'The council closed the bridge after twelve storms.';

describe('suggestion commands', () => {
  afterEach(closeAll);

  it('inserts only the answers that are accepted', async () => {
    const { document } = await open(
      'review.qamr',
      SENTENCE,
      'What was closed?',
      'How many storms? -',
      'Who closed it?',
    );
    await executeCommand('qamr.suggestAnswers', { choices: [null, 0] });
    assert.deepEqual(document.getText().split('\n').slice(1), [
      'What was closed?',
      'How many storms? - twelve',
      'Who closed it?',
    ]);
  });

  it('leaves a validation sheet alone', async () => {
    const { document } = await open('blind.qamr', SENTENCE, '@? k1', 'How many storms?', '  > ben:');
    await executeCommand('qamr.suggestAnswers', { choices: [0] });
    assert.equal(document.isDirty, false);
  });

  it('answers a question and selects the answer in its sentence', async () => {
    await open('other.qamr', 'A ferry carried the commuters.');
    const corpus = [inWorkspace('other.qamr'), await write('asked.qamr', `# id = a\n${SENTENCE}\n`)];
    await executeCommand('qamr.ask', { question: 'How many storms were there?', corpus, choice: 0 });
    const { document, selection } = vscode.window.activeTextEditor!;
    assert.deepEqual([document.getText(selection), selection.start.line], ['twelve', 1]);
  });

  it('learns rules and evaluates them', async () => {
    const corpus = [(await open('pairs.qamr', SENTENCE, 'Who closed the bridge? - The council')).document.uri];
    await executeCommand('qamr.learnRules', { corpus, target: inWorkspace('learned.txt') });
    await executeCommand('qamr.evaluateRules', {
      corpus,
      rules: inWorkspace('learned.txt'),
      target: inWorkspace('tried.txt'),
    });
    assert.match(await read('tried.txt'), /Pattern: who VERB NP\n {2}↓nsubj, ↑obj ↓nsubj {2}1\/1/);
  });
});
