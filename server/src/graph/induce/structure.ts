import type { Span } from '../../text/tokens';
import type { GraphNode } from '../model';
import { byPredicateScore } from './predicates';

/** An edge between indices into the graph's nodes. It has no label yet. */
export interface Edge {
  from: number;
  to: number;
}

/** Each node's children, in a graph without cycles. */
export type Children = readonly (readonly number[])[];

/** The first and the last of some nodes. */
export type Extent = [first: number, last: number];

export function withEdge(children: Children, { from, to }: Edge): Children {
  return children.with(from, [...children[from], to]);
}

export function withoutEdge(children: Children, { from, to }: Edge): Children {
  return children.with(
    from,
    children[from].filter((child) => child !== to),
  );
}

/** The node and all that lies below it. */
export function reachedFrom(children: Children, node: number): Set<number> {
  const reached = new Set([node]);
  for (const parent of reached) for (const child of children[parent]) reached.add(child);
  return reached;
}

/** For each node, the extent of all that lies under it. */
export function extentsOf(children: Children): Extent[] {
  const extents: (Extent | undefined)[] = [];
  const extentOf = (node: number): Extent => {
    if (extents[node]) return extents[node];
    const extent: Extent = (extents[node] = [node, node]);
    for (const child of children[node]) {
      const below = extentOf(child);
      extent[0] = Math.min(extent[0], below[0]);
      extent[1] = Math.max(extent[1], below[1]);
    }
    return extent;
  };
  return children.map((_, node) => extentOf(node));
}

/** A graph being built in step 3, structure induction. It knows which edges would close a cycle or cross another. */
export class Structure {
  readonly edges: Edge[] = [];
  readonly children: number[][];
  private readonly component: number[];

  constructor(readonly nodes: GraphNode[]) {
    this.children = nodes.map(() => []);
    this.component = nodes.map((_, node) => node);
  }

  add({ from, to }: Edge): void {
    this.edges.push({ from, to });
    this.children[from].push(to);
    const [kept, merged] = [this.component[from], this.component[to]];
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
    return !this.edges.some(({ from, to }) => (inside(from) && outside(to)) || (outside(from) && inside(to)));
  }

  /** The node without a parent that reaches most others. */
  root(): Span | null {
    const { nodes } = this;
    const attached = new Set(this.edges.map(({ to }) => to));
    const reach = nodes.map((_, node) => (attached.has(node) ? 0 : reachedFrom(this.children, node).size));
    const byScore = byPredicateScore(nodes);
    const [root] = [...nodes.keys()].sort((a, b) => reach[b] - reach[a] || byScore(a, b));
    return nodes.length > 0 ? nodes[root].span : null;
  }
}
