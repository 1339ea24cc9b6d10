import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { tidySpaces } from '../../../server/src/text/fold';
import { dataFile } from '../../support/files';
import { exported, imported, lines, TEAM_FILE } from './convert';

const TABLE = lines('h1\tThe council closed the bridge -LRB- again -RRB- after a storm tore the bridge .');
const ROWS = [
  'h1\t1 2\tana\t0\t1\tWho closed the bridge?\t0 1\tben:1\tchi:0 1',
  'h1\t1 2\tana\t1\t2\tWho shut it?\t1\tben:Redundant-0\tchi:Invalid',
  'h1\t1 2\tana\t4\t2\tThe storm tore what?\t12 13\tben:13\tchi:',
  'h1\t10\tben\t0\t10\tWhat tore something?\t9 11\tana:10\tchi:9 10',
];

describe('the corpus as TSV', () => {
  it('holds all nine columns, both ways', async () => {
    assert.equal((await imported('tsv', lines(...ROWS), TABLE)).output, TEAM_FILE);
    assert.equal((await exported('tsv', TEAM_FILE)).output, lines(...ROWS));
    assert.equal((await exported('sentences', TEAM_FILE)).output, TABLE);
  });

  it('reads Penn tokens as ordinary English, and gives them back', async () => {
    const table = lines(
      "a\t`` It 's ` odd ' , '' she said -LSB- sic -RSB- ; the cats ' bowls cost US$ 4 , or 5 % .",
      "b\tHe can not and wo n't add 1\u00A01/2 cups of co - op flour :-RRB-",
    );
    const { blocks, output } = await imported('sentences', table);
    assert.deepEqual(
      blocks.map(({ sentence }) => sentence.text),
      [
        "“It's ‘odd’,” she said [sic]; the cats' bowls cost US$4, or 5%.",
        "He cannot and won't add 1 1/2 cups of co - op flour :)",
      ],
    );
    assert.equal((await exported('sentences', output)).output, table);
  });

  it('reads a table with a header, CRLF, blank rows and quoted cells', async () => {
    const header = 'sentence\ttargets\twriter\tnumber\ttarget\tquestion\tanswer\tfirst\tsecond';
    assert.equal((await imported('tsv', [header, ...ROWS, '\t\t', ''].join('\r\n'), TABLE)).output, TEAM_FILE);
    const allQuoted = ROWS.map((row) => `"${row.replaceAll('\t', '"\t"')}"`);
    assert.equal((await imported('tsv', lines(...allQuoted), TABLE)).output, TEAM_FILE);
    const { blocks } = await imported('tsv', ROWS[0].replace('Who closed the bridge?', '"Who ""closed"" it?"'), TABLE);
    assert.equal(blocks[0].pairs[0].question, 'Who "closed" it?');
  });

  it('keeps a link to a pair that is not in the file', async () => {
    const { output } = await imported('tsv', ROWS[1], TABLE);
    assert.equal((await exported('tsv', output)).output, lines(ROWS[1]));
  });

  for (const [row, cause] of [
    [ROWS[0].replace('\tchi:0 1', ''), 'in:2: Expected 9 columns with tabs between them, but found 8.'],
    [ROWS[0].replace('h1', 'h9'), 'in:2: The sentence table has no sentence "h9".'],
    [ROWS[0].replace('\t0\t', '\tx\t'), 'in:2: Column 4 must be the number of the pair, not "x".'],
    [ROWS[0].replace('ben:1', 'ben:15'), 'in:2: Column 8 names token 15, but the sentence has only tokens 0 to 14.'],
    [ROWS[0].replace('\t0 1\t', '\tcouncil\t'), 'in:2: Column 7 must be token indices, not "council".'],
    [ROWS[0].replace('ben:1', 'Invalid'), 'in:2: Column 8 must be "validator:judgement", not "Invalid".'],
  ]) {
    it(`says ${cause}`, () => assert.rejects(imported('tsv', lines(ROWS[3], row), TABLE), { message: cause }));
  }

  it('names a bad row of the sentence table in that file', async () => {
    await assert.rejects(imported('tsv', ROWS[0], `${TABLE}h1\tAnother .`), {
      message: /^sentences.tsv:2: Line 1 gives/,
    });
    await assert.rejects(imported('tsv', ROWS[0]), /--sentences/);
  });

  describe('on the released corpus', () => {
    const read = (test: Mocha.Context, name: string) => readFileSync(dataFile(test, `qamr/${name}.tsv`), 'utf8');
    const tidyRows = (text: string) =>
      text
        .trimEnd()
        .split('\n')
        .map((row) => row.split('\t').map(tidySpaces).join('\t'));

    it("gives back every row in order, changed only in the questions' spaces", async function () {
      for (const [name, rows] of [
        ['full', 27_535],
        ['filtered', 18_908],
      ] as const) {
        const { output } = await imported('tsv', read(this, name), read(this, 'sentences'));
        assert.doesNotMatch(output.replace(/^#.*/gm, ''), /-[LR][RS]B-|``/);
        const back = (await exported('tsv', output)).output.trimEnd().split('\n');
        assert.equal(back.length, rows);
        assert.deepEqual(back, tidyRows(read(this, name)));
      }
    });

    it('filters as the release does', async function () {
      const { output } = await imported('tsv', read(this, 'full'), read(this, 'sentences'));
      const kept = new Set(tidyRows((await exported('tsv', output, { filtered: true })).output));
      assert.equal(kept.size, 18_909);
      assert.deepEqual(
        tidyRows(read(this, 'filtered')).filter((row) => !kept.has(row)),
        [],
      );
    });

    it('gives back the tokens of every sentence', async function () {
      const { output } = await imported('sentences', read(this, 'sentences'));
      assert.equal((await exported('sentences', output)).output, read(this, 'sentences'));
    });

    it('imports the readable form whole', async function () {
      const { blocks } = await imported('readable', read(this, 'readable'));
      const pairs = blocks.flatMap((block) => block.pairs);
      assert.equal(blocks.length, 499);
      assert.deepEqual(
        pairs.map(({ question }) => question),
        tidyRows(read(this, 'filtered')).map((row) => row.split('\t')[5]),
      );
      assert.ok(pairs.flatMap(({ answers }) => answers).filter(({ tokens }) => tokens.length === 0).length <= 1);
    });
  });
});
