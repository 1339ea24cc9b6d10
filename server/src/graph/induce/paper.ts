import type { Sentence } from '../../text/sentence';
import type { Mention } from './mentions';
import type { GraphNode } from '../model';
import { minimalSpans } from './nodes';
import { type Induction, statementsOf } from './placement';
import { byPredicateScore, type Proposition, propositionsOf, scoredNodes } from './predicates';
import { type Edge, Structure } from './structure';

/** A pair with its predicate, which is taken out of `asked` and `answered`. */
interface Predication extends Proposition {
  predicate: number;
}

/** An edge, and the pairs that propose it. */
interface Proposal extends Edge {
  mentions: Set<Mention>;
}

/** Section 4.2 of the paper: node identification, predicate-argument extraction and structure induction. */
export function paperMethod(sentence: Sentence, mentions: readonly Mention[]): Induction {
  const spans = minimalSpans(sentence, mentions);
  const propositions = propositionsOf(spans, mentions);
  const nodes = scoredNodes(spans, propositions);
  return {
    nodes,
    induceStructure: () => ({
      structure: projectiveStructure(nodes, propositions),
      statements: statementsOf(nodes, mentions, () => byPredicateScore(nodes)),
    }),
  };
}

/** Attaches arguments by decreasing predicate score, and prunes non-projective edges. */
function projectiveStructure(nodes: GraphNode[], propositions: readonly Proposition[]): Structure {
  const byScore = byPredicateScore(nodes);
  const predications = propositions.flatMap(({ mention, asked, answered }): Predication[] => {
    if (asked.length === 0) return [];
    const [predicate, ...others] = [...asked].sort(byScore);
    return [{ mention, predicate, asked: others, answered: answered.filter((node) => node !== predicate) }];
  });

  const labelled = new Map<number, Proposal>();
  const unlabelled = new Map<number, Proposal>();
  const propose = (proposals: Map<number, Proposal>, from: number, to: number, mention: Mention): void => {
    const key = from * nodes.length + to;
    proposals.set(key, { from, to, mentions: (proposals.get(key)?.mentions ?? new Set<Mention>()).add(mention) });
  };
  for (const { mention, predicate, asked, answered } of predications) {
    for (const argument of asked) propose(unlabelled, predicate, argument, mention);
    if (answered.length === 0) continue;
    const head = headOf(answered, predications, byScore);
    propose(labelled, predicate, head, mention);
    for (const node of answered) if (node !== head) propose(unlabelled, head, node, mention);
  }

  const inOrder = (proposals: Map<number, Proposal>): Proposal[] =>
    [...proposals.values()].sort(
      (a, b) =>
        byScore(a.from, b.from) ||
        b.mentions.size - a.mentions.size ||
        Math.abs(a.from - a.to) - Math.abs(b.from - b.to),
    );
  const structure = new Structure(nodes);
  for (const edge of inOrder(labelled)) {
    const { from, to } = edge;
    if (structure.isProjective(from, to) && !structure.closesCycle(from, to)) structure.add(edge);
  }
  // A relation is missing only where the answers leave two nodes unrelated.
  for (const edge of inOrder(unlabelled)) {
    const { from, to } = edge;
    if (!structure.connects(from, to) && structure.isProjective(from, to)) structure.add(edge);
  }
  return structure;
}

/** The node of an answer that heads the others: the predicate of most pairs whose own answers lie within it. */
function headOf(
  answer: readonly number[],
  predications: readonly Predication[],
  byScore: (a: number, b: number) => number,
): number {
  if (answer.length === 1) return answer[0];
  const headed = new Map(answer.map((node) => [node, 0]));
  for (const { predicate, answered } of predications) {
    const count = headed.get(predicate);
    if (count !== undefined && headed.has(answered[0]) && headed.has(answered[answered.length - 1])) {
      headed.set(predicate, count + 1);
    }
  }
  return [...headed].sort(([a, aCount], [b, bCount]) => bCount - aCount || byScore(a, b))[0][0];
}
