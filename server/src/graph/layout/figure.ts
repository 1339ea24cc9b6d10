import { type Sentence, spanText } from '../../text/sentence';
import type { Span } from '../../text/tokens';
import type { Figure, FigureWord } from './model';
import type { Graph, GraphEdge } from '../model';

/** The graph's edges in the order of a figure's. */
export function edgesInOrder({ edges }: Graph): GraphEdge[] {
  return edges.toSorted((a, b) => a.to[0] - b.to[0] || a.from[0] - b.from[0]);
}

export function figureOf(sentence: Sentence, graph: Graph): Figure {
  const { tokens } = sentence;
  const nodeAt = new Map(graph.nodes.map(({ span }) => [span[0], span]));
  const words: FigureWord[] = [];
  for (let token = 0; token < tokens.length; token = words[words.length - 1].span[1]) {
    const span = nodeAt.get(token) ?? [token, token + 1];
    const isAttached = token > 0 && tokens[token - 1].end === tokens[token].start;
    words.push({ span, text: spanText(sentence, span), isNode: nodeAt.has(token), isAttached });
  }
  const wordOf = ([start]: Span): number => words.findIndex(({ span }) => span[0] === start);
  return {
    words,
    edges: edgesInOrder(graph).map(({ from, to, label }) => ({ from: wordOf(from), to: wordOf(to), label })),
    root: graph.root && graph.edges.length > 0 ? wordOf(graph.root) : null,
  };
}
