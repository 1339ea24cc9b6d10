import { type Block, isPlaced, type Pair, pairNumbers } from '../format/model';
import { disputeOn, passesFilter, statusOf } from './status';

/** A block with some pairs changed or gone. The rest keep their numbers, and a batch that loses all its pairs goes. */
function withPairs<B extends Block>(block: B, select: (pair: Pair) => Pair | undefined): B {
  const batches = block.batches.flatMap((batch) => {
    const numbers = pairNumbers(batch);
    let previous = -1;
    const pairs = batch.pairs.flatMap((pair, at) => {
      const kept = select(pair);
      if (!kept) return [];
      const number = numbers[at] === previous + 1 ? undefined : numbers[at];
      previous = numbers[at];
      return { ...kept, number };
    });
    return pairs.length > 0 || batch.pairs.length === 0 ? { ...batch, pairs } : [];
  });
  return { ...block, batches };
}

/** The pairs that the paper's filter keeps. */
export function filteredBlock<B extends Block>(block: B): B {
  return withPairs(block, (pair) => (passesFilter(pair) ? pair : undefined));
}

const REASONS = {
  unanswered: 'Questions with no answer',
  unjudged: 'Pairs that still wait for a validator',
  rejected: 'Rejected pairs',
  disagreement: 'Disagreements with no ruling',
  reopened: 'Pairs whose ruling was reopened',
  conflict: 'Pairs with an open conflict',
  'answer-not-in-sentence': 'Pairs whose answer or ruling is not in the sentence',
};

/** Why a pair is not gold, if it is not. Where nobody in the corpus judges, a writer's answer is the last word. */
export function reasonAgainst(pair: Pair, isJudged: boolean): string | undefined {
  const status = statusOf(pair);
  if (status === 'unjudged' && !isJudged)
    return pair.answers.every(isPlaced) ? undefined : REASONS['answer-not-in-sentence'];
  return status === 'accepted'
    ? undefined
    : REASONS[status === 'disputed' ? (disputeOn(pair) ?? 'disagreement') : status];
}

/** The accepted pairs. Where there is a ruling, it is the pair's answer and its only judgement. */
export function adjudicatedBlock<B extends Block>(block: B, isJudged: boolean): B {
  return withPairs(block, (pair) => {
    const { ruling } = pair;
    if (reasonAgainst(pair, isJudged)) return undefined;
    return ruling ? { ...pair, answers: ruling.answers, judgements: [ruling], ruling: undefined } : pair;
  });
}
