import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fixAllEdits } from '../../../server/src/checks/fixes/fix-all';
import { Document } from '../../../server/src/format/document';
import { formatEdits } from '../../../server/src/format/formatter';
import { writeText } from '../../../server/src/node/disk';
import { DEFAULT_SETTINGS } from '../../../server/src/settings';
import { scratch } from '../../support/files';

function editCounts(text: string): number[] {
  return [formatEdits(new Document(text)).length, fixAllEdits(new Document(text), DEFAULT_SETTINGS).length];
}

describe('rewriting a whole file', () => {
  const block = 'Ana  left.\nWho left? - Ana\nWho left? - Ana\n\n';

  it('changes no block of a conflict, even one that holds no marker', () => {
    assert.ok(editCounts(block).every((count) => count > 0));
    const side = `Rain fell.\n\n${block}Snow fell.\n`;
    for (const length of [7, 9]) {
      const [open, middle, close] = ['<', '=', '>'].map((mark) => mark.repeat(length));
      assert.deepEqual(editCounts(`${open} HEAD\n${side}${middle}\n${side}${close} theirs\n`), [0, 0]);
    }
  });

  it('leaves rows and JSON alone, but tidies a tab after a question', () => {
    for (const text of ['s1\tAna left .\ns2\tRain fell .\n', '{\n  "a":  1\n}\n'])
      assert.deepEqual(editCounts(text), [0, 0]);
    assert.equal(editCounts('Ana left.\nWho left?\tAna\n')[0], 1);
  });

  it('does not replace a file that changed after it was read', async () => {
    const folder = scratch({ 'a.qamr': 'newer' });
    const path = join(folder, 'a.qamr');
    await assert.rejects(writeText(path, 'tidied', 'older'), /a\.qamr: This file changed after it was read/);
    assert.deepEqual([readFileSync(path, 'utf8'), readdirSync(folder)], ['newer', ['a.qamr']]);
    await writeText(path, 'tidied', 'newer');
    assert.equal(readFileSync(path, 'utf8'), 'tidied');
  });
});
