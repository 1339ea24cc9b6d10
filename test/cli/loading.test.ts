import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { QAMR } from '../support/cli';
import { ROOT, scratch } from '../support/files';

/** Runs a copy of the command whose model and WordNet only leave a file to say that they were loaded. */
function run(command: string) {
  const recorder = "require('node:fs').writeFileSync(`${__filename}.loaded`, ''); throw new Error('Loaded.');";
  const dist = scratch({ 'qamr.js': readFileSync(QAMR), 'model-worker.js': recorder, 'wordnet.js': recorder });
  const cwd = scratch();
  cpSync(join(ROOT, 'samples'), cwd, { recursive: true });
  const { status, stderr } = spawnSync(process.execPath, [join(dist, 'qamr.js'), ...command.split(' ')], {
    cwd,
    encoding: 'utf8',
  });
  return { status, stderr, loaded: readdirSync(dist).filter((name) => name.endsWith('.loaded')) };
}

describe('the model and WordNet', () => {
  for (const command of [
    'check .',
    'check --fix practice.qamr',
    'format practice.qamr',
    'stats .',
    'import raw.txt --from text',
    'export harbour.qamr --to jsonl',
    'export team --to tsv',
    'graph harbour.qamr --method paper',
    'assign harbour.qamr --writers ana,ben -o tasks',
    'validate team/tasks --validators eli,fay -o sheets',
    'merge team',
    'agreement team',
  ]) {
    it(`are not loaded by ${command}`, () => {
      const { status, stderr, loaded } = run(command);
      assert.deepEqual(loaded, []);
      assert.ok(status === 0 || (status === 1 && command.startsWith('check')), stderr);
    });
  }

  it('are seen to load by a job that needs one', () => {
    assert.deepEqual(run('graph harbour.qamr --method refined').loaded, ['model-worker.js.loaded']);
  });
});
