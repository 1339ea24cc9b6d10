import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, lstatSync, readdirSync, readFileSync, symlinkSync, watch } from 'node:fs';
import { dirname, join } from 'node:path';
import { QAMR, qamr } from '../support/cli';
import { scratch } from '../support/files';

const UNTIDY = 'Ana left.\r\n# keep me\r\n 1. Who left?—ana.\r\n';
const TIDY = 'Ana left.\r\n# keep me\r\nWho left? - Ana\r\n';
const read = (folder: string, name: string) => readFileSync(join(folder, name), 'utf8');

describe('the command line, when things go wrong', () => {
  it('formats the files of a folder in place, through a link too', () => {
    const cwd = scratch({ 'in/a.qamr': UNTIDY, 'real.txt': UNTIDY });
    symlinkSync('real.txt', join(cwd, 'link.qamr'));
    assert.equal(qamr(['format', 'in', 'link.qamr'], { cwd }).status, 0);
    assert.deepEqual([read(cwd, 'in/a.qamr'), read(cwd, 'real.txt')], [TIDY, TIDY]);
    assert.ok(lstatSync(join(cwd, 'link.qamr')).isSymbolicLink());
  });

  it('exits with 2 and one line that names the cause', () => {
    const cwd = scratch({
      'latin.qamr': Buffer.from('Caf\xe9 shut.', 'latin1'),
      'bad/qamr.json': '{\n"graphMethod": 3}',
      'bad/a.qamr': TIDY,
    });
    const cases: [string[], RegExp][] = [
      [['check', 'none.qamr'], /^none\.qamr: There is no such file/],
      [['format', 'latin.qamr'], /^latin\.qamr: This is not UTF-8/],
      [['check', 'bad'], /qamr\.json:2: "graphMethod" must be/],
      [['frobnicate'], /unknown command/],
    ];
    for (const [args, message] of cases) {
      const { status, stderr } = qamr(args, { cwd });
      assert.equal(status, 2);
      assert.match(stderr, message);
      assert.doesNotMatch(stderr, /\n\s+at /);
    }
  });

  it('replaces a file only when forced', () => {
    const cwd = scratch({ 'a.qamr': TIDY, 'out.tsv': 'hours of work' });
    const args = ['export', 'a.qamr', '--to', 'tsv', '-o', 'out.tsv'];
    assert.deepEqual([qamr(args, { cwd }).status, read(cwd, 'out.tsv')], [2, 'hours of work']);
    assert.equal(qamr([...args, '--force'], { cwd }).status, 0);
    assert.match(read(cwd, 'out.tsv'), /Who left/);
  });

  it('leaves a read-only file alone', () => {
    const cwd = scratch({ 'a.qamr': UNTIDY });
    cpSync(QAMR, join(cwd, 'qamr.js'));
    cpSync(process.execPath, join(cwd, 'node'));
    for (const folder of [cwd, dirname(cwd)]) chmodSync(folder, 0o777);
    chmodSync(join(cwd, 'a.qamr'), 0o444);
    // Root may write to anything, so the command then runs as nobody.
    const uid = process.getuid?.() === 0 ? 65534 : undefined;
    const { status, stderr } = spawnSync('./node', ['qamr.js', 'format', 'a.qamr'], { cwd, uid, encoding: 'utf8' });
    assert.deepEqual([status, stderr, read(cwd, 'a.qamr')], [2, 'a.qamr: Permission is denied.\n', UNTIDY]);
  });

  it('keeps the old file when the disk fills up', () => {
    const text = `${UNTIDY}\r\n`.repeat(2000);
    const cwd = scratch({ 'a.qamr': text });
    // A limit on file size fails a write part-way, as a full disk does.
    const script = `trap '' XFSZ; ulimit -f 8; exec "$0" "$1" format a.qamr`;
    const { status, stderr } = spawnSync('bash', ['-c', script, process.execPath, QAMR], { cwd, encoding: 'utf8' });
    assert.deepEqual([status, read(cwd, 'a.qamr') === text, readdirSync(cwd)], [2, true, ['a.qamr']], stderr);
    assert.match(stderr, /^a\.qamr: /);
  });

  it('leaves the old export or the whole new one when it is killed while writing', async () => {
    const cwd = scratch({ 'a.qamr': `${TIDY}\r\n`.repeat(20_000), 'out/a.jsonl': 'old' });
    const args = ['export', 'a.qamr', '--to', 'jsonl'];
    const child = spawn(process.execPath, [QAMR, ...args, '-o', 'out/a.jsonl', '--force'], { cwd, stdio: 'ignore' });
    const watcher = watch(join(cwd, 'out'), () => child.kill('SIGKILL'));
    await once(child, 'exit');
    watcher.close();
    assert.ok(['old', qamr(args, { cwd }).stdout].includes(read(cwd, 'out/a.jsonl')));
  });
});
