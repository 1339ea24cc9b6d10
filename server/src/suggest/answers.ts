import { readModel } from '../english/models';
import type { Sentence } from '../english/sentence';
import { indicesOf } from '../english/tokens';
import type { Settings } from '../settings';
import { cluesOf } from './clues';
import { decodeNetwork } from './network';
import { type Ranker, rankSpans, scoreTokenSets } from './ranker';
import { rulesFor } from './rule-file';

export interface SuggestedAnswer {
  tokens: number[];
  /** From 0 to 1: its share of the ranker's belief. */
  score: number;
}

let networks: Omit<Ranker, 'rules'> | undefined;

/** The shipped ranker, with the team's rules. The first call loads the models. */
export function rankerFor(settings: Settings): Ranker {
  networks ??= {
    heads: decodeNetwork(readModel('answer-heads.bin')),
    spans: decodeNetwork(readModel('answer-spans.bin')),
  };
  return { ...networks, rules: rulesFor(settings) };
}

/** Best first. The caller decides whether suggestions are allowed where it is. */
export function suggestAnswers(sentence: Sentence, question: string, settings: Settings): SuggestedAnswer[] {
  const ranked = rankSpans(rankerFor(settings), cluesOf(sentence, question));
  return ranked.map(({ span, score }) => ({ tokens: indicesOf(span), score }));
}

/** The score of each given answer, on the scale of `suggestAnswers`. */
export function scoreAnswers(
  sentence: Sentence,
  question: string,
  candidates: readonly (readonly number[])[],
  settings: Settings,
): number[] {
  return scoreTokenSets(rankerFor(settings), cluesOf(sentence, question), candidates);
}
