import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { qamr } from '../support/cli';
import { ROOT, scratch } from '../support/files';

const caseFile = (name: string) => readFileSync(join(ROOT, 'test', 'cases', 'files', name), 'utf8');
const UNTIDY = 'Ana  left.\nWho left? Ana\n';

for (const command of [['format'], ['check', '--fix']]) {
  describe(`qamr ${command.join(' ')}`, () => {
    const run = (files: Record<string, string>) => {
      const cwd = scratch(files);
      const result = qamr([...command, ...Object.keys(files)], { cwd });
      const changed = readdirSync(cwd).filter((name) => readFileSync(join(cwd, name), 'utf8') !== files[name]);
      return { ...result, changed };
    };

    it('leaves a file with a git conflict alone, and names the line', () => {
      const { changed, stderr } = run({ 'a.qamr': caseFile('conflict.qamr') });
      assert.deepEqual(changed, []);
      assert.match(stderr, /a\.qamr:3: This file has a merge conflict/);
    });

    it('refuses what is not QAMR, whatever its name, and goes on to the other files', () => {
      const foreign = {
        'rows.tsv': caseFile('rows.tsv'),
        'rows.qamr': caseFile('rows.tsv'),
        'flat.qamr': caseFile('flat.jsonl'),
        'script.py': 'def main():\n    return  1\n\nmain()\n',
        'notes.txt': 'Call  the printer.\nOrder paper.\n',
      };
      const { changed, stderr, status } = run({
        ...foreign,
        'work.qamr': UNTIDY,
        'work.txt': `${UNTIDY}Who is gone? - Ana\n`,
      });
      assert.deepEqual(changed, ['work.qamr', 'work.txt']);
      assert.deepEqual(stderr.match(/^.*(?=: This is not a QAMR file)/gm), Object.keys(foreign));
      assert.equal(status, 2);
    });
  });
}
