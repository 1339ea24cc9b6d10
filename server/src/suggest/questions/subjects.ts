import { auxiliariesOf, copulaFor, firstVerbOf, isFinite } from './auxiliaries';
import { childOf, childrenBefore, firstOf, isNoun, lastOf, type Node, oneOf, stretch } from './nodes';
import { bareNounPhrase } from './phrases';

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
  const noun = predicate.parent;
  const opening = stretch(firstOf(predicate), predicate).find(({ key }) => key !== ',');
  const before = opening?.previous?.key === ',' ? opening.previous.previous : opening?.previous;
  if (!noun || !isNoun(noun) || before !== bareNounPhrase(noun).at(-1)) return undefined;
  return { subject: noun, trust: noun.role === 'nmod' ? 0.6 : trust };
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
  if (predicate.role === 'acl' && /^(?:who|which|that)$/.test(subject.key)) return antecedentOf(predicate, 0.85);
  const verb = firstVerbOf(predicate);
  if (subject.token > verb.token || hasGap(predicate)) return undefined;
  const between = stretch(lastOf(subject), verb).slice(1, -1);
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
  if (isFinite(verb)) return found;
  const isParallel = predicate.tag === first.predicate.tag && !(first.isPassive && childOf(predicate, 'obj'));
  return isParallel && !first.isNegated ? { ...found, shared: auxiliariesOf(first.predicate) } : undefined;
}

/** `above` is the clause of the predicate's parent, if that has one. */
export function subjectOf(predicate: Node, above: Conjunct | undefined): Subject | undefined {
  const subjects = predicate.children.filter(({ role }) => role === 'nsubj');
  if (subjects.length > 1 || childOf(predicate, 'expl', 'csubj')) return undefined;
  if (subjects.length === 1) return ownSubject(predicate, subjects[0]);
  if (above && predicate.role === 'conj' && childOf(predicate, 'cc')) return sharedSubject(predicate, above);
  const isParticiple = predicate.role === 'acl' && predicate.tag === 'VBN' && firstVerbOf(predicate) === predicate;
  const noun = isParticiple && !onlyLooksLikeAParticiple(predicate.key) ? antecedentOf(predicate, 0.75) : undefined;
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
