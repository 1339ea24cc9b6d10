import { type Block, isPlaced, opensWithQuestionWord, type Pair, pairsOf } from '../format/model';
import { classOf, isDisagreement, isFilled, isFullyJudged } from './opinions';
import { hasConflict } from './notes';

/**
 * Where a pair stands. Counts and the gold set select by this. Graphs and pay cannot wait for a ruling, so they ask
 * `isChallenged`. A draft is no pair until it is accepted: see `format/drafts.ts`.
 */
export type Status = 'unanswered' | 'unjudged' | 'disputed' | 'accepted' | 'rejected';

/** Why a disputed pair waits for the lead. */
export type Dispute = 'conflict' | 'disagreement' | 'reopened' | 'answer-not-in-sentence';

/** A corpus marks each pair of a sentence that has an open conflict. */
type PairOfCorpus = Pair & { hasSentenceConflict?: boolean };

export function markSentenceConflict(block: Block): void {
  if (hasConflict(block)) for (const pair of pairsOf<PairOfCorpus>(block)) pair.hasSentenceConflict = true;
}

export function disputeOn(pair: PairOfCorpus): Dispute | undefined {
  const { ruling, judgements, answers } = pair;
  if (hasConflict(pair) || pair.hasSentenceConflict) return 'conflict';
  if (ruling)
    return !isFilled(ruling) ? 'reopened' : ruling.answers.every(isPlaced) ? undefined : 'answer-not-in-sentence';
  const agreement = judgements.length > 0 && answers.length > 0 ? classOf(pair) : undefined;
  if (agreement === 'allAgree') return answers.every(isPlaced) ? undefined : 'answer-not-in-sentence';
  const allReject = isFullyJudged(pair) && judgements.every(({ verdict }) => verdict !== 'answered');
  return agreement && !allReject ? 'disagreement' : undefined;
}

/** It is disputed, or its validators reject it and the lead has yet to confirm that. */
export function needsLead(pair: Pair): boolean {
  return disputeOn(pair) !== undefined || (!pair.ruling && isDisagreement(pair));
}

export function statusOf(pair: Pair): Status {
  if (disputeOn(pair)) return 'disputed';
  if (pair.ruling) return pair.ruling.verdict === 'answered' ? 'accepted' : 'rejected';
  if (pair.answers.length === 0) return 'unanswered';
  if (!isFullyJudged(pair)) return 'unjudged';
  return isValid(pair) ? 'accepted' : 'rejected';
}

/** The adjudicator or, with no ruling, some validator says that the question is invalid or redundant. */
export function isChallenged({ judgements, ruling }: Pair): boolean {
  const deciding = isFilled(ruling) ? [ruling] : judgements;
  return deciding.some(({ verdict }) => verdict === 'invalid' || verdict === 'redundant');
}

/** The paper's "valid": every validator answered. A pair that nobody has judged counts. */
export function isValid(pair: Pair): boolean {
  return pair.judgements.every(({ verdict }) => verdict === 'answered');
}

/** The paper's filter. A pair that the adjudicator has rejected does not pass, whatever its validators said. */
export function passesFilter(pair: Pair): boolean {
  return pair.answers.length > 0 && isValid(pair) && !isChallenged(pair) && opensWithQuestionWord(pair.question);
}
