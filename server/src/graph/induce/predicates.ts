import type { Span } from '../../text/tokens';
import type { Mention } from './mentions';
import type { GraphNode } from '../model';
import { nodeFinder } from './nodes';

/** A pair in terms of nodes, which are indices into the graph's list. */
export interface Proposition {
  mention: Mention;
  asked: number[];
  /** The nodes of its first answer. */
  answered: number[];
}

export function propositionsOf(spans: readonly Span[], mentions: readonly Mention[]): Proposition[] {
  const nodesOf = nodeFinder(spans);
  return mentions.map((mention) => ({
    mention,
    asked: nodesOf(mention.aligned),
    answered: nodesOf(mention.answers[0]),
  }));
}

/** Step 2 of section 4.2: a node's predicate score is cq / (cq + ca), from its counts in questions and answers. */
export function scoredNodes(spans: readonly Span[], propositions: readonly Proposition[]): GraphNode[] {
  const counts = spans.map(() => ({ asked: 0, answered: 0, pairs: [] as number[] }));
  for (const { mention, asked, answered } of propositions) {
    for (const node of asked) counts[node].asked++;
    for (const node of answered) counts[node].answered++;
    for (const node of [...asked, ...answered]) {
      if (counts[node].pairs.at(-1) !== mention.index) counts[node].pairs.push(mention.index);
    }
  }
  return counts.map(({ asked, answered, pairs }, node) => ({
    span: spans[node],
    predicateScore: asked / (asked + answered || 1),
    pairs,
  }));
}

/** Orders nodes by decreasing predicate score, and then by how many pairs name them. */
export function byPredicateScore(nodes: readonly GraphNode[]): (a: number, b: number) => number {
  return (a, b) =>
    nodes[b].predicateScore - nodes[a].predicateScore || nodes[b].pairs.length - nodes[a].pairs.length || a - b;
}
