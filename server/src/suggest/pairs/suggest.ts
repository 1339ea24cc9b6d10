import { align } from '../../text/align';
import type { Sentence } from '../../text/sentence';
import { overlap } from '../../text/tokens';
import { isContent } from '../../text/words';
import { ratio } from '../../figures';
import type { LanguageModel } from '../../language/model';
import type { Candidate } from './candidate';
import { candidatesOf } from './generate';
import { roundTrip } from './round-trip';

export interface SuggestedPair {
  question: string;
  tokens: number[];
  /** From 0 to 1. It orders suggestions, and is not a probability. */
  score: number;
}

/** A word to cover, or with `other`, two words whose relation is missing. */
export interface Focus {
  token: number;
  other?: number;
}

/** Bounds the wait for a menu, on any sentence. */
const MOST_READ = 6;
/** Below this, the pairs read during development were mostly wrong parses. */
const LEAST_ROUND_TRIP = 0.2;

/** The candidates that weigh most and that the reader bears out, best first and each question once. */
async function bestBy(
  model: LanguageModel,
  sentence: Sentence,
  candidates: readonly Candidate[],
  weightOf: (candidate: Candidate) => number,
): Promise<SuggestedPair[]> {
  const weighed = candidates
    .map((candidate) => ({ candidate, weight: weightOf(candidate) * candidate.fluency }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight);
  const pairs = new Map<string, SuggestedPair>();
  for (const { candidate, weight } of weighed.slice(0, MOST_READ)) {
    const { question, tokens } = candidate;
    const trip = await roundTrip(model, sentence, candidate);
    if (trip >= LEAST_ROUND_TRIP && !pairs.has(question))
      pairs.set(question, { question, tokens, score: weight * Math.min(1, 0.6 + 0.6 * trip) });
  }
  return [...pairs.values()].sort((a, b) => b.score - a.score);
}

/** Whole pairs that use a word, or that have one of two words in the question and the other in the answer. */
export async function pairsAbout(
  model: LanguageModel,
  sentence: Sentence,
  { token, other }: Focus,
): Promise<SuggestedPair[]> {
  const candidates = await candidatesOf(model, sentence);
  return bestBy(model, sentence, candidates, ({ predicate, argument, named, tokens }) => {
    // A pair that states a relation of the word comes before one that only has it.
    const asked = (word: number): number => (word === predicate ? 1 : named.includes(word) ? 0.5 : 0);
    const answered = (word: number): number =>
      word === argument ? 1 : tokens.includes(word) ? 1 / Math.sqrt(tokens.length + 1) : 0;
    if (other === undefined) return Math.max(answered(token), 0.9 * asked(token));
    return Math.max(asked(token) * answered(other), asked(other) * answered(token));
  });
}

/**
 * Wh-questions to take the place of a yes/no question, an either-or question or a line with no question word. The
 * typed words only choose among the sentence's own pairs. `answer` is the writer's, and may be empty.
 */
export async function rewritesOf(
  model: LanguageModel,
  sentence: Sentence,
  typed: string,
  answer: readonly number[],
): Promise<SuggestedPair[]> {
  const { words, tokens: aligned } = align(sentence, typed);
  const contentOf = (tokens: readonly number[]): number[] =>
    [...new Set(tokens)].filter((token) => token >= 0 && isContent(sentence.words[token]));
  const mentioned = contentOf(aligned.some((token) => token >= 0) ? aligned : answer);
  const or = words.findIndex(({ key }, at) => key === 'or' && aligned[at] < 0 && !/^not?$/.test(words[at + 1]?.key));
  const wanted = contentOf([...answer, ...(or < 0 ? [] : [aligned[or - 1], ...aligned.slice(or + 1, or + 3)])]);
  const opening = words.find(({ wordClass }) => wordClass === 'question-word')?.key;

  const candidates = await candidatesOf(model, sentence, new Set(mentioned));
  return bestBy(model, sentence, candidates, ({ question, predicate, argument, named, tokens, kind }) => {
    const used = contentOf([...named, ...tokens]);
    const shared = mentioned.filter((token) => used.includes(token)).length;
    const has = (is: boolean, otherwise: number): number => (is ? 1 : otherwise);
    // The factors only order the menu, and were set by reading it.
    return (
      ratio(shared, mentioned.length) ** 1.5 *
      (0.7 + 0.3 * ratio(shared, used.length)) *
      has(mentioned.includes(predicate), 0.8) *
      has(mentioned.includes(argument) || wanted.includes(argument), 0.75) *
      has(wanted.includes(argument) || (overlap(wanted, tokens) && tokens.length < 5), 0.7) *
      has(question.toLowerCase().startsWith(`${opening} `), 0.7) *
      has(kind === 'core', kind === 'setting' || wanted.includes(argument) ? 0.9 : 0.6) *
      has(argument < predicate, 0.95)
    );
  });
}
