import { insertLinesAfter, writeAnswer } from '../../format/edits';
import { isSheet, verdictsOf } from '../../format/model';
import { printJudgement, printVerdict } from '../../format/print';
import { batchOf } from '../../format/syntax';
import { type Check, quoted } from '../check';
import { redundantWith } from '../fixes/pair-edits';

const EARLIER_QUESTIONS_OFFERED = 5;
const HOW = 'an answer, "!invalid", or "!redundant" and the other question.';

export const missingJudgement: Check = {
  code: 'missing-judgement',
  severity: 'warning',
  find({ block }, report) {
    const onSheet = isSheet(block);
    for (let at = 0; at < block.pairs.length; at++) {
      const pair = block.pairs[at];
      const verdicts = verdictsOf(pair);
      if (onSheet && verdicts.length === 0)
        report(pair, `This question is not judged. Below it, write "> name:" and ${HOW}`);
      for (let each = 0; each < verdicts.length; each++) {
        if (verdicts[each].verdict === 'pending') report(verdicts[each], `This question is not judged. Write ${HOW}`);
      }
    }
  },
  pairFixes({ block, finding }, pair) {
    const pending = verdictsOf(pair).find(({ line }) => line === finding.line);
    if (!pending) {
      const judge = block.pairs.flatMap(({ judgements }) => judgements).at(0)?.judge;
      if (judge === undefined) return [];
      const line = printJudgement({ judge, verdict: 'invalid', answers: [], comments: [] }, 'judgement');
      return [{ title: 'Mark as invalid', edits: [insertLinesAfter(block, pair.lastLine, [line])] }];
    }
    const { pairs } = batchOf(block, pair);
    // In the sheet's own order: ranking them would steer the judgement.
    const earlier = pairs.slice(0, pairs.indexOf(pair)).slice(-EARLIER_QUESTIONS_OFFERED);
    return [
      {
        title: 'Mark as invalid',
        edits: [writeAnswer(block, pending, printVerdict({ verdict: 'invalid', answers: [] }))],
      },
      ...earlier.map((other) => ({
        title: `Mark as redundant with ${quoted(other.question)}`,
        edits: [writeAnswer(block, pending, redundantWith(pairs, other))],
      })),
    ];
  },
};
