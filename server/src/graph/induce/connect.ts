import { depthOf, headOf } from '../../language/tree';
import type { Evidence } from './evidence';
import type { Children } from './structure';

type Ends = [from: number, to: number];

/**
 * The relations that the pairs ask about or take for granted, in the order in which to try them for joining a
 * graph's parts. A verb's edges in the decoded tree come first, and then those from a node without a parent, since
 * they widen no other edge's argument.
 */
export function connectingEdges(
  parents: readonly number[],
  children: Children,
  evidence: Evidence,
  areApart: (a: number, b: number) => boolean,
): Ends[] {
  if (!parents.some((_, node) => areApart(0, node))) return [];
  const tree = { heads: parents };
  const votes = evidence.votesFor.flatMap((own, predicate) => {
    const isApart = (node: number): boolean => areApart(predicate, node);
    return own.filter(
      ({ kind, asked, argument }) => kind === 'likeliest' && (asked.some(isApart) || argument.some(isApart)),
    );
  });
  const [answered, assumed, inner]: Ends[][] = [[], [], []];
  for (const { predicate, asked, argument } of votes.sort((a, b) => b.weight - a.weight)) {
    const head = headOf(tree, argument);
    answered.push([predicate, head]);
    for (const node of asked.toSorted((a, b) => depthOf(tree, a) - depthOf(tree, b))) assumed.push([predicate, node]);
    for (const node of argument) inner.push([head, node]);
  }
  const attached = new Set(children.flat());
  const widening = ([from]: Ends): number => Number(attached.has(from));
  const voted = answered.concat(assumed).sort((a, b) => widening(a) - widening(b));
  const decoded = parents.flatMap((from, to): Ends[] =>
    from >= 0 && evidence.areNamedTogether(from, to) ? [[from, to]] : [],
  );
  return decoded.filter(([from]) => evidence.phrases[from].isVerb).concat(voted, decoded, inner);
}
