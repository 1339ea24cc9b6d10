import { baseOf, pastOf, thirdPersonOf } from '../../english/inflect';
import { canBeVerb } from '../../english/senses';
import {
  childOf,
  childrenAfter,
  childrenBefore,
  firstOf,
  isName,
  isNoun,
  isVerb,
  lastOf,
  type Node,
  oneOf,
  type Part,
  stretch,
  touches,
} from './nodes';
import { bareNounPhrase, mentionOf } from './phrases';

/** A predicate and its subject, cut where a question needs to move or change them. */
export interface Clause {
  /** The main verb, or the adjective or noun after a copula. */
  predicate: Node;
  subject: Node;
  /** The auxiliary that goes before the subject: "did" in "What did it close?". */
  operator: string;
  /** What follows the subject there, up to the complements: "close". */
  verbs: Part[];
  /** What follows a question word that stands for the subject: "closed". */
  tensed: Part[];
  /** The last token of the verbs, after which the complements start. */
  end: Node;
  isPassive: boolean;
  isNegated: boolean;
  /** How far the parse of this construction can be trusted, from 0 to 1. */
  trust: number;
}

const FULL_FORMS: Record<string, string | undefined> = {
  ca: 'can',
  wo: 'will',
  sha: 'shall',
  "'ll": 'will',
  "'re": 'are',
  "'m": 'am',
  "'ve": 'have',
  "'d": 'would',
  "n't": 'not',
};
const SINGULARS: Record<string, string | undefined> = { are: 'is', am: 'is', were: 'was', have: 'has', do: 'does' };
const DO_OF_TAG: Record<string, string | undefined> = { VBD: 'did', VBZ: 'does', VBP: 'do' };

export const isOperator = oneOf(
  'am is are was were do does did have has had can could will would shall should may might must',
);
export const isDo = oneOf('do does did');
export const isBe = oneOf('am is are was were be been being');
const isNegation = oneOf("not n't never longer hardly rarely seldom neither");
const isAside = oneOf(
  'also then however thus therefore hence both all each even just nevertheless instead too again either actually so indeed subsequently similarly further',
);
const isUnasserted = oneOf('if unless whether lest as than');
const onlyLooksLikeAParticiple = oneOf(
  'including according following regarding concerning given compared based ranging',
);

export function fullForm({ key, next }: Pick<Node, 'key'> & Partial<Pick<Node, 'next'>>): string {
  if (key === "'s") return next?.key === 'been' || next?.key === 'got' ? 'has' : 'is';
  return FULL_FORMS[key] ?? key;
}

/** A question word that is a subject is singular, whatever it stands for. */
export function singularOf(operator: string): string {
  return SINGULARS[operator] ?? operator;
}

/** The verb that a "do" and a base form come to after such a subject. */
export function tensedForm(operator: string, base: string): string {
  return operator === 'did' ? pastOf(base) : thirdPersonOf(base);
}

function isPlural(subject: Node): boolean {
  return (
    /^NNP?S$/.test(subject.tag) ||
    (childOf(subject, 'conj') !== undefined && !isName(subject)) ||
    /^(?:i|we|you|they)$/.test(subject.key)
  );
}

function agrees(subject: Node, operator: string): boolean {
  if (/^(?:is|was|has|does)$/.test(operator)) return subject.tag !== 'NNS' || /(?:ics|ies|ews)$/.test(subject.key);
  return (
    !/^(?:are|were|have|do)$/.test(operator) ||
    subject.tag !== 'NN' ||
    isPlural(subject) ||
    childOf(subject, 'nmod') !== undefined ||
    /^(?:police|staff)$/.test(subject.key)
  );
}

function auxiliariesOf(predicate: Node): Node[] {
  return childrenBefore(predicate).filter(({ role }) => role === 'aux' || role === 'cop');
}

/** Whether each verb has the form that the one before it calls for. */
function isVerbChain(chain: readonly Node[]): boolean {
  return chain.slice(1).every((verb, at) => {
    const before = fullForm(chain[at]);
    if (isBe(before)) return /^VB[NDG]$/.test(verb.tag);
    return /^ha(?:ve|s|d)$/.test(before) ? /^VB[ND]$/.test(verb.tag) : canBeVerb(verb.key);
  });
}

function adverbsBefore(predicate: Node, after: number): Node[] {
  return childrenBefore(predicate)
    .filter(
      ({ role, token, key, next, tag }) =>
        role === 'advmod' && token > after && !isAside(key) && tag !== 'WRB' && next?.key !== ',',
    )
    .filter(
      ({ key, next }) =>
        !(key === 'not' && next?.key === 'only') &&
        !(key === 'only' && predicate.children.some((child) => child.key === 'not')),
    )
    .flatMap((adverb) => stretch(firstOf(adverb), adverb));
}

