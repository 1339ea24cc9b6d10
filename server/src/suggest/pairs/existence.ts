import { type Clause, hasModal, isUnreal } from './clause';
import { isIntensional } from './commitment';
import { conditionsOf } from './governors';
import { childOf, hasRole, isNegative, isVerb, markerOf, type Node } from './nodes';
import { isDefinite } from './phrases';
import { asHost } from './unembedded';

const isDenied = (word: Node): boolean =>
  word.children.some((child) => isNegative(child) || childOf(child, 'det')?.key === 'no');
const isCondition = (clause: Node): boolean => /\b(?:if|unless)\b/.test(markerOf(clause));

/** "Needs a nurse", "a nurse is needed" and "a need for nurses". */
function isSought(phrase: Node): boolean {
  const isComplement = hasRole(phrase, 'obj', 'nsubj:pass') || /^(?:of|for|about)$/.test(markerOf(phrase));
  return isComplement && phrase.parent !== undefined && isIntensional(phrase.parent);
}

/**
 * Whether the sentence takes it that there is such a thing, so that what describes it is true of something. It does
 * not in "They failed to find a witness who saw it". `host` is the clause that the noun is in, if that has one. A
 * description that `isPast` can be of a thing that is there already, in a clause about what is to come.
 */
export function existenceOf(noun: Node, host: Clause | undefined, isPast = false): 'sure' | 'possible' | undefined {
  if (isNegative(noun) || noun.children.some((child) => isNegative(child) && !hasRole(child, 'case'))) return undefined;
  if (isDefinite(noun) || noun.key === 'those') return 'sure';
  if (!noun.isContent || noun.children.some(({ key }) => /^(?:every|each|all|without)$/.test(key))) return undefined;
  let phrase = noun;
  for (; phrase.parent && !isVerb(phrase.parent); phrase = phrase.parent)
    if (isSought(phrase) || phrase.parent.children.some(isNegative)) return undefined;
  if (isSought(phrase)) return undefined;
  if (!host) {
    for (let above = phrase.parent; above; above = above.parent)
      if (!isPast || isDenied(above) || isIntensional(above) || isCondition(above)) return undefined;
    return 'sure';
  }
  const clause = asHost(host);
  if (!clause) return undefined;
  const isConditional = [...clause.conditions, ...conditionsOf(clause.verb)].some(isCondition);
  if (phrase === clause.subject && !isUnreal(clause) && !childOf(clause.verb, 'aux:pass'))
    return isConditional ? 'possible' : 'sure';
  if (isDenied(clause.verb)) return undefined;
  // "Will build a tunnel that links them" says of no tunnel that it does.
  const isToCome =
    isUnreal(clause) ||
    clause.mood === 'order' ||
    (hasModal(clause) && noun.tag === 'NN' && hasRole(phrase, 'obj', 'nsubj:pass'));
  const isThere = !isToCome || (isPast && clause.mood !== 'order' && clause.mood !== 'supposed');
  return isThere && !isConditional ? 'sure' : 'possible';
}
