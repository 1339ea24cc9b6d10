import { type Block, isAccepted, isValid, type Pair, pairNumbers, passesFilter } from '../format/model';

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

/** The pairs that are finished and accepted. Where there is a ruling, it is the pair's answer and its only judgement. */
export function adjudicatedBlock<B extends Block>(block: B): B {
  return withPairs(block, (pair) => {
    const { ruling } = pair;
    const decided = ruling?.verdict === 'answered' && { answers: ruling.answers, judgements: [ruling] };
    if (!decided && !(pair.answers.length > 0 && isValid(pair) && isAccepted(pair))) return undefined;
    return { ...pair, ...decided, ruling: undefined };
  });
}
