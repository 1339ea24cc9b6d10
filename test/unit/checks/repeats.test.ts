import assert from 'node:assert/strict';
import { BRIDGE, findingsOf, fires, fixed, titles } from './support';

describe('duplicate-question', () => {
  const code = 'duplicate-question';

  it('ignores case, spacing, quotes and the final mark, and links to the first', () => {
    const lines = [
      BRIDGE,
      "What's torn off? - rails",
      'Who closed it? - council',
      'what’s  tornoff - deck',
      "WHAT'S TORN OFF ?",
    ];
    assert.deepEqual(
      findingsOf(code, lines).map(({ line, related }) => [line, related?.line]),
      [
        [3, 1],
        [4, 1],
      ],
    );
  });

  it('tells apart questions of one length', () => {
    const lines = [BRIDGE, 'Who tore a rail?', 'Why tore a rail?', 'Who tore a sail?', 'Why tore a rail?'];
    assert.deepEqual(
      findingsOf(code, lines).map(({ line, related }) => [line, related?.line]),
      [[4, 2]],
    );
  });

  it("spans a writer's batches, and not other writers", () => {
    const pair = 'Who closed it? - council';
    assert.deepEqual(
      findingsOf(code, [BRIDGE, '@ana:', pair, '@ben:', pair, '@ana:', pair]).map(({ line }) => line),
      [6],
    );
  });

  it('merges answers and tags, and keeps comments', async () => {
    const lines = [
      BRIDGE,
      'What was torn? - the rails',
      '# second try',
      'What was torn? - the rails / the deck',
      '  :tags CO',
    ];
    assert.deepEqual(await fixed(code, lines), [
      BRIDGE,
      'What was torn? - the rails / the deck',
      '  :tags CO',
      '# second try',
    ]);
  });

  it('keeps judgements as comments, and moves links to the pair that stays', async () => {
    const lines = [
      BRIDGE,
      'What was torn? - the rails',
      'What was torn? - the rails',
      '  > ben: rails',
      'What did the storm damage? - the deck',
      '  > ben: !redundant What was torn?[2]',
    ];
    assert.deepEqual((await fixed(code, lines)).slice(2), [
      '# What was torn? - the rails',
      '#   > ben: rails',
      'What did the storm damage? - the deck',
      '  > ben: !redundant What was torn?',
    ]);
  });

  it('offers no removal that would leave a link dangling', async () => {
    const pair = 'What was torn? - the rails';
    const lines = [
      BRIDGE,
      '@ana:',
      pair,
      '@ana:',
      pair,
      'What tore off? - rails',
      '  > ben: !redundant What was torn?',
    ];
    assert.deepEqual(await titles(code, lines), [`Allow ${code} for this pair`]);
  });
});

describe('redundant-question', () => {
  const sentence = 'Before June, Ana Ruiz loved Bo and sold the old red van.';
  const redundant = (first: string, second: string) => fires('redundant-question', sentence, first, second);

  for (const [first, second] of [
    ['What did Ana sell? - the old red van', 'What was sold by Ana? - van'],
    ['What did Ana sell? - van', 'Ana sold what? - van'],
    ['Who sold the van? - Ana Ruiz', 'Who sold the old van? - Ana Ruiz'],
    ['When did she sell the van? - Before June', 'When did Ana sell the van? - Before June'],
    ['What kind of van? - red', 'What type of van is it? - red'],
  ]) {
    it(`flags ${second}`, () => assert.ok(redundant(first, second)));
  }

  for (const [first, second] of [
    ['Who sold the van? - Ana', 'What did Ana sell? - the old red van'],
    ['Who did Ana love? - Bo', 'Who loved Ana? - Bo'],
    ['Who sold the van? - Ana', 'Who loved Bo? - Ana'],
    ['What kind of van? - old', 'What type of van? - red'],
    ['Who sold the van? - Ana', "Who didn't sell the van? - Ana"],
    ['What was the van sold before? - June', 'What was the van sold after? - June'],
    ['Who sold the van? - Ana', 'Who sold the van? - Ana'],
  ]) {
    it(`leaves ${second} after ${first}`, () => assert.ok(!redundant(first, second)));
  }

  it('leaves other writers alone', () => {
    assert.ok(!fires('redundant-question', sentence, '@a:', 'What did Ana sell? - van', '@b:', 'Ana sold what? - van'));
  });

  it('merges or removes', async () => {
    const lines = [sentence, 'What did Ana sell? - van', 'What was sold by Ana? - red van'];
    assert.deepEqual(await fixed('redundant-question', lines, /Merge/), [
      sentence,
      'What did Ana sell? - van / red van',
    ]);
    assert.deepEqual(await fixed('redundant-question', lines, /Remove/), lines.slice(0, 2));
  });
});
