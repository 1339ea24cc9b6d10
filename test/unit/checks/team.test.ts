import assert from 'node:assert/strict';
import { BRIDGE, diagnose, findingsOf, fixed, titles } from './support';

describe('open-target', () => {
  it('flags targets that no pair of their batch contains, in any form', () => {
    const lines = [
      BRIDGE,
      '@ana: council, closed, storm, tore, deck',
      'Who is closing it? - council',
      'What ripped? - rails',
      '  :target tore',
      '@ben:',
      'What tore the deck? - storm',
    ];
    assert.deepEqual(
      findingsOf('open-target', lines).map(({ marked }) => marked),
      ['storm', 'deck'],
    );
  });

  it('starts a pair at the end of that batch', async () => {
    const lines = [BRIDGE, '@ana: storm', '@ben: deck'];
    assert.deepEqual((await fixed('open-target', lines, /about/)).slice(1), [
      '@ana: storm',
      'What storm?',
      '  :target storm',
      '@ben: deck',
    ]);
  });
});

describe('a validation sheet', () => {
  const sheet = [BRIDGE, '@? k1', 'Did it close?', '  > ben:', 'Did it close?', '  > ben: strom', 'Which word is last'];

  it("draws findings only on the validator's own work", () => {
    assert.deepEqual(
      diagnose(sheet.join('\n')).map(({ line, code }) => [line, code]),
      [
        [3, 'missing-judgement'],
        [5, 'answer-not-in-sentence'],
        [6, 'missing-judgement'],
      ],
    );
  });

  it('offers spans near what was typed, and no suggestion', async () => {
    assert.deepEqual((await titles('answer-not-in-sentence', sheet)).slice(0, -1), ['Change to "storm"']);
    assert.deepEqual((await titles('missing-judgement', sheet)).slice(0, -1), ['Mark as invalid']);
  });

  it('fills in a verdict', async () => {
    const lines = [BRIDGE, '@? k1', 'What tore?', '  > ben: storm', 'What ripped?', '  > ben:'];
    assert.equal((await fixed('missing-judgement', lines))[5], '  > ben: !invalid');
    assert.equal((await fixed('missing-judgement', lines, /redundant/))[5], '  > ben: !redundant What tore?');
    assert.deepEqual(await fixed('missing-judgement', lines.slice(0, -1)), [
      ...lines.slice(0, -1),
      '  > ben: !invalid',
    ]);
  });
});

describe('bad-redundancy-link', () => {
  const withLinks = (first: string, second: string) => [
    BRIDGE,
    '@? k1',
    'What tore?',
    `  > ben: ${first}`,
    'What ripped?',
    `  > ben: ${second}`,
    '@? k2',
    'Who closed it?',
    '  > ben: council',
  ];
  const flagged = (first: string, second: string) =>
    findingsOf('bad-redundancy-link', withLinks(first, second)).map(({ line }) => line);

  it('accepts a link to another question of the batch', () => {
    assert.deepEqual(flagged('storm', '!redundant what tore'), []);
  });

  it('flags a link to nothing, to itself, to another batch or in a circle', () => {
    for (const link of ['', 'What fell?', 'What tore?[2]', 'What ripped?', 'Who closed it?']) {
      assert.deepEqual(flagged('storm', `!redundant ${link}`), [5], link);
    }
    assert.deepEqual(flagged('!redundant What ripped?', '!redundant What tore?'), [3]);
  });

  it('links to the nearest question', async () => {
    assert.equal(
      (await fixed('bad-redundancy-link', withLinks('storm', '!redundant What toer?')))[5],
      '  > ben: !redundant What tore?',
    );
  });

  it('never comes of rewording the linked question', async () => {
    const lines = [BRIDGE, 'What’s torn? - rails', 'What ripped? - rails', '  > ben: !redundant What’s torn?'];
    assert.equal((await fixed('question-word-not-first', lines))[3], '  > ben: !redundant What is torn?');
  });
});
