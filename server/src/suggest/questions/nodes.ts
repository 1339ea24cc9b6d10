import type { Parse } from '../../english/parser';
import type { Sentence } from '../../english/sentence';
import { sensesOf, usualTagsOf } from '../../english/senses';
import { isContent } from '../../english/words';
import { checkedParse } from './checked-parse';

/** A token, linked to its neighbours in the text and in the parse. */
export interface Node {
  token: number;
  text: string;
  key: string;
  isContent: boolean;
  /** No space parts it from the token before. */
  isJoined: boolean;
  tag: string;
  /** Its relation to its parent, without the subtype. */
  role: string;
  parent?: Node;
  children: Node[];
  previous?: Node;
  next?: Node;
}

/** A piece of a question: a word of the sentence, or text of our own. */
export type Part = Node | string;

export function isCommon({ key, isContent }: Node): boolean {
  const singular = key.replace(/s$/, '');
  if (!isContent || usualTagsOf(key).length > 0 || usualTagsOf(singular).length > 0) return true;
  const senses = [...sensesOf(singular), ...sensesOf(key.replace(/^(?:over|under)(?=.+ing$)/, ''))];
  return senses.length > 0 && !senses.some((sense) => /person|location|group|object|time|pertainym/.test(sense));
}

/** The capital on a sentence's first word often misleads the tagger, either way. */
function mendFirstTag(first: Node | undefined): void {
  if (!first || !isNoun(first) || !/^\p{Lu}\p{Ll}+$/u.test(first.text)) return;
  if (!isCommon(first)) first.tag = first.tag.replace(/^NNP?/, 'NNP');
  else if (!/^\p{Lu}/u.test(first.next?.text ?? '') && !isUsedAsName(first)) first.tag = first.tag.replace('NNP', 'NN');
}

/** "Apple released" and "Bush said" have no article where a common noun would need one. */
function isUsedAsName(first: Node): boolean {
  return (
    first.tag === 'NNP' &&
    first.next?.tag !== 'NN' &&
    !sensesOf(first.key).some((sense) => /substance|state|process/.test(sense))
  );
}

export function nodesOf(sentence: Sentence, { tags, heads, relations }: Parse = checkedParse(sentence)): Node[] {
  const nodes = sentence.words.map((word, token): Node => ({
    token,
    text: word.text,
    key: word.key,
    isContent: isContent(word),
    isJoined: sentence.tokens[token - 1]?.end === sentence.tokens[token].start,
    tag: tags[token],
    role: relations[token].split(':')[0],
    children: [],
  }));
  for (const node of nodes) {
    [node.previous, node.next, node.parent] = [nodes[node.token - 1], nodes[node.token + 1], nodes[heads[node.token]]];
    node.parent?.children.push(node);
  }
  mendFirstTag(nodes[0]);
  const apostrophe = nodes.find(({ key }) => key === "'");
  if (apostrophe?.isJoined && apostrophe.previous?.key.endsWith('s')) apostrophe.tag = 'POS';
  return nodes;
}

/** A test for membership in a list of words. */
export function oneOf(words: string): (word: string | undefined) => boolean {
  let set: Set<string | undefined> | undefined;
  return (word) => (set ??= new Set(words.trim().split(/\s+/))).has(word);
}

export function childOf(node: Node, ...roles: string[]): Node | undefined {
  return node.children.find(({ role }) => roles.includes(role));
}

export function childrenBefore(node: Node): Node[] {
  return node.children.filter(({ token }) => token < node.token);
}

export function childrenAfter(node: Node): Node[] {
  return node.children.filter(({ token }) => token > node.token);
}

export function firstOf(node: Node): Node {
  return node.children[0]?.token < node.token ? firstOf(node.children[0]) : node;
}

/** The last token under a node, closing punctuation aside. */
export function lastOf(node: Node): Node {
  const child = childrenAfter(node).findLast(({ role, key }) => role !== 'punct' || key === ')');
  return child ? lastOf(child) : node;
}

export function stretch(first: Node, last: Node): Node[] {
  const nodes: Node[] = [];
  for (let node: Node | undefined = first; node && node.token <= last.token; node = node.next) nodes.push(node);
  return nodes;
}

export const isVerb = (node: Node): boolean => node.tag.startsWith('VB');
export const isNoun = (node: Node): boolean => node.tag.startsWith('NN');
export const isName = (node: Node): boolean => node.tag.startsWith('NNP') && /^\p{Lu}/u.test(node.text);
export const isQuote = (node: Node): boolean => node.tag !== 'POS' && /^''?$/.test(node.key);
export const isNode = (part: Part): part is Node => typeof part !== 'string';

/** Whether nothing but quotation marks stands between two tokens. */
export function touches(left: Node, right: Node): boolean {
  return left.token < right.token && stretch(left, right).slice(1, -1).every(isQuote);
}

/** A word as it is written inside a question, where it no longer opens a sentence. */
function innerText(node: Node): string {
  const opens = !node.previous || isQuote(node.previous) || node.previous.key === ':';
  const startsName = node.isContent && node.next !== undefined && isName(node.next) && node.tag !== 'NN';
  return opens && !isName(node) && !startsName && isCommon(node) && /^(?!I$)\p{Lu}[\p{Ll}-]*$/u.test(node.text)
    ? node.text.toLowerCase()
    : node.text;
}

export function textOf(parts: readonly Part[]): string {
  const words = parts.filter((part) => part !== '' && !(isNode(part) && isQuote(part)));
  return words
    .map((part, at) => {
      if (!isNode(part)) return at > 0 ? ` ${part}` : part;
      const isJoined =
        at === 0 || part.tag === 'POS' || part.key === ',' || (part.isJoined && words[at - 1] === part.previous);
      return (isJoined ? '' : ' ') + innerText(part);
    })
    .join('');
}

export function questionOf(parts: readonly Part[]): string {
  return `${textOf(parts)
    .replace(/\bcan not\b/, 'cannot')
    .replace(/^./, (first) => first.toUpperCase())}?`;
}

export function tokensOf(nodes: readonly Node[]): number[] {
  return nodes.map(({ token }) => token);
}
