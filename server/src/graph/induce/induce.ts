import type { Block } from '../../format/model';
import { type LanguageModel, parsed, withoutModel } from '../../language/model';
import { mentionsOf } from './mentions';
import type { Graph, GraphMethod, GraphNode } from '../model';
import { paperMethod } from './paper';
import { type Induction, labelledEdges, unplacedPairs } from './placement';
import { refinedMethod } from './refined';

const graphs = { paper: new WeakMap<Block, Graph>(), refined: new WeakMap<Block, Graph>() };

async function inductionOf(block: Block, method: GraphMethod, model: LanguageModel): Promise<Induction> {
  const mentions = mentionsOf(block);
  // A sentence with no pairs need not wait for the parser.
  if (method === 'paper' || mentions.length === 0) return paperMethod(block.sentence, mentions);
  return refinedMethod(await parsed(model, block.sentence), mentions);
}

/** A block's graph, worked out once for each method. The method chooses the edges, and the pairs then label them. */
export async function induceGraph(block: Block, method: GraphMethod, model: LanguageModel): Promise<Graph> {
  let graph = graphs[method].get(block);
  if (graph) return graph;
  const { nodes, induceStructure } = await inductionOf(block, method, model);
  const { structure, statements } = induceStructure();
  const edges = labelledEdges(structure, statements);
  graph = { root: structure.root(), nodes, edges, unplaced: unplacedPairs(block, statements, edges) };
  graphs[method].set(block, graph);
  return graph;
}

/** For a view, which falls back on the paper's method if the model cannot be loaded. */
export async function graphToShow(block: Block, method: GraphMethod, model: LanguageModel): Promise<Graph> {
  return (await induceGraph(block, method, model).catch(withoutModel(undefined))) ?? induceGraph(block, 'paper', model);
}

/** The nodes of `graphToShow`, which cost far less than its edges. */
export async function induceNodes(block: Block, method: GraphMethod, model: LanguageModel): Promise<GraphNode[]> {
  const induction = await inductionOf(block, method, model).catch(withoutModel(undefined));
  return (induction ?? (await inductionOf(block, 'paper', model))).nodes;
}