interface Source {
  subject: Node;
  /** Auxiliaries that the predicate shares with an earlier one. */
  shared?: Node[];
  /** The auxiliary that a participle lacks. */
  implied?: string;
  trust: number;
}

function clauseOf(predicate: Node, { subject, shared = [], implied, trust }: Source): Clause | undefined {
  const auxiliaries = [...shared, ...auxiliariesOf(predicate)];
  const start = Math.max(subject.token, (childOf(predicate, 'cc') ?? subject).token);
  const adverbs = adverbsBefore(predicate, start);
  const last = auxiliaries.at(-1);
  const isCopular = !isVerb(predicate);
  if (
    (isCopular && !(last && isBe(fullForm(last)))) ||
    !isVerbChain(isCopular ? auxiliaries : [...auxiliaries, predicate])
  )
    return undefined;
  const particles = childrenAfter(predicate).filter(({ tag }) => tag === 'RP' && !isCopular);
  const middle = [...auxiliaries.slice(implied ? 0 : 1), ...adverbs]
    .sort((a, b) => a.token - b.token)
    .map((node) => FULL_FORMS[node.key] ?? node);
  const isAdjective = predicate.tag.startsWith('JJ') && !childOf(predicate, 'det', 'case', 'obl:npmod');
  const isNegated = adverbs.some(({ key }) => isNegation(key));
  const common = {
    predicate,
    subject,
    end:
      isCopular && !isAdjective
        ? (adverbs.at(-1)?.token ?? -1) > (last?.token ?? 0)
          ? adverbs[adverbs.length - 1]
          : (last ?? predicate)
        : (particles.find((particle) => particle === predicate.next) ?? predicate),
    isPassive: !isCopular && /^VB[ND]$/.test(predicate.tag) && isBe(last ? fullForm(last) : implied),
    isNegated,
    trust,
  };
  const operator = implied ?? (auxiliaries.length > 0 ? fullForm(auxiliaries[0]) : DO_OF_TAG[predicate.tag]);
  if (!operator || !isOperator(operator) || !agrees(subject, operator)) return undefined;
  const needsDo = !implied && auxiliaries.length === 0;
  const base = needsDo && predicate.tag !== 'VBP' ? baseOf(predicate.key) : predicate.key;
  if (!base || (needsDo && (isBe(base) || isBe(predicate.key) || !canBeVerb(base)))) return undefined;
  const verbs = [...middle, ...(isCopular && !isAdjective ? [] : [needsDo ? base : predicate]), ...particles];
  const inflected = needsDo && operator !== 'do' ? predicate : tensedForm(operator, base);
  const tensed =
    isDo(operator) && !adverbs.some(({ key }) => /^n[o']t$/.test(key))
      ? [...middle, inflected, ...particles]
      : [singularOf(operator), ...verbs];
  return { ...common, operator, verbs, tensed };
}

/** The noun that a clause directly follows, or nothing where an earlier noun could be meant as well. */
function antecedentOf(predicate: Node, opening: Node): Node | undefined {
  const noun = predicate.parent;
  if (predicate.role !== 'acl' || !noun || !isNoun(noun)) return undefined;
  const before = opening.previous?.key === ',' ? opening.previous.previous : opening.previous;
  return before === bareNounPhrase(noun).at(-1) ? noun : undefined;
}

export function isPast(node: Node): boolean {
  const verb = auxiliariesOf(node)[0] ?? node;
  if (/^(?:VB[DZP]|MD)$/.test(verb.tag)) return verb.tag === 'VBD';
  return node.parent !== undefined && isPast(node.parent);
}

export function copulaFor(noun: Node): string {
  if (isPast(noun)) return isPlural(noun) ? 'were' : 'was';
  return isPlural(noun) ? 'are' : 'is';
}

function sourceOf(predicate: Node, earlier: ReadonlyMap<Node, Clause>): Source | undefined {
  const subjects = predicate.children.filter(({ role }) => role === 'nsubj');
  const [subject] = subjects;
  const finite = auxiliariesOf(predicate)[0] ?? predicate;
  if (subjects.length > 1 || childOf(predicate, 'expl', 'csubj')) return undefined;
  if (subjects.length === 1 && /^(?:who|which|that)$/.test(subject.key) && predicate.role === 'acl') {
    const noun = antecedentOf(predicate, subject);
    return noun && { subject: noun, trust: noun.role === 'nmod' ? 0.6 : 0.85 };
  }
  if (
    childrenBefore(predicate).some(
      (child) =>
        child.role === 'obj' ||
        (child.tag !== 'WRB' &&
          stretch(firstOf(child), child).some(({ tag }) => /^W(?:DT|P)/.test(tag)) &&
          child.role !== 'advcl'),
    )
  )
    return undefined;
  if (subjects.length === 1) {
    if (subject.token > finite.token || (predicate.role === 'acl' && !/^(?:where|when)$/.test(firstOf(predicate).key)))
      return undefined;
    const gap = stretch(lastOf(subject), finite).slice(1, -1);
    const isClose = gap.every(({ role }) => role === 'advmod' || role === 'punct');
    return {
      subject,
      trust: (predicate.parent ? 0.9 : 1) * (isClose ? 1 : 0.6) * (stretch(subject, finite).length > 10 ? 0.8 : 1),
    };
  }
  const first = predicate.role === 'conj' && predicate.parent ? earlier.get(predicate.parent) : undefined;
  if (first && childOf(predicate, 'cc')) {
    const isFinite = /^(?:VB[DZP]|MD)$/.test(finite.tag);
    if (
      !isFinite &&
      (predicate.tag !== first.predicate.tag || first.isNegated || (first.isPassive && childOf(predicate, 'obj')))
    )
      return undefined;
    const hasRival = stretch(first.predicate, finite)
      .slice(1, -1)
      .some((node) => /^VB[DZP]$/.test(node.tag));
    return {
      subject: first.subject,
      shared: isFinite ? [] : auxiliariesOf(first.predicate),
      trust: first.trust * (hasRival ? 0.5 : 0.85),
    };
  }
  if (predicate.tag === 'VBN' && finite === predicate && !onlyLooksLikeAParticiple(predicate.key)) {
    const noun = antecedentOf(predicate, adverbsBefore(predicate, -1)[0] ?? predicate);
    return noun && { subject: noun, implied: copulaFor(noun), trust: noun.role === 'nmod' ? 0.6 : 0.75 };
  }
  return undefined;
}

/** "It began to close the bridge" says of "it" what "close" takes. */
function infinitiveOf(predicate: Node, outer: Clause): Clause | undefined {
  const to = childOf(predicate, 'mark');
  const object = childOf(outer.predicate, 'obj', 'iobj');
  const between = object ? mentionOf(object) : [];
  if (!isVerb(predicate) || !between || (to ? to.key !== 'to' : predicate.tag !== 'VBG')) return undefined;
  if (!touches(between.at(-1) ?? outer.end, to ?? predicate)) return undefined;
  const end = predicate.next?.tag === 'RP' ? predicate.next : predicate;
  const added = [...between, ...stretch(to ?? predicate, end)];
  return {
    ...outer,
    predicate,
    end,
    verbs: [...outer.verbs, ...added],
    tensed: [...outer.tensed, ...added],
    isPassive: predicate.tag === 'VBN',
    trust: outer.trust * 0.9,
  };
}

/** A finite verb with no subject to have or to share shows that the parse went wrong somewhere. */
function lacksSubject(node: Node): boolean {
  const isFinite = /^(?:VB[DZP]|MD)$/.test((auxiliariesOf(node)[0] ?? node).tag);
  return isFinite && !/^(?:aux|cop|conj|amod|case)$/.test(node.role) && !childOf(node, 'nsubj', 'csubj', 'expl');
}

/** The clauses that the sentence asserts, each with the subject and tense that it has or shares. */
export function clausesOf(nodes: readonly Node[]): Clause[] {
  const clauses = new Map<Node, Clause>();
  for (const node of nodes) {
    if ((!isVerb(node) && !childOf(node, 'cop', 'aux')) || /^(?:aux|cop|amod|case)$/.test(node.role)) continue;
    if (isUnasserted(childOf(node, 'mark')?.key)) continue;
    const outer = node.role === 'xcomp' && node.parent ? clauses.get(node.parent) : undefined;
    const source = outer ? undefined : sourceOf(node, clauses);
    const clause = outer ? infinitiveOf(node, outer) : source && clauseOf(node, source);
    if (clause) clauses.set(node, clause);
  }
  const doubt = nodes.some(lacksSubject) ? 0.7 : 1;
  return [...clauses.values()].map((clause) => ({ ...clause, trust: clause.trust * doubt }));
}
