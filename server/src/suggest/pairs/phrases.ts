import { setOf } from '../../text/function-words';
import {
  childOf,
  hasRole,
  isName,
  isNegative,
  isPunctuation,
  isQuote,
  markerOf,
  markersOf,
  type Node,
  pauseBefore,
  subtree,
  wordsUnder,
} from './nodes';
import type { Part } from './wording';

// A phrase as an answer, and as it is mentioned inside a question.

/** What may be left out of a question. The default is nothing. */
export interface Shortening {
  /** The claim would be as true of "a man" as of "a man in a hat". */
  isSafe: boolean;
  /** Tokens that the question must keep. */
  kept: ReadonlySet<number>;
}

const DEFINITE = setOf('the this that these those both');
const RANKS = setOf('first second third last next only same most least');
/** A phrase after a noun that is this short costs a question little. */
const BRIEF = 3;

export function isDefinite(noun: Node): boolean {
  const isDetermined = noun.children.some((child) => DEFINITE.has(child.key) || hasRole(child, 'nmod:poss'));
  return isDetermined || isName(noun) || noun.tag === 'PRP';
}

/** "The oldest" and "the first" are true only of the whole of what follows them. */
export function ranks(word: Node): boolean {
  return /^(?:JJ|RB)[RS]$/.test(word.tag) || RANKS.has(word.key);
}

/** An apposition, a parenthesis, or a clause after a comma: it says more of its noun, but does not narrow it. */
export function isAside(child: Node): boolean {
  if (!child.parent || child.token < child.parent.token) return false;
  // The "(3)" of "section 12(3)" and the "(b)" of "paragraph (b)" are part of a name.
  if (
    pauseBefore(child) === '(' &&
    wordsUnder(child).length === 1 &&
    child.key.length < 3 &&
    !childOf(child.parent, 'det')
  )
    return false;
  if (hasRole(child, 'appos', 'parataxis', 'list')) return true;
  const pause = pauseBefore(child);
  if (hasRole(child, 'acl', 'nmod', 'amod')) return pause !== undefined && !markersOf(child).some(isNegative);
  return pause === '(' && !hasRole(child, 'advmod');
}

/** The "and" before a later conjunct. The "neither" before a first one is a part of the phrase. */
const isJoiner = (word: Node): boolean => hasRole(word, 'cc') && word.parent?.relation === 'conj';

/** Without the punctuation at its ends, but for a bracket or quotation mark whose partner is inside. */
function trimmed(nodes: readonly Node[]): Node[] {
  const isWord = (node: Node): boolean => !isPunctuation(node);
  const words = nodes.slice(nodes.findIndex(isWord), nodes.findLastIndex(isWord) + 1);
  if (words.length === 0) return [];
  const { all, token } = words[words.length - 1];
  const count = (key: string): number => words.filter((word) => word.key === key).length;
  const next = all[token + 1] as Node | undefined;
  const closes = next && (next.key === ')' ? count('(') > count(')') : isQuote(next) && count("''") % 2 === 1);
  const before = all[words[0].token - 1] as Node | undefined;
  if (closes) return [...words, next];
  if (before?.key === '(' && count(')') > count('(')) return [before, ...words];
  return before && isQuote(before) && count("''") % 2 === 1 ? [before, ...words] : words;
}

/**
 * The unbroken run of words that answers with this phrase. It stops at the asides that close it, and at `without`.
 * Its preposition is left out unless `marked`.
 */
export function answerWith(head: Node, marked = false, without?: Node): Node[] {
  const markers = marked ? [] : markersOf(head);
  const isLeading = (child: Node): boolean =>
    child.parent === head && hasRole(child, 'cc') && (isJoiner(child) || /^(?:and|or)$/.test(child.key));
  const whole = subtree(head, (child) => child === without || markers.includes(child) || isLeading(child));
  const core = subtree(
    head,
    (child) => child === without || isPunctuation(child) || (isAside(child) && !childOf(child.parent as Node, 'nsubj')),
  );
  const before = [...markers, ...head.children.filter((child) => isLeading(child) && child.token < head.token)];
  const start = Math.max(whole[0].token, ...before.map(({ token }) => token + 1));
  const cut = without && without.token > head.token ? subtree(without).find(({ text }) => text)?.token : undefined;
  return trimmed(head.all.slice(start, Math.min(core[core.length - 1].token + 1, cut ?? Infinity)));
}

/** A clause as an answer, less a dependent at one end of it. Nothing if that is in its middle. */
export function restOf(verb: Node, without: Node): Node[] {
  const others = subtree(
    verb,
    (child) => child === without || (child.parent === verb && hasRole(child, 'punct', 'cc', 'mark')),
  );
  const [first, last] = [others[0].token, others[others.length - 1].token];
  return first < without.token && without.token < last ? [] : trimmed(verb.all.slice(first, last + 1));
}

function canOmit(child: Node, { isSafe, kept }: Shortening): boolean {
  const noun = child.parent as Node;
  const words = wordsUnder(child);
  if (isAside(child)) return true;
  if (words.some(({ token }) => kept.has(token))) return false;
  if (hasRole(child, 'nmod:desc')) return words.length > 1;
  if (child.token < noun.token || !hasRole(child, 'acl', 'nmod') || /^(?:of|that)$/.test(markerOf(child))) return false;
  const hasNamesake = noun.all.some((other) => other !== noun && other.key === noun.key);
  const isNeeded = hasNamesake || !noun.isContent || noun.children.some(ranks) || words.some(isNegative);
  return !isNeeded && words.length > BRIEF && (isSafe || isDefinite(noun));
}

/** The words that name a phrase in a question. A relative pronoun gives way to its noun. */
export function mentionOf(head: Node, shortening: Shortening, without?: Node): Part[] {
  // In "patients who took it and those who did not", what follows the clause is no part of its noun.
  const isAfter = (child: Node): boolean =>
    child.parent === head && without?.parent === head && hasRole(without, 'acl') && child.token > without.token;
  const nodes = subtree(
    head,
    (child) => child === without || isAfter(child) || child.tag === 'UH' || canOmit(child, shortening),
  );
  // Only a comma of a list or a date, a dash in a range, or a bracket around kept words, is needed.
  const isNeeded = (mark: Node, at: number): boolean => {
    const [before, after] = [nodes[at - 1]?.token === mark.token - 1, nodes[at + 1]?.token === mark.token + 1];
    if (/^[()]$/.test(mark.key)) return mark.key === '(' ? after : before && nodes.some(({ key }) => key === '(');
    return mark.key === ',' ? after && at > 0 && at < nodes.length - 1 : before && after;
  };
  return nodes
    .filter((node, at) => !isPunctuation(node) || isNeeded(node, at))
    .flatMap((node) => {
      const noun = node.antecedent;
      if (!noun || nodes.includes(noun)) return [node];
      const clause = noun.children.find((child) => subtree(child).includes(node));
      const mention = mentionOf(noun, shortening, clause).filter((part) => !isOwnMarker(part, noun));
      return node.key === 'whose' ? [...mention, "'s"] : mention;
    });
}

function isOwnMarker(part: Part, noun: Node): boolean {
  return typeof part !== 'string' && (markersOf(noun).includes(part) || (part.parent === noun && isJoiner(part)));
}

/** A mention with no preposition or conjunction in front. */
export function bareMentionOf(noun: Node, shortening: Shortening, without?: Node): Part[] {
  return mentionOf(noun, shortening, without).filter((part) => !isOwnMarker(part, noun));
}
