import type { Sentence } from '../text/sentence';
import { isContent } from '../text/words';
import type { SpanScores } from './model';

/** An answer's content words, or all its words if it has none. */
function coreOf({ words }: Sentence, tokens: readonly number[]): readonly number[] {
  const core = tokens.filter((token) => isContent(words[token]));
  return core.length > 0 ? core : tokens;
}

/** From 0 to 1: how nearly the reader gives this very answer. It is the F1 that the reader expects against it. */
export function agreementWith(sentence: Sentence, { spans }: SpanScores, answer: readonly number[]): number {
  const core = coreOf(sentence, answer);
  return spans.reduce((sum, { span: [start, end], probability }) => {
    const shared = core.filter((token) => start <= token && token < end).length;
    const own = Math.max(shared, sentence.words.slice(start, end).filter(isContent).length);
    return sum + (probability * 2 * shared) / (own + core.length);
  }, 0);
}

/** Below this an answer is flagged. `npm run evaluate -- meaning` gives the rates that it was chosen by. */
export const LEAST_FIT = 0.03;

/**
 * From 0 to 1: how likely it is that a person would give any of these words as the answer. The reader is asked twice,
 * for whole spans and for single words, since it is seldom wrong both ways.
 */
export function fitOf(sentence: Sentence, { spans, inAnswer }: SpanScores, answer: readonly number[]): number {
  const core = coreOf(sentence, answer);
  const touching = spans.filter(({ span: [start, end] }) => core.some((token) => start <= token && token < end));
  return Math.sqrt(
    touching.reduce((sum, { probability }) => sum + probability, 1e-4) *
      Math.max(...core.map((token) => inAnswer[token])),
  );
}
