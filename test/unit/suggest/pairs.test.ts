import assert from 'node:assert/strict';
import fc from 'fast-check';
import { occurrences, sentenceOf, tokensText } from '../../../server/src/text/sentence';
import { candidatesOf } from '../../../server/src/suggest/pairs/generate';
import { pairsAbout } from '../../../server/src/suggest/pairs/suggest';
import { model } from '../../support/service';

/** The pairs for one word, or for the relation between two. */
async function offers(text: string, words: string) {
  const sentence = sentenceOf(text);
  const [token, other] = words.split(' ').map((word) => occurrences(sentence, word)[0][0]);
  return (await pairsAbout(model, sentence, { token, other })).map(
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
farmers => Who grows rice in Vietnam? - The farmers
Vietnam => Where do the farmers grow rice? - in Vietnam
sell => Who sells it to traders? - The farmers

The letters were written by a soldier.
letters => What was written? - The letters
soldier => Who were the letters written by? - a soldier

The minister said that the company's profits won't rise.
said => What did the minister say? - the company's profits won't rise
profits => What will not rise, according to the minister? - the company's profits
company => Whose profits will not rise, according to the minister? - the company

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
      it(line, async () => {
        const [focus, wanted] = line.split(' => ');
        const offered = await offers(sentence, focus);
        assert.ok(offered.includes(wanted), offered.join(' | '));
      });
    }
  }

  it('offers nothing for two words that no pair can join', async () => {
    assert.deepEqual(await offers('The dog barked, and the cat climbed a tree.', 'dog tree'), []);
  });

  it('offers nothing on a sentence of more than 150 tokens', async () => {
    const withLength = (tokens: number) => offers(`The council closed the bridge${' .'.repeat(tokens - 5)}`, 'council');
    assert.match((await withLength(150))[0], /^Who closed the bridge/);
    assert.deepEqual(await withLength(151), []);
  });
});

async function allPairs(text: string) {
  const sentence = sentenceOf(text);
  return (await candidatesOf(model, sentence)).map(
    ({ question, tokens }) => `${question} - ${tokensText(sentence, tokens)}`,
  );
}

describe('the pairs that a sentence can give', () => {
  // A sentence, a verb whose clause it does not assert, and what every question with that verb must keep.
  for (const [sentence, verb, governor] of [
    ['The match will stop if the referee sees lightning.', /\bsees?\b/, /\b(?:if|might)\b/],
    ['The minister denied that he took the money.', /\bt(?:ook|ake)\b/, /den(?:y|ied)/],
    ['The climber nearly reached the summit.', /\breach/, /nearly/],
    ['Nobody signed the contract on Monday.', /^What|^When/, /nobody/],
    ['The firm pretended to repay the loan.', /\brepay/, /pretend/],
    ['It is false that he stole the car.', /\bstole|steal/, /false/],
    ['Had the dam held, the village would have survived.', /\bsurviv/, /would/],
    ['Rumour: the mayor sold the park.', /\bs(?:old|ell)\b/, /rumour/i],
    ['We need a nurse who speaks Polish.', /\bspeak/, /need/],
    ['In the event of a fire, leave the building and wait in the yard.', /\b(?:leave|wait)\b/, /fire/],
    ['She left without paying the bill.', /\bpa(?:y|id)/, /without/],
    ['The guard stopped him from opening the gate.', /\bopen/, /stop/],
    ['The police said that the driver ran away.', /\br[au]n\b/, /police|sa(?:y|id)/],
  ] as const) {
    it(`keep ${governor} in "${sentence}"`, async () => {
      const pairs = (await allPairs(sentence)).filter((pair) => verb.test(pair.split(' - ')[0]));
      assert.ok(pairs.length > 0);
      for (const pair of pairs) assert.match(pair, governor);
    });
  }

  for (const [sentence, wrong] of [
    ['The mice were fed a high-fat diet for ten weeks and weighed daily.', /^Who weighed|did the mice weigh/],
    ['If only we had booked the tickets.', /book/],
    ['It is unlikely that the talks will resume in May.', /unlikely it/],
    ['Analysts expect the carmaker to report a loss.', /expect to the/],
    ['Tariq texted to say that he was late.', /texteds|aim/],
    ['Patients had a greater risk than their siblings.', /have than/],
  ] as const) {
    it(`do not include ${wrong} for "${sentence}"`, async () => {
      assert.deepEqual(
        (await allPairs(sentence)).filter((pair) => wrong.test(pair)),
        [],
      );
    });
  }

  it('are wh-questions that do not hold their answer, on any words', async () => {
    const word = fc.constantFrom(
      ...`the a council bridge Anna Berg closed was is has to of by in 2019 two old and who that not 's , " ( ) : it constructor`.split(
        ' ',
      ),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(word, { minLength: 1, maxLength: 16 }), async (words) => {
        const sentence = sentenceOf(words.join(' '));
        for (const { question, tokens, named, argument } of await candidatesOf(model, sentence)) {
          assert.match(question, /^(?:Wh|How).*\?$/);
          assert.ok(
            tokens.length > 0 && tokens.every((token) => token in sentence.tokens) && !named.includes(argument),
          );
        }
      }),
    );
  });
});
