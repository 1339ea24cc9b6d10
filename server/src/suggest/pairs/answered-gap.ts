import { type Candidate } from './candidate';
import { type Gap } from './gaps';
import { type Node, subtree } from './nodes';
import { answerWith } from './phrases';

/** A gap, with its answer. */
export interface AnsweredGap extends Gap {
  answer: Node[];
  head: Node;
  kind: Candidate['kind'];
  fluency?: number;
}

/** The phrase as an answer. A relative pronoun is answered by its noun, less the clause that is asked about. */
export function answered(phrase: Node, verb: Node, marked = false): Pick<AnsweredGap, 'phrase' | 'answer' | 'head'> {
  const head = phrase.antecedent ?? phrase;
  const ownClause = head.children.find((child) => subtree(child).includes(verb));
  return { phrase, head, answer: answerWith(head, marked && head === phrase, ownClause) };
}
