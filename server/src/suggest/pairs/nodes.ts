import { setOf } from '../../text/function-words';
import type { Sentence } from '../../text/sentence';
import { isContent } from '../../text/words';
import type { Parse } from '../../language/model';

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

function attach(child: Node, parent: Node | undefined, relation = child.relation): void {
  if (child.parent) child.parent.children = child.parent.children.filter((other) => other !== child);
  Object.assign(child, { parent, relation });
  if (parent) parent.children = inOrder([...parent.children, child]);
}

function raiseCopula(predicate: Node, copula: Node): void {
  // In "The aim is to repel them", a whole clause follows "be".
  const [before, after] = [-1, 1].map((side) =>
    childrenOf(predicate, 'nsubj', 'csubj', 'mark').filter(
      ({ token }) => Math.sign(token - copula.token) === side && token < predicate.token,
    ),
  );
  if (before.some((child) => !hasRole(child, 'mark')) && after.length > 0) {
    attach(copula, predicate.parent, predicate.relation);
    for (const child of predicate.children.filter((child) => child !== copula && child.token < after[0].token))
      attach(child, copula);
    return attach(predicate, copula, 'ccomp');
  }
  const isOfClause = (child: Node): boolean => {
    if (hasRole(child, 'conj')) return isVerb(child) || childOf(child, 'nsubj', 'cop') !== undefined;
    if (child.token < copula.token && copula.token < predicate.token) return true;
    if (hasRole(child, 'advmod', 'obl:unmarked') && child.token < predicate.token) {
      return !/^(?:JJ|RB)/.test(predicate.tag) || child.token < predicate.token - 1 || isNegative(child);
    }
    if (isPunctuation(child)) return child.token > predicate.token;
    return hasRole(child, ...'nsubj csubj expl aux mark obl advmod advcl ccomp xcomp parataxis discourse'.split(' '));
  };
  attach(copula, predicate.parent, predicate.relation);
  for (const child of predicate.children.filter(isOfClause)) attach(child, copula);
  attach(predicate, copula, markerOf(predicate) ? 'obl' : 'attr');
}

/** In "It is safe, he thinks", the thinking governs the rest, as it does in "He thinks it is safe". */
function raiseAttribution(verb: Node, clause: Node): void {
  const isBare = childOf(verb, 'nsubj') && !childOf(verb, 'obj', 'ccomp', 'xcomp', 'attr', 'cc');
  const isJoined = /^(?:so|then|and|but|yet)$/.test(wordsUnder(verb)[0]?.key);
  const isPlain = !childOf(verb, 'aux:pass', 'obl', 'advcl') || /^(?:sa[iy]|t[eo]l|wr[io]t|add|report)/.test(verb.key);
  if (!isVerb(verb) || !verb.isContent || !isBare || !isPlain || isJoined || /[;(]/.test(pauseBefore(verb) ?? ''))
    return;
  attach(verb, clause.parent, clause.relation);
  attach(clause, verb, 'ccomp');
}

/** "The book she wrote" gets the "that" which it leaves out. */
function linkRelativePronoun(clause: Node, noun: Node): void {
  const opening = subtree(clause).filter(({ token }) => token < clause.token);
  const pronoun = opening.find((word) => word.tag.startsWith('W') || (word.key === 'that' && hasRole(word, 'nsubj')));
  if (pronoun) pronoun.antecedent = noun;
  const isFull = childOf(clause, 'obj', 'ccomp', 'xcomp', 'attr', 'aux:pass', 'mark');
  const isSetting = /^(?:way|time|day|year|moment|place|reason)s?$/.test(noun.key);
  const strands = subtree(clause).some((word) => /^(?:IN|TO)$/.test(word.tag) && hasRole(word, 'obl', 'nmod'));
  if (pronoun || isFull || isSetting || strands || !childOf(clause, 'nsubj')) return;
  attach({ ...noun, text: '', key: '', tag: 'WDT', parent: undefined, children: [], antecedent: noun }, clause, 'obj');
}

export function nodesOf({ words, tokens }: Sentence, { tags, heads, relations, confidence, askedBy }: Parse): Node[] {
  const all: Node[] = [];
  words.forEach((word, token) => {
    const isJoined = tokens[token - 1]?.end === tokens[token].start;
    const parsed = {
      tag: tags[token],
      relation: relations[token],
      confidence: confidence[token],
      askedBy: askedBy[token],
    };
    all.push({
      token,
      text: word.text,
      key: word.key,
      isContent: isContent(word),
      isJoined,
      ...parsed,
      children: [],
      all,
    });
  });
  for (const node of all) attach(node, all[heads[node.token]]);
  for (const node of all) {
    // In "Luck in no way explains it", the negation is the verb's, and not the noun's.
    const verb = node.parent && hasRole(node.parent, 'nsubj') ? node.parent.parent : undefined;
    if (verb && /^(?:way|means|time|sense|point|circumstances)$/.test(node.key) && childOf(node, 'det')?.key === 'no')
      attach(node, verb, 'obl');
  }
  for (const node of all) {
    // "Firms involved in it" and "the woman, still missing," have participles that the tagger takes for adjectives.
    const follows =
      node.parent && node.token > node.parent.token && hasRole(node, 'amod', 'acl') && node.relation !== 'acl:relcl';
    if (!follows || !/(?:ed|ing)$/.test(node.key) || !/^(?:JJ|VB[GN])$/.test(node.tag) || childOf(node, 'cop'))
      continue;
    const isState = node.tag === 'JJ' || node.key.endsWith('ed');
    Object.assign(node, { tag: isState ? 'VBN' : 'VBG', relation: 'acl' });
  }
  for (const node of all) if (node.parent && node.relation === 'cop') raiseCopula(node.parent, node);
  for (const node of all) {
    // ", subject to approval" is a condition on its clause, wherever the parser hangs it.
    if (
      !/^(?:subject|provided|providing|pending|depending|conditional|dependent|assuming)$/.test(node.key) ||
      !pauseBefore(node) ||
      isNoun(node)
    )
      continue;
    let verb = node.parent;
    while (verb && (!isVerb(verb) || hasRole(verb, 'xcomp'))) verb = verb.parent;
    if (verb && !hasRole(node, 'case', 'mark', 'conj')) attach(node, verb, 'advcl');
  }
  for (const node of all) {
    // A "where" clause after a place and a comma tells of that place.
    const place = all[wordsUnder(node)[0]?.token - 2] as Node | undefined;
    if (
      hasRole(node, 'advcl') &&
      markerOf(node) === 'where' &&
      pauseBefore(node) === ',' &&
      place &&
      isNoun(place) &&
      node.token > (node.parent as Node).token
    )
      attach(node, hasRole(place, 'flat') ? place.parent : place, 'acl:relcl');
  }
  for (const node of all) if (node.parent && node.relation === 'parataxis') raiseAttribution(node, node.parent);
  for (const node of all) if (node.parent && node.relation === 'acl:relcl') linkRelativePronoun(node, node.parent);
  return all;
}
