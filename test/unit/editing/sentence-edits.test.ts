import assert from 'node:assert/strict';
import { EditTracker } from '../../../server/src/editing/edit-tracker';
import { carryFix, movedAnswers, renameEdits } from '../../../server/src/editing/sentence-edits';
import { Document } from '../../../server/src/format/document';
import { applyEdits, type Edit, replace } from '../../../server/src/format/edits';
import { DEFAULT_SETTINGS } from '../../../server/src/settings';
import { blockOf } from '../../support/blocks';

const change = (document: Document, edit: Edit) => new EditTracker().change(document, [edit], false);

/** Deletes backwards from a column of the first line and types there, a key at a time. */
function retype(lines: string[], column: number, deleted: number, typed: string) {
  const document = new Document(lines.join('\n'));
  const edit = (from: number, to: number, newText: string) =>
    change(document, {
      range: { start: { line: 0, character: from }, end: { line: 0, character: to } },
      newText,
    });
  for (let key = 0; key < deleted; key++) edit(column - key - 1, column - key, '');
  [...typed].forEach((key, at) => edit(column - deleted + at, column - deleted + at, key));
  return document;
}

const carried = (document: Document) =>
  applyEdits(document.lines.join('\n'), carryFix(document.entries[0])!.edits).split('\n').slice(1);
const moved = (document: Document) => movedAnswers(document.entries[0], DEFAULT_SETTINGS).map(({ line }) => line);

describe('editing a sentence', () => {
  const TYPO = [
    'They shut the brigde today.',
    '@ana: brigde',
    'What was shut? - the brigde',
    '  > ben: brigde',
    'Who shut the brigde? - They',
    'Who did? - They',
    '  > ben: !redundant Who shut the brigde?',
  ];
  const MENDED = TYPO.slice(1).map((line) => line.replace('brigde', 'bridge'));

  it('carries a corrected typo into answers, targets, questions and links', () => {
    assert.deepEqual(carried(retype(TYPO, 19, 2, 'dg')), MENDED);
  });

  it('does so when the whole word is retyped', () => {
    assert.deepEqual(carried(retype(TYPO, 20, 6, 'bridge')), MENDED);
  });

  it('does so when the editor sends the whole file', () => {
    const document = new Document(TYPO.join('\n'));
    const range = { start: { line: 0, character: 0 }, end: { line: Infinity, character: 0 } };
    change(document, { range, newText: TYPO.join('\n').replace('brigde', 'bridge') });
    assert.deepEqual(carried(document), MENDED);
  });

  it('flags an answer that now reads as other words, and moves it back', () => {
    const document = retype(
      ['Then the dog bit the dog.', 'Who was bitten? - the dog[2]', 'What happened? - bit'],
      5,
      0,
      'the dog woke and ',
    );
    assert.deepEqual(moved(document), [1]);
    assert.deepEqual(carried(document), ['Who was bitten? - the dog[3]', 'What happened? - bit']);
  });

  it('keeps the flag while the question is reworded, the answer tidied or a block pasted above', () => {
    const document = retype(['The cat bit the dog, and the dog ran.', 'What ran - DOG[2]'], 7, 3, 'dog');
    const edit = (line: number, from: number, to: number, newText: string) =>
      change(document, {
        range: { start: { line, character: from }, end: { line, character: to } },
        newText,
      });
    edit(1, 0, 17, 'Who ran? - dog[2]');
    edit(0, 0, 0, 'Ana left.\nWho left? - Ana\n\n');
    assert.equal(movedAnswers(document.entries[1], DEFAULT_SETTINGS).length, 1);
    edit(4, 15, 16, '3');
    assert.equal(movedAnswers(document.entries[1], DEFAULT_SETTINGS).length, 0);
  });

  it('flags an unmarked answer whose word was corrected away', () => {
    assert.deepEqual(moved(retype(['The form came form Leeds by form.', 'What came? - form[2]'], 17, 2, 'ro')), [1]);
  });

  it('says nothing when no answer is touched, or the edit is undone', () => {
    for (const document of [retype(TYPO, 26, 5, 'now'), retype(TYPO, 20, 2, 'de')]) {
      assert.deepEqual([moved(document), carryFix(document.entries[0])], [[], undefined]);
    }
  });

  it('respells only the question words that stand for the token', () => {
    const lines = [
      'They opened a old bridge.',
      'Who opened a bridge? - They',
      'Who opened a old bridge? - They',
      'What? - a old bridge',
    ];
    assert.deepEqual(carried(retype(lines, 13, 0, 'n')), [
      lines[1],
      'Who opened an old bridge? - They',
      'What? - an old bridge',
    ]);
    const text = 'The bridge was closed.\nWhat was closed? - The bridge\nWhat was the state of the bridge? - closed';
    assert.equal(applyEdits(text, renameEdits(blockOf(text), 2, 'is')), text.replaceAll('was closed', 'is closed'));
  });

  it('respells one of two like words, in the case that the question had', () => {
    const lines = ['Form Leeds came a form.', 'What came form Leeds? - a form', 'Where did a form start? - Leeds'];
    assert.deepEqual(carried(retype(lines, 3, 2, 'ro')), ['What came from Leeds? - a form', lines[2]]);
  });

  it('carries a correction that was made along with an insertion, and a second one after it', () => {
    const document = retype(['The councel met.', 'What did the councel do? - met'], 11, 7, 'new city council');
    assert.deepEqual(carried(document), ['What did the council do? - met']);
    carryFix(document.entries[0])!.edits.forEach((edit) => change(document, edit));
    change(document, replace({ line: 0, start: 20, end: 20 }, 'lors'));
    assert.deepEqual(carried(document), ['What did the councillors do? - met']);
  });

  it('renames a word everywhere at once, given tokens included', () => {
    assert.deepEqual(
      applyEdits(TYPO.join('\n'), renameEdits(blockOf(...TYPO), 3, 'bridge'))
        .split('\n')
        .slice(1),
      MENDED,
    );
    const text = '# tokens = A well - knwon dog\nA well-knwon dog\nWhich dog? - knwon';
    assert.equal(applyEdits(text, renameEdits(blockOf(text), 3, 'known')), text.replaceAll('knwon', 'known'));
  });
});
