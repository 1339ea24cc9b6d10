import { type Clause, clauseOf, isFact, subjectOf } from './clause';
import { foresees, isIntensional } from './commitment';
import { isDeniedBefore, tensedWordOf } from './governors';
import { childOf, childrenOf, hasRole, isNoun, markerOf, type Node, pauseBefore, wordsUnder } from './nodes';
import { asHost } from './unembedded';
import { alongside, untensed } from './untensed';

/** A quotation after a colon is what the subject before it said. Anything else there may be a rumour or a rule. */
export function quotedClause(above: Clause, verb: Node): Clause | undefined {
  const host = asHost(above);
  const isQuoted = /^''?$/.test(verb.all[wordsUnder(verb)[0].token - 1].key);
  // In "She denied the claim: '…'", they are somebody else's words.
  const isDisowned = [above.verb, ...childrenOf(above.verb, 'obj', 'obl')].some(isIntensional);
  return isQuoted && !isDisowned && host?.subject && isFact(host) && subjectOf(verb)
    ? { ...clauseOf(verb), source: host.subject, isImplied: true }
    : undefined;
}

/** The clause of a verb that hangs under a noun or an adjective without describing it. */
export function strayClause(above: Clause, verb: Node): Clause | undefined {
  const [host, parent, marker] = [asHost(above), verb.parent as Node, markerOf(verb)];
  const joiner = childOf(verb, 'cc')?.key;
  if (!host) return undefined;
  if (tensedWordOf(verb)) {
    // The parser may hang a second clause under the last word of the first.
    const isSecond = hasRole(verb, 'parataxis')
      ? pauseBefore(verb) !== ':'
      : hasRole(verb, 'conj') && (joiner === 'and' || joiner === 'but');
    return isSecond && marker === '' && isFact(host) && subjectOf(verb)
      ? { ...clauseOf(verb, host), isImplied: true }
      : undefined;
  }
  if (isDeniedBefore(host.verb, verb)) return undefined;
  // "…, due to start in May"
  if (parent.tag === 'JJ' ? foresees(parent) && marker.endsWith('to') : marker === 'due to' && verb.tag === 'VB')
    return untensed(verb, 'foreseen', host);
  // "By letter and by ringing us"
  const isListed =
    hasRole(verb, 'conj') &&
    isNoun(parent) &&
    verb.tag === 'VBG' &&
    /^(?:by|in|through)$/.test(marker || markerOf(parent));
  if (!isListed) return undefined;
  return joiner === 'or' ? untensed(verb, 'supposed', host) : alongside(host, verb);
}
