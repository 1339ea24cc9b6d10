import { pastOf, thirdPersonOf } from '../../english/inflect';
import { canBeVerb } from '../../english/senses';
import { childOf, childrenBefore, isName, type Node, oneOf } from './nodes';

const FULL_FORMS = new Map(
  Object.entries({
    ca: 'can',
    wo: 'will',
    sha: 'shall',
    "'ll": 'will',
    "'re": 'are',
    "'m": 'am',
    "'ve": 'have',
    "'d": 'would',
    "n't": 'not',
  }),
);
const SINGULARS = new Map(Object.entries({ are: 'is', am: 'is', were: 'was', have: 'has', do: 'does' }));

/** An operator is the auxiliary that changes places with the subject in a question. */
export const isOperator = oneOf(
  'am is are was were do does did have has had can could will would shall should may might must',
);
export const isDo = oneOf('do does did');
export const isHave = oneOf('have has had');
export const isBe = oneOf('am is are was were be been being');
export const isNot = oneOf("not n't");

export const isFinite = (verb: Node): boolean => /^(?:VB[DZP]|MD)$/.test(verb.tag);

/** A word's key, with any contraction spelt out. */
export function fullForm({ key, next }: Node): string {
  if (key === "'s") return next?.key === 'been' || next?.key === 'got' ? 'has' : 'is';
  return FULL_FORMS.get(key) ?? key;
}

/** A question word that is a subject is singular, whatever it stands for. */
export function singularOf(operator: string): string {
  return SINGULARS.get(operator) ?? operator;
}

/** The verb that a "do" and a base form come to after such a subject. */
export function tensedForm(operator: string, base: string): string {
  return operator === 'did' ? pastOf(base) : thirdPersonOf(base);
}

export function auxiliariesOf(predicate: Node): Node[] {
  return childrenBefore(predicate).filter(({ role }) => role === 'aux' || role === 'cop');
}

/** The word that would carry a predicate's tense. */
export function firstVerbOf(predicate: Node): Node {
  return auxiliariesOf(predicate)[0] ?? predicate;
}

/** Whether each verb has the form that the one before it calls for. */
export function isVerbChain(chain: readonly Node[]): boolean {
  return chain.slice(1).every((verb, at) => {
    const before = fullForm(chain[at]);
    if (isBe(before)) return /^VB[NDG]$/.test(verb.tag);
    return isHave(before) ? /^VB[ND]$/.test(verb.tag) : canBeVerb(verb.key);
  });
}

function isPlural(noun: Node): boolean {
  return /^NNP?S$/.test(noun.tag) || (childOf(noun, 'conj') !== undefined && !isName(noun));
}

/** A subject that clearly has the wrong number is not the subject. */
export function agrees(subject: Node, operator: string): boolean {
  if (/^(?:is|was|has|does)$/.test(operator)) return subject.tag !== 'NNS' || /(?:ics|ies|ews)$/.test(subject.key);
  const isSingular =
    subject.tag === 'NN' && !childOf(subject, 'conj', 'nmod') && !/^(?:police|staff)$/.test(subject.key);
  return !isSingular || !SINGULARS.has(operator);
}

function isPast(node: Node): boolean {
  const verb = firstVerbOf(node);
  return isFinite(verb) ? verb.tag === 'VBD' : node.parent !== undefined && isPast(node.parent);
}

/** The form of "be" for a noun, in the tense of the clause that it is in. */
export function copulaFor(noun: Node): string {
  if (isPast(noun)) return isPlural(noun) ? 'were' : 'was';
  return isPlural(noun) ? 'are' : 'is';
}
