import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { closeAll, inWorkspace, open, read, write } from './support';

const { executeCommand } = vscode.commands;
const BLOCK = ['# id = a', 'The dog bit the dog.', 'Who was bitten? - the dog[2]', 'Bit what? - dog[2]'];

describe('corpus commands', () => {
  afterEach(closeAll);

  it('exports unsaved work, and imports it again', async () => {
    const editor = await open('solo.qamr', ...BLOCK.slice(0, 3));
    await editor.edit((builder) => builder.insert(new vscode.Position(9, 0), `\n${BLOCK[3]}`));
    const [rows, sentences] = [inWorkspace('solo.tsv'), inWorkspace('solo.sentences.tsv')];
    await executeCommand('qamr.export', editor.document.uri, { to: 'tsv', target: rows });
    await executeCommand('qamr.export', editor.document.uri, { to: 'sentences', target: sentences });
    await executeCommand('qamr.import', rows, { from: 'tsv', sentences, target: inWorkspace('back.qamr') });
    assert.equal(vscode.window.activeTextEditor?.document.getText(), `${BLOCK.join('\n')}\n`);
  });

  it('exports the filtered pairs of several files', async () => {
    await open('one.qamr', ...BLOCK);
    const files = [inWorkspace('one.qamr'), await write('two.qamr', 'Rex ran.\nWho ran? - Rex')];
    await executeCommand('qamr.export', files, { to: 'qasp', filtered: true, target: inWorkspace('both.csv') });
    assert.equal(
      await read('both.csv'),
      'a#1[2],a,Who was bitten?,The dog bit the dog.,the dog,1\ns2#1,s2,Who ran?,Rex ran.,Rex,1\n',
    );
  });

  it('imports a folder, and exports a partition', async () => {
    await write('articles/mill.txt', 'The mill closed. It rusted.');
    await executeCommand('qamr.import', inWorkspace('articles'), { target: inWorkspace('articles.qamr') });
    assert.match(await read('articles.qamr'), /^# document = mill\n# id = mill-1\nThe mill closed\.\n/);
    const options = { to: 'jsonl', partition: '100/0/0', target: inWorkspace('dataset') };
    await executeCommand('qamr.export', inWorkspace('articles.qamr'), options);
    assert.match(await read('dataset/README.md'), /\| train \| 1 \| 2 \|/);
  });

  it('pastes text as sentences below the block', async () => {
    const editor = await open('paste.qamr', 'Rex| ran.', 'Who ran? - Rex', '');
    await executeCommand('qamr.pasteAsSentences', 'Dr. Ames spoke. It rained.');
    assert.equal(editor.document.getText(), 'Rex ran.\nWho ran? - Rex\n\nDr. Ames spoke.\n\nIt rained.\n');
    assert.deepEqual([editor.selection.active.line, editor.selection.active.character], [3, 15]);
  });

  it('tags a pair, and counts the tag in the report', async () => {
    const { document } = await open('tagged.qamr', 'Rex ran.', 'Who| ran? - Rex');
    await executeCommand('qamr.tagPair', ['CO', 'IMP']);
    assert.equal(document.getText(), 'Rex ran.\nWho ran? - Rex\n  :tags CO, IMP');
    await executeCommand('qamr.saveReport', { target: inWorkspace('report.html') });
    assert.match(await read('report.html'), /<h1>QAMR statistics: tagged.qamr<\/h1>.*Phenomenon tags.*>IMP</s);
  });
});
