import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { qamr } from '../support/cli';
import { dataFile, scratch } from '../support/files';

const SOLO =
  '# id = a\n👩‍🔬 Zoe\u0308 fed the 🐕 dog and the 🐕 dog ran.\nWho ran? - the 🐕 dog[2]\nWho fed it? - Zoe\u0308\n';

/** The number of answers, and of those whose offset is wrong. Python counts code points. */
function sliceByCodePoint(squad: string) {
  type Paragraph = { context: string; qas: { answers: { text: string; answer_start: number }[] }[] };
  const paragraphs: Paragraph[] = JSON.parse(squad).data.flatMap((article: { paragraphs: [] }) => article.paragraphs);
  const fits = paragraphs.flatMap(({ context, qas }) =>
    qas
      .flatMap(({ answers }) => answers)
      .map(({ text, answer_start }) => [...context].slice(answer_start).join('').startsWith(text)),
  );
  return [fits.length, fits.filter((fit) => !fit).length];
}

describe('qamr import and export', () => {
  it("takes a solo annotator's file out and in again", () => {
    const cwd = scratch({ 'a.qamr': SOLO });
    assert.equal(qamr(['export', 'a.qamr', '--to', 'sentences', '-o', 's.tsv'], { cwd }).status, 0);
    const rows = qamr(['export', '.', '--to', 'tsv'], { cwd });
    assert.equal(rows.stderr, 'Exported 1 sentence and 2 pairs.\n');
    assert.equal(
      qamr(['import', '-', '--from', 'tsv', '--sentences', 's.tsv'], { cwd, input: rows.stdout }).stdout,
      SOLO,
    );
  });

  it('splits plain text, and names the sentences after the file', () => {
    const cwd = scratch({ 'harbour news.txt': '\uFEFFDr. Ames spoke. The ferry\r\nran late.\r\n' });
    const { stdout } = qamr(['import', 'harbour news.txt', '--from', 'text'], { cwd });
    assert.equal(stdout, '# id = harbour-news-1\nDr. Ames spoke.\n\n# id = harbour-news-2\nThe ferry ran late.\n');
  });

  it('takes a folder of articles to a partitioned dataset', () => {
    const articles = Array.from({ length: 12 }, (_, at) => [
      `articles/${at}.TXT`,
      `Boat ${at} left. Boat crews waved.`,
    ]);
    const cwd = scratch({ ...Object.fromEntries(articles), 'articles/map.png': '' });
    const { stdout, stderr } = qamr(['import', 'articles'], { cwd });
    assert.equal(stderr, 'Imported 24 sentences and 0 pairs from 12 documents.\nFiles of other kinds, left out: 1.\n');
    writeFileSync(join(cwd, 'ALL.QAMR'), stdout.replace(/left\.$/gm, '$&\nWhat left? - Boat'));

    const partition = (...more: string[]) =>
      qamr(['export', '*.qamr', '--partition', '50/25/25', '-o', 'out', ...more], { cwd });
    assert.match(partition().stderr, /^Exported 24 sentences and 12 pairs\.\n/);
    const read = (name: string) => readFileSync(join(cwd, 'out', name), 'utf8');
    assert.deepEqual(readdirSync(join(cwd, 'out')).sort(), [
      'README.md',
      'test.jsonl',
      'train.jsonl',
      'validation.jsonl',
    ]);
    const documents = ['train', 'validation', 'test'].map(
      (split) => new Set(read(`${split}.jsonl`).match(/"document":"\d+"/g)).size,
    );
    assert.equal(documents[0] + documents[1] + documents[2], 12);
    assert.ok(
      read('README.md').includes(
        `| train | ${documents[0]} | ${2 * documents[0]} | ${8 * documents[0]} | ${documents[0]} |`,
      ),
    );

    const train = read('train.jsonl');
    assert.equal(partition().status, 0);
    assert.match(partition('--seed', '5').stderr, /This file exists/);
    assert.equal(read('train.jsonl'), train);
    assert.match(qamr(['stats', '.', '--by', 'document'], { cwd }).stdout, /\n {2}11 +2 +1 +1 +1 +0\.5 /);
  });

  it('names a bad row, and leaves the output file as it was', () => {
    const cwd = scratch({ 'bad.csv': '1,a,Who?,A ran.,A,1\n2,b\n', 'old.qamr': SOLO });
    const { status, stderr } = qamr(['import', 'bad.csv', '--from', 'qasp', '-o', 'old.qamr', '--force'], { cwd });
    assert.equal(status, 2);
    assert.match(stderr, /^bad.csv:2: Expected 6 columns .* but found 2.\n$/);
    assert.equal(readFileSync(join(cwd, 'old.qamr'), 'utf8'), SOLO);
  });

  it('writes SQuAD offsets in code points', () => {
    assert.deepEqual(sliceByCodePoint(qamr(['export', '-', '--to', 'squad'], { input: SOLO }).stdout), [2, 0]);
  });

  it('does so for the whole corpus', function () {
    const [rows, table] = ['full', 'sentences'].map((name) => dataFile(this, `qamr/${name}.tsv`));
    const input = qamr(['import', rows, '--from', 'tsv', '--sentences', table]).stdout;
    const [answers, wrong] = sliceByCodePoint(qamr(['export', '-', '--to', 'squad'], { input }).stdout);
    assert.ok(answers >= 27_535);
    assert.equal(wrong, 0);
  });
});
