import { baseOf, participleOf, pastOf, thirdPersonOf } from '../../text/inflect';
import { type Clause, baseFormOf } from './clause';
import { isNegated, isPassiveParticiple, isPast } from './governors';
import { childOf, hasRole, isFinite, isName, type Node } from './nodes';
import { fullForm, type Part, respelt } from './wording';

/** A clause's verbs, as a question needs them. */
export interface VerbGroup {
  /** The word that goes before the subject: "did", "is", "should". */
  operator: string;
  /** The other auxiliaries. */
  auxiliaries: Part[];
  /** None where it is the operator, as in "Where is it?" */
  verb?: Node;
  /** The verb with its tense, where the operator is a "do" that a question about the subject does without. */
  tensed?: (isSingular: boolean) => Node;
}

const SINGULARS = new Map(Object.entries({ are: 'is', am: 'is', were: 'was', have: 'has', do: 'does' }));
const isBe = (word: string): boolean => /^(?:am|is|are|was|were)$/.test(word);

/** A question word that is a subject is singular, whatever it stands for. */
export const singularOf = (operator: string): string => SINGULARS.get(operator) ?? operator;

function isPlural(phrase: Node): boolean {
  const noun = phrase.antecedent ?? phrase;
  const isList = childOf(noun, 'conj') !== undefined && !(isName(noun) && childOf(noun, 'det'));
  return /^NNP?S$/.test(noun.tag) || /^(?:we|they|you|people)$/.test(noun.key) || isList;
}

/** The form of "be" for a noun, in the tense of the clause that it is in. */
export function copulaFor(noun: Node, past = isPast(noun)): string {
  if (past) return isPlural(noun) ? 'were' : 'was';
  return isPlural(noun) ? 'are' : noun.key === 'i' ? 'am' : 'is';
}

function withDo(operator: string, verb: Node, base: string): VerbGroup {
  const tensed = (isSingular: boolean): Node =>
    respelt(verb, operator === 'did' ? pastOf(base) : isSingular ? thirdPersonOf(base) : base);
  return { operator, auxiliaries: [], verb: respelt(verb, base), tensed };
}

function stated({ verb, auxiliaries }: Clause): VerbGroup | undefined {
  const [first, ...rest] = auxiliaries as (Node | undefined)[] & Node[];
  const tensed = first ?? verb;
  if (!isFinite(tensed)) return undefined;
  const word = fullForm(tensed);
  if (!first && isBe(word)) return { operator: word, auxiliaries: [] };
  // The "did" of "Not only did it rain" is needed only where the subject follows it.
  if (first && /^d/.test(word) && rest.length === 0 && !isNegated(verb)) return withDo(word, verb, verb.key);
  if (first && rest.length === 0 && (isBe(word) ? verb.tag === 'VB' : first.tag === 'MD' && verb.tag === 'VBG'))
    return undefined;
  if (first && !/^(?:gets?|got)$/.test(word)) return { operator: word, auxiliaries: rest, verb };
  const base = tensed.tag === 'VBP' ? word : (baseOf(word) ?? word.replace(/ed$/, ''));
  // The tagger can take "We reverse" for a past tense.
  const isPresent =
    tensed.tag === 'VBP' || (tensed.tag === 'VBD' && base === word && !baseOf(word) && pastOf(word) !== word);
  const operator = tensed.tag === 'VBD' && !isPresent ? 'did' : tensed.tag === 'VBZ' ? 'does' : 'do';
  const after = (get: string): Node => respelt(verb, `${get} ${verb.key}`);
  if (first)
    return {
      operator,
      auxiliaries: [],
      verb: after('get'),
      tensed: (isSingular) => after(word === 'got' ? word : isSingular ? 'gets' : 'get'),
    };
  // The verb's own spelling is kept, since "lay" and "found" each have two bases.
  const group = withDo(operator, verb, base);
  return isPresent ? group : { ...group, tensed: () => verb };
}

function supposed(clause: Clause): VerbGroup | undefined {
  if (clause.isImplied && !isFinite(clause.auxiliaries[0] ?? clause.verb)) {
    if (!isPast(clause.verb)) return { operator: 'might', ...infinitiveOf(clause) };
    const passive = passiveOf(clause);
    const verb = passive ?? respelt(clause.verb, participleOf(baseFormOf(clause.verb)));
    return { operator: 'might', auxiliaries: [passive ? 'have been' : 'have'], verb };
  }
  const group = stated(clause);
  // "Wasn't it you?" gives no question that reads well.
  if (!group || (!group.verb && clause.subject?.key === 'it') || clause.verb.children.some(({ key }) => key === "n't"))
    return undefined;
  const { operator, auxiliaries, verb } = group;
  if (operator === 'did' && verb)
    return { operator: 'might', auxiliaries: ['have'], verb: respelt(verb, participleOf(verb.key)) };
  const added = /^w(?:as|ere)$/.test(operator)
    ? ['have been']
    : isBe(operator)
      ? ['be']
      : operator.startsWith('ha')
        ? ['have']
        : [];
  return { operator: 'might', auxiliaries: [...added, ...auxiliaries], verb };
}

