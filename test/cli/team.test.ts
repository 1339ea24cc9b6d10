import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { QAMR, qamr } from '../support/cli';
import { ROOT, scratch } from '../support/files';

function teamFolder() {
  const cwd = scratch();
  cpSync(join(ROOT, 'samples', 'team'), cwd, { recursive: true });
  return {
    run: (line: string, input?: string) => qamr(line.split(' '), { cwd, input }),
    read: (name: string) => readFileSync(join(cwd, name), 'utf8'),
    write: (name: string, text: string) => writeFileSync(join(cwd, name), text),
  };
}

describe('a team on the command line', () => {
  it('goes from raw text to an adjudicated set by the commands of the how-to', function () {
    if (process.platform === 'win32') this.skip();
    this.timeout(180_000);
    const cwd = scratch();
    cpSync(join(ROOT, 'samples'), cwd, { recursive: true });
    const read = (name: string) => readFileSync(join(cwd, name), 'utf8');
    const headers = (folder: string) =>
      ['ana', 'ben', 'chi'].map((name) => read(`${folder}/${name}.qamr`).match(/^@.*/gm));
    const manual = readFileSync(join(ROOT, 'docs', 'team.md'), 'utf8');
    let printed = '';
    for (const [, commands] of manual.matchAll(/```sh\n([^]*?)```/g)) {
      // The finished work must be what was really dealt.
      const copied = /^cp team\/(\w+)/.exec(commands)?.[1];
      if (copied) assert.deepEqual(headers(copied), headers(`team/${copied}`));
      const script = `qamr() { "$NODE" "$QAMR" "$@"; }\n${commands}`;
      const env = { ...process.env, NODE: process.execPath, QAMR };
      const { status, stdout, stderr } = spawnSync('sh', ['-ec', script], { cwd, env, encoding: 'utf8' });
      assert.equal(status, 0, commands + stderr);
      printed += stdout + stderr;
    }
    assert.match(printed, /3 sentences, 19 pairs, 38 judgements, 0 conflicts/);
    assert.match(printed, /Invalid +1 .*\n +Redundant +1 .*\n +All agree +15 .*\n +Two agree +2 /);
    assert.match(printed, /4 rulings added\. 0 disagreements left\./);
    assert.match(printed, /Failed: 0 of 19 agree/);
    assert.equal(read('corpus.qamr').match(/^ {2}> /gm)?.length, 38);
    const rulings = ['A retired teacher', '!invalid', 'in June', 'the new wing opens'];
    assert.deepEqual(read('corpus.qamr').match(/(?<=>> lead: ).*/g), rulings);
    assert.match(read('gold.jsonl'), /Whose garden was it\?[^?]*A retired teacher/);
    assert.doesNotMatch(read('gold.jsonl'), /Who received the coin/);
  });

  it('counts a pair once, and takes the rates from the project file', () => {
    const { run, write } = teamFolder();
    write('qamr.json', '{"pay": {"writerBatch": 100}}');
    run('merge tasks sheets -o corpus.qamr');
    const { classes, cost } = JSON.parse(run('agreement . --json').stdout);
    assert.deepEqual(classes, { invalid: 1, redundant: 1, allAgree: 15, twoAgree: 2, noneAgree: 0 });
    assert.equal(cost.writingCents, 5 * 100 + 6);
  });

  it('names a conflict by file and line, and replaces no work unasked', () => {
    const { run, read, write } = teamFolder();
    write('tasks/ben.qamr', read('tasks/ben.qamr').replace('What did the teacher find?', 'What did she find?'));
    const { status, stderr } = run('merge tasks sheets');
    assert.equal(status, 0);
    assert.match(stderr, /^sheets.ana\.qamr:4: conflict: The question has been changed/);
    const before = read('sheets/ana.qamr');
    assert.equal(run('validate tasks -o sheets').status, 2);
    assert.equal(run('merge tasks -o sheets/ana.qamr').status, 2);
    assert.equal(run('validate tasks sheets -o sheets').status, 0);
    assert.equal(read('sheets/ana.qamr'), before);
    assert.deepEqual(read('sheets/ana-2.qamr').match(/.*\?$/gm), ['What did she find?']);
  });

  it('keeps line endings and the rulings made before a bad decision, and rules by majority', () => {
    const { run, read, write } = teamFolder();
    write('corpus.qamr', run('merge tasks sheets').stdout.replaceAll('\n', '\r\n'));
    const { status, stderr } = run('adjudicate corpus.qamr --as eve', '1\n\n7\n');
    assert.deepEqual([status, stderr], [2, 'standard input:3: This pair has no opinion 7.\n']);
    assert.match(run('adjudicate corpus.qamr --majority').stderr, /2 rulings added\. 1 disagreement left/);
    const rulings = ['eve: her', 'majority: !redundant Who was given the coin?', 'majority: in June'];
    assert.deepEqual(read('corpus.qamr').match(/(?<=>> ).*/g), rulings);
    assert.doesNotMatch(read('corpus.qamr'), /[^\r]\n/);
  });
});
