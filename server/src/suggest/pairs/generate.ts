import type { Sentence } from '../../text/sentence';
import type { Parse } from '../../language/model';
import type { Candidate } from './candidate';
import { clauseQuestions } from './clause-questions';
import { clausesOf } from './clauses';
import { nounQuestions } from './noun-questions';
import { nodesOf } from './repairs';

/** Nested phrases take more than linear time, and the parse of so long a sentence is not to be trusted. */
export const LONGEST_SENTENCE = 150;

/**
 * Every pair that the grammar can write about a sentence. Fixes, suggestions and drafts all choose among these, so
 * none of them can say what the sentence does not. Questions keep the `kept` tokens where they can.
 */
export function candidatesOf(sentence: Sentence, parse: Parse, kept: ReadonlySet<number> = new Set()): Candidate[] {
  if (sentence.tokens.length > LONGEST_SENTENCE) return [];
  const nodes = nodesOf(sentence, parse);
  const clauses = clausesOf(nodes);
  return [...clauses.flatMap((clause) => clauseQuestions(clause, kept)), ...nounQuestions(nodes, clauses)];
}
