import { baseOf } from '../../english/inflect';
import { canBeVerb } from '../../english/senses';
import {
  agrees,
  auxiliariesOf,
  fullForm,
  isBe,
  isDo,
  isNot,
  isOperator,
  isVerbChain,
  singularOf,
  tensedForm,
} from './auxiliaries';
import {
  childOf,
  childrenAfter,
  childrenBefore,
  firstOf,
  isVerb,
  type Node,
  oneOf,
  type Part,
  stretch,
  touches,
} from './nodes';
import { mentionOf } from './phrases';
import { lacksSubject, type Subject, subjectOf } from './subjects';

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

const DO_OF_TAG: Record<string, string | undefined> = { VBD: 'did', VBZ: 'does', VBP: 'do', VB: 'do' };

const isNegation = oneOf("not n't never longer hardly rarely seldom neither");
const isAside = oneOf(`
  also then however thus therefore hence both all each even just only nevertheless instead too again either actually so
  indeed subsequently similarly further`);
const isUnasserted = oneOf('if unless whether lest as than');

/** The adverbs between a subject and its predicate that bear on what is said, and not on the text around it. */
function adverbsOf(predicate: Node, subject: Node): Node[] {
  const start = Math.max(subject.token, childOf(predicate, 'cc')?.token ?? 0);
  return childrenBefore(predicate)
    .filter(({ role, token, tag }) => role === 'advmod' && token > start && tag !== 'WRB')
    .filter(({ key, next }) => !isAside(key) && next?.key !== ',' && !(key === 'not' && next?.key === 'only'))
    .flatMap((adverb) => stretch(firstOf(adverb), adverb));
}

/** In "chased it up a tree", "up" is no particle, whatever its tag. */
export function particlesOf(verb: Node): Node[] {
  return childrenAfter(verb).filter(
    (child) => child.tag === 'RP' && (child === verb.next || !/^(?:DT|NN|JJ|PRP)/.test(child.next?.tag ?? '')),
  );
}

function clauseOf(predicate: Node, { subject, shared = [], implied, trust }: Subject): Clause | undefined {
  const auxiliaries = [...shared, ...auxiliariesOf(predicate)];
  const forms = [...(implied ? [implied] : []), ...auxiliaries.map(fullForm)];
  const operator = forms.at(0) ?? DO_OF_TAG[predicate.tag];
  const endsInBe = isBe(forms.at(-1));
  const isWellFormed = isVerb(predicate)
    ? isVerbChain([...auxiliaries, predicate])
    : endsInBe && isVerbChain(auxiliaries);
  if (!operator || !isOperator(operator) || !isWellFormed || !agrees(subject, operator)) return undefined;
  const needsDo = forms.length === 0;
  const base = needsDo && operator !== 'do' ? baseOf(predicate.key) : predicate.key;
  if (!base || (needsDo && (isBe(base) || !canBeVerb(base)))) return undefined;

  const adverbs = adverbsOf(predicate, subject);
  const before = [...auxiliaries, ...adverbs].sort((a, b) => a.token - b.token);
  const middle = before
    .filter((node) => node !== auxiliaries[0])
    .map((node) => (fullForm(node) === node.key ? node : fullForm(node)));
  const isNominal = !isVerb(predicate) && (!predicate.tag.startsWith('JJ') || childOf(predicate, 'det', 'case'));
  const own = before.filter((node) => !shared.includes(node));
  const skipsNoun =
    own.length > 0 &&
    stretch(own[0], isNominal ? own[own.length - 1] : predicate).some(
      (node) => !own.includes(node) && /^(?:DT|NN)/.test(node.tag) && !isAside(node.key),
    );
  if (skipsNoun && (isNominal || isVerb(predicate))) return undefined;
  const particles = isVerb(predicate) ? particlesOf(predicate) : [];
  const verbs = isNominal ? middle : [...middle, needsDo ? base : predicate, ...particles];
  const inflected = needsDo && operator !== 'do' ? predicate : tensedForm(operator, base);
  const keepsOperator = !isDo(operator) || adverbs.some(({ key }) => isNot(key));
  return {
    predicate,
    subject,
    operator,
    verbs,
    tensed: keepsOperator ? [singularOf(operator), ...verbs] : [...middle, inflected, ...particles],
    end: (isNominal ? before.at(-1) : particles.find((particle) => particle === predicate.next)) ?? predicate,
    isPassive: endsInBe && /^VB[ND]$/.test(predicate.tag),
    isNegated: adverbs.some(({ key }) => isNegation(key)),
    trust,
  };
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

/** As in "it does not mean that…". */
function isDenied({ role, parent }: Node): boolean {
  if (role !== 'ccomp' || !parent) return false;
  return (
    /^(?:den[iy]|doubt|wonder|ask|wish|fear|hop)/.test(parent.key) || parent.children.some(({ key }) => isNegation(key))
  );
}

/** As in "it is clear that…". */
function hasEmptyIt(predicate: Node): boolean {
  const isAdjectival = !isVerb(predicate) || predicate.tag === 'VBN';
  return (
    childOf(predicate, 'nsubj')?.key === 'it' &&
    isAdjectival &&
    childOf(predicate, 'ccomp', 'advcl', 'xcomp') !== undefined
  );
}

/** The clauses that the sentence asserts, each with the subject and tense that it has or shares. */
export function clausesOf(nodes: readonly Node[]): Clause[] {
  const clauses = new Map<Node | undefined, Clause>();
  for (const node of nodes) {
    if ((!isVerb(node) && !childOf(node, 'cop', 'aux')) || /^(?:aux|cop|amod|case)$/.test(node.role)) continue;
    if (isUnasserted(childOf(node, 'mark')?.key) || isDenied(node) || hasEmptyIt(node)) continue;
    const above = clauses.get(node.parent);
    const subject = subjectOf(node, above);
    const clause = above && node.role === 'xcomp' ? infinitiveOf(node, above) : subject && clauseOf(node, subject);
    if (clause) clauses.set(node, clause);
  }
  const doubt = nodes.some(lacksSubject) ? 0.7 : 1;
  return [...clauses.values()].map((clause) => ({ ...clause, trust: clause.trust * doubt }));
}
