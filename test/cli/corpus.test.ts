import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { qamr } from '../support/cli';
import { scratch } from '../support/files';

function folder(files: Record<string, string>) {
  const cwd = scratch(files);
  return {
    cwd,
    run: (line: string) => qamr(line.split(' '), { cwd }),
    read: (name: string) => readFileSync(join(cwd, name), 'utf8'),
  };
}

const pairsIn = (text: string) => text.match(/^Wh.*/gm)?.sort();
const JANUARY = '# id = 1\nThe council closed the bridge on Monday.\n@ana:\nWhen was it closed? - on Monday\n';

describe('several files as one corpus', () => {
  it('keeps every pair of files that name no writer', () => {
    const { run } = folder({
      'a.qamr': 'Ann left the house.\nWho left? - Ann\n  > bo: Ann\n',
      'b.qamr': 'Ann left the house.\nWhat was left? - the house\nWho went out? - Ann\n',
    });
    const all = ['What was left? - the house', 'Who left? - Ann', 'Who went out? - Ann'];
    assert.deepEqual(pairsIn(run('export a.qamr b.qamr --to qamr').stdout), all);
    run('merge a.qamr b.qamr -o c.qamr');
    for (const name of ['a', 'b']) assert.deepEqual(pairsIn(run(`merge c.qamr ${name}.qamr`).stdout), all);
  });

  for (const other of ['opened the bridge on Friday', 'closed the bridge on Friday']) {
    it(`tells "${other}" from a like sentence with its id, before and after a merge`, () => {
      const february = `# id = 1\nThe council ${other}.\n@ana:\nWhat day was it? - Friday\n`;
      const { run } = folder({ 'a.qamr': JANUARY, 'b.qamr': february });
      run('merge a.qamr b.qamr -o c.qamr');
      for (const files of ['a.qamr b.qamr', 'c.qamr']) {
        const { stdout } = run(`export ${files} --to qamr`);
        assert.deepEqual(pairsIn(stdout), ['What day was it? - Friday', 'When was it closed? - on Monday']);
        assert.equal(stdout.match(/^The council/gm)?.length, 2);
      }
    });
  }

  it('counts a sentence once in a folder of sheets', () => {
    const { run } = folder({ 'a.qamr': JANUARY });
    run('validate a.qamr --validators bo,cy -o sheets');
    assert.equal(JSON.parse(run('stats sheets --json').stdout).sentences, 1);
  });

  it('puts a later round beside the sheets of the first', () => {
    const judged = `${JANUARY}  > bo: on Monday\n  > cy: Monday\nWho closed it? - The council\n`;
    const { cwd, run, read } = folder({ 'c.qamr': judged, 'sheets/bo.qamr': 'filled' });
    assert.equal(run('validate c.qamr --validators bo,cy -o sheets').status, 0);
    assert.deepEqual(
      [readdirSync(join(cwd, 'sheets')).sort(), read('sheets/bo.qamr')],
      [['bo-2.qamr', 'bo.qamr', 'cy.qamr'], 'filled'],
    );
  });

  it('does not write a merge over a qualification sheet, which it leaves out', () => {
    const { run, read } = folder({ 'a.qamr': JANUARY });
    run('validate a.qamr --validators eve --test -o test');
    const sheet = read('test/eve.qamr');
    assert.equal(run('merge a.qamr test -o test/eve.qamr').status, 2);
    assert.equal(read('test/eve.qamr'), sheet);
  });

  it('says how many drafts a merge leaves out', () => {
    const { run } = folder({ 'a.qamr': `${JANUARY}# draft: Who closed it? - The council\n\n` });
    assert.match(run('merge a.qamr').stderr, /Drafts .* left out: 1\./);
  });

  it('gives drafts the ids that an export gives', () => {
    const { run } = folder({ 'a.qamr': 'It rained.\nWhat rained? - It\n', 'b.qamr': 'Ann left.\nWho left? - Ann\n' });
    const ids = (line: string) =>
      run(line)
        .stdout.trim()
        .split('\n')
        .map((row) => JSON.parse(row).id);
    assert.deepEqual(ids('draft . --json'), ids('export . --to jsonl'));
  });
});
