import type { Sentence } from '../english/sentence';
import type { Span } from '../english/tokens';
import { headOf } from '../english/tree';
import type { Clues } from './clues';
import { headChoice } from './head-choice';
import type { Network } from './network';
import type { Rules } from './rules';
import { spanChoice, spansAround } from './span-choice';

export interface Ranker {
  rules: Rules;
  heads: Network;
  spans: Network;
}

export interface RankedSpan {
  span: Span;
  head: number;
  /** The estimated chance that a person gives this answer, with or without an article. */
  score: number;
}

const MOST_HEADS = 5;
/** Relative to the best head. */
const LEAST_HEAD_SHARE = 0.02;
const LEAST_HEADS = 3;

/** Spans that differ only by articles, or by which occurrence they are, offer the same words. */
function wordingOf({ words }: Sentence, [start, end]: Span): string {
  let wording = '';
  for (let token = start; token < end; token++) {
    const { key } = words[token];
    if (key !== 'the' && key !== 'a' && key !== 'an') wording += ` ${key}`;
  }
  return wording;
}

/** Best first. `weights` scales the chance of each token as the answer's head. */
export function rankSpans({ rules, heads, spans }: Ranker, clues: Clues, weights?: readonly number[]): RankedSpan[] {
  const likeliest = heads
    .probabilities(headChoice(clues, rules))
    .map((chance, head) => ({ chance: chance * (weights?.[head] ?? 1), head }))
    .sort((a, b) => b.chance - a.chance)
    .filter(
      ({ chance }, at, [best]) => at < LEAST_HEADS || (at < MOST_HEADS && chance > LEAST_HEAD_SHARE * best.chance),
    );
  const scored = likeliest.flatMap(({ chance, head }) => {
    const around = spansAround(clues, head);
    const shares = spans.probabilities(spanChoice(clues, head, around));
    return around.map((span, at): RankedSpan => ({ span, head, score: chance * shares[at] }));
  });
  const byWording = new Map<string, RankedSpan>();
  for (const ranked of scored.sort((a, b) => b.score - a.score)) {
    const wording = wordingOf(clues.sentence, ranked.span);
    const likelier = byWording.get(wording);
    if (likelier) likelier.score += ranked.score;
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
  const chances = heads.probabilities(headChoice(clues, rules));
  return sets.map((tokens) => {
    if (tokens.length === 0) return 0;
    const head = headOf(clues.parse, tokens);
    const own: Span = [tokens[0], tokens[tokens.length - 1] + 1];
    const options = [own, ...spansAround(clues, head).filter(([start, end]) => start !== own[0] || end !== own[1])];
    const wording = wordingOf(clues.sentence, own);
    const shares = spans.probabilities(spanChoice(clues, head, options));
    const alike = shares.filter((_, at) => wordingOf(clues.sentence, options[at]) === wording);
    return chances[head] * alike.reduce((sum, share) => sum + share, 0);
  });
}
