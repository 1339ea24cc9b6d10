/** What each part of a tree is worth. */
export interface TreeScores {
  root: (node: number) => number;
  edge: (from: number, to: number) => number;
  /** For a parent with one child under which lie exactly the nodes from `first` to `last`. */
  argument: (parent: number, first: number, last: number) => number;
}

/**
 * The projective tree with the highest total score: each node's parent, and -1 for the root. This is Eisner's
 * algorithm, except that a child joins its parent with both its sides complete, so that its whole extent can be
 * scored. That takes time in proportion to the fourth power of `size`.
 */
export function bestProjectiveTree(size: number, scores: TreeScores): number[] {
  // A side is a head with its dependents up to some end, to its left or right. Its outermost child starts at `inner`.
  const at = (head: number, end: number): number => head * size + end;
  const sides = new Float64Array(size * size);
  const [inners, children] = [new Int32Array(size * size), new Int32Array(size * size)];
  const edges = sides.map((_, cell) => scores.edge(Math.floor(cell / size), cell % size));

  const finishSide = (head: number, end: number): void => {
    const step = Math.sign(end - head);
    let best = -Infinity;
    for (let inner = head + step; inner !== end + step; inner += step) {
      const first = Math.min(inner, end);
      const last = Math.max(inner, end);
      const rest = sides[at(head, inner - step)] + scores.argument(head, first, last);
      for (let child = first; child <= last; child++) {
        const total = rest + edges[at(head, child)] + sides[at(child, first)] + sides[at(child, last)];
        if (total <= best) continue;
        best = total;
        inners[at(head, end)] = inner;
        children[at(head, end)] = child;
      }
    }
    sides[at(head, end)] = best;
  };
  for (let length = 1; length < size; length++) {
    for (let left = 0; left + length < size; left++) {
      finishSide(left, left + length);
      finishSide(left + length, left);
    }
  }

  const parents = Array<number>(size).fill(-1);
  const unfold = (head: number, end: number): void => {
    if (head === end) return;
    const [inner, child] = [inners[at(head, end)], children[at(head, end)]];
    parents[child] = head;
    unfold(child, inner);
    unfold(child, end);
    unfold(head, inner - Math.sign(end - head));
  };
  const totals = parents.map((_, node) => scores.root(node) + sides[at(node, 0)] + sides[at(node, size - 1)]);
  if (size > 0) for (const end of [0, size - 1]) unfold(totals.indexOf(Math.max(...totals)), end);
  return parents;
}
