import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { qamr } from '../support/cli';
import { scratch } from '../support/files';
import { CONLL_2005, FILE } from '../unit/compare/references';

const LONG_ANSWER = 'Ada said the crew painted the hull.\nWhat was said? - the crew painted the hull\n';

describe('qamr graph', () => {
  it('takes its method from the flag, then from the project, and is otherwise refined', () => {
    const nodesIn = (cwd: string, ...flags: string[]) =>
      JSON.parse(qamr(['graph', 'a.qamr', ...flags], { cwd }).stdout).nodes.length;
    const project = scratch({ 'a.qamr': LONG_ANSWER, 'qamr.json': '{"graphMethod": "paper"}' });
    assert.equal(nodesIn(scratch({ 'a.qamr': LONG_ANSWER })), 4);
    assert.equal(nodesIn(project), 2);
    assert.equal(nodesIn(project, '--method', 'refined'), 4);
  });

  it('writes a picture for each sentence into a folder, and needs to be told which', () => {
    const cwd = scratch({ 'a.qamr': `${FILE}\n${LONG_ANSWER}` });
    const split = ['graph', 'a.qamr', '--format', 'svg', '--split'];
    assert.equal(qamr(split, { cwd }).status, 2);
    assert.equal(qamr([...split, '-o', 'out'], { cwd }).status, 0);
    assert.deepEqual(readdirSync(join(cwd, 'out')), ['hull.svg', 's2.svg']);
  });
});

describe('qamr compare', () => {
  const files = { 'a.qamr': FILE, 'gold.conll': CONLL_2005, 'bad.conll': 'a (V*)\nb (A0*' };

  it('prints recall, and the missed relations at their lines', () => {
    const { status, stdout } = qamr(['compare', 'a.qamr', 'gold.conll', '--missed'], { cwd: scratch(files) });
    assert.equal(status, 0);
    assert.match(stdout, /PropBank: recall 100\.0%, 2 of 2 relations/);
    assert.match(stdout, /^a\.qamr:2: hull > the ferry's \(A1\)$/m);
  });

  it('writes JSON with an item for each reference', () => {
    const { stdout } = qamr(['compare', 'a.qamr', 'gold.conll', 'a.qamr', '--json'], { cwd: scratch(files) });
    assert.deepEqual(
      JSON.parse(stdout).map(({ format }: { format: string }) => format),
      ['conll', 'qamr'],
    );
  });

  it('names the file and line of a fault', () => {
    const { status, stderr } = qamr(['compare', 'a.qamr', 'bad.conll'], { cwd: scratch(files) });
    assert.deepEqual([status, stderr], [2, 'bad.conll:2: The role A0 in column 2 is never closed.\n']);
  });

  it('draws an SVG in the layout that is asked for', () => {
    const input = 'Gulls stole chips.\nWho stole chips? - Gulls\n';
    const copies = (...flags: string[]) =>
      qamr(['graph', '-', '--format', 'svg', ...flags], { input }).stdout.match(/>Gulls</g)?.length;
    assert.deepEqual([copies(), copies('--layout', 'layers')], [1, 2]);
  });
});
