import type { Clause } from './clauses';
import { cutsCleanly } from './cuts';
import { isNode, isNoun, isQuote, type Node, type Part, questionOf } from './nodes';
import { bareNounPhrase } from './phrases';

/** A pair as the grammar writes it, before the learned rules have judged it. */
export interface Draft {
  question: string;
  /** The words of the sentence that the question names. */
  named: Node[];
  answer: Node[];
  /** The word that is asked about, and the word that heads the answer: the relation that the pair states. */
  about: Node;
  head: Node;
  /** How far the parse and the wording can be trusted, from 0 to 1. */
  trust: number;
}

interface Relation extends Pick<Draft, 'about' | 'head' | 'trust'> {
  /** The clause that the question is cut from, unless it is a fragment. */
  clause?: Clause;
}

/** Too many drafts with less trust than this are wrong for any to be offered unasked. */
export const LEAST_TRUST = 0.8;
const LONGEST_QUESTION = 16;

const isWord = (node: Node): boolean => !isQuote(node) && !/^[,:;]$/.test(node.key);

function withoutStrayQuotes(answer: readonly Node[]): Node[] {
  const words = answer.slice(answer.findIndex(isWord));
  const { next } = words[words.length - 1];
  return next && isQuote(next) && words.filter(isQuote).length % 2 === 1 ? [...words, next] : words;
}

/** One draft, or none if a piece is missing or the question would be long or say nothing. */
export function draft(
  pieces: readonly (Part | readonly Part[] | undefined)[],
  answer: readonly Node[] | undefined,
  { clause, ...relation }: Relation,
): Draft[] {
  if (!answer?.some(isWord) || pieces.includes(undefined)) return [];
  const parts = pieces.flatMap((piece) => piece ?? []);
  const named = [...new Set([relation.about, ...parts.filter(isNode)])].filter((node) => !answer.includes(node));
  const nodes = parts.filter(isNode);
  const repeats = new Set(nodes).size < nodes.length || nodes.includes(relation.head);
  if (repeats || parts.length > LONGEST_QUESTION || !named.some(({ isContent }) => isContent)) return [];
  const used = new Set([...named, ...answer, ...(isNoun(relation.about) ? bareNounPhrase(relation.about) : [])]);
  if (clause && !parts.includes('something') && !cutsCleanly(clause.end, used)) return [];
  const saysLittle = answer.length === 1 && /^(?:it|they|them|this|these|that|one|you|both)$/.test(answer[0].key);
  const isVague = !answer.some(({ isContent }) => isContent) || parts.includes('something');
  const trust = relation.trust * (saysLittle ? 0.5 : isVague ? 0.82 : 1) * (parts.length > 11 ? 0.85 : 1);
  return [{ ...relation, question: questionOf(parts), named, answer: withoutStrayQuotes(answer), trust }];
}
