import { isChallenged } from '../../corpus/status';
import type { ParsedSentence } from '../../language/model';
import { type Block, isPlaced, pairsOf } from '../../format/model';

/** A question, its sentence and its answers: what the rules learn from. */
export interface Triple {
  question: string;
  sentence: ParsedSentence;
  /** The writer's and the validators', or the adjudicator's where there is a ruling. */
  answers: (readonly number[])[];
}

export function triplesOf(block: Block, sentence: ParsedSentence): Triple[] {
  return pairsOf(block).flatMap((pair) => {
    const voices = pair.ruling?.verdict === 'answered' ? [pair.ruling] : [pair, ...pair.judgements];
    const answers = voices.flatMap((voice) => voice.answers.filter(isPlaced).map(({ tokens }) => tokens));
    return !isChallenged(pair) && answers.length > 0 ? [{ question: pair.question, sentence, answers }] : [];
  });
}
