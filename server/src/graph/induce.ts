import { parseSentence } from '../english/parser';
import type { Block } from '../format/model';
import { mentionsOf } from './mentions';
import type { Graph, GraphMethod, GraphNode } from './model';
import { minimalSpans } from './nodes';
import { inducePaperGraph } from './paper';
import { phrasesOf } from './phrases';
import { propositionsOf, scoredNodes } from './predicates';
import { induceRefinedGraph, refinedNodes } from './refined';

const METHODS = { paper: inducePaperGraph, refined: induceRefinedGraph };
const graphs = { paper: new WeakMap<Block, Graph>(), refined: new WeakMap<Block, Graph>() };

/** A block's graph, worked out once for each method. */
export function induceGraph(block: Block, method: GraphMethod): Graph {
  let graph = graphs[method].get(block);
  if (!graph) graphs[method].set(block, (graph = METHODS[method](block.sentence, mentionsOf(block))));
  return graph;
}

/** The nodes of `induceGraph`, which cost far less than its edges. */
export function induceNodes(block: Block, method: GraphMethod): GraphNode[] {
  const { sentence } = block;
  const mentions = mentionsOf(block);
  if (method === 'refined') return refinedNodes(phrasesOf(sentence, parseSentence(sentence), mentions), mentions);
  const spans = minimalSpans(sentence, mentions);
  return scoredNodes(spans, propositionsOf(spans, mentions));
}
