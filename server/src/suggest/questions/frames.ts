import type { Clause } from './clauses';
import { type Complement, complementsOf, wordsAround } from './complements';
import { kindOf } from './kinds';
import { childOf, isName, isNode, isVerb, type Node, oneOf, type Part } from './nodes';
import { keysOf, mentionOf, prepositionOf } from './phrases';

/** A question with a hole where its opening goes, as in "… did the council close?". */
export interface Frame {
  /** Heads the phrase that the opening stands for. */
  head: Node;
  clause: Clause;
  rest: Part[];
  /** The complements that follow the phrase's own place in `rest`. */
  tail: Part[];
}

const canBeStranded = oneOf(
  'to from with into as for on about of against by in at through over onto upon like toward towards',
);
const endsAnIdiom = oneOf(`
  example instance fact part turn addition general particular least all result time times order total course place case
  way conjunction accordance response behalf terms contrast average hand`);
const isNoTrueObject = oneOf(
  'place part itself himself herself themselves other another sense rise way first yesterday today tomorrow',
);

/** A clause in the order of a question: "did the council close". */
export function inverted({ operator, subject, verbs }: Clause): Part[] | undefined {
  const mention = mentionOf(subject);
  return mention && [operator, ...mention, ...verbs];
}

/** Whether a prepositional phrase belongs to the verb closely enough to leave its preposition behind. */
function canStrand(clause: Clause, head: Node, before: readonly Complement[]): boolean {
  const preposition = keysOf(prepositionOf(head));
  const isVague =
    /^(?:in|at|on)$/.test(preposition) &&
    head.tag === 'NN' &&
    /^(?:this|)$/.test(childOf(head, 'det', 'amod', 'nmod', 'compound')?.key ?? '');
  if (isVague || endsAnIdiom(head.key) || head.tag === 'CD' || !canBeStranded(preposition) || kindOf(head) === 'time')
    return false;
  if (isName(head) && /^(?:in|at)$/.test(preposition)) return false;
  if (before.length === 0) return true;
  if (clause.isPassive && preposition === 'by') return before.length === 1 && (before[0].mention?.length ?? 0) <= 3;
  return (
    before.length === 1 &&
    (before[0].role === 'advmod' || (before[0].role === 'obj' && !/^(?:in|on|at|of|by|over)$/.test(preposition)))
  );
}

/** An object cannot leave from before another object, or from before a verb that it is the subject of. */
function canMove(head: Node, after: readonly Complement[]): boolean {
  return (
    !isNoTrueObject(head.key) &&
    !after.some((other) => other.role === 'obj' || (other.role === 'xcomp' && isVerb(other.head)))
  );
}

/** For each noun phrase that can move to the front of its clause, the question that is left. */
export function framesOf(clause: Clause): Frame[] {
  const complements = complementsOf(clause);
  return complements.flatMap((asked, at) => {
    const { head, role } = asked;
    const moves =
      role === 'obl'
        ? canStrand(clause, head, complements.slice(0, at))
        : role === 'obj' && canMove(head, complements.slice(at + 1));
    const isMisread = head === clause.predicate && head.tag === 'NN' && clause.end.key.endsWith('ly');
    const opening = moves && !isMisread && inverted(clause);
    const before = wordsAround(complements.slice(0, at + 1), asked, prepositionOf(head));
    const tail = wordsAround(complements.slice(at), asked);
    const stacksPrepositions = role === 'obl' && tail?.some((part) => isNode(part) && part.role === 'case');
    return opening && before && tail && !stacksPrepositions
      ? [{ head, clause, rest: [...opening, ...before], tail }]
      : [];
  });
}
