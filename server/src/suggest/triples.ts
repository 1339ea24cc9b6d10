import type { Sentence } from '../english/sentence';
import { type Block, isAccepted, isPlaced, pairsOf } from '../format/model';

/** A question, its sentence and its answers: what the rules and the ranker learn from. */
export interface Triple {
  question: string;
  sentence: Sentence;
  /** The writer's and the validators', or the adjudicator's where there is a ruling. */
  answers: (readonly number[])[];
}

export function triplesOf(block: Block): Triple[] {
  return pairsOf(block).flatMap((pair) => {
    const voices = pair.ruling?.verdict === 'answered' ? [pair.ruling] : [pair, ...pair.judgements];
    const answers = voices.flatMap((voice) => voice.answers.filter(isPlaced).map(({ tokens }) => tokens));
    return isAccepted(pair) && answers.length > 0
      ? [{ question: pair.question, sentence: block.sentence, answers }]
      : [];
  });
}
