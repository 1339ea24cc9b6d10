import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { closeAll, codeOf, diagnostic, inWorkspace, open, read, when, write } from './support';

const run = <Result>(command: string, ...args: unknown[]) => vscode.commands.executeCommand<Result>(command, ...args);
const at = (name: string) => inWorkspace(`team/${name}`);
const TEAM = ['ana', 'ben', 'chi'];

const PAIRS: Record<string, string[]> = {
  'raw-1': ['Who sold boats? - Nora', 'What did Nora sell? - boats', 'What was sold? - boats'],
  'raw-2': ['What flooded the cellar? - Rain', 'What was flooded? - the cellar'],
  'raw-3': ['What hunts mice? - Owls', 'What do owls hunt? - mice'],
};
const ANSWERS = new Map(
  Object.values(PAIRS).flatMap((pairs) => pairs.map((pair) => pair.split(' - ') as [string, string])),
);

async function show(name: string) {
  return vscode.window.showTextDocument(at(name), { preview: false, viewColumn: vscode.ViewColumn.One });
}

describe('a team in the editor', () => {
  after(async () => {
    await closeAll();
    await vscode.workspace.fs.delete(inWorkspace('team'), { recursive: true });
  });

  it('takes raw text through assign, write, validate, merge, adjudicate and export', async function () {
    this.timeout(240_000);
    await open('team/start.qamr', '');
    const raw = await write('team/raw.txt', 'Nora sold boats. Rain flooded the cellar. Owls hunt mice.');
    await run('qamr.import', raw, { from: 'text', target: at('sentences.qamr') });
    const dealing = { writers: TEAM, perGroup: 1, wholeSentences: false };
    await run('qamr.assign', { inputs: [at('sentences.qamr')], ...dealing, target: at('tasks') });

    for (const name of TEAM) {
      const editor = await show(`tasks/${name}.qamr`);
      const { document } = editor;
      await diagnostic(document.uri, 'open-target');
      const pairs = PAIRS[/raw-\d/.exec(document.getText())![0]];
      await editor.edit((edit) => edit.insert(new vscode.Position(3, 0), `${pairs.join('\n')}\n`));
      await when(vscode.languages.onDidChangeDiagnostics, () =>
        vscode.languages.getDiagnostics(document.uri).every((found) => codeOf(found) !== 'open-target'),
      );
      await document.save();
    }

    await run('qamr.validate', {
      inputs: [at('tasks')],
      validators: TEAM,
      perBatch: 2,
      afresh: false,
      target: at('sheets'),
    });
    for (const name of TEAM) {
      const editor = await show(`sheets/${name}.qamr`);
      const { document } = editor;
      assert.doesNotMatch(document.getText(), / - |^@[^?]/m);
      await diagnostic(document.uri, 'missing-judgement');
      for (let line = 0; line < document.lineCount; line++) {
        const question = document.lineAt(line).text;
        if (!ANSWERS.has(question)) continue;
        const { end } = document.lineAt(line + 1).range;
        editor.selection = new vscode.Selection(end, end);
        if (question === 'What was sold?') await run('qamr.markRedundant', { link: 'What did Nora sell?' });
        else if (question === 'What flooded the cellar?') {
          await run('qamr.markInvalid');
          assert.equal(editor.selection.active.line, line + 3);
        } else {
          const answer = question === 'What hunts mice?' ? 'mice' : ANSWERS.get(question);
          await editor.edit((edit) => edit.insert(end, ` ${answer}`));
        }
      }
      await document.save();
    }

    await run('qamr.merge', { inputs: [at('sheets'), at('tasks')], target: at('corpus.qamr') });
    const editor = await show('corpus.qamr');
    const merged = editor.document.getText();
    assert.equal(merged.match(/^ {2}> \w+: ./gm)?.length, 14);
    const questionAfter = async (...command: [string, string?]) =>
      (await run<{ question: string } | undefined>(...command))?.question;
    assert.equal(await questionAfter('qamr.adjudicate'), 'What was sold?');
    assert.equal(await questionAfter('qamr.review', '1'), 'What flooded the cellar?');
    assert.equal(await questionAfter('qamr.review', 'previous'), 'What was sold?');
    assert.equal(await questionAfter('qamr.review', 'reject'), 'What flooded the cellar?');
    await run('qamr.review', 'edit');
    assert.equal(editor.document.getText(editor.selection), 'Rain');
    await editor.edit((edit) => edit.replace(editor.selection, 'Rain flooded'));
    assert.equal(await questionAfter('qamr.adjudicate'), 'What hunts mice?');
    assert.equal(await questionAfter('qamr.review', '1'), undefined);
    const ruled = editor.document.getText();
    assert.deepEqual(ruled.match(/(?<=>> lead: ).*/g), ['!invalid', 'Rain flooded', 'Owls']);
    assert.equal(ruled.replace(/.*>>.*\n/g, ''), merged);
    await editor.document.save();

    await run('qamr.export', at('corpus.qamr'), {
      to: 'qamr',
      adjudicated: true,
      filtered: false,
      target: at('gold.qamr'),
    });
    assert.deepEqual((await read('team/gold.qamr')).match(/.* - .*/g), [
      ...PAIRS['raw-1'].slice(0, 2),
      'What flooded the cellar? - Rain flooded',
      PAIRS['raw-2'][1],
      ...PAIRS['raw-3'],
    ]);
    const report = await run<string>('qamr.qualify', { sheet: at('sheets/ana.qamr'), key: at('sheets/ana.qamr') });
    assert.match(report, /^Passed: (\d) of \1 agree/);
  });

  it('splits a corpus, and lists the conflicts of a merge as problems', async () => {
    await open('team/small.qamr', 'Owls hunt mice.', '@ana:', 'What hunts? - Owls', '  > ben: Owls', '');
    await run('qamr.split', { target: at('parts') });
    await write('team/other.qamr', 'Owls hunt mice.\n@chi:\nWho hunts? - Owls\n');
    await run('qamr.merge', { inputs: [at('parts/sheets'), at('other.qamr')], target: at('again.qamr') });
    const conflict = vscode.languages
      .getDiagnostics(at('parts/sheets/ben.qamr'))
      .find(({ source }) => source === 'qamr merge');
    assert.equal(conflict?.range.start.line, 2);
    assert.match(
      await read('team/again.qamr'),
      /Who hunts\? - Owls\n# conflict: not merged: What hunts\? > ben: Owls\n$/,
    );
  });

  it('merges into the corpus and adds to the task files without asking, and keeps what they hold', async () => {
    await run('qamr.merge', { inputs: [at('tasks'), at('sheets')], target: at('corpus.qamr') });
    assert.equal((await read('team/corpus.qamr')).match(/>> lead: ./g)?.length, 3);
    const before = await read('team/tasks/ana.qamr');
    const inputs = [await write('team/more.txt', 'Dogs bark.')];
    await run('qamr.assign', { inputs, writers: ['ana'], perGroup: 1, wholeSentences: true, target: at('tasks') });
    assert.equal(await read('team/tasks/ana.qamr'), `${before}\n# id = more-1\nDogs bark.\n@ana:\n`);
  });
});
