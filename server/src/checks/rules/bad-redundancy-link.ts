import { writeAnswer } from '../../format/edits';
import { distance } from 'fastest-levenshtein';
import { linkedPair, questionKey } from '../../format/links';
import { verdictsOf } from '../../format/model';
import type { WrittenJudgement, WrittenPair } from '../../format/syntax';
import { batchOf } from '../../format/syntax';
import { type Check, quoted } from '../check';
import { redundantWith } from '../fixes/pair-edits';

const QUESTIONS_OFFERED = 5;

function faultOf(
  pairs: readonly WrittenPair[],
  pair: WrittenPair,
  { judge, link }: WrittenJudgement,
): string | undefined {
  if (!link) return 'After "!redundant", write the question that this one repeats.';
  const other = linkedPair(pairs, link);
  if (!other) return `${quoted(link)} is no question of this batch. Name the one that this repeats.`;
  if (other === pair) return 'A question cannot be redundant with itself. Name the one that it repeats.';
  const back = other.line > pair.line ? verdictsOf(other).find((each) => each.judge === judge)?.link : undefined;
  return back && linkedPair(pairs, back) === pair
    ? 'These two questions are each marked redundant with the other, so neither would be kept. Answer one.'
    : undefined;
}

export const badRedundancyLink: Check = {
  code: 'bad-redundancy-link',
  severity: 'error',
  find({ block }, report) {
    for (const { pairs } of block.batches) {
      for (let at = 0; at < pairs.length; at++) {
        const verdicts = verdictsOf(pairs[at]);
        for (let each = 0; each < verdicts.length; each++) {
          const fault = verdicts[each].verdict === 'redundant' && faultOf(pairs, pairs[at], verdicts[each]);
          if (fault) report(verdicts[each], fault);
        }
      }
    }
  },
  pairFixes({ block, finding }, pair) {
    const judgement = verdictsOf(pair).find(({ line }) => line === finding.line);
    if (!judgement) return [];
    const { pairs } = batchOf(block, pair);
    const typed = questionKey(judgement.link || pair.question);
    return pairs
      .filter((other) => other !== pair)
      .map((other) => ({ other, apart: distance(typed, questionKey(other.question)) }))
      .sort((a, b) => a.apart - b.apart)
      .slice(0, QUESTIONS_OFFERED)
      .map(({ other }) => ({
        title: `Link to ${quoted(other.question)}`,
        edits: [writeAnswer(block, judgement, redundantWith(pairs, other))],
      }));
  },
};
