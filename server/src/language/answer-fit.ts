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

// Both constants are rounded from a logistic regression of true against swapped answers, on the held-out articles.
/** Below this an answer is flagged. */
export const LEAST_FIT = 0.009;
const WEIGHT_OF_REPEATED_WORDS = 1 / 6;

/**
 * From 0 to 1: how likely it is that a person would give any of these words as the answer. It is less where they
 * only repeat the tokens that the question names.
 */
export function fitOf(
  sentence: Sentence,
  { spans }: SpanScores,
  named: readonly number[],
  answer: readonly number[],
): number {
  const core = coreOf(sentence, answer);
  const touching = spans.filter(({ span: [start, end] }) => core.some((token) => start <= token && token < end));
  const repeated = core.filter((token) => named.includes(token)).length / core.length;
  return touching.reduce((sum, { probability }) => sum + probability, 0) * WEIGHT_OF_REPEATED_WORDS ** repeated;
}
