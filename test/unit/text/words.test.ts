import assert from 'node:assert/strict';
import fc from 'fast-check';
import { align } from '../../../server/src/text/align';
import { sentenceOf } from '../../../server/src/text/sentence';
import { tokenize } from '../../../server/src/text/tokens';
import { wordsOf } from '../../../server/src/text/words';
import { anyText } from '../../support/arbitraries';

describe('tokens', () => {
  const EXAMPLES = {
    "She didn't pay Mr. O'Neal's $1,200.50 (a 5% fee).": "She did n't pay Mr. O'Neal 's $ 1,200.50 ( a 5 % fee ) .",
    'The U.S. team won on Nov. 29 at 8:30 p.m.': 'The U.S. team won on Nov. 29 at 8:30 p.m.',
    'J. Okafor cannot recall World War I.': 'J. Okafor can not recall World War I .',
    '“Stone-built,” they’re told -- and/or... not?': '“ Stone-built , ” they ’re told -- and/or ... not ?',
    'Zoë 👩‍🔬 read ishtirākī notes at https://example.org/a?b=1.':
      'Zoë 👩‍🔬 read ishtirākī notes at https://example.org/a?b=1 .',
  };
  for (const [text, expected] of Object.entries(EXAMPLES)) {
    it(`splits ${text}`, () =>
      assert.equal(
        tokenize(text)
          .map((token) => token.text)
          .join(' '),
        expected,
      ));
  }

  it('have true offsets and leave out no visible character', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (text) => {
        const tokens = tokenize(text);
        for (const token of tokens) assert.equal(text.slice(token.start, token.end), token.text);
        assert.equal(tokens.map((token) => token.text).join(''), text.replace(/[\s\u200B\u200E\u200F\u2060]/g, ''));
      }),
    );
  });
});

describe('the words of a question', () => {
  it('are its tokens', () => {
    const plain = fc
      .array(fc.constantFrom('Who', 'cannot', 'Cannot', 'a1', '7', ' ', ' ', '?', 'US'))
      .map((parts) => parts.join(''));
    fc.assert(
      fc.property(fc.oneof(plain, anyText), (text) => {
        assert.deepEqual(
          wordsOf(text).map((word) => word.text),
          tokenize(text).map((token) => token.text),
        );
      }),
    );
  });
});

describe('the aligner', () => {
  const aligned = (sentence: string, question: string, answer: number[] = []) =>
    align(sentenceOf(sentence), question, answer).tokens.filter((token) => token >= 0);

  it('finds inflections, derivations, symbols and parts of compounds', () => {
    assert.deepEqual(aligned('She took it.', 'Who takes?'), [1]);
    assert.deepEqual(aligned('Her decision stood.', 'Who decided?'), [1]);
    assert.deepEqual(aligned('It cost $4.', 'How many dollars?'), [2]);
    assert.deepEqual(aligned('A stone-built hut fell.', 'What was built?'), [1]);
  });

  it('takes function words only inside a copied run', () => {
    assert.deepEqual(aligned('The mayor will join the board.', 'Who sits on the board?'), [4, 5]);
    assert.deepEqual(aligned('The mayor will join the board.', 'What is the reason?'), []);
  });

  it('picks among repeats by the copied run, then outside the answer', () => {
    assert.deepEqual(aligned('A red ball hit a blue ball.', 'What hit a blue ball?'), [3, 4, 5, 6]);
    assert.deepEqual(aligned('Big fish eat small fish.', 'What do fish eat?', [3, 4]), [1, 2]);
  });
});
