import type { Mention } from './mentions';
import type { Graph, GraphNode } from './model';
import { byPredicateScore } from './predicates';

/** An edge between indices into the graph's nodes. */
export interface Link {
  from: number;
  to: number;
  /** Whether the pairs ask about `from` and answer with `to`, or only name both. */
  labelled: boolean;
  /** The first gives the label. */
  mentions: Mention[];
}

/** Each node's children, in a graph without cycles. */
export type Children = readonly (readonly number[])[];

/** The node and all that lies below it. */
export function reachedFrom(children: Children, node: number): Set<number> {
  const reached = new Set([node]);
  for (const parent of reached) for (const child of children[parent]) reached.add(child);
  return reached;
}

/** A graph being built. It knows which edges would close a cycle or cross another. */
export class Structure {
  private readonly links: Link[] = [];
  private readonly children: number[][];
  private readonly component: number[];

  constructor(private readonly nodes: GraphNode[]) {
    this.children = nodes.map(() => []);
    this.component = nodes.map((_, node) => node);
  }

  add(link: Link): void {
    this.links.push(link);
    this.children[link.from].push(link.to);
    const [kept, merged] = [this.component[link.from], this.component[link.to]];
    if (kept === merged) return;
    this.component.forEach((component, node) => {
      if (component === merged) this.component[node] = kept;
    });
  }

  /** Whether a path joins them, whichever way its edges point. */
  connects(a: number, b: number): boolean {
    return this.component[a] === this.component[b];
  }

  closesCycle(from: number, to: number): boolean {
    return reachedFrom(this.children, to).has(from);
  }

  isProjective(a: number, b: number): boolean {
    const [left, right] = a < b ? [a, b] : [b, a];
    const inside = (node: number): boolean => left < node && node < right;
    const outside = (node: number): boolean => node < left || right < node;
    return !this.links.some(({ from, to }) => (inside(from) && outside(to)) || (outside(from) && inside(to)));
  }

  /** The root is the node without a parent that reaches most others. */
  toGraph(): Graph {
    const { nodes } = this;
    const attached = new Set(this.links.map(({ to }) => to));
    const reach = nodes.map((_, node) => (attached.has(node) ? 0 : reachedFrom(this.children, node).size));
    const byScore = byPredicateScore(nodes);
    const [root] = [...nodes.keys()].sort((a, b) => reach[b] - reach[a] || byScore(a, b));
    const edges = [...this.links]
      .sort((a, b) => a.from - b.from || a.to - b.to)
      .map(({ from, to, labelled, mentions }) => ({
        from: nodes[from].span,
        to: nodes[to].span,
        label: labelled ? mentions[0].pair.question : null,
        pairs: mentions.map(({ index }) => index),
      }));
    return { root: nodes.length > 0 ? nodes[root].span : null, nodes, edges };
  }
}
