import { Features, slotOf, type Weights } from './hashing';
import type { Spelling } from './tagger';

// An arc-standard parser with a beam. A sentence of n words takes 2n - 1 moves, so time is linear on any input.

export const Move = { shift: 0, leftArc: 1, rightArc: 2 } as const;

export interface TaggedWords {
  spellings: readonly Spelling[];
  tags: readonly number[];
}

/** A finished part of the tree, on a stack that states share. Children are -1 where there are none. */
interface Subtree {
  head: number;
  start: number;
  leftmost: number;
  secondLeft: number;
  rightmost: number;
  secondRight: number;
  leftCount: number;
  rightCount: number;
  below: Subtree | undefined;
}

export interface State {
  top: Subtree;
  /** The first word that is not yet shifted. */
  next: number;
  score: number;
  move: number;
  previous: State | undefined;
}

function leaf(head: number, below: Subtree | undefined): Subtree {
  return {
    head,
    start: head,
    leftmost: -1,
    secondLeft: -1,
    rightmost: -1,
    secondRight: -1,
    leftCount: 0,
    rightCount: 0,
    below,
  };
}

const NOTHING = leaf(-1, undefined);

export const START: State = { top: NOTHING, next: 0, score: 0, move: -1, previous: undefined };

export function applyMove(state: State, move: number, score: number): State {
  const { top: right, next } = state;
  if (move === Move.shift) return { top: leaf(next, right), next: next + 1, score, move, previous: state };
  const left = right.below ?? NOTHING;
  const isLeft = move === Move.leftArc;
  const top: Subtree = {
    head: isLeft ? right.head : left.head,
    start: left.start,
    leftmost: isLeft ? left.head : left.leftmost,
    secondLeft: isLeft ? right.leftmost : left.secondLeft,
    rightmost: isLeft ? right.rightmost : right.head,
    secondRight: isLeft ? right.secondRight : left.rightmost,
    leftCount: isLeft ? right.leftCount + 1 : left.leftCount,
    rightCount: isLeft ? right.rightCount : left.rightCount + 1,
    below: left.below,
  };
  return { top, next, score, move, previous: state };
}

const features = new Features();

