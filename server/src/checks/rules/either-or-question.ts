import type { Check } from '../check';
import { whQuestionFixes } from './yes-no-question';

export const eitherOrQuestion: Check = {
  code: 'either-or-question',
  severity: 'error',
  find({ questions }, report) {
    for (let at = 0; at < questions.length; at++) {
      if (questions[at].kind !== 'either-or') continue;
      report(
        questions[at].pair,
        'This question offers its own answers. Ask who, what, when, where, why or how, with no choices.',
      );
    }
  },
  pairFixes: whQuestionFixes,
};
