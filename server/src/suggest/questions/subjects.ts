import { auxiliariesOf, copulaFor, firstVerbOf, isFinite } from './auxiliaries';
import { kindOf } from './kinds';
import { childOf, childrenBefore, firstOf, isNoun, isVerb, lastOf, type Node, oneOf, stretch } from './nodes';
import { bareNounPhrase, prepositionOf } from './phrases';

/** The subject that a predicate has, shares or modifies. */
export interface Subject {
  subject: Node;
  /** Auxiliaries that the predicate shares with an earlier one. */
  shared?: Node[];
  /** The auxiliary that a participle lacks. */
  implied?: string;
  /** How far the parse of this construction can be trusted, from 0 to 1. */
  trust: number;
}

/** The clause that a second verb is joined to. */
interface Conjunct extends Subject {
  predicate: Node;
  isNegated: boolean;
  isPassive: boolean;
}

const onlyLooksLikeAParticiple = oneOf('given compared based');
const FAR = 10;

/** The noun that a relative clause or participle directly follows. After "of", an earlier noun may be meant. */
function antecedentOf(predicate: Node, trust: number): Subject | undefined {
  const opening = stretch(firstOf(predicate), predicate).find(({ key }) => key !== ',');
  const before = opening?.previous?.key === ',' ? opening.previous.previous : opening?.previous;
  const isMisattached = opening?.key === 'who' && predicate.parent && isVerb(predicate.parent);
  const noun = isMisattached ? (before?.role === 'flat' ? before.parent : before) : predicate.parent;
  if (!noun || !isNoun(noun) || noun.role === 'conj' || before !== bareNounPhrase(noun).at(-1)) return undefined;
  if (/^wh(?:o|ich)$/.test(opening?.key ?? '') && (opening?.key === 'who') !== (kindOf(noun) === 'person'))
    return undefined;
  return { subject: noun, trust: trust * (noun.role === 'nmod' ? 0.7 : 1) };
}

/** "The bridge that it closed" and "what it closed" have lost a part to the front already. */
function hasGap(predicate: Node): boolean {
  const isRelative = (child: Node): boolean => stretch(firstOf(child), child).some(({ tag }) => /^W(?:DT|P)/.test(tag));
  if (predicate.role === 'acl') return !/^(?:where|when)$/.test(firstOf(predicate).key);
  return childrenBefore(predicate).some(
    (child) => child.role === 'obj' || (child.role !== 'advcl' && isRelative(child)),
  );
}

function ownSubject(predicate: Node, subject: Node): Subject | undefined {
  if (/^wh(?:o|ich)$/.test(subject.key) || (predicate.role === 'acl' && subject.key === 'that'))
    return antecedentOf(predicate, 0.85);
  const verb = firstVerbOf(predicate);
  if (!isFinite(verb) || prepositionOf(subject).length > 0 || subject.token > verb.token || hasGap(predicate))
    return undefined;
  const between = stretch(lastOf(subject), verb).slice(1, -1);
  // One comma between a noun and a verb opens an aside, as in "the bridge, called…".
  if (stretch(subject, verb).filter(({ key }) => key === ',').length === 1) return undefined;
  const isNext = between.every(({ role }) => role === 'advmod' || role === 'punct');
  return {
    subject,
    trust: (predicate.parent ? 0.9 : 1) * (isNext ? 1 : 0.6) * (verb.token - subject.token >= FAR ? 0.8 : 1),
  };
}

function sharedSubject(predicate: Node, first: Conjunct): Subject | undefined {
  const verb = firstVerbOf(predicate);
  const hasRival = stretch(first.predicate, verb).slice(1, -1).some(isFinite);
  const found = { subject: first.subject, trust: first.trust * (hasRival ? 0.5 : 0.85) };
  if (isFinite(verb) || (verb.tag === 'VB' && first.predicate.tag === 'VBP')) return found;
  const isParallel = predicate.tag === first.predicate.tag && !(first.isPassive && childOf(predicate, 'obj'));
  return isParallel && !first.isNegated ? { ...found, shared: auxiliariesOf(first.predicate) } : undefined;
}

/** `above` is the clause of the predicate's parent, if that has one. */
export function subjectOf(predicate: Node, above: Conjunct | undefined): Subject | undefined {
  const subjects = predicate.children.filter(({ role }) => role === 'nsubj');
  if (subjects.length > 1 || childOf(predicate, 'expl', 'csubj')) return undefined;
  if (subjects.length === 1) return ownSubject(predicate, subjects[0]);
  if (above && predicate.role === 'conj' && childOf(predicate, 'cc')) return sharedSubject(predicate, above);
  const isParticiple =
    predicate.role === 'acl' &&
    predicate.tag === 'VBN' &&
    firstVerbOf(predicate) === predicate &&
    !childOf(predicate, 'obj');
  const noun = isParticiple && !onlyLooksLikeAParticiple(predicate.key) ? antecedentOf(predicate, 0.66) : undefined;
  return noun && { ...noun, implied: copulaFor(noun.subject) };
}

/** A finite verb with no subject to have or to share shows that the parse went wrong somewhere. */
export function lacksSubject(node: Node): boolean {
  return (
    isFinite(firstVerbOf(node)) &&
    !/^(?:aux|cop|conj|amod|case)$/.test(node.role) &&
    !childOf(node, 'nsubj', 'csubj', 'expl')
  );
}
