import { isChallenged, statusOf } from '../../corpus/status';
import type { Span } from '../../text/tokens';
import { type Block, isSheet, pairsOf, verdictsOf } from '../../format/model';
import type { Mention } from './mentions';
import type { GraphEdge, GraphNode, UnplacedPair } from '../model';
import { nodeFinder } from './nodes';
import { type Edge, type Extent, extentsOf, type Structure } from './structure';

/** The relation that a pair states: between a node of its question and a node of its answer. The lists are disjoint. */
export interface Statement {
  mention: Mention;
  /** The question's nodes, with the likeliest predicate first. */
  asked: number[];
  /** The nodes of the writer's answers, or of the ruling. Ascending. */
  answered: number[];
}

/** What a method makes of a sentence's pairs. The nodes are ready, and the edges are worked out on demand. */
export interface Induction {
  nodes: GraphNode[];
  induceStructure: () => { structure: Structure; statements: Statement[] };
}

/** `byLikelihood` orders the nodes of a pair's question by how likely each is to be its predicate. */
export function statementsOf(
  nodes: readonly { span: Span; core?: Span }[],
  mentions: readonly Mention[],
  byLikelihood: (mention: Mention) => (a: number, b: number) => number,
): Statement[] {
  const nodesOf = nodeFinder(nodes.map(({ span, core = span }) => core));
  return mentions.map((mention) => {
    const asked = nodesOf(mention.aligned);
    const whole = nodesOf(mention.statedTokens);
    // In "What colour is the paint? - red paint", only "red" answers.
    const added = whole.filter((node) => !asked.includes(node));
    const answered = added.length > 0 ? added : whole;
    return { mention, answered, asked: asked.filter((node) => !answered.includes(node)).sort(byLikelihood(mention)) };
  });
}

/** A pair that runs against an edge fits it this much as well as one that runs along it, so it is the last resort. */
const REVERSED_FIT = 0.01;

/** How well an edge shows a statement, from 0 to 1. It is 0 unless one end is in the question and one in the answer. */
export function fitOf({ asked, answered }: Statement, { from, to }: Edge, [first, last]: Extent): number {
  if (answered.includes(from) && asked.includes(to)) return REVERSED_FIT / (1 + asked.indexOf(to));
  if (!answered.includes(to) || !asked.includes(from)) return 0;
  const shared = answered.filter((node) => first <= node && node <= last).length;
  const overlap = shared / (answered.length + last - first + 1 - shared);
  return REVERSED_FIT + ((1 - REVERSED_FIT) * overlap) / (1 + asked.indexOf(from));
}

/**
 * Labels a structure. Each pair joins the edge that it fits best, and an edge that none chose takes the pair that fits
 * it best. So a label always has an end in its answer, and a relation is missing only if no pair states it.
 */
export function labelledEdges(structure: Structure, statements: readonly Statement[]): GraphEdge[] {
  const { nodes, edges, children } = structure;
  const extents = extentsOf(children);
  const fits = edges.map((edge) => statements.map((statement) => fitOf(statement, edge, extents[edge.to])));
  const bestFits = statements.map((_, at) => Math.max(...fits.map((row) => row[at])));
  const labelled = edges.map(({ from, to }, edge): GraphEdge => {
    const fit = fits[edge];
    const stating = [...fit.keys()].filter((at) => fit[at] > 0).sort((a, b) => fit[b] - fit[a]);
    const own = stating.filter((at, rank) => rank === 0 || fit[at] === bestFits[at]);
    return {
      from: nodes[from].span,
      to: nodes[to].span,
      label: own.length > 0 ? statements[own[0]].mention.pair.question : null,
      pairs: own.map((at) => statements[at].mention.index),
    };
  });
  return labelled.sort((a, b) => a.from[0] - b.from[0] || a.to[0] - b.to[0]);
}

function reasonFor(statement: Statement | undefined): string {
  if (!statement) return 'Its answer is not in the sentence.';
  const { mention, asked, answered } = statement;
  if (answered.length === 0) return 'Its answer has no word that can be a node.';
  if (asked.length > 0) return 'Other pairs relate these words in another way.';
  return mention.aligned.some((token) => token >= 0)
    ? 'Its question and its answer name the same words.'
    : 'Its question uses no word of the sentence.';
}

/** The answered pairs that are neither rejected nor on an edge. */
export function unplacedPairs(
  block: Block,
  statements: readonly Statement[],
  edges: readonly GraphEdge[],
): UnplacedPair[] {
  if (isSheet(block)) return [];
  const placed = new Set(edges.flatMap(({ pairs }) => pairs));
  const statementOf = new Map(statements.map((statement) => [statement.mention.index, statement]));
  return pairsOf(block).flatMap((pair, index) => {
    const isAnswered = [pair, ...verdictsOf(pair)].some(({ answers }) => answers.length > 0);
    return isAnswered && statusOf(pair) !== 'rejected' && !placed.has(index)
      ? [
          {
            pair: index,
            reason: isChallenged(pair)
              ? 'A validator has rejected it, and it waits for a ruling.'
              : reasonFor(statementOf.get(index)),
          },
        ]
      : [];
  });
}
