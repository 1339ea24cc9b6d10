import type { Block } from '../format/model';
import { mentionsOf } from './mentions';
import type { Graph, GraphMethod } from './model';
import { inducePaperGraph } from './paper';
import { induceRefinedGraph } from './refined';

const METHODS = { paper: inducePaperGraph, refined: induceRefinedGraph };
const graphs = { paper: new WeakMap<Block, Graph>(), refined: new WeakMap<Block, Graph>() };

/** A block's graph, worked out once for each method. */
export function induceGraph(block: Block, method: GraphMethod): Graph {
  let graph = graphs[method].get(block);
  if (!graph) graphs[method].set(block, (graph = METHODS[method](block.sentence, mentionsOf(block))));
  return graph;
}
