import type { Word } from '../english/words';
import { alignmentOf } from '../format/alignment';
import { type Block, isAccepted, isPlaced, isSheet, type Pair, pairsOf } from '../format/model';

/** The parts of the sentence that one pair names. */
export interface Mention {
  /** Its index in `pairsOf(block)`. */
  index: number;
  pair: Pair;
  /** The question's words, and for each its token, or -1. */
  words: readonly Word[];
  aligned: readonly number[];
  /** The tokens of each answer: the adjudicator's alone, or the writer's and then the validators'. Never empty. */
  answers: (readonly number[])[];
}

/** The answered pairs that nobody rejected. A validation sheet has none, so that its graph gives nothing away. */
export function mentionsOf(block: Block): Mention[] {
  if (isSheet(block)) return [];
  return pairsOf(block).flatMap((pair, index) => {
    if (!isAccepted(pair)) return [];
    const answers: (readonly number[])[] = [];
    for (const judge of pair.ruling?.answers.some(isPlaced) ? [pair.ruling] : [pair, ...pair.judgements]) {
      for (const answer of judge.answers) if (isPlaced(answer)) answers.push(answer.tokens);
    }
    if (answers.length === 0) return [];
    const { words, tokens } = alignmentOf(block.sentence, pair);
    return { index, pair, words, aligned: tokens, answers };
  });
}
