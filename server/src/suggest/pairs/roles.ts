import type { LanguageModel, Role, Words } from '../../language/model';
import { hasRole, isVerb, type Node } from './nodes';

// What the role labeller says of each verb. It is wrong too often to be followed alone, so it chooses among
// phrases that the grammar puts forward.

const SETTINGS = ['when', 'where', 'why', 'how', 'how much', 'how long'] as const satisfies Role[];
type Setting = (typeof SETTINGS)[number];

// These were set by reading the drafts of the development sentences.
/** Enough to choose a question word for a phrase that the parse gives to the verb. */
export const POSSIBLE = 0.4;
/** Enough to ask what the grammar alone would not. */
export const LIKELY = 0.6;
/** Enough to overrule the grammar. */
export const SURE = 0.8;

/** The labeller was taught nothing of "be" or of auxiliaries. */
export async function labelVerbs(model: LanguageModel, words: Words, nodes: readonly Node[]): Promise<void> {
  const isLabelled = (node: Node): boolean =>
    isVerb(node) &&
    node.tag !== 'MD' &&
    !hasRole(node, 'aux') &&
    !/^(?:be(?:en|ing)?|am|is|are|was|were|'.*)$/.test(node.key);
  await Promise.all(
    nodes.filter(isLabelled).map(async (verb) => (verb.roles = await model.labelRoles(words, verb.token))),
  );
}

/** The probability that a phrase is an argument of a verb, in one of these roles or else in any. */
export function likelihood(verb: Node, phrase: Node, ...roles: Role[]): number {
  const scoreOf = ({ token }: Node): number => {
    const scores = verb.roles?.words[token];
    return scores ? Math.max(...(roles.length > 0 ? roles.map((role) => scores[role]) : Object.values(scores))) : 0;
  };
  return Math.max(scoreOf(phrase), phrase.antecedent ? scoreOf(phrase.antecedent) : 0);
}

/** The question word for a phrase, if it is likely to be a time, place, cause, manner or extent of the verb. */
export function likelySetting(verb: Node, phrase: Node, least = LIKELY): Setting | undefined {
  const most = likelihood(verb, phrase);
  return most >= least ? SETTINGS.find((role) => likelihood(verb, phrase, role) === most) : undefined;
}
