import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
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
