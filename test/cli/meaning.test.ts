import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { qamr } from '../support/cli';
import { ROOT, scratch } from '../support/files';

const CASES = readFileSync(join(ROOT, 'test', 'cases', 'meaning.qamr'), 'utf8');
const WRONG = 'The council closed the bridge after a storm.\nWho closed the bridge? - a storm\n';

function warningsIn(stdout: string) {
  return [...stdout.matchAll(/:(\d+):\d+:? (?:warning|error).*?([a-z]+(?:-[a-z]+)+)\W*$/gm)].map(
    ([, line, code]) => `${line} ${code}`,
  );
}

describe('qamr check --meaning', () => {
  it('flags wrong answers and paraphrases, and nothing else', () => {
    const expected = CASES.split(/\r?\n/).flatMap((line, at) =>
      line.startsWith('# expect: ') ? `${at + 2} ${line.slice(10)}` : [],
    );
    assert.deepEqual(warningsIn(qamr(['check', '-', '--meaning'], { input: CASES }).stdout), expected);
  });

  it('runs only when asked', () => {
    assert.deepEqual(warningsIn(qamr(['check', '-'], { input: WRONG }).stdout), []);
  });

  it('says nothing of an answer on a validation sheet', () => {
    const input = 'The council closed the bridge after a storm.\n@? k1\nWho closed the bridge?\n  > ben: a storm\n';
    assert.deepEqual(warningsIn(qamr(['check', '-', '--meaning'], { input }).stdout), []);
  });

  it('gives one message if the model cannot be loaded, and goes on with the other checks', () => {
    const folder = scratch({
      'a.qamr': `${WRONG}Did the council close it? - storm\n`,
      'b.qamr': WRONG.replace('a storm.', 'a storm hit.'),
    });
    cpSync(join(ROOT, 'dist'), join(folder, 'dist'), { recursive: true, filter: (path) => !path.endsWith('.onnx') });
    const { stdout, stderr } = spawnSync(
      process.execPath,
      [join('dist', 'qamr.js'), 'check', 'a.qamr', 'b.qamr', '--meaning'],
      { cwd: folder, encoding: 'utf8' },
    );
    assert.equal(stderr.match(/model could not be loaded/g)?.length, 1);
    assert.doesNotMatch(stderr, /\n +at /);
    assert.deepEqual(warningsIn(stdout), ['3 yes-no-question']);
  });
});
