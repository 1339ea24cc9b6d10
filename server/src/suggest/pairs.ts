import type { Sentence } from '../english/sentence';
import type { Settings } from '../settings';
import { analyse } from './questions/analysis';
import { type Draft, LEAST_TRUST } from './questions/draft';
import { tokensOf } from './questions/nodes';
import { supportFor } from './questions/support';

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

const MOST_PAIRS = 3;
/** Bounds the round trips, on any sentence. */
const MOST_JUDGED = 8;
const LEAST_SUPPORT = 0.3;

/** How much a draft is about the focus: 1 if it states a relation of that word, and 0 if it does not use it. */
function relevance({ about, head, named, answer }: Draft, { token, other }: Focus): number {
  const weight = (word: number, nodes: Draft['named'], centre: Draft['head']): number =>
    centre.token === word ? 1 : nodes.some((node) => node.token === word) ? 0.6 : 0;
  const asked = (word: number): number => weight(word, named, about);
  const answered = (word: number): number =>
    weight(word, answer, head) * (answer.length > 6 && head.token !== word ? 0.5 : 1);
  if (other === undefined) return Math.max(answered(token), 0.9 * asked(token));
  return Math.max(asked(token) * answered(other), asked(other) * answered(token));
}

/** The best of the sentence's drafts that the learned rules bear out, scored by their quality times their `weight`. */
export function pairsWeighedBy(
  sentence: Sentence,
  weight: (draft: Draft) => number,
  settings: Settings,
): SuggestedPair[] {
  return analyse(sentence)
    .drafts.map((draft) => ({ draft, prior: weight(draft) * draft.trust }))
    .filter(({ prior }) => prior > 0)
    .sort((a, b) => b.prior - a.prior)
    .slice(0, MOST_JUDGED)
    .flatMap(({ draft: { question, answer, head }, prior }) => {
      const support = supportFor(sentence, { question, head: head.token }, settings);
      return support >= LEAST_SUPPORT
        ? [{ question, tokens: tokensOf(answer), score: prior * (0.6 + 0.4 * support) }]
        : [];
    });
}

/** Best first, with each question once. */
export function bestOf(pairs: readonly SuggestedPair[]): SuggestedPair[] {
  return pairs
    .toSorted((a, b) => b.score - a.score)
    .filter(({ question }, at, all) => all.findIndex((other) => other.question === question) === at);
}

/** Whole pairs that use a word, or that have one of two words in the question and the other in the answer. Best first. */
export function suggestPairs(sentence: Sentence, focus: Focus, settings: Settings): SuggestedPair[] {
  return bestOf(
    pairsWeighedBy(sentence, (draft) => (draft.trust >= LEAST_TRUST ? relevance(draft, focus) : 0), settings),
  ).slice(0, MOST_PAIRS);
}
