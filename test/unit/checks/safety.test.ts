import assert from 'node:assert/strict';
import { checkBlock } from '../../../server/src/checks';
import { fixAllEdits } from '../../../server/src/checks/fixes/fix-all';
import { fixesFor } from '../../../server/src/checks/fixes/fixes';
import { Document } from '../../../server/src/format/document';
import { applyEdits } from '../../../server/src/format/edits';
import { DEFAULT_SETTINGS } from '../../../server/src/settings';
import { model } from '../../support/service';

describe('fix-all leaves alone', () => {
  const FILES = {
    'a copy with lines of its own': 'The council met.\nWho met? - The council\nWho met? - The council\n  :note ask Ben',
    'a marked copy of an ambiguous pair': 'The dog saw the dog.\nWhat was seen? - the dog\nWhat was seen? - the dog[1]',
    'a copy with its spaces elsewhere': 'Ana has no table.\nWho has no table? - Ana\nWho has notable? - Ana',
    'a line that may be a sentence': 'The storm hit.\nWhat hit? - The storm\nOne thing was blamed - the storm',
  };
  for (const [name, text] of Object.entries(FILES)) {
    it(name, () => assert.deepEqual(fixAllEdits(new Document(text), DEFAULT_SETTINGS), []));
  }
});

describe('two pairs on one line', () => {
  it('are split, and never cut down to one', async () => {
    const text = 'Ana left early.\nWho left? - AnaWhen did Ana leave? - early';
    const document = new Document(text);
    const [entry] = document.entries;
    const finding = checkBlock(entry.block, DEFAULT_SETTINGS).find(({ code }) => code === 'answer-not-in-sentence')!;
    const [fix, ...others] = await fixesFor(document, entry, finding, DEFAULT_SETTINGS, model);
    assert.equal(applyEdits(text, fix.edits), text.replace('AnaWhen', 'Ana\nWhen'));
    assert.deepEqual(
      others.filter(({ title }) => !title.startsWith('Allow')),
      [],
    );
  });
});

describe('an answer copied from a sentence that holds a mark', () => {
  const CASES = [
    ['Lee won in 1990[2] and Kim in 1990.', '1990[2]', '1990\\[2]'],
    ['They use and / or here.', 'and / or', 'and \\/ or'],
  ];
  for (const [sentence, copied, escaped] of CASES) {
    it(`is queried, and can be escaped: ${copied}`, async () => {
      const text = `${sentence}\nWhat? - ${copied}`;
      const document = new Document(text);
      const [entry] = document.entries;
      const finding = checkBlock(entry.block, DEFAULT_SETTINGS).find(({ code }) => code === 'ambiguous-answer')!;
      const [fix] = await fixesFor(document, entry, finding, DEFAULT_SETTINGS, model);
      assert.equal(applyEdits(text, fix.edits), `${sentence}\nWhat? - ${escaped}`);
    });
  }
});
