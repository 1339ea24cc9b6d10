import assert from 'node:assert/strict';
import fc from 'fast-check';
import { occurrences, sentenceOf, tokensText } from '../../../server/src/text/sentence';
import { DEFAULT_SETTINGS } from '../../../server/src/settings';
import { suggestPairs } from '../../../server/src/suggest/pairs';

/** The pairs for one word, or for the relation between two. */
function offers(text: string, words: string): string[] {
  const sentence = sentenceOf(text);
  const [token, other] = words.split(' ').map((word) => occurrences(sentence, word)[0][0]);
  return suggestPairs(sentence, { token, other }, DEFAULT_SETTINGS).map(
    (pair) => `${pair.question} - ${tokensText(sentence, pair.tokens)}`,
  );
}

/** Under each sentence, `focus => a pair that is offered`. */
const CASES = `
The council closed the old bridge in 2019 because the river had damaged two piers.
council => Who closed the old bridge? - The council
bridge => What did the council close? - the old bridge
2019 => When did the council close the old bridge? - in 2019
old => What kind of bridge did the council close? - old
two => How many piers had the river damaged? - two
damaged => Why did the council close the old bridge? - because the river had damaged two piers
river piers => What had damaged two piers? - the river

A storm destroyed the rails and most of the deck.
deck => What did a storm destroy? - the rails and most of the deck

The farmers grow rice in Vietnam and sell it to traders.
farmers => Who grows rice? - The farmers
Vietnam => Where do the farmers grow rice? - in Vietnam
sell => Who sells it to traders? - The farmers

The letters were written by a soldier.
letters => What was written by a soldier? - The letters
soldier => Who were the letters written by? - a soldier

The minister said that the company's profits won't rise.
said => What did the minister say? - that the company's profits won't rise
profits => What will not rise? - the company's profits
company => Whose profits will not rise? - the company

President Anna Lindqvist wants to build a new airport.
President => What is Anna Lindqvist's title? - President
Anna => What is Lindqvist's first name? - Anna
build => What does President Anna Lindqvist want to do? - build a new airport
airport => What does President Anna Lindqvist want to build? - a new airport

They thanked the pilot, who landed the plane.
landed => What did the pilot land? - the plane

The tower is 300 metres tall.
300 => How tall is the tower? - 300 metres`;

describe('suggested pairs', () => {
  for (const [sentence, ...lines] of CASES.trim()
    .split('\n\n')
    .map((group) => group.split('\n'))) {
    for (const line of lines) {
      it(line, () => {
        const [focus, wanted] = line.split(' => ');
        const offered = offers(sentence, focus);
        assert.ok(offered.includes(wanted), offered.join(' | '));
      });
    }
  }

  it('does not take a condition for a fact', () => {
    assert.deepEqual(offers('The match will stop if the referee sees lightning.', 'referee'), []);
  });

  it('offers nothing for two words that no pair can join', () => {
    assert.deepEqual(offers('The dog barked, and the cat climbed a tree.', 'dog tree'), []);
  });

  it('offers nothing on a sentence of more than 150 tokens', () => {
    const withLength = (tokens: number) => offers(`The council closed the bridge${' .'.repeat(tokens - 5)}`, 'council');
    assert.equal(withLength(150)[0], 'Who closed the bridge? - The council');
    assert.deepEqual(withLength(151), []);
  });

  it('uses the word in every pair, on any sentence', () => {
    const word = fc.constantFrom(
      ...`the a council bridge Anna Berg closed was is has to of by in 2019 two old and who that not 's , " ( ) constructor`.split(
        ' ',
      ),
    );
    fc.assert(
      fc.property(fc.array(word, { minLength: 1, maxLength: 16 }), fc.nat(), (words, place) => {
        const sentence = sentenceOf(words.join(' '));
        const token = place % sentence.tokens.length;
        for (const { question, tokens } of suggestPairs(sentence, { token }, DEFAULT_SETTINGS)) {
          assert.match(question, /^(?:Wh|How).*\?$/);
          const { key, wordClass } = sentence.words[token];
          assert.ok(
            wordClass !== 'content' || tokens.includes(token) || question.toLowerCase().includes(key.slice(0, 4)),
          );
        }
      }),
    );
  });
});
