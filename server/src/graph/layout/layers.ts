import { BORDER, layoutArcs } from './arcs';
import type { Figure, Layout, PlacedWord, Room } from './model';
import { labelShapes, shapeWithin, wordBlock } from './text';

// Layers run from left to right, and each edge has a line of its own, so that no two edges cross.

const LAYER_WIDTH = { least: 150, most: 280 };
/** Kept for the nodes of the last layer. */
const LAST_LAYER_WIDTH = 100;
/** From a node's left side to the stem that its edges branch from. */
const STEM_INSET = 8;
const BEFORE_LABEL = 7;
const AFTER_LABEL = 11;
const LINE_GAP = 4;
const TREE_GAP = 18;

interface Forest {
  tops: number[];
  /** For each word, the edges that leave it. */
  leaving: number[][];
  /** The edges under which their nodes are drawn in full: for each node, the one nearest a top. */
  owning: Set<number>;
  depth: number;
}

function forestOf({ words, edges, root }: Figure): Forest {
  const leaving = words.map((): number[] => []);
  edges.forEach(({ from }, edge) => leaving[from].push(edge));
  const dependents = new Set(edges.map(({ to }) => to));
  const heads = [...words.keys()].filter((word) => leaving[word].length > 0);
  const forest: Forest = { tops: [], leaving, owning: new Set(), depth: 1 };
  const depths = new Map<number, number>();
  // The heads come again at the end, for a cycle that nothing leads into.
  for (const top of [
    ...heads.filter((head) => head === root),
    ...heads.filter((head) => !dependents.has(head)),
    ...heads,
  ]) {
    if (depths.has(top)) continue;
    forest.tops.push(top);
    const queue = [top];
    depths.set(top, 0);
    for (const head of queue) {
      const depth = (depths.get(head) ?? 0) + 1;
      for (const edge of leaving[head]) {
        forest.depth = Math.max(forest.depth, depth);
        if (depths.has(edges[edge].to)) continue;
        depths.set(edges[edge].to, depth);
        forest.owning.add(edge);
        queue.push(edges[edge].to);
      }
    }
  }
  return forest;
}

/** The plain sentence and, below it, each head with its dependents one layer to its right. */
export function layoutLayers(figure: Figure, room: Room): Layout {
  const { width, measure } = room;
  const layout = layoutArcs({ ...figure, edges: [], root: null }, room);
  const { tops, leaving, owning, depth } = forestOf(figure);
  const spare = width - 2 * BORDER - LAST_LAYER_WIDTH;
  const layers = Math.max(1, Math.min(depth, Math.floor(spare / LAYER_WIDTH.least)));
  const step = Math.max(LAYER_WIDTH.least, Math.min(spare / layers, LAYER_WIDTH.most));

  const nodeIn = (layer: number, word: number, copy: PlacedWord['copy']): PlacedWord => {
    const x = BORDER + layer * step;
    const node = { ...wordBlock(figure.words[word], width - BORDER - x, measure), word, copy, x, y: 0 };
    layout.words.push(node);
    return node;
  };

  /** Draws all that hangs from a node, and returns its bottom. What would pass the last layer becomes a new top. */
  const branch = (head: PlacedWord, layer: number, continued: number[]): number => {
    const stem = head.x + STEM_INSET;
    let bottom = head.y + head.height;
    for (const edge of leaving[head.word]) {
      const { to, label: question } = figure.edges[edge];
      const overflows = owning.has(edge) && layer === layers && leaving[to].length > 0;
      if (overflows) continued.push(to);
      const node = nodeIn(layer, to, owning.has(edge) && !overflows ? 'node' : 'reference');
      const [left, right] = [stem + BEFORE_LABEL, node.x - AFTER_LABEL];
      const shape = shapeWithin(labelShapes(question, measure), right - left);
      const half = Math.max(shape.height, node.height) / 2;
      const y = bottom + LINE_GAP + half;
      node.y = y - node.height / 2;
      const label = { ...shape, x: (left + right - shape.width) / 2, y: y - shape.height / 2 };
      layout.edges.push({
        edge,
        label,
        points: [
          [stem, head.y + head.height],
          [stem, y],
          [node.x, y],
        ],
      });
      bottom = Math.max(y + half, node.copy === 'node' ? branch(node, layer + 1, continued) : 0);
    }
    return bottom;
  };

  const plant = (word: number): void => {
    const top = nodeIn(0, word, 'node');
    top.y = layout.height + TREE_GAP;
    const continued: number[] = [];
    layout.height = branch(top, 1, continued) + BORDER;
    continued.forEach(plant);
  };
  tops.forEach(plant);
  return layout;
}
