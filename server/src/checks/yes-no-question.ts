import type { WrittenPair } from '../format/syntax';
import type { Check, Site } from './check';
import type { Fix } from './finding';
import { removeFix, replaceFix, rewordFix } from './pair-edits';
import { requestAsQuestion } from './requests';

export function whQuestionFixes({ block, advice }: Site, pair: WrittenPair): Fix[] {
  const asked = requestAsQuestion(pair.question);
  if (asked) return [...rewordFix(block, pair, asked), ...removeFix(block, pair)];
  return [...advice.whQuestions(pair).flatMap((other) => replaceFix(block, pair, other)), ...removeFix(block, pair)];
}

export const yesNoQuestion: Check = {
  code: 'yes-no-question',
  find({ questions }, report) {
    for (let at = 0; at < questions.length; at++) {
      if (questions[at].shape !== 'yes-no') continue;
      report(questions[at].pair, 'A yes/no question is not valid. Ask who, what, when, where, why or how.');
    }
  },
  pairFixes: whQuestionFixes,
};
