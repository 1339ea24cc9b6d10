import type { Span } from '../text/tokens';

/** Anything with a head for each token, such as a `Parse`. The root's head is -1. */
interface Tree {
  heads: readonly number[];
}

interface Shape {
  children: number[][];
  depths: number[];
  spans: Span[];
}

const shapes = new WeakMap<Tree, Shape>();

function shapeOf(tree: Tree): Shape {
  let shape = shapes.get(tree);
  if (shape) return shape;
  const { heads } = tree;
  const children = heads.map((): number[] => []);
  const topDown: number[] = [];
  heads.forEach((head, token) => (head < 0 ? topDown : children[head]).push(token));
  const depths = heads.map(() => 0);
  for (const token of topDown) {
    for (const child of children[token]) {
      depths[child] = depths[token] + 1;
      topDown.push(child);
    }
  }
  const spans = heads.map((_, token): Span => [token, token + 1]);
  for (const token of topDown.reverse()) {
    const outer = spans[heads[token]] as Span | undefined;
    if (outer) spans[heads[token]] = [Math.min(outer[0], spans[token][0]), Math.max(outer[1], spans[token][1])];
  }
  shapes.set(tree, (shape = { children, depths, spans }));
  return shape;
}

/** From left to right. */
export function childrenOf(tree: Tree, token: number): readonly number[] {
  return shapeOf(tree).children[token];
}

/** The token and all below it, punctuation included. Parses are projective, so there is no gap. */
export function subtreeSpan(tree: Tree, token: number): Readonly<Span> {
  return shapeOf(tree).spans[token];
}

/** The token of a set that is nearest the root; of several, the one with the most below it. -1 for an empty set. */
export function headOf(tree: Tree, tokens: readonly number[]): number {
  const { depths, spans } = shapeOf(tree);
  const size = (token: number): number => spans[token][1] - spans[token][0];
  let best = -1;
  for (const token of tokens) {
    if (best < 0 || (depths[best] - depths[token] || size(token) - size(best)) > 0) best = token;
  }
  return best;
}
