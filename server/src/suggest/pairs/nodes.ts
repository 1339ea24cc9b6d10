import { setOf } from '../../text/function-words';
import type { Parse, Roles } from '../../language/model';

/** A token in its parse. Every clause is headed by a verb here, so "be" is the head of "is old". */
export interface Node {
  token: number;
  text: string;
  key: string;
  isContent: boolean;
  /** No space parts it from the token before. */
  isJoined: boolean;
  tag: string;
  /** Its Universal Dependencies relation, or `attr` for what follows "be". */
  relation: string;
  /** How sure the parser was of its head. */
  confidence: number;
  askedBy: Parse['askedBy'][number];
  /** Of a verb, once `labelVerbs` has read it. */
  roles?: Roles;
  parent?: Node;
  /** From left to right. */
  children: Node[];
  /** Every token of the sentence. */
  all: Node[];
  /** The noun that a relative pronoun stands for. */
  antecedent?: Node;
}

export const isVerb = (node: Node): boolean => node.tag.startsWith('VB') || node.tag === 'MD';
export const isNoun = (node: Node): boolean => node.tag.startsWith('NN');
export const isName = (node: Node): boolean => node.tag.startsWith('NNP') && /^\p{Lu}/u.test(node.text);
export const isFinite = (node: Node): boolean => /^(?:VB[DZP]|MD)$/.test(node.tag);
export const isPunctuation = (node: Node): boolean => node.relation === 'punct' && !node.isContent;
export const isQuote = (node: Node): boolean => node.tag !== 'POS' && /^''?$/.test(node.key);

/** `obl` matches `obl:agent` too. */
export function hasRole({ relation }: Node, ...roles: string[]): boolean {
  return roles.some((role) => relation === role || relation.startsWith(`${role}:`));
}

export function childOf(node: Node, ...roles: string[]): Node | undefined {
  return node.children.find((child) => hasRole(child, ...roles));
}

export function childrenOf(node: Node, ...roles: string[]): Node[] {
  return node.children.filter((child) => hasRole(child, ...roles));
}

export const inOrder = (nodes: readonly Node[]): Node[] => nodes.toSorted((a, b) => a.token - b.token);

/** A node and all below it, from left to right, less the branches that `omits` names. */
export function subtree(node: Node, omits: (child: Node) => boolean = () => false): Node[] {
  const nodes = [node];
  for (const { children } of nodes) nodes.push(...children.filter((child) => !omits(child)));
  return inOrder(nodes);
}

export function wordsUnder(node: Node): Node[] {
  return subtree(node).filter((word) => !isPunctuation(word));
}

/** The punctuation mark that sets a phrase off from what is before it, if there is one. */
export function pauseBefore(node: Node): string | undefined {
  let at = (wordsUnder(node).at(0) ?? node).token - 1;
  while (at >= 0 && isQuote(node.all[at])) at--;
  const key = node.all[at]?.key as string | undefined;
  return key && /^(?:[,;:([]|-+)$/.test(key) ? key : undefined;
}

/** A phrase's preposition or a clause's conjunction, such as "because of". Empty if it has none. */
export function markerOf(node: Node): string {
  return markersOf(node)
    .map(({ key }) => key)
    .join(' ');
}

export function markersOf(node: Node): Node[] {
  const isMarker = (child: Node): boolean =>
    child.token < (childOf(node, 'aux') ?? node).token &&
    (hasRole(child, 'case', 'mark') || (hasRole(node, 'advcl') && hasRole(child, 'advmod') && child.tag === 'WRB'));
  return node.children.filter(isMarker).flatMap((marker) => subtree(marker));
}

const NEGATIVE = setOf(`
  no not n't never neither nor none nobody nothing nowhere few fewer little less only hardly scarcely barely
  without except zero any anyone anything`);

/** Under such a word, a claim about less does not follow from a claim about more. */
export const isNegative = (node: Node): boolean =>
  NEGATIVE.has(node.key) && !(/^(?:few|little)$/.test(node.key) && node.all[node.token - 1]?.key === 'a');
