import type { Span } from '../src/text/tokens';
import type { Arc } from '../src/exchange/srl';
import type { GraphEdge } from '../src/graph/model';

export interface SpanCounts {
  arcs: number;
  /** Those that leave a gold predicate. */
  edges: number;
  matched: number;
}

const holds = ([start, end]: Span, token: number): boolean => start <= token && token < end;

/** From the first to the last token that the edge leads to, without passing through its own source. */
function yieldOf(edge: GraphEdge, edges: readonly GraphEdge[]): Span {
  const reached = new Map([[edge.to[0], edge.to]]);
  for (const start of reached.keys()) {
    for (const { from, to } of edges) if (from[0] === start && to[0] !== edge.from[0]) reached.set(to[0], to);
  }
  const bounds = [...reached.values()].flat();
  return [Math.min(...bounds), Math.max(...bounds)];
}

function fits({ from, to }: GraphEdge, span: Span, { predicate, argument }: Arc): boolean {
  const both = argument.filter((token) => holds(span, token)).length;
  const either = span[1] - span[0] + argument.length - both;
  return holds(from, predicate) && argument.some((token) => holds(to, token)) && 2 * both >= either;
}

/** Matches edges one to one with the arcs whose argument their yield overlaps by half or more. */
export function spanCounts(edges: readonly GraphEdge[], arcs: readonly Arc[]): SpanCounts {
  const scored = edges.filter(({ from }) => arcs.some(({ predicate }) => holds(from, predicate)));
  const fitting = scored.map((edge) => {
    const span = yieldOf(edge, edges);
    return arcs.filter((arc) => fits(edge, span, arc));
  });
  const owners = new Map<Arc, Arc[]>();
  const match = (choices: Arc[], tried: Set<Arc>): boolean =>
    choices.some((arc) => {
      if (tried.has(arc)) return false;
      tried.add(arc);
      const owner = owners.get(arc);
      if (owner && !match(owner, tried)) return false;
      owners.set(arc, choices);
      return true;
    });
  return {
    arcs: arcs.length,
    edges: scored.length,
    matched: fitting.filter((choices) => match(choices, new Set())).length,
  };
}
