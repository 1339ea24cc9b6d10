import { answerOf } from '../../format/answers';
import { type Check, quoted } from '../check';
import { addAnswers } from '../fixes/pair-edits';

export const missingAnswer: Check = {
  code: 'missing-answer',
  severity: 'warning',
  find({ questions }, report) {
    for (let at = 0; at < questions.length; at++) {
      const { pair } = questions[at];
      if (pair.answers.length === 0) report(pair, 'This question has no answer. Add " - " and words of the sentence.');
    }
  },
  async pairFixes({ block, suggester }, pair) {
    return (await suggester.answers(pair.question)).map((tokens) => {
      const answer = answerOf(block.sentence, tokens);
      return { title: `Answer ${quoted(answer.source)}`, edits: [addAnswers(block, pair, [answer])] };
    });
  },
};
