import assert from 'node:assert/strict';
import fc from 'fast-check';
import { bestMapping, tripleCount, type UnlabelledGraph } from '../../../server/src/analysis/compare/smatch';

function anyGraph(minLength: number, maxLength: number, concepts: string): fc.Arbitrary<UnlabelledGraph> {
  return fc.array(fc.constantFrom(...concepts), { minLength, maxLength, size: 'max' }).chain((chosen) => {
    const nodes = [...chosen.keys()];
    const possible = nodes.flatMap((from) =>
      nodes.filter((to) => to !== from).map((to): [number, number] => [from, to]),
    );
    const edges = fc.subarray(possible, { maxLength: Math.min(possible.length, 2 * nodes.length) });
    return fc.record({ concepts: fc.constant(chosen), edges, top: fc.constantFrom(undefined, ...nodes) });
  });
}

function matchedBy(images: number[], own: UnlabelledGraph, other: UnlabelledGraph) {
  const concepts = own.concepts.filter((concept, node) => other.concepts[images[node]] === concept);
  const edges = own.edges.filter(([from, to]) => other.edges.some(([a, b]) => a === images[from] && b === images[to]));
  return concepts.length + edges.length + Number(own.top !== undefined && images[own.top] === other.top);
}

describe('unlabelled Smatch', () => {
  it('matches an exhaustive search on small graphs', () => {
    fc.assert(
      fc.property(anyGraph(0, 6, 'abc'), anyGraph(0, 6, 'bcd'), (own, other) => {
        const mappings = own.concepts.reduce<number[][]>(
          (partial) =>
            partial.flatMap((images) =>
              [-1, ...other.concepts.keys()]
                .filter((image) => image < 0 || !images.includes(image))
                .map((image) => [...images, image]),
            ),
          [[]],
        );
        assert.equal(
          bestMapping(own, other).matched,
          Math.max(...mappings.map((images) => matchedBy(images, own, other))),
        );
      }),
    );
  });

  it('gives a one-to-one mapping that has the score it claims, on large graphs', () => {
    fc.assert(
      fc.property(anyGraph(9, 20, 'abcdefgh'), anyGraph(9, 20, 'abcdefgh'), (own, other) => {
        const { images, matched } = bestMapping(own, other);
        const used = images.filter((image) => image >= 0);
        assert.equal(new Set(used).size, used.length);
        assert.equal(matched, matchedBy(images, own, other));
      }),
    );
  });

  it('matches a large graph wholly with itself in another order', () => {
    const concepts = [...'abcdefghijab'];
    const edges = concepts.slice(1).map((_, at): [number, number] => [at >> 1, at + 1]);
    const mirrored = (node: number) => concepts.length - 1 - node;
    const other: UnlabelledGraph = {
      concepts: concepts.toReversed(),
      edges: edges.map(([a, b]) => [mirrored(a), mirrored(b)]),
      top: mirrored(0),
    };
    assert.equal(bestMapping({ concepts, edges, top: 0 }, other).matched, tripleCount(other));
  });
});
