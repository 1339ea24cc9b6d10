import type { Sentence } from '../english/sentence';
import type { Span } from '../english/tokens';
import { headOf } from '../english/tree';
import type { Clues } from './clues';
import { headChoice } from './head-choice';
import type { Network } from './network';
import type { Rules } from './rules';
import { spanChoice, spansAround } from './span-choice';
import { isArticle } from './traits';

export interface Ranker {
  rules: Rules;
  heads: Network;
  spans: Network;
}

export interface RankedSpan {
  span: Span;
  head: number;
  /** From 0 to 1: its share of the ranker's belief, with or without an article. */
  score: number;
}

const MOST_HEADS = 5;
/** Relative to the best head. */
const LEAST_HEAD_SHARE = 0.02;
const LEAST_HEADS = 3;
/** Among the spans of one head. */
const LEAST_SPAN_SHARE = 0.001;

/** Spans that differ only by articles, or by which occurrence they are, offer the same words. */
function wordingOf({ words }: Sentence, [start, end]: Span): string {
  let wording = '';
  for (let token = start; token < end; token++) {
    if (!isArticle(words[token])) wording += ` ${words[token].key}`;
  }
  return wording;
}

/** The tokens that are worth scoring as heads: the likely kinds, the root so that there is one, and any `others`. */
function possibleHeads({ traits, parse }: Clues, others: readonly number[] = []): number[] {
  return [...traits.keys()].filter(
    (token) => traits[token].canHead || parse.heads[token] < 0 || others.includes(token),
  );
}

/** Best first. `weights` scales the chance of each token as the answer's head. */
export function rankSpans({ rules, heads, spans }: Ranker, clues: Clues, weights?: readonly number[]): RankedSpan[] {
  const tokens = possibleHeads(clues);
  const likeliest = heads
    .probabilities(headChoice(clues, rules, tokens))
    .map((chance, at) => ({ chance: chance * (weights?.[tokens[at]] ?? 1), head: tokens[at] }))
    .sort((a, b) => b.chance - a.chance)
    .filter(
      ({ chance }, at, [best]) => at < LEAST_HEADS || (at < MOST_HEADS && chance > LEAST_HEAD_SHARE * best.chance),
    );
  const scored: RankedSpan[] = [];
  for (const { chance, head } of likeliest) {
    const around = spansAround(clues, head);
    spans.probabilities(spanChoice(clues, head, around)).forEach((share, at) => {
      if (share > LEAST_SPAN_SHARE) scored.push({ span: around[at], head, score: chance * share });
    });
  }
  const byWording = new Map<string, RankedSpan>();
  for (const ranked of scored.sort((a, b) => b.score - a.score)) {
    const wording = wordingOf(clues.sentence, ranked.span);
    const likelier = byWording.get(wording);
    if (likelier) likelier.score = Math.min(1, likelier.score + ranked.score);
    else byWording.set(wording, ranked);
  }
  return [...byWording.values()].sort((a, b) => b.score - a.score);
}

/** A set with a gap counts as the span from its first token to its last. */
export function scoreTokenSets(
  { rules, heads, spans }: Ranker,
  clues: Clues,
  sets: readonly (readonly number[])[],
): number[] {
  const tops = sets.map((tokens) => headOf(clues.parse, tokens));
  const possible = possibleHeads(clues, tops);
  const chances = heads.probabilities(headChoice(clues, rules, possible));
  return sets.map((tokens, set) => {
    if (tokens.length === 0) return 0;
    const head = tops[set];
    const own: Span = [tokens[0], tokens[tokens.length - 1] + 1];
    const options = [own, ...spansAround(clues, head).filter(([start, end]) => start !== own[0] || end !== own[1])];
    const wording = wordingOf(clues.sentence, own);
    const shares = spans.probabilities(spanChoice(clues, head, options));
    const alike = shares.filter((_, at) => wordingOf(clues.sentence, options[at]) === wording);
    return chances[possible.indexOf(head)] * alike.reduce((sum, share) => sum + share, 0);
  });
}
