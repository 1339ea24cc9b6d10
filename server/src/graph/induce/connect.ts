import { headOf } from '../../language/tree';
import type { Evidence } from './evidence';
import type { Edge } from './structure';

/** The relations that could join a graph's parts: those of the parse, and those that pairs ask about or take for granted. */
export function connectingEdges(evidence: Evidence, areApart: (a: number, b: number) => boolean): Edge[] {
  const { parents, votesFor } = evidence;
  const edges = new Map<number, Edge>();
  const offer = (from: number, to: number): void => {
    if (from < 0 || !areApart(from, to) || !evidence.allows(from, to)) return;
    // Against the parse, an edge would ask for the relation the wrong way round.
    if (evidence.isParsed(from, to) || !evidence.isParsed(to, from))
      edges.set(from * parents.length + to, { from, to });
  };
  parents.forEach(offer);
  const tree = { heads: parents };
  for (const { kind, predicate, asked, argument } of votesFor.flat()) {
    if (kind !== 'likeliest') continue;
    const head = headOf(tree, argument);
    for (const node of [head, ...asked]) offer(predicate, node);
    for (const node of argument) offer(head, node);
  }
  return [...edges.values()];
}