/** The participle of a clause with no tense, if its subject is what the thing is done to. */
function passiveOf({ verb, subject }: Clause): Node | undefined {
  if (subject?.parent === verb && hasRole(subject, 'obj')) return respelt(verb, participleOf(baseFormOf(verb)));
  return isPassiveParticiple(verb) ? verb : undefined;
}

/** A verb with no tense takes that of its surroundings, unless the labeller is sure that it is over. */
function isOver(verb: Node): boolean {
  const isPerfect =
    verb.parent !== undefined &&
    /^ha(?:s|ve)$/.test(childOf(verb.parent, 'aux')?.key ?? '') &&
    verb.parent.tag === 'VBN';
  return isPast(verb) || isPerfect || (verb.roles?.tenses.past ?? 0) > 0.8;
}

function ofParticiple(clause: Clause): VerbGroup | undefined {
  const { verb, subject } = clause;
  if (!subject || isFinite(verb)) return undefined;
  const passive = passiveOf(clause);
  // "The tower, built in 1889, is tall" was built, but "the tower, known as…" is known.
  const isState =
    /^(?:known|called|located|situated|based|used|found|composed|related|named|considered|associated|involved|required|needed|interested|\w+ing)$/.test(
      verb.key,
    );
  if (passive) {
    const past = isState ? isPast(verb) : isOver(verb) || (passive === verb && childOf(verb, 'obl') !== undefined);
    return { operator: copulaFor(subject, past), auxiliaries: [], verb: passive };
  }
  const [base, past] = [verb.tag === 'VB' ? verb.key : baseOf(verb.key), isOver(verb) || verb.tag === 'VBN'];
  if (base === 'be') return { operator: copulaFor(subject, past), auxiliaries: [] };
  if (!base) return undefined;
  const group = withDo(past ? 'did' : isPlural(subject) || subject.key === 'i' ? 'do' : 'does', verb, base);
  return isNegated(verb) ? { ...group, tensed: undefined } : group;
}

/** The verb after "might" or "meant to". */
function infinitiveOf(clause: Clause): Pick<VerbGroup, 'auxiliaries' | 'verb'> {
  const passive = passiveOf(clause);
  return passive
    ? { auxiliaries: ['be'], verb: passive }
    : { auxiliaries: [], verb: respelt(clause.verb, baseFormOf(clause.verb)) };
}

/** "She rang to warn us" is asked about as "She aimed to warn us", and "a bill to ban it" as "is meant to ban it". */
function intended(clause: Clause): VerbGroup | undefined {
  const { verb, subject } = clause;
  if (!subject) return { operator: 'can', ...infinitiveOf(clause) };
  if (hasRole(verb, 'acl') || clause.isImplied) {
    const infinitive = infinitiveOf(clause);
    const operator = copulaFor(subject, isPast(hasRole(verb, 'acl') ? subject : verb));
    return { ...infinitive, operator, auxiliaries: ['meant to', ...infinitive.auxiliaries] };
  }
  const after = (words: string): Node => respelt(verb, `${words} to ${verb.key}`);
  return { operator: 'did', auxiliaries: [], verb: after('aim'), tensed: () => after('aimed') };
}

function foreseen(clause: Clause): VerbGroup | undefined {
  const { auxiliaries, verb } = infinitiveOf(clause);
  if (!clause.subject || !isPast(clause.verb)) return { operator: 'might', auxiliaries, verb };
  return { operator: copulaFor(clause.subject, true), auxiliaries: ['to', ...auxiliaries], verb };
}

/** Nothing if the clause has no tense, as a headline may not. */
export function verbGroupOf(clause: Clause): VerbGroup | undefined {
  switch (clause.mood) {
    case 'stated':
      return stated(clause);
    case 'intended':
      return intended(clause);
    case 'foreseen':
      return foreseen(clause);
    case 'supposed':
      return supposed(clause);
    case 'participle':
      return ofParticiple(clause);
    case 'order':
      if (clause.verb.tag === 'VBG') return undefined;
      return { operator: 'should', auxiliaries: [], verb: respelt(clause.verb, clause.verb.key) };
  }
}
