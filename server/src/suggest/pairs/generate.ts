import type { Sentence } from '../../text/sentence';
import type { LanguageModel } from '../../language/model';
import type { Candidate } from './candidate';
import { clauseQuestions } from './clause-questions';
import { clausesOf } from './clauses';
import { nounQuestions } from './noun-questions';
import { nodesOf } from './repairs';
import { repairByRoles } from './role-repairs';
import { labelVerbs } from './roles';

/** Nested phrases take more than linear time, and the parse of so long a sentence is not to be trusted. */
export const LONGEST_SENTENCE = 150;

/**
 * Every pair that the grammar can write about a sentence. Fixes, suggestions and drafts all choose among these, so
 * none of them can say what the sentence does not. Questions keep the `kept` tokens where they can.
 */
export async function candidatesOf(
  model: LanguageModel,
  sentence: Sentence,
  kept: ReadonlySet<number> = new Set(),
): Promise<Candidate[]> {
  if (sentence.tokens.length > LONGEST_SENTENCE) return [];
  const nodes = nodesOf(sentence, await model.parse(sentence.words));
  await labelVerbs(model, sentence.words, nodes);
  repairByRoles(nodes);
  const clauses = clausesOf(nodes);
  return [...clauses.flatMap((clause) => clauseQuestions(clause, kept)), ...nounQuestions(nodes, clauses)];
}
