import assert from 'node:assert/strict';
import fc from 'fast-check';
import { bestProjectiveTree, type TreeScores } from '../../../server/src/graph/induce/decode';

/** A tree's score, or -Infinity if these parents do not make one projective tree. */
function totalOf(parents: number[], scores: TreeScores) {
  const nodes = [...parents.keys()];
  const isUnder = (node: number, top: number) => {
    for (let step = 0; step <= nodes.length && node >= 0; step++, node = parents[node]) if (node === top) return true;
    return false;
  };
  const root = parents.indexOf(-1);
  if (root < 0 || !nodes.every((node) => isUnder(node, root))) return -Infinity;
  let total = scores.root(root);
  for (const child of nodes.filter((node) => node !== root)) {
    const under = nodes.filter((node) => isUnder(node, child));
    const [first, last] = [under[0], under[under.length - 1]];
    if (under.length <= last - first) return -Infinity;
    total += scores.edge(parents[child], child) + scores.argument(parents[child], first, last);
  }
  return total;
}

describe('decoding', () => {
  it('finds the best projective tree, as trying every tree does', () => {
    const table = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 155, maxLength: 155 });
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 5 }), table, (size, values) => {
        const scores: TreeScores = {
          root: (node) => values[node],
          edge: (from, to) => values[5 + 5 * from + to],
          argument: (parent, first, last) => values[30 + 25 * parent + 5 * first + last],
        };
        let all: number[][] = [[]];
        for (let node = 0; node < size; node++) {
          all = all.flatMap((parents) => Array.from({ length: size + 1 }, (_, parent) => [...parents, parent - 1]));
        }
        const best = Math.max(...all.map((parents) => totalOf(parents, scores)));
        assert.equal(totalOf(bestProjectiveTree(size, scores), scores), best);
      }),
      { numRuns: 60 },
    );
  });
});
