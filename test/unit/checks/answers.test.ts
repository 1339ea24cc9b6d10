import assert from 'node:assert/strict';
import { DEFAULT_SETTINGS } from '../../../server/src/settings';
import { BRIDGE, findingsOf, fires, fixed, titles } from './support';

const NO_SUGGESTIONS = { ...DEFAULT_SETTINGS, suggestions: false };

describe('answer-not-in-sentence', () => {
  const code = 'answer-not-in-sentence';

  it('takes whole tokens only', () => {
    assert.ok(fires(code, 'It opened in 1817.', 'When did it open? - 7'));
    assert.ok(fires(code, 'Ana closed the shop.', 'Who closed the shop? - he'));
  });

  it('marks the words that do not match, in UTF-16 units', () => {
    const [finding] = findingsOf(code, ['Zoe\u0308 👩‍🔬 read a pamphlet.', 'What did 👩‍🔬 do? - Zoë 👩‍🔬 raed a pamphlet']);
    assert.equal(finding.marked, 'raed');
    assert.match(finding.message, /^"raed" is not in the sentence/);
  });

  it('says when a mark or the order is at fault', () => {
    assert.match(findingsOf(code, [BRIDGE, 'What closed? - the bridge[3]'])[0].message, /occurs 2 times/);
    assert.match(findingsOf(code, [BRIDGE, 'What tore? - storm a'])[0].message, /order/);
  });

  for (const [fault, typed, meant] of [
    ['a typo', 'the rials', 'the rails'],
    ['an inflection', 'rail', 'rails'],
    ['word order', 'deck of the most', 'most of the deck'],
    ['an added article', 'the storm', 'a storm'],
    ['an unmarked gap', 'the rails most of the deck', 'the rails ... most of the deck'],
    ['a lost space', 'therails', 'rails'],
  ]) {
    it(`mends ${fault}, with or without suggestions`, async () => {
      const lines = [BRIDGE, `What was torn off? - ${typed}`];
      assert.equal((await fixed(code, lines))[1], `What was torn off? - ${meant}`);
      assert.equal((await titles(code, lines, NO_SUGGESTIONS))[0], `Change to "${meant}"`);
    });
  }

  it('suggests answers when nothing is near, unless suggestions are off', async () => {
    const lines = [BRIDGE, 'Who closed the bridge? - officials'];
    assert.equal((await fixed(code, lines))[1], 'Who closed the bridge? - The council');
    assert.deepEqual(await titles(code, lines, NO_SUGGESTIONS), [`Allow ${code} for this pair`]);
  });

  it('checks alternatives, targets, judgements and rulings', () => {
    const lines = [
      BRIDGE,
      '@ana: counsil',
      'Who closed it? - council / mayor',
      '  :target clsed',
      '  > ben: cuncil',
      '  >> lead: counci',
    ];
    assert.deepEqual(
      findingsOf(code, lines).map(({ marked }) => marked),
      ['counsil', 'mayor', 'clsed', 'cuncil', 'counci'],
    );
  });
});

describe('ambiguous-answer', () => {
  const code = 'ambiguous-answer';

  it('offers each occurrence in its context', async () => {
    assert.deepEqual(
      await titles(code, ['The dog bit the dog next door.', 'What was bitten? - "the dog".'], NO_SUGGESTIONS),
      [
        'Use "The dog[1]": «The dog» bit the dog…',
        'Use "the dog[2]": The dog bit «the dog» next door.',
        `Allow ${code} for this pair`,
      ],
    );
  });

  it('puts the likeliest first', async () => {
    const sentence = 'The dog chased a cat, and a boy fed the dog.';
    assert.equal(
      (await fixed(code, [sentence, 'What did a boy feed? - the dog']))[1],
      'What did a boy feed? - the dog[2]',
    );
    assert.equal((await fixed(code, [sentence, 'What chased a cat? - the dog']))[1], 'What chased a cat? - The dog[1]');
  });

  it('keeps the marked parts of an answer with a gap', async () => {
    const offered = await titles(code, ['Red car or red van or blue van.', 'Which? - red[1] ... van'], NO_SUGGESTIONS);
    assert.deepEqual(
      offered.slice(0, -1).map((title) => title.split('"')[1]),
      ['Red[1] ... van[1]', 'Red[1] ... van[2]'],
    );
  });

  it('checks targets and judgements', () => {
    const lines = [BRIDGE, '@ana: bridge', 'What closed? - bridge[1]', '  > ben: the bridge'];
    assert.deepEqual(
      findingsOf(code, lines).map(({ line }) => line),
      [1, 3],
    );
  });
});

describe('missing-answer', () => {
  it('suggests answers, with or without a separator typed', async () => {
    for (const line of ['Who closed the bridge?', 'Who closed the bridge? - ']) {
      assert.equal((await fixed('missing-answer', [BRIDGE, line]))[1], 'Who closed the bridge? - The council');
    }
  });

  it('suggests none where suggestions are off, or for a yes/no question', async () => {
    assert.equal((await titles('missing-answer', [BRIDGE, 'Who closed the bridge?'], NO_SUGGESTIONS)).length, 1);
    assert.equal((await titles('missing-answer', [BRIDGE, 'Did the bridge close?'])).length, 1);
  });
});
