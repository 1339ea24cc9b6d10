import assert from 'node:assert/strict';
import { qamr } from '../support/cli';
import { scratch } from '../support/files';

describe('a command accounts for all that it is given', () => {
  it('check goes on past a file that it cannot read', () => {
    const cwd = scratch({
      'a.qamr': Buffer.from('\uFEFFAna left.', 'utf16le'),
      'b.qamr': 'Ana left.\nWho left? - Ben\n',
    });
    const { status, stdout, stderr } = qamr(['check', '.'], { cwd });
    assert.equal(status, 2);
    assert.match(stderr, /a\.qamr: This is not UTF-8/);
    assert.match(stdout, /b\.qamr:2:13: error/);
  });

  it('format names a block that it leaves', () => {
    const input = '# tokens = Ben left .\nAna left.\n';
    assert.match(qamr(['format', '-'], { input }).stderr, /:1: This block is left as it is/);
    assert.match(qamr(['format', '-'], { input: 'Ana left.\n=======\n' }).stderr, /:2: This file has a merge conflict/);
  });

  it('import names the keys and columns that it does not know', () => {
    const record = { sentence: 'He left.', qas: [], pairs: [{ question: 'Who left?', answer: 'He' }] };
    const json = qamr(['import', '-', '--from', 'jsonl'], { input: JSON.stringify(record) });
    assert.deepEqual([json.stdout, /unknown key "qas": 1/.test(json.stderr)], ['He left.\nWho left? - He\n', true]);
    const csv = qamr(['import', '-', '--from', 'csv'], {
      input: 'sentence,question,answer,notes\nHe left.,Who left?,He,odd\n',
    });
    assert.match(csv.stderr, /unknown column "notes": 1/);
  });

  it('merge keeps a sentence that one file has twice', () => {
    const input = 'He left.\nWho left? - He\n\nShe came.\nWho came? - She\n\nHe left.\nWhat did he do? - left\n';
    assert.equal(qamr(['merge', '-'], { input }).stdout.replace(/^# merged: .*\n/gm, ''), input);
  });

  it('a pair is not valid while a validator has yet to answer', () => {
    const input =
      'He left.\nWho left? - He\n> ben: He\n> chi:\nWhat did he do? - left\n> ben: left\nWhy did he leave?\n';
    assert.equal(JSON.parse(qamr(['stats', '-', '--json'], { input }).stdout).filteredPairs, 1);
    assert.doesNotMatch(qamr(['export', '-', '--to', 'qamr', '--adjudicated'], { input }).stdout, /Who left|Why/);
  });
});
