import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { QAMR, qamr } from '../support/cli';
import { ROOT, scratch } from '../support/files';

function teamFolder(from = join('samples', 'team')) {
  const cwd = scratch();
  cpSync(join(ROOT, from), cwd, { recursive: true });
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
      const copied = /^cp team\/(tasks|sheets)/.exec(commands)?.[1];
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
    assert.match(printed, /newer ones displaced, kept as "# displaced:" comments: 1/);
    assert.match(printed, /2 judgements to make, on 2 sheets/);
    assert.equal(read('corpus.qamr').match(/^ {2}> \w+: ./gm)?.length, 38);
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

  it('counts what a merge displaces, and replaces no work unasked', () => {
    const { run, read, write } = teamFolder();
    write('tasks/ben.qamr', read('tasks/ben.qamr').replace('What did the teacher find?', 'What did she find?'));
    const { status, stderr } = run('merge tasks sheets');
    assert.equal(status, 0);
    assert.match(stderr, /displaced, kept as "# displaced:" comments: 2/);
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

describe('a project begun with version 1.0', () => {
  const MERGE = 'merge corpus.qamr tasks sheets -o corpus.qamr';
  const GOLD = [
    'Who sold something?',
    'What was sold?',
    'When was something sold?',
    'Who was something sold to?',
    'What did the miller sell after?',
  ];
  function project() {
    const folder = teamFolder(join('test', 'cases', 'team'));
    const change = (name: string, from: string | RegExp, to: string) =>
      folder.write(name, folder.read(name).replace(from, to));
    const gold = () => folder.run('export corpus.qamr --adjudicated --to qamr').stdout.match(/^\w.*\?/gm);
    return { ...folder, change, gold };
  }

  it('takes a deletion, a rewording and a corrected sentence, and keeps its ruling under --force', () => {
    const { run, read, change, gold } = project();
    change('tasks/ana.qamr', /weel/g, 'wheel');
    change('tasks/ana.qamr', /^When.*\n/m, '');
    change('tasks/ben.qamr', 'Who was something sold to?', 'Who bought something?');
    assert.equal(run('merge tasks sheets -o corpus.qamr').status, 2);
    assert.match(
      run('merge tasks sheets -o corpus.qamr --force').stderr,
      /^1 sentence, 5 pairs, 8 judgements, 0 conflicts/,
    );
    assert.match(read('corpus.qamr'), /What was sold\? - the wheel\n {2}> dee: the wheel\n[^]*\n {2}>> lead: !invalid/);
    assert.deepEqual(gold(), [GOLD[0], GOLD[1], GOLD[4]]);
  });

  it('exits with 1 until a conflict is settled', () => {
    const { run, change, gold } = project();
    run(MERGE);
    change('corpus.qamr', '? - the weel', '? - weel');
    change('tasks/ana.qamr', '? - the weel', '? - sold the weel');
    const { status, stderr } = run(MERGE);
    assert.equal(status, 1);
    assert.match(stderr, /^corpus\.qamr:8: conflict: "What was sold\?" has two versions/);
    assert.deepEqual(gold(), GOLD.toSpliced(1, 1));
    assert.match(run('adjudicate corpus.qamr', '2\n').stderr, /0 disagreements left/);
    assert.equal(run(MERGE).status, 0);
    assert.deepEqual(gold(), GOLD);
  });
});

describe('a team in git', () => {
  it('works through two rounds in three clones with no conflict, and a validator sees only their sheets', function () {
    this.timeout(180_000);
    const root = scratch({
      'ana/raw.txt': 'Owls hunt mice. Rain fell.',
      'ana/more.txt': 'Nora sold boats. Dogs bark.',
    });
    const git = (who: string, ...args: string[]) => {
      const identity = ['-c', `user.name=${who}`, '-c', `user.email=${who}@example.org`, '-c', 'commit.gpgsign=false'];
      const { status, stderr } = spawnSync('git', [...identity, ...args], { cwd: join(root, who), encoding: 'utf8' });
      assert.equal(status, 0, stderr);
    };
    const pull = (who: string) => git(who, 'pull', '--no-rebase', '--no-edit');
    const share = (who: string) => {
      git(who, 'add', '.');
      git(who, 'commit', '--allow-empty', '-m', 'Work');
      pull(who);
      git(who, 'push');
    };
    const lead = (line: string, input?: string) => {
      const { status, stdout, stderr } = qamr(line.split(' '), { cwd: join(root, 'ana'), input });
      assert.equal(status, 0, stderr);
      return stdout;
    };
    const edit = (who: string, name: string, from: RegExp | string, to: string) =>
      writeFileSync(join(root, who, name), readFileSync(join(root, who, name), 'utf8').replace(from, to));
    const write = (who: string) =>
      edit(who, `tasks/${who}.qamr`, /^((\w+) .*\n@.*\n)(?!What)/gm, '$1What is it about? - $2\n');
    const judge = (sheet: string) => edit('chi', sheet, /^((\w+) .*\n@\?.*\n.*\n {2}> chi:)$/gm, '$1 $2');

    git('', 'init', '--bare', '-b', 'main', 'team.git');
    git('ana', 'init', '-b', 'main');
    lead('assign raw.txt --writers ana,ben -o tasks');
    git('ana', 'add', '.');
    git('ana', 'commit', '-m', 'Deal');
    git('ana', 'remote', 'add', 'origin', '../team.git');
    git('ana', 'push', '-u', 'origin', 'main');
    for (const who of ['ben', 'chi']) git('', 'clone', 'team.git', who);
    git('chi', 'sparse-checkout', 'set', '--no-cone', '/sheets/chi*');

    ['ana', 'ben'].forEach(write);
    ['ben', 'ana'].forEach(share);
    lead('validate tasks --validators chi --per-batch 1 -o sheets');
    share('ana');
    pull('chi');
    assert.ok(!existsSync(join(root, 'chi', 'tasks')));
    judge('sheets/chi.qamr');
    edit('chi', 'sheets/chi.qamr', 'chi: Rain', 'chi: !invalid');
    ['chi', 'ana'].forEach(share);
    lead('merge tasks sheets -o corpus.qamr');

    // All three now work at once.
    lead('adjudicate corpus.qamr', 'x\n');
    edit('ben', 'tasks/ben.qamr', 'What is it about?', 'What is meant?');
    edit('chi', 'sheets/chi.qamr', 'chi: Owls', 'chi: Owls hunt');
    ['chi', 'ben', 'ana'].forEach(share);
    lead('assign more.txt --writers ana,ben -o tasks');
    ['ana', 'ben'].forEach(share);
    ['ana', 'ben'].forEach(write);
    ['ben', 'ana'].forEach(share);
    lead('validate corpus.qamr tasks sheets --validators chi --per-batch 1 -o sheets');
    share('ana');
    pull('chi');
    judge('sheets/chi-2.qamr');
    ['chi', 'ana'].forEach(share);
    lead('merge corpus.qamr tasks sheets -o corpus.qamr');
    ['ana', 'ben'].forEach(share);
    assert.deepEqual(lead('export . --adjudicated --to qamr').match(/.* - .*/g), [
      'What is meant? - Owls',
      'What is it about? - Nora',
      'What is it about? - Dogs',
    ]);
  });
});
