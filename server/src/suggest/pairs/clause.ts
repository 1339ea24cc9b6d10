import { baseOf } from '../../text/inflect';
import { auxiliariesOf, conditionsOf, isHedge, isRestricted, tensedWordOf } from './governors';
import { childOf, childrenOf, hasRole, isNegative, isVerb, markerOf, markersOf, type Node, wordsUnder } from './nodes';

/**
 * A clause with all that governs it. One with no `governor` is something that the sentence claims, given its
 * conditions and its source. Any other is asked about only through its governor: "What did she fail to pay?"
 */
export interface Clause {
  verb: Node;
  /** Its own, or the one that it shares. An order has none. */
  subject?: Node;
  /** With those that it shares with the verb before. */
  auxiliaries: Node[];
  /** "To" or "that", which it may share too. */
  markers: Node[];
  /**
   * A `participle` takes the tense of its surroundings. A `supposed` clause is asked about with "might", and one that
   * is only `intended` with "aimed to". A `foreseen` one "might" happen or "was to", whatever came of it.
   */
  mood: 'stated' | 'order' | 'participle' | 'supposed' | 'intended' | 'foreseen';
  /** Those of other clauses that hold for this one too. */
  conditions: Node[];
  /** Who said it. */
  source?: Node;
  /** The sentence implies it, and the role labeller must bear out each question about it. */
  isImplied?: boolean;
  /** The clause that this one completes, and the dependent of its verb that this one takes the place of. */
  governor?: { clause: Clause; complement: Node };
}

/** The tag settles words such as "found" and "lay", which a dictionary cannot. */
export const baseFormOf = (verb: Node): string =>
  verb.tag === 'VB' || verb.tag === 'VBP' ? verb.key : (baseOf(verb.key) ?? verb.key);

export function subjectOf(verb: Node): Node | undefined {
  const subjects = childrenOf(verb, 'nsubj', 'csubj');
  return childOf(verb, 'expl') ?? subjects.findLast(({ token }) => token < verb.token) ?? subjects.at(0);
}

export function clauseOf(verb: Node, around?: Partial<Clause>): Clause {
  const own = { verb, subject: subjectOf(verb), auxiliaries: auxiliariesOf(verb), markers: markersOf(verb) };
  return { ...own, mood: 'stated', conditions: [], source: around?.source };
}

export const hasModal = ({ auxiliaries }: Clause): boolean => auxiliaries.some(({ tag }) => tag === 'MD');

/** A "that" clause, and not one with "whether" or "why". */
export function isStatement(verb: Node): boolean {
  return /^(?:that)?$/.test(markerOf(verb)) && !wordsUnder(verb)[0].tag.startsWith('W');
}

/** A clause of something that happened or is so, with no modal, hedge or condition. */
export function isFact(clause: Clause): boolean {
  const { verb, subject, mood, conditions, governor } = clause;
  const isModal = hasModal(clause) || (mood !== 'stated' && mood !== 'participle');
  return !governor && !isModal && !isRestricted(verb, subject) && conditions.length + conditionsOf(verb).length === 0;
}

/** Whether a clause tells only of what may be, or is to come. */
export const isUnreal = ({ mood }: Clause): boolean =>
  mood === 'supposed' || mood === 'intended' || mood === 'foreseen';

/** Whether a verb is one of alternatives, or shares a negation or hedge whose reach is in doubt. Then both stay. */
export function isInseparable(second: Node): boolean {
  const first = second.parent as Node;
  const joiner = childrenOf(first, 'conj').flatMap((conjunct) =>
    conjunct.token >= second.token ? childrenOf(conjunct, 'cc') : [],
  )[0] as Node | undefined;
  // In "ten were killed and dozens injured", the second clause only leaves out what it shares.
  if (!isVerb(second) && joiner?.key === 'and' && childOf(second, 'nsubj', 'orphan')) return false;
  if (!isVerb(second) || /^(?:n?or|rather|instead)$/.test(joiner?.key ?? '')) return true;
  const isApart =
    subjectOf(second) ?? (joiner?.key === 'but' || auxiliariesOf(second).some((word) => word === tensedWordOf(second)));
  const isHedged =
    first.children.some(
      (child) => hasRole(child, 'advmod') && child.token < first.token && (isHedge(child) || isNegative(child)),
    ) && isRestricted(first);
  // In "bought and sold shares", the object hangs under either verb.
  return (!isApart && isHedged) || (second.token - first.token === 2 && joiner?.key !== 'but');
}

/** Whether a question reaches easily into the clause after this verb: "When did she say it opened?" */
export function isBridge({ verb }: Clause): boolean {
  return /^(?:sa[iy]|think|thought|believ|claim|hop|fear|suspect|expect|estimat|report|predict|suppos|guess|reckon|suggest|acknowledg|f[io]u?nd|show)/.test(
    verb.key,
  );
}
