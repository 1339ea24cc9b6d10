import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import type { Comparison } from '../../server/src/analysis/compare/model';
import { CONLL_2005, FILE } from '../unit/compare/references';
import { closeAll, inWorkspace, open, read, write } from './support';

describe('graphs in the editor', () => {
  afterEach(closeAll);

  it("exports one sentence's graph, as the panel asks for it", async () => {
    const { document } = await open('graphs.qamr', FILE, 'A gull slept.', 'What slept? - A gull');
    const target = inWorkspace('gull.dot');
    await vscode.commands.executeCommand('qamr.exportGraph', {
      uri: document.uri.toString(),
      line: 6,
      format: 'dot',
      target,
    });
    const dot = await read('gull.dot');
    assert.match(dot, /n2 -> n0 \[label="What slept\?"\]/);
    assert.doesNotMatch(dot, /crew/);
  });

  it('replaces a file without deleting it, so its tab stays open', async () => {
    const { document } = await open('kept.qamr', 'A gull slept.', 'What slept? - A gull');
    const given = { uri: document.uri, format: 'dot', target: inWorkspace('kept.dot') };
    await vscode.commands.executeCommand('qamr.exportGraph', given);
    await vscode.window.showTextDocument(given.target, { preview: false });
    await vscode.commands.executeCommand('qamr.exportGraph', given);
    const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs.map(({ label }) => label));
    assert.ok(tabs.includes('kept.dot'), tabs.join());
  });

  it('compares the file as it stands, unsaved pairs included', async () => {
    const editor = await open('compared.qamr', FILE);
    const references = [await write('gold.conll', CONLL_2005)];
    const missed = async () =>
      (await vscode.commands.executeCommand<Comparison[]>('qamr.compare', { references }))[0].missed.length;
    assert.equal(await missed(), 1);
    await editor.edit((edit) => edit.insert(new vscode.Position(4, 0), 'Whose hull? - the ferry'));
    assert.equal(await missed(), 0);
  });
});