/** After Zhang and Nivre (2011): s0 is the top of the stack, and b0 the next word. The result is reused. */
export function moveFeatures({ spellings, tags }: TaggedWords, { top: s0, next }: State): Features {
  const w = (at: number): number => (at >= 0 && at < tags.length ? spellings[at].word : 0);
  const t = (at: number): number => (at >= 0 && at < tags.length ? tags[at] : -1);
  const s1 = s0.below ?? NOTHING;
  const s2 = s1.below ?? NOTHING;
  const [s0w, s0t, s1w, s1t, s2t] = [w(s0.head), t(s0.head), w(s1.head), t(s1.head), t(s2.head)];
  const [b0w, b0t, b1t] = [w(next), t(next), t(next + 1)];
  const gap = s0.head - s1.head;
  const distance = gap < 5 ? gap : gap < 10 ? 5 : 6;
  const both = s0t * 64 + s1t;
  const [s0lw, s1lw] = [w(s0.leftmost), w(s1.leftmost)];
  const f = features.clear();
  f.add(s0w)
    .add(s0t)
    .add(s0w, s0t)
    .add(s1w)
    .add(s1t)
    .add(s1w, s1t)
    .add(b0w)
    .add(b0t)
    .add(w(next + 1));
  f.add(both).add(s0w, s1w).add(both, s0w).add(both, s1w).add(s0t, b0t).add(s0w, b0t).add(s0t, b0w).add(s0w, b0w);
  f.add(both, b0t).add(both, b0w).add(both, s2t).add(s0w, s1t, b0t).add(s0t, b0t, b1t).add(s0t, b0w, b1t);
  f.add(both, b0t, b1t)
    .add(both, s2t, b0t)
    .add(s0t, b0t, b1t, t(next + 2))
    .add(both, w(s2.head));
  f.add(both, distance).add(s0w, distance).add(s1w, distance);
  f.add(both, t(s0.leftmost)).add(both, t(s0.rightmost)).add(both, t(s1.leftmost)).add(both, t(s1.rightmost));
  f.add(both, s0lw).add(s1w, s0lw).add(s0w, s0lw, s1t).add(both, s1lw).add(both, s0lw, s1lw);
  f.add(both, w(s1.rightmost)).add(s0t, w(s0.rightmost)).add(s0t, s0lw, b0t).add(s1w, t(s1.rightmost), s0t);
  f.add(both, t(s0.leftmost), t(s0.secondLeft)).add(s1t, s0lw, w(s0.secondLeft));
  f.add(s0t, t(s0.rightmost), t(s0.secondRight)).add(s1t, t(s1.leftmost), t(s1.secondLeft));
  f.add(both, t(s1.rightmost), t(s1.secondRight)).add(both, t(s0.leftmost), t(s1.leftmost));
  f.add(s0t, s0.leftCount).add(s0w, s0.leftCount).add(s0t, s0.rightCount);
  f.add(s1t, s1.leftCount).add(s1t, s1.rightCount).add(s1w, s1.rightCount);
  f.add(both, t(s0.start - 1), t(s0.start))
    .add(both, w(s1.start - 1))
    .add(s0t, t(next - 1), b0t);
  f.add(both, t(s0.head - 1), t(s1.head + 1)).add(s1t, s2t, s1lw, s0lw);
  f.add(s1t, w(s1.secondLeft), s1lw, b0t)
    .add(s0t, s0lw, w(s0.secondLeft), b0t)
    .add(both, s1lw, b0t)
    .add(both, s0lw, b0w);
  f.add(s0t, b0w, b1t, t(next + 2))
    .add(both, s0lw, distance)
    .add(both, s1.rightCount, s0lw)
    .add(both, w(s0.start), w(next - 1));
  f.add(both, spellings[s0.head]?.shape, spellings[s1.head]?.shape).add(s0t, spellings[next]?.shape, b0t);
  f.add(both, s2t, t(s2.below?.head ?? -1)).add(both, Number(next === tags.length), s2t, s1lw);
  return f.add(both, spellings[s0.head]?.suffixes[2] ?? 0).add(both, spellings[s1.head]?.suffixes[2] ?? 0);
}

const BEAM_WIDTH = 8;

/** The best states one move further on, best first. */
export function advance(weights: Weights, words: TaggedWords, beam: readonly State[]): State[] {
  const best: State[] = [];
  const consider = (state: State, move: number, score: number): void => {
    if (best.length === BEAM_WIDTH && score <= best[BEAM_WIDTH - 1].score) return;
    let at = Math.min(best.length, BEAM_WIDTH - 1);
    for (; at > 0 && best[at - 1].score < score; at--) best[at] = best[at - 1];
    best[at] = applyMove(state, move, score);
  };
  for (const state of beam) {
    const [shift, left, right] = moveScores(weights, words, state);
    if (state.next < words.tags.length) consider(state, Move.shift, state.score + shift);
    if ((state.top.below ?? NOTHING) === NOTHING) continue;
    consider(state, Move.leftArc, state.score + left);
    consider(state, Move.rightArc, state.score + right);
  }
  return best;
}

export function moveScores(weights: Weights, words: TaggedWords, state: State): [number, number, number] {
  const { hashes, length } = moveFeatures(words, state);
  let shift = 0;
  let left = 0;
  let right = 0;
  for (let at = 0; at < length; at++) {
    const slot = slotOf(weights, hashes[at]);
    shift += weights[slot];
    left += weights[slot + 1];
    right += weights[slot + 2];
  }
  return [shift, left, right];
}

/** Each word's head, and -1 for the one root. The tree is projective. */
export function attachWords(weights: Weights, words: TaggedWords): number[] {
  const heads = words.tags.map(() => -1);
  let beam = [START];
  for (let step = 1; step < 2 * heads.length; step++) beam = advance(weights, words, beam);
  for (let state = beam[0]; state.previous; state = state.previous) {
    if (state.move === Move.leftArc) heads[state.top.leftmost] = state.top.head;
    if (state.move === Move.rightArc) heads[state.top.rightmost] = state.top.head;
  }
  return heads;
}
