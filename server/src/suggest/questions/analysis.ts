import type { Sentence } from '../../english/sentence';
import { clauseQuestions } from './clause-questions';
import { type Clause, clausesOf } from './clauses';
import type { Draft } from './draft';
import { framesOf } from './frames';
import { type Node, nodesOf } from './nodes';
import { nounQuestions } from './noun-questions';

/** A sentence's clauses, and every pair that the grammar can write about it. */
export interface Analysis {
  nodes: Node[];
  clauses: Clause[];
  drafts: Draft[];
}

/** Nested phrases take more than linear time, and the parse of so long a sentence is not to be trusted. */
const LONGEST_SENTENCE = 150;

export function analyseNodes(nodes: Node[]): Analysis {
  if (nodes.length > LONGEST_SENTENCE) return { nodes, clauses: [], drafts: [] };
  const clauses = clausesOf(nodes);
  const drafts = [...clauses.flatMap(clauseQuestions), ...nounQuestions(nodes, clauses, clauses.flatMap(framesOf))];
  return { nodes, clauses, drafts };
}

const analyses = new WeakMap<Sentence, Analysis>();

export function analyse(sentence: Sentence): Analysis {
  let analysis = analyses.get(sentence);
  if (!analysis) analyses.set(sentence, (analysis = analyseNodes(nodesOf(sentence))));
  return analysis;
}
