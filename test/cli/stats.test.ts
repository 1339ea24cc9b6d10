import assert from 'node:assert/strict';
import { qamr } from '../support/cli';
import { scratch } from '../support/files';

const FILES = {
  'a.qamr': 'The red ferry left.\n@ana:\nWhat colour is the ferry? - red\n  :tags ROLE\nLeft what? - ferry\n',
  'b.qamr': 'Gulls followed.\n@ben:\nWhat followed? - Gulls\n  > ana: !invalid\n',
  'sheet.qamr': 'Gulls followed.\n@? k1\nWhat followed?\n  > chi:\n',
};

describe('qamr stats', () => {
  const cwd = scratch(FILES);
  const json = (...args: string[]) => JSON.parse(qamr(['stats', '.', '--json', ...args], { cwd }).stdout);

  it('sums a folder, without its validation sheets', () => {
    const { sentences, pairs, validPairs, filteredPairs, externalPhrases, tags } = json();
    assert.deepEqual([sentences, pairs, validPairs, filteredPairs], [2, 3, 2, 1]);
    assert.equal(externalPhrases.questionShare, 1 / 3);
    assert.deepEqual(externalPhrases.top, [{ phrase: 'colour', count: 1, typesAnswer: true }]);
    assert.deepEqual(tags, [{ tag: 'ROLE', count: 1 }]);
  });

  it('selects pairs, and refuses a writer that it does not know', () => {
    assert.deepEqual([json('--writer', 'ana').pairs, json('--filtered').pairs], [2, 1]);
    const { status, stderr } = qamr(['stats', '.', '--writer', 'anna'], { cwd });
    assert.deepEqual([status, stderr], [2, 'No batch is by "anna". Writers: ana, ben.\n']);
  });

  it('draws the charts in a terminal', () => {
    assert.match(qamr(['stats', 'a.qamr'], { cwd }).stdout, /in 50.0% of questions.\n {2}colour +1 +50.0% {2}░+\n/);
  });

  it('makes a report that needs no other file and keeps markup as text', () => {
    const input =
      '# id = "><img src=x>\nA <script>alert(1)</script> ran.\nWhat <b>kind</b> ran? - <script>\n  :tags </style><i>\n';
    const { stdout } = qamr(['stats', '-', '--html'], { input });
    assert.match(stdout, /^<!doctype html>.*\.bar-fill.*What &lt;b><mark>kind<\/mark>/s);
    assert.doesNotMatch(stdout, /<(?:script|img|link|b|i)\b|url\(|https?:/);
  });
});
