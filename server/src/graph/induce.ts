import type { Block } from '../format/model';
import { mentionsOf } from './mentions';
import type { Graph, GraphMethod, GraphNode } from './model';
import { paperMethod } from './paper';
import { labelledEdges, unplacedPairs } from './placement';
import { refinedMethod } from './refined';

const METHODS = { paper: paperMethod, refined: refinedMethod };
const graphs = { paper: new WeakMap<Block, Graph>(), refined: new WeakMap<Block, Graph>() };

/** A block's graph, worked out once for each method. The method chooses the edges, and the pairs then label them. */
export function induceGraph(block: Block, method: GraphMethod): Graph {
  let graph = graphs[method].get(block);
  if (graph) return graph;
  const mentions = mentionsOf(block);
  // A sentence with no pairs need not wait for the parser.
  const { nodes, induceStructure } = METHODS[mentions.length > 0 ? method : 'paper'](block.sentence, mentions);
  const { structure, statements } = induceStructure();
  const edges = labelledEdges(structure, statements);
  graph = { root: structure.root(), nodes, edges, unplaced: unplacedPairs(block, statements, edges) };
  graphs[method].set(block, graph);
  return graph;
}

/** The nodes of `induceGraph`, which cost far less than its edges. */
export function induceNodes(block: Block, method: GraphMethod): GraphNode[] {
  return METHODS[method](block.sentence, mentionsOf(block)).nodes;
}
