import type { WrittenPair } from '../../format/syntax';
import type { Check, FixContext } from '../check';
import type { Fix } from '../finding';
import { removeFix, replaceFix, rewordFix } from '../fixes/pair-edits';
import { requestAsQuestion } from '../fixes/requests';

export async function whQuestionFixes({ block, suggester }: FixContext, pair: WrittenPair): Promise<Fix[]> {
  const asked = requestAsQuestion(pair.question);
  if (asked) return [...rewordFix(block, pair, asked), ...removeFix(block, pair)];
  return [
    ...(await suggester.rewrites(pair)).flatMap((other) => replaceFix(block, pair, other)),
    ...removeFix(block, pair),
  ];
}

export const yesNoQuestion: Check = {
  code: 'yes-no-question',
  severity: 'error',
  find({ questions }, report) {
    for (let at = 0; at < questions.length; at++) {
      if (questions[at].kind !== 'yes-no') continue;
      report(questions[at].pair, 'A yes/no question is not valid. Ask who, what, when, where, why or how.');
    }
  },
  pairFixes: whQuestionFixes,
};
