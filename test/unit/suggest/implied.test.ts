import assert from 'node:assert/strict';
import { candidatesOf } from '../../../server/src/suggest/pairs/generate';
import { sentenceOf, tokensText } from '../../../server/src/text/sentence';
import { model } from '../../support/service';

async function pairsOf(text: string) {
  const sentence = sentenceOf(text);
  return (await candidatesOf(model, sentence)).map(
    ({ question, tokens }) => `${question} - ${tokensText(sentence, tokens)}`,
  );
}

describe('what a sentence implies', () => {
  for (const [sentence, wanted] of [
    ['The flood forced the villagers to leave their homes.', 'Who left their homes? - the villagers'],
    ['On Friday the mayor rang the police and closed the school.', 'When did the mayor close the school? - On Friday'],
    ['The captain ordered the crew to lower the boats.', 'Who was to lower the boats? - the crew'],
    ['The law allows tenants to keep pets.', 'Who might keep pets? - tenants'],
    [
      'The vet estimates that the foal weighs forty kilos.',
      'What weighs forty kilos, according to the vet? - the foal',
    ],
    ['To pair the speaker, hold the blue button.', 'How can you pair the speaker? - hold the blue button'],
    ['The report blames rising rents.', 'What is rising? - rents'],
    ['Several rivers, including the Tay, flooded.', 'What includes the Tay? - Several rivers'],
    ['The ferry sank in a storm, according to the coastguard.', /^Wh.* is this according to\? - the coastguard$/],
    ['The clerk was formally charged.', 'How was the clerk charged? - formally'],
    ['The puzzle gets solved every day.', /^What gets solved/],
    ['The race she ran in lasted two days.', 'What did she run in? - The race'],
    ['If the talks fail, the dockers will strike.', 'What might fail? - the talks'],
    ['The driver braked late, resulting in a crash.', 'What resulted in a crash? - The driver braked late'],
    ['It remains unclear why some people carry the virus.', 'What remains unclear? - why some people carry the virus'],
    ['The trouble is that the roof leaks water.', 'What leaks water? - the roof'],
  ] as const) {
    it(`is asked about in "${sentence}"`, async () => {
      const pairs = await pairsOf(sentence);
      assert.ok(
        pairs.some((pair) => (typeof wanted === 'string' ? pair === wanted : wanted.test(pair))),
        pairs.join(' | '),
      );
    });
  }

  // Each of these would state what its sentence denies, or leaves open.
  for (const [sentence, wrong] of [
    ['The tenant refused to pay the rent.', /^Who (?:paid|might pay|was to pay)/],
    ['The firm never managed to sell the ship.', /^(?:Who|What) (?:sold|might)/],
    ['Nobody saw the porter lock the door.', /^Who (?:locked|might)/],
    ['We had planned to visit Oslo, but the flight was cancelled.', /^Who (?:visited|might visit)/],
    ['A fall cost her the chance to run in the final.', /^Who (?:ran|might run|was to run)/],
    ['The grant would have enabled Ola to study in Rome.', /^Who (?:studied|might|was to)/],
    ['The poet died before he finished the book.', /^Who finished/],
    ['The box was too heavy to lift.', /lifted/],
    ['I thought I had locked the door.', /according to/],
    ['She hid the key so that her son would not take the car.', /^Who would not take/],
    ['If the dam begins to leak, the town will flood.', /^What leak/],
    ['There is no pill that cures colds.', /^What cures/],
    ['The runner nearly broke the record.', /^How/],
    ['The church was built in 1850 but later moved twice.', /^When .* moved.* - in 1850/],
    ['She flew to Rome on Monday and drove to Pisa on Friday.', /drive.* - on Monday|fly.* - on Friday/],
    ['No pets, including cats, are allowed.', /include/],
    ['Building the bridge proved impossible.', /was built/],
    ['The police ruled out that he was murdered.', /^Who was murdered/],
    ['The crew put out the fire just before it destroyed the house.', /^What (?:destroyed|did it destroy)/],
    ['Critics doubt the finding that coffee causes cancer.', /^What causes/],
    ['They failed to find a witness who saw the crash.', /^Who saw/],
    ['She started to write a novel but never finished it.', /^What did she write|^Who wrote/],
    ['Doctors ruled out a fractured skull.', /was fractured/],
    ['In 1990 he joined the army and later became a general.', /become.* - In 1990/],
    ['At noon he was arrested after robbing a bank.', /^When did he rob/],
    ['We will celebrate when we can afford it.', /^Who can afford/],
    ['She wondered how she could pay the rent.', /^Who could pay/],
    ['The judge overturned the order to demolish the house.', /^Who was to/],
    ['The firm helps customers save money.', /does the firm save/],
    ['The shares fell 3% to close at 12 dollars.', /meant to/],
    ['She stopped the car before hitting the child.', /^Who (?:hit|was to hit)/],
    ['The city will build a tunnel that links the islands.', /^What links/],
    ['She rejected the rumour: "The mayor sold the park."', /^Who sold/],
    ['If it rains, the match will stop.', /might rain/],
    ['Dry them away from direct sunlight.', / - away$/],
    ['Ann and Bo are getting married in May.', /married, getting/],
    ["Sorry I'm late, the bus took forever.", /something/],
    ['We found no significant difference.', /What kind of difference/],
  ] as const) {
    it(`does not include ${wrong} for "${sentence}"`, async () => {
      const pairs = await pairsOf(sentence);
      assert.ok(pairs.length > 0);
      assert.deepEqual(
        pairs.filter((pair) => wrong.test(pair)),
        [],
      );
    });
  }
});
