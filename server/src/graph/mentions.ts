import { alignmentOf } from '../format/alignment';
import { type Block, isAccepted, isPlaced, isSheet, type Pair, pairsOf } from '../format/model';

/** The parts of the sentence that one pair names. */
export interface Mention {
  /** Its index in `pairsOf(block)`. */
  index: number;
  pair: Pair;
  /** For each word of the question, its token, or -1. */
  aligned: readonly number[];
  /** The tokens of each answer: the adjudicator's alone, or the writer's and then the validators'. Never empty. */
  answers: (readonly number[])[];
}

/** The answered pairs that nobody rejected. A validation sheet has none, so that its graph gives nothing away. */
export function mentionsOf(block: Block): Mention[] {
  if (isSheet(block)) return [];
  return pairsOf(block).flatMap((pair, index) => {
    if (!isAccepted(pair)) return [];
    const ruled = pair.ruling?.answers.filter(isPlaced) ?? [];
    const given = ruled.length > 0 ? ruled : [pair, ...pair.judgements].flatMap(({ answers }) => answers);
    const answers = given.filter(isPlaced).map(({ tokens }) => tokens);
    return answers.length > 0 ? [{ index, pair, aligned: alignmentOf(block.sentence, pair).tokens, answers }] : [];
  });
}
