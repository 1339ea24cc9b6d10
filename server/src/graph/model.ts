import type { Sentence } from '../text/sentence';
import type { Span } from '../text/tokens';

export const GRAPH_METHODS = ['refined', 'paper'] as const;
export type GraphMethod = (typeof GRAPH_METHODS)[number];

export interface GraphNode {
  span: Span;
  /** The share of its mentions that are in questions, from 0 to 1. */
  predicateScore: number;
  /** The pairs that name it, as indices into `pairsOf(block)`. */
  pairs: number[];
}

export interface GraphEdge {
  from: Span;
  to: Span;
  /** The question, or null for a missing relation. */
  label: string | null;
  /** The pairs that state it, as indices into `pairsOf(block)`. The label's is first. A missing relation has none. */
  pairs: number[];
}

export interface UnplacedPair {
  /** An index into `pairsOf(block)`. */
  pair: number;
  /** A sentence for the user. */
  reason: string;
}

/**
 * Nodes are in sentence order and never overlap. Two nodes share at most one edge. A node may have several parents,
 * and the root, which has none, need not reach every node.
 */
export interface Graph {
  root: Span | null;
  nodes: GraphNode[];
  edges: GraphEdge[];
  /** Every answered pair that is not rejected is either on an edge or here. */
  unplaced: UnplacedPair[];
}

/** A graph with all that an export needs. */
export interface SentenceGraph {
  id: string;
  sentence: Sentence;
  graph: Graph;
}
