import assert from 'node:assert/strict';
import fc from 'fast-check';
import { sentenceOf, tokensText } from '../../../server/src/text/sentence';
import { DEFAULT_SETTINGS } from '../../../server/src/settings';
import { scoreAnswers, suggestAnswers } from '../../../server/src/suggest/answers/answers';

const sentence = sentenceOf(
  'Engineers from the port authority inspected twelve pillars on Monday and found deep cracks.',
);
const suggested = (question: string, within = sentence) =>
  suggestAnswers(within, question, DEFAULT_SETTINGS).map(({ tokens }) => tokensText(within, tokens));

describe('suggested answers', () => {
  for (const [question, answer] of [
    ['Who inspected the pillars?', /^Engineers/],
    ['How many pillars?', /^twelve$/],
    ['When were the pillars inspected?', /^(on )?Monday$/],
    ['What did the engineers find?', /^(deep )?cracks$/],
    ['what kind of cracks', /^deep$/],
    ['The engineers are from where?', /port authority$/],
  ] as const) {
    it(`answers "${question}"`, () => assert.match(suggested(question)[0], answer));
  }

  it('offers the same words once, with or without an article', () => {
    assert.equal(
      suggested('Where are the engineers from?').filter((text) => /^(the )?port authority$/.test(text)).length,
      1,
    );
  });

  it('tells two occurrences apart', () => {
    const twice = sentenceOf('The dog chased the dog.');
    const scores = (question: string) =>
      scoreAnswers(
        twice,
        question,
        [
          [0, 1],
          [3, 4],
        ],
        DEFAULT_SETTINGS,
      );
    const [subject, object] = [scores('What chased something?'), scores('What was chased?')];
    assert.ok(subject[0] > subject[1] && object[1] > object[0]);
  });

  it('scores any token set, with a gap or empty', () => {
    const [right, gapped, empty] = scoreAnswers(sentence, 'How many pillars?', [[6], [0, 13], []], DEFAULT_SETTINGS);
    assert.ok(right > 0.5 && gapped < 0.01 && empty === 0);
  });

  it("follows a team's rules", () => {
    const teamRules = 'Pattern: why VERB\n↓obj 90/90\nPattern: why: why VERB ?\n↓obj 90/90';
    const score = (settings = DEFAULT_SETTINGS) => scoreAnswers(sentence, 'Why inspect?', [[6, 7]], settings)[0];
    assert.ok(score({ ...DEFAULT_SETTINGS, teamRules }) > score());
  });

  it('gives ordered chances over real tokens for any sentence and question', () => {
    const word = fc.oneof(
      fc.string({ unit: 'grapheme', maxLength: 4 }),
      fc.constantFrom(...'who what how many of is the 1999 ? , ran bridge'.split(' ')),
    );
    const text = fc.array(word, { maxLength: 30 }).map((words) => words.join(' '));
    fc.assert(
      fc.property(text, text, (written, question) => {
        const any = sentenceOf(written);
        const answers = suggestAnswers(any, question, DEFAULT_SETTINGS);
        assert.equal(answers.length > 0, any.tokens.length > 0);
        answers.forEach(({ tokens, score }, at) => {
          assert.ok(score >= 0 && score <= (answers[at - 1]?.score ?? 1));
          assert.ok(tokens.length > 0 && tokens.every((token) => token in any.tokens));
        });
      }),
    );
  });

  it('answers at the limits of sentence and question length', () => {
    assert.ok(
      suggested(`What ${'pier of the '.repeat(80)}?`, sentenceOf('pier of the bridge '.repeat(250))).length > 0,
    );
  });
});
