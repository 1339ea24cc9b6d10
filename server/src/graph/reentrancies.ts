import { headOf } from '../english/tree';
import type { Evidence, Extent } from './evidence';
import { type Children, reachedFrom } from './structure';

/** A further edge needs this share of its predicate's votes. */
const LEAST_SHARE = 0.1;
/** If it is no pair's likeliest reading, it also needs this many votes. */
const LEAST_DOUBTFUL_VOTES = 0.5;
/** It must add this share of an average edge's support, so that one pair is enough where each relation has only one. */
const LEAST_GAIN = 0.3;
/** It stretches the arguments above it, and what those lose counts this many times over. */
const LOSS_WEIGHT = 1.5;
/** An edge of the tree with fewer votes than this stays only as a missing argument, or if another edge needs it. */
const FEW_VOTES = 0.4;
const ROUNDING = 1e-9;

/** For each node, the extent of all that lies under it. */
export function extentsOf(children: Children): Extent[] {
  const extents: (Extent | undefined)[] = [];
  const extentOf = (node: number): Extent =>
    (extents[node] ??= children[node]
      .map(extentOf)
      .reduce(([first, last], below): Extent => [Math.min(first, below[0]), Math.max(last, below[1])], [node, node]));
  return children.map((_, node) => extentOf(node));
}

/** A graph, and how well the pairs support it. */
class Draft {
  readonly support: number = 0;
  private readonly extents: Extent[];

  constructor(
    readonly children: Children,
    private readonly evidence: Evidence,
  ) {
    this.extents = extentsOf(children);
    for (const [from, own] of children.entries()) for (const to of own) this.support += this.supportOf(from, to);
  }

  supportOf(from: number, to: number): number {
    return this.evidence.support(from, ...this.extents[to]);
  }
}

function without(children: Children, from: number, to: number): Children {
  return children.with(
    from,
    children[from].filter((child) => child !== to),
  );
}

/** For each predicate, the votes for an edge to each node that heads an answer in the tree. */
function edgeVotes(parents: readonly number[], evidence: Evidence): Map<number, number>[] {
  const tree = { heads: parents };
  return evidence.votesFor.map((votes) => {
    const weights = new Map<number, number>();
    for (const { argument, weight } of votes) {
      const to = headOf(tree, argument);
      weights.set(to, weight + (weights.get(to) ?? 0));
    }
    return weights;
  });
}

function strongestFirst(votes: readonly Map<number, number>[], evidence: Evidence): { from: number; to: number }[] {
  const edges = votes.flatMap((weights, from) => {
    const total = [...weights.values()].reduce((sum, weight) => sum + weight, 1);
    const isLikeliest = (to: number): boolean =>
      evidence.votesFor[from].some(({ kind, argument }) => kind === 'likeliest' && argument.includes(to));
    return [...weights]
      .filter(([to, weight]) => weight >= LEAST_SHARE * total && (weight >= LEAST_DOUBTFUL_VOTES || isLikeliest(to)))
      .map(([to, weight]) => ({ from, to, weight }));
  });
  return edges.sort((a, b) => b.weight - a.weight);
}

/**
 * Turns the tree into a graph. A node gains a second parent, as a subject that two verbs share does, or an edge is
 * turned round, as from "old" to "Pierre", wherever the graph then fits the answers better as a whole. Edges that
 * only held the tree together are then dropped.
 */
export function withReentrancies(parents: readonly number[], evidence: Evidence): Children {
  const nodes = [...parents.keys()];
  const tree = nodes.map((from) => nodes.filter((to) => parents[to] === from && evidence.meet(from, to)));
  const votes = edgeVotes(parents, evidence);
  let draft = new Draft(tree, evidence);
  const leastGain = (LEAST_GAIN * draft.support) / (tree.flat().length || 1);
  for (const { from, to } of strongestFirst(votes, evidence)) {
    if (draft.children[from].includes(to)) continue;
    const released = without(draft.children, to, from);
    if (reachedFrom(released, from).has(to) || reachedFrom(released, to).has(from)) continue;
    const changed = new Draft(released.with(from, [...released[from], to]), evidence);
    const gain = changed.supportOf(from, to);
    const loss = draft.support - (changed.support - gain);
    if (gain - LOSS_WEIGHT * loss > leastGain) draft = changed;
  }
  for (const [to, from] of parents.entries()) {
    if (from < 0 || !draft.children[from].includes(to) || (votes[from].get(to) ?? 0) >= FEW_VOTES) continue;
    if (evidence.isParsedArgument(from, to)) continue;
    const changed = new Draft(without(draft.children, from, to), evidence);
    if (changed.support + ROUNDING >= draft.support - draft.supportOf(from, to)) draft = changed;
  }
  return draft.children;
}
