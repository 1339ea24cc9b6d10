import assert from 'node:assert/strict';
import fc from 'fast-check';
import { sentenceOf, tokensText } from '../../../server/src/text/sentence';
import { DEFAULT_SETTINGS } from '../../../server/src/settings';
import { suggestAnswers, UNANSWERABLE } from '../../../server/src/suggest/answers/answers';
import { model } from '../../support/service';

const sentence = sentenceOf(
  'Engineers from the port authority inspected twelve pillars on Monday and found deep cracks.',
);
const answersTo = async (question: string, within = sentence, settings = DEFAULT_SETTINGS) =>
  (await suggestAnswers(model, within, question, settings)).answers;
const suggested = async (question: string, within = sentence) =>
  (await answersTo(question, within)).map(({ tokens }) => tokensText(within, tokens));

describe('suggested answers', () => {
  for (const [question, answer] of [
    ['Who inspected the pillars?', /^Engineers/],
    ['How many pillars?', /^twelve$/],
    ['When were the pillars inspected?', /^(on )?Monday$/],
    ['What did the engineers find?', /^(deep )?cracks$/],
    ['what kind of cracks', /^deep$/],
    ['The engineers are from where?', /port authority$/],
  ] as const) {
    it(`answers "${question}"`, async () => assert.match((await suggested(question))[0], answer));
  }

  it('offers the same words once, with or without an article', async () => {
    assert.equal(
      (await suggested('Where are the engineers from?')).filter((text) => /^(the )?port authority$/.test(text)).length,
      1,
    );
  });

  it('tells two occurrences apart', async () => {
    const twice = sentenceOf('The dog chased the dog.');
    const [[subject], [object]] = [
      await answersTo('What chased something?', twice),
      await answersTo('What was chased?', twice),
    ];
    assert.deepEqual([subject.head, object.head], [1, 4]);
  });

  it('keeps an amount with its currency', async () => {
    assert.match((await suggested('How much is the fare?', sentenceOf('The fare is $12 each way.')))[0], /^\$12/);
  });

  it('says when the sentence has no answer', async () => {
    const isDenied = async (question: string) =>
      (await suggestAnswers(model, sentence, question, DEFAULT_SETTINGS)).unanswerable >= UNANSWERABLE;
    assert.deepEqual([await isDenied('Who painted the ferry?'), await isDenied('Who found cracks?')], [true, false]);
  });

  it("follows a team's rules", async () => {
    const teamRules = 'Pattern: why VERB\n↓obj 90/90\nPattern: why: why VERB ?\n↓obj 90/90';
    const score = async (settings = DEFAULT_SETTINGS) =>
      (await answersTo('Why inspect?', sentence, settings)).find(({ head }) => head === 7)!.score;
    assert.ok((await score({ ...DEFAULT_SETTINGS, teamRules })) > (await score()));
  });

  it('gives ordered chances over real tokens for any sentence and question', async () => {
    const word = fc.oneof(
      fc.string({ unit: 'grapheme', maxLength: 4 }),
      fc.constantFrom(...'who what how many of is the 1999 ? , ran bridge'.split(' ')),
    );
    const text = fc.array(word, { maxLength: 30 }).map((words) => words.join(' '));
    await fc.assert(
      fc.asyncProperty(text, text, async (written, question) => {
        const any = sentenceOf(written);
        const answers = await answersTo(question, any);
        assert.equal(answers.length > 0, any.tokens.length > 0);
        answers.forEach(({ tokens, score }, at) => {
          assert.ok(score >= 0 && score <= (answers[at - 1]?.score ?? 1));
          assert.ok(tokens.length > 0 && tokens.every((token) => token in any.tokens));
        });
      }),
      { numRuns: 50 },
    );
  });

  it('answers at the limits of sentence and question length', async () => {
    assert.ok(
      (await suggested(`What ${'pier of the '.repeat(80)}?`, sentenceOf('pier of the bridge '.repeat(250)))).length > 0,
    );
  });
});
