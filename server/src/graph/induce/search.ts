import type { Evidence } from './evidence';
import type { GraphScorer } from './graph-score';
import { type Children, type Edge, reachedFrom, withEdge, withoutEdge } from './structure';

/** It bounds the work on a long sentence. */
const MOST_ROUNDS = 3;
/** Scores that differ by less than this are equal. */
const ROUNDING = 1e-9;

/** The graph without an edge that it has, or else with it: alone, turned round, or in place of one that shares an end. */
function changesBy(children: Children, edge: Edge): Children[] {
  const { from, to } = edge;
  if (children[from].includes(to)) return [withoutEdge(children, edge)];
  const added = withEdge(withoutEdge(children, { from: to, to: from }), edge);
  const parents = [...children.keys()].filter((parent) => children[parent].includes(to));
  const changes = [
    added,
    ...parents.map((parent) => withoutEdge(added, { from: parent, to })),
    ...children[from].map((child) => withoutEdge(added, { from, to: child })),
  ];
  // None of the edges that make way can lie on a path from `to` to `from`, so a cycle in one change is in all.
  return reachedFrom(added, to).has(from) ? [] : changes;
}

/**
 * Starts from the parse and climbs. An edge is added, moved, dropped or turned round wherever the graph then scores
 * better as a whole, so a node may gain a second parent, as a subject that two verbs share does.
 */
export function bestGraph(evidence: Evidence, scorer: GraphScorer): Children {
  const nodes = [...evidence.phrases.keys()];
  let graph: Children = nodes.map((from) =>
    nodes.filter((to) => evidence.parents[to] === from && evidence.areNamedTogether(from, to)),
  );
  let best = scorer.scoreOf(graph);
  // The parts of a name stay under its head.
  const edges = nodes
    .flatMap((from) => nodes.map((to) => ({ from, to })))
    .filter(({ from, to }) => evidence.suggests(from, to) && evidence.nameHeadOf(to) !== from)
    .sort((a, b) => scorer.edgeScore(b.from, b.to) - scorer.edgeScore(a.from, a.to));
  for (let round = 0, before; round < MOST_ROUNDS && before !== graph; round++) {
    before = graph;
    for (const edge of edges) {
      for (const changed of changesBy(graph, edge)) {
        const score = scorer.scoreOf(changed);
        if (score > best + ROUNDING) [graph, best] = [changed, score];
      }
    }
  }
  return graph;
}
