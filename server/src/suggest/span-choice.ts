import { Features } from '../english/hashing';
import type { Span } from '../english/tokens';
import { childrenOf, subtreeSpan } from '../english/tree';
import { addQuestionFeatures, bucket, type Clues } from './clues';
import type { Choice } from './network';
import { NO_TOKEN, type Traits } from './traits';

// The second step of ranking: how far the answer reaches on each side of its head.

const features = new Features();
const MOST_EDGES = 9;
const NEAR = 3;
const LONGEST_SPAN = 30;

/** The first or last tokens that a span around the head may have, nearest first. `side` is -1 or 1. */
function edgesOf({ parse, sentence, traits }: Clues, head: number, side: number): number[] {
  const edges = new Set([head]);
  const addBelow = (token: number, levels: number): void => {
    for (const child of childrenOf(parse, token)) {
      if ((child - head) * side < 0) continue;
      const [start, end] = subtreeSpan(parse, child);
      edges.add(side < 0 ? start : traits[child].end - 1).add(side < 0 ? traits[child].start : end - 1);
      if (side > 0) edges.add(child);
      if (levels > 1) addBelow(child, levels - 1);
    }
  };
  addBelow(head, side < 0 ? 1 : 3);
  // The parse may be wrong about the words next to the head.
  for (let step = 1; step <= NEAR && traits[head + side * step]?.isContent; step++) edges.add(head + side * step);
  const canBeEdge = (token: number): boolean => {
    const { wordClass } = sentence.words[token];
    return token === head || (wordClass !== 'punctuation' && wordClass !== 'conjunction');
  };
  return [...edges]
    .filter((token) => canBeEdge(token) && Math.abs(token - head) < LONGEST_SPAN)
    .sort((a, b) => (a - b) * side)
    .slice(0, MOST_EDGES);
}

export function spansAround(clues: Clues, head: number): Span[] {
  const lasts = edgesOf(clues, head, 1);
  const spans: Span[] = [];
  for (const first of edgesOf(clues, head, -1)) for (const last of lasts) spans.push([first, last + 1]);
  return spans;
}

/** The dependent of the head that a token is under, or -1. */
function branchOf({ parse }: Clues, head: number, token: number): number {
  if (token >= parse.heads.length) return -1;
  while (token >= 0 && parse.heads[token] !== head) token = parse.heads[token];
  return token;
}

/** `edge` is the span's outermost token on this side. */
function addEdgeFeatures(f: Features, clues: Clues, head: number, edge: number, side: number): Features {
  const { traits, parse, use, asked, opening, frame, preposition } = clues;
  const near = (at: number): Traits => traits[at] ?? NO_TOKEN;
  const [inner, outer] = [traits[edge], near(edge + side)];
  const [kept, dropped] = [branchOf(clues, head, edge), branchOf(clues, head, edge + side)];
  const isHead = Number(edge === head);
  const cutsBranch = Number(dropped >= 0 && kept === dropped);
  const askedIn = (branch: number): number => {
    if (branch < 0) return -1;
    const [start, end] = subtreeSpan(parse, branch);
    return Math.min(asked[end] - asked[start], 2);
  };
  const outerUse = use[edge + side] ?? -1;
  const beyond = outer.isContent ? edge + side : edge + 2 * side;
  f.from(side < 0 ? 100 : 200)
    .add(inner.outline, isHead)
    .add(outer.outline)
    .add(inner.tag, outer.tag);
  f.add(inner.form, outer.form, isHead).add(near(kept).label).add(near(dropped).label, cutsBranch);
  f.add(near(kept).relation, askedIn(kept)).add(near(dropped).relation, askedIn(dropped), cutsBranch);
  f.add(use[edge], outerUse, isHead)
    .add(outer.outline, use[beyond] ?? -1)
    .add(opening, inner.outline);
  f.add(frame, near(dropped).relation)
    .add(bucket(edge - head))
    .add(near(beyond).relation, cutsBranch, outer.outline);
  f.add(Number(preposition === inner.outline), Number(preposition === outer.outline), Number(preposition === 0));
  f.add(inner.outline, inner.relation, traits[head].tag).add(
    near(dropped).relation,
    near(dropped).form,
    traits[head].form,
  );
  return f
    .add(dropped < 0 ? -1 : bucket(near(dropped).end - near(dropped).start), near(dropped).relation)
    .add(outer.word);
}

function addWholeFeatures(f: Features, clues: Clues, head: number, [start, end]: Span): Features {
  const { traits, asked, fresh, opening, frame, focus } = clues;
  const own = traits[head];
  const repeated = Math.min(asked[end] - asked[start], 3);
  const added = bucket(fresh[end] - fresh[start]);
  f.from(300)
    .add(bucket(end - start))
    .add(added, opening)
    .add(repeated, Math.min(added, 2))
    .add(repeated, frame);
  f.add(Math.sign(start - own.start), Math.sign(end - own.end), Number(start === head), Number(end === head + 1));
  return f
    .add(Number(focus.token >= start && focus.token < end), opening)
    .add(traits[start].outline, traits[end - 1].tag);
}

export function spanChoice(clues: Clues, head: number, spans: readonly Span[]): Choice {
  const { traits, use, anchors, focus } = clues;
  const own = traits[head];
  const starts = [...new Set(spans.map(([start]) => start))];
  const ends = [...new Set(spans.map(([, end]) => end))];
  const edges = starts.length + ends.length;
  return {
    shared: () => {
      const f = addQuestionFeatures(features.clear(), clues);
      f.from(0)
        .add(own.tag)
        .add(own.label)
        .add(own.form)
        .add(own.dependents)
        .add(use[head], Number(focus.token === head));
      for (const { paths, kind } of anchors) if (paths[head].steps <= 2) f.from(10).add(paths[head].firstStep, kind);
      return f;
    },
    options: spans.map(([start, end], at) => [starts.indexOf(start), starts.length + ends.indexOf(end), edges + at]),
    features: (part) => {
      if (part < starts.length) return addEdgeFeatures(features.clear(), clues, head, starts[part], -1);
      if (part < edges) return addEdgeFeatures(features.clear(), clues, head, ends[part - starts.length] - 1, 1);
      return addWholeFeatures(features.clear(), clues, head, spans[part - edges]);
    },
  };
}
