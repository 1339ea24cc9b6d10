import { headOf } from '../english/tree';
import type { Evidence, Extent } from './evidence';
import { type Children, reachedFrom } from './structure';

/** A further edge needs this share of its predicate's votes. */
const LEAST_SHARE = 0.1;
/** It must add this share of an average edge's support, so that one pair is enough where each relation has only one. */
const LEAST_GAIN = 0.8;

/** For each node, the extent of all that lies under it. */
export function extentsOf(children: Children): Extent[] {
  const extents: (Extent | undefined)[] = [];
  const extentOf = (node: number): Extent =>
    (extents[node] ??= children[node]
      .map(extentOf)
      .reduce(([first, last], below): Extent => [Math.min(first, below[0]), Math.max(last, below[1])], [node, node]));
  return children.map((_, node) => extentOf(node));
}

function supportOf(children: Children, evidence: Evidence): number {
  const extents = extentsOf(children);
  let support = 0;
  children.forEach((own, parent) => {
    for (const child of own) support += evidence.support(parent, ...extents[child]);
  });
  return support;
}

/** The edges that the pairs vote for, strongest first. Each leads to the node that heads an answer in the tree. */
function votedEdges(parents: readonly number[], evidence: Evidence): { from: number; to: number }[] {
  const tree = { heads: parents };
  const edges = evidence.votesFor.flatMap((votes, from) => {
    const weights = new Map<number, number>();
    for (const { argument, weight } of votes) {
      const to = headOf(tree, argument);
      weights.set(to, weight + (weights.get(to) ?? 0));
    }
    const total = votes.reduce((sum, { weight }) => sum + weight, 1);
    return [...weights].flatMap(([to, weight]) => (weight >= LEAST_SHARE * total ? [{ from, to, weight }] : []));
  });
  return edges.sort((a, b) => b.weight - a.weight);
}

/**
 * Turns the tree into a graph. A node gains a second parent, as a subject that two verbs share does, or an edge is
 * turned round, as from "old" to "Pierre", wherever the graph then fits the answers better as a whole.
 */
export function withReentrancies(parents: readonly number[], evidence: Evidence): Children {
  let children: Children = parents.map((_, parent) =>
    [...parents.keys()].filter((child) => parents[child] === parent && evidence.meet(parent, child)),
  );
  let support = supportOf(children, evidence);
  const leastGain = (LEAST_GAIN * support) / (children.flat().length || 1);
  for (const { from, to } of votedEdges(parents, evidence)) {
    if (children[from].includes(to)) continue;
    const released = children.with(
      to,
      children[to].filter((child) => child !== from),
    );
    if (reachedFrom(released, from).has(to) || reachedFrom(released, to).has(from)) continue;
    const changed = released.with(from, [...released[from], to]);
    const changedSupport = supportOf(changed, evidence);
    if (changedSupport > support + leastGain) [children, support] = [changed, changedSupport];
  }
  return children;
}
