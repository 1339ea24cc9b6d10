import { baseOf, participleOf, pastOf, thirdPersonOf } from '../../text/inflect';
import type { Clause } from './clause';
import { isConnective, isPast } from './governors';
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
  const isNegated = verb.children.some((child) => /^(?:not|n't)$/.test(child.key) && !isConnective(child));
  if (first && /^d/.test(word) && rest.length === 0 && !isNegated) return withDo(word, verb, verb.key);
  if (first && rest.length === 0 && isBe(word) && verb.tag === 'VB') return undefined;
  if (first && !/^(?:gets?|got)$/.test(word)) return { operator: word, auxiliaries: rest, verb };
  const base = tensed.tag === 'VBP' ? word : (baseOf(word) ?? word.replace(/ed$/, ''));
  // The tagger can take "We reverse" for a past tense.
  const isPresent =
    tensed.tag === 'VBP' || (tensed.tag === 'VBD' && base === word && !baseOf(word) && pastOf(word) !== word);
  const operator = tensed.tag === 'VBD' && !isPresent ? 'did' : tensed.tag === 'VBZ' ? 'does' : 'do';
  if (first) return { operator, auxiliaries: ['get'], verb };
  // The verb's own spelling is kept, since "lay" and "found" each have two bases.
  const group = withDo(operator, verb, base);
  return isPresent ? group : { ...group, tensed: () => verb };
}

function supposed(clause: Clause): VerbGroup | undefined {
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

function ofParticiple({ verb, subject }: Clause): VerbGroup | undefined {
  if (!subject || !/^VB[GN]$/.test(verb.tag)) return undefined;
  const past = isPast(verb);
  const base = baseOf(verb.key);
  // "The tower, built in 1889, is tall" was built, but "the tower, known as…" is known.
  const isState =
    /^(?:known|called|located|situated|based|used|found|composed|related|named|considered|associated|involved|required|needed|interested|\w+ing)$/.test(
      verb.key,
    );
  if (verb.tag !== 'VBG')
    return {
      operator: copulaFor(subject, past || (!isState && childOf(verb, 'obl') !== undefined)),
      auxiliaries: [],
      verb,
    };
  if (base === 'be') return { operator: copulaFor(subject, past), auxiliaries: [] };
  return base ? withDo(past ? 'did' : isPlural(subject) || subject.key === 'i' ? 'do' : 'does', verb, base) : undefined;
}

/** "She rang to warn us" is asked about as "She meant to warn us", and "a bill to ban it" as "is meant to ban it". */
function intended({ verb, subject }: Clause): VerbGroup | undefined {
  if (!subject) return undefined;
  if (hasRole(verb, 'acl')) return { operator: copulaFor(subject), auxiliaries: ['meant to'], verb };
  const after = (words: string): Node => respelt(verb, `${words} to ${verb.key}`);
  return { operator: 'did', auxiliaries: [], verb: after('aim'), tensed: () => after('aimed') };
}

/** Nothing if the clause has no tense, as a headline may not. */
export function verbGroupOf(clause: Clause): VerbGroup | undefined {
  switch (clause.mood) {
    case 'stated':
      return stated(clause);
    case 'intended':
      return intended(clause);
    case 'supposed':
      return supposed(clause);
    case 'participle':
      return ofParticiple(clause);
    case 'order':
      if (clause.verb.tag === 'VBG') return undefined;
      return { operator: 'should', auxiliaries: [], verb: respelt(clause.verb, clause.verb.key) };
  }
}
