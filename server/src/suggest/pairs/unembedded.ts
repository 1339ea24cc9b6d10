import { type Clause, hasModal, isFact, isStatement } from './clause';
import { affirms, entails, foresees, isFinding, isProspect } from './commitment';
import { isPast, isRestricted, tensedWordOf } from './governors';
import { childOf, childrenOf, hasRole, markerOf, type Node, wordsUnder } from './nodes';
import { alongside, purposeOf, untensed } from './untensed';

// What a governed clause says by itself. "She managed to sell it" says that she sold it, and "She hopes to sell it"
// that she might. "She refused to sell it" says neither.

/** "The trouble is that it leaks", and "It is clear that it leaks". */
function presents({ verb, subject }: Clause): boolean {
  if (subject?.key === 'it') return childrenOf(verb, 'attr', 'xcomp').some(isFinding);
  return !verb.isContent && subject !== undefined && isFinding(subject);
}

function tensedComplement(above: Clause, clause: Clause, complement: Node): Clause | undefined {
  const alone = { ...clause, governor: undefined, source: above.source, isImplied: true };
  const [first] = wordsUnder(complement);
  if (markerOf(complement) === 'whether') return { ...alone, mood: 'supposed' };
  // "She asked why it closed" takes the closing for granted, and "She wondered how it could close" does not.
  if (first.parent === clause.verb && (first.key === 'why' || (first.key === 'how' && isPast(clause.verb))))
    return hasModal(clause) ? undefined : alone;
  if (!isFact(above) || !isStatement(complement)) return undefined;
  if (presents(above)) return alone;
  const source = above.subject;
  const isNamed = source && !childOf(above.verb, 'aux:pass') && (source.tag !== 'WP' || source.antecedent);
  if (!affirms(above.verb)) return undefined;
  // Of "It is said that it sank", there is nobody to name.
  return isNamed ? { ...alone, source } : { ...alone, mood: 'supposed' };
}

function untensedComplement(above: Clause, verb: Node, complement: Node): Clause | undefined {
  const marker = markerOf(complement);
  if (!/^(?:to|for to|by|in|in order to|)$/.test(marker)) return undefined;
  const isForeseen = foresees(above.verb) && verb.token > above.verb.token;
  if (hasRole(complement, 'advcl') && marker.endsWith('to') && !isForeseen) return purposeOf(above, verb);
  if (entails(above.verb, complement)) return alongside(above, verb);
  // "The aim is to repel them"
  const isAim = !above.verb.isContent && above.subject !== undefined && isProspect(above.subject);
  return isAim || isForeseen ? untensed(verb, 'foreseen', above) : undefined;
}

/** A clause as it would stand with no governor. Nothing if its governor may deny it. */
export function unembedded(clause: Clause): Clause | undefined {
  const { verb, governor } = clause;
  if (!governor) return clause;
  const above = asHost(governor.clause);
  if (!above || isRestricted(above.verb, above.subject)) return undefined;
  return (tensedWordOf(verb) ?? hasModal(clause))
    ? tensedComplement(above, clause, governor.complement)
    : untensedComplement(above, verb, governor.complement);
}

/** The same, if anything can follow from it. What "would have been allowed" never was. */
export function asHost(governed: Clause): Clause | undefined {
  const clause = unembedded(governed);
  const isCounterfactual =
    clause && hasModal(clause) && clause.auxiliaries.some(({ key }) => /^(?:have|'ve)$/.test(key));
  return isCounterfactual ? undefined : clause;
}
