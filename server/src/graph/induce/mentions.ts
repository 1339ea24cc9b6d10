import { isChallenged } from '../../corpus/status';
import { overlap } from '../../text/tokens';
import type { Word } from '../../text/words';
import { alignmentOf } from '../../format/alignment';
import { type Answer, type Batch, type Block, isPlaced, isSheet, type Pair, pairsOf } from '../../format/model';

/** The parts of the sentence that one pair names. */
export interface Mention {
  /** Its index in `pairsOf(block)`. */
  index: number;
  pair: Pair;
  /** Whether another writer worked on the same target words, and so can outvote it. */
  hasCoWriter: boolean;
  /** The question's words, and for each its token, or -1. */
  words: readonly Word[];
  aligned: readonly number[];
  /** The tokens of the ruling's answers or, with no ruling, the writer's. Ascending. Only these can end its edge. */
  statedTokens: readonly number[];
  /** The tokens of each of those answers, and then of the validators'. Never empty. */
  answers: (readonly number[])[];
}

function placedAnswers(author: { answers: Answer[] } | undefined): (readonly number[])[] {
  return (author?.answers ?? []).filter(isPlaced).map(({ tokens }) => tokens);
}

/** A batch with no target words is about the whole sentence. */
function areCoWriters(a: Batch, b: Batch): boolean {
  if (a.writer === b.writer || a.pairs.length === 0 || b.pairs.length === 0) return false;
  if (a.targets.length === 0 || b.targets.length === 0) return true;
  return a.targets.some(({ tokens }) => b.targets.some((target) => overlap(tokens, target.tokens)));
}

/** The answered pairs that nobody rejected. A validation sheet has none, so that its graph gives nothing away. */
export function mentionsOf(block: Block): Mention[] {
  if (isSheet(block)) return [];
  const shared = new Set(
    block.batches
      .filter((batch) => block.batches.some((other) => areCoWriters(batch, other)))
      .flatMap(({ pairs }) => pairs),
  );
  return pairsOf(block).flatMap((pair, index) => {
    if (isChallenged(pair)) return [];
    const ruled = placedAnswers(pair.ruling);
    const stated = ruled.length > 0 ? ruled : placedAnswers(pair);
    if (stated.length === 0) return [];
    const statedTokens = [...new Set(stated.flat())].sort((a, b) => a - b);
    const judged = ruled.length > 0 ? [] : pair.judgements.flatMap(placedAnswers);
    const answers = [...stated, ...judged];
    const { words, tokens } = alignmentOf(block.sentence, pair);
    return { index, pair, hasCoWriter: shared.has(pair), words, aligned: tokens, statedTokens, answers };
  });
}
