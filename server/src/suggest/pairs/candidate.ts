import { hasRole, isPunctuation, isVerb, type Node } from './nodes';
import { likelihood } from './roles';
import { isNode, type Part, questionOf } from './wording';

/** A pair as the grammar writes it, before the reader has tried it. */
export interface Candidate {
  question: string;
  /** The answer. */
  tokens: number[];
  /** The tokens that the question names. */
  named: number[];
  /** The relation that the pair states: the word that is asked about, and the head of the answer. */
  predicate: number;
  argument: number;
  /** A `core` pair asks for a subject, object or complement, and a `detail` for part of a noun phrase. */
  kind: 'core' | 'setting' | 'detail';
  /** From 0 to 1: how natural such a question usually is. */
  fluency: number;
  /** From 0 to 1: how sure the parser was of the least sure link that the pair rests on. */
  confidence: number;
  /** From 0 to 1: how likely the role labeller finds the relation. It has no view of nouns or of "be". */
  likelihood?: number;
}

/** In words. Nineteen in twenty of the corpus's questions have at most 10. */
export const SHORT_QUESTION = 10;
const LONGEST_QUESTION = 28;

/** Whether "in Rome" hangs under a verb or under its object seldom changes a question that has both. */
function confidenceOf(named: readonly Node[], argument: Node): number {
  const matters = (node: Node): boolean =>
    !isPunctuation(node) &&
    !hasRole(node, 'obl', 'nmod', 'advmod') &&
    (isVerb(node) || (node.parent !== undefined && isVerb(node.parent)));
  return Math.min(...[argument, ...named.filter(matters)].map(({ confidence }) => confidence));
}

/** One candidate, or none if a piece is missing, or the question is too long or holds its own answer. */
export function candidate(
  parts: readonly Part[] | undefined,
  answer: readonly Node[],
  [predicate, argument]: [Node, Node],
  kind: Candidate['kind'],
  fluency = 1,
): Candidate[] {
  if (!parts || answer.length === 0) return [];
  const nodes = parts.filter(isNode);
  const tokens = answer.map(({ token }) => token);
  const named = nodes.map(({ token }) => token);
  const question = questionOf(parts);
  const length = question.split(' ').length;
  const saysLittle = !nodes.some(
    ({ isContent, tag }) => isContent || tag === 'EX' || (tag === 'PRP' && nodes.length > 1),
  );
  if (saysLittle || length > LONGEST_QUESTION || named.includes(argument.token) || new Set(named).size < named.length)
    return [];
  // The comparative that a "than" belongs to may be in the answer.
  const than = nodes.findIndex(({ key }) => key === 'than');
  if (
    than >= 0 &&
    !nodes.slice(0, than).some(({ tag, key }) => /^(?:JJ|RB)R$/.test(tag) || /^(?:rather|other)$/.test(key))
  )
    return [];
  const isVague = !answer.some(({ isContent }) => isContent);
  const isBlank = parts.some((part) => !isNode(part) && part.endsWith('something'));
  const penalty = (isVague ? 0.8 : 1) * (isBlank ? 0.85 : 1) * 0.96 ** Math.max(0, length - SHORT_QUESTION);
  return [
    {
      question,
      tokens,
      named,
      predicate: predicate.token,
      argument: argument.token,
      kind,
      fluency: fluency * penalty,
      confidence: confidenceOf(nodes, argument),
      likelihood:
        predicate.roles && !(isVerb(argument) && argument === predicate.parent)
          ? likelihood(predicate, argument)
          : undefined,
    },
  ];
}
