import { openTargets } from '../corpus/coverage';
import { total } from '../figures';
import { isChallenged } from '../corpus/status';
import type { Batch, Block, Pair } from '../format/model';
import type { Settings } from '../settings';
import { isFilled, isFullyJudged } from '../corpus/opinions';
import { evenShares, targetGroups } from './targets';

// Section 2's incentives, in cents.

export type Rates = Settings['pay'];

/** It has a finished pair, and one for each target word. */
export function isWritten(block: Block, { targets, pairs }: Batch): boolean {
  const finished = pairs.filter(({ answers }) => answers.length > 0);
  return finished.length > 0 && openTargets(block, { targets, pairs: finished }).length === 0;
}

/** The k-th extra pair earns `step` × (k + 1). */
function bonus(extraPairs: number, step: number): number {
  return (step * extraPairs * (extraPairs + 3)) / 2;
}

/** A whole sentence is paid as its groups of target words would be, with its extra pairs shared among them. */
export function writerPay(block: Block, batch: Batch, rates: Rates): number {
  if (!isWritten(block, batch)) return 0;
  const groups = batch.targets.length > 0 ? [batch.targets] : targetGroups(block.sentence);
  // Asking a third validator takes nothing back.
  const isJudged = (pair: Pair): boolean =>
    isFullyJudged(pair) || isFilled(pair.ruling) || pair.judgements.filter(isFilled).length > 1;
  const passed = batch.pairs.filter((pair) => isJudged(pair) && !isChallenged(pair));
  const extraPairs = Math.max(0, passed.length - groups.flat().length);
  return total(
    evenShares(extraPairs, groups.length),
    (extra) => rates.writerBatch + bonus(extra, rates.writerBonusStep),
  );
}

/** For a batch that the validator has finished. */
export function validatorPay(questions: number, rates: Rates): number {
  return (
    rates.validatorBatch + rates.validatorExtraQuestion * Math.max(0, questions - rates.validatorIncludedQuestions)
  );
}
