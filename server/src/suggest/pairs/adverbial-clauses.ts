import { baseFormOf, type Clause, clauseOf, hasModal, isFact, isUnreal } from './clause';
import {
  conditionsOf,
  isAbsolute,
  isAsHedge,
  isConnective,
  isDated,
  isDeniedBefore,
  isFactive,
  isPast,
  isProviso,
  isRestricted,
  isResult,
  isSideEvent,
  tensedWordOf,
} from './governors';
import { childOf, markerOf, type Node, wordsUnder } from './nodes';
import { whoOrWhat } from './question-words';
import { asHost } from './unembedded';
import { alongside, purposeOf, untensed } from './untensed';

/** Whether a sentence that holds its main clause holds this one too. */
function isTakenForGranted(host: Clause, own: Clause): boolean {
  const { verb } = own;
  const marker = markerOf(verb);
  // "They were so tired that they slept"
  if (marker === 'that')
    return isFact(host) && wordsUnder(host.verb).some(({ key, token }) => key === 'so' && token < verb.token);
  // "He died before he finished it" denies its clause, but one with a date took place.
  if (marker === 'before' || marker === 'where')
    return isFact(host) && isPast(verb) && (marker === 'where' || isDated(verb));
  if (marker.startsWith('so'))
    return hasModal(own) ? own.auxiliaries.some(({ key }) => /^c(?:an|ould)$/.test(key)) : isFact(host);
  if (marker === 'as' || marker === 'since') return !isAsHedge(verb);
  return /^(?:while|after)$/.test(marker) && isFact(host) && (marker === 'while' || !hasModal(own));
}

function tensedClause(above: Clause, verb: Node): Clause | undefined {
  // In "has struggled to hire since it closed", the closing does not depend on the hiring.
  const host = asHost(isFactive(verb) && above.governor && !tensedWordOf(above.verb) ? above.governor.clause : above);
  if (!host) return undefined;
  const own = clauseOf(verb, host);
  const conditions = [...host.conditions, ...conditionsOf(host.verb)].filter((condition) => condition !== verb);
  if (isFactive(verb)) return { ...own, conditions };
  const isOpen =
    /^(?:if|unless|when|once|until)$/.test(markerOf(verb)) && /^VB[ZP]$/.test(tensedWordOf(verb)?.tag ?? '');
  if (isOpen) return host === above && !isUnreal(host) ? { ...own, mood: 'supposed' } : undefined;
  return own.subject && isTakenForGranted(host, own) ? { ...own, isImplied: true } : undefined;
}

function participleClause(host: Clause, verb: Node): Clause | undefined {
  const [own, marker] = [clauseOf(verb, host), markerOf(verb)];
  if (isAbsolute(verb))
    return isFact(host) && own.auxiliaries.length === 0 ? { ...own, mood: 'participle' } : undefined;
  if (isProviso(verb) || verb.key === 'resulting') return undefined;
  if (/^(?:since|despite)$/.test(marker) || (marker === '' && own.auxiliaries[0]?.key === 'having'))
    return untensed(verb, 'participle', host);
  const isSideways = marker === '' ? isSideEvent(verb) : /^(?:after|by|while)$/.test(marker);
  // In "It was fixed by turning a screw", somebody else did the turning.
  const isSubjects =
    host.subject && !host.isImplied && !own.subject && !(marker === 'by' && childOf(host.verb, 'aux:pass'));
  if (isSideways && isSubjects && isFact(host) && own.auxiliaries.every(({ key }) => key === 'being'))
    return { ...own, subject: host.subject, auxiliaries: [], mood: 'participle' };
  const goesAlong =
    isSideways ||
    (marker === '' ? verb.tag === 'VBG' && verb.token > host.verb.token : /^(?:upon|when|in|through)$/.test(marker));
  return goesAlong && !isDeniedBefore(host.verb, verb) ? alongside(host, verb) : undefined;
}

/** "She rang to warn us" says that she aimed to warn us. */
function aimOf(host: Clause, verb: Node): Clause | undefined {
  const own = clauseOf(verb, host);
  const { subject } = host;
  const acts =
    isFact(host) && isPast(host.verb) && host.verb.isContent && !/^(?:use|grow|live|wake)$/.test(baseFormOf(host.verb));
  const isPlain =
    verb.tag === 'VB' && own.auxiliaries.length === 0 && !own.subject && !isResult(verb) && !isRestricted(verb);
  return acts && isPlain && subject?.relation === 'nsubj' && whoOrWhat(subject) === 'who'
    ? { ...own, subject, mood: 'intended' }
    : undefined;
}

/** The clause of a verb that gives another's time, cause, purpose or condition. */
export function adverbialClause(above: Clause, verb: Node): Clause | undefined {
  if (isConnective(verb)) return undefined;
  if (tensedWordOf(verb)) return tensedClause(above, verb);
  const [host, marker] = [asHost(above), markerOf(verb)];
  const isPurpose = /^(?:in order )?to$/.test(marker) && verb.tag !== 'VBG';
  if (host === above && !isUnreal(above)) {
    const aim = isPurpose ? aimOf(above, verb) : undefined;
    if (aim) return aim;
    if (!isAbsolute(verb) && /^(?:to|from|of|for|on|in|about|with|into)$/.test(marker))
      return { ...clauseOf(verb), governor: { clause: above, complement: verb } };
  }
  if (!host) return undefined;
  if (isPurpose) return isDeniedBefore(host.verb, verb) ? undefined : purposeOf(host, verb);
  return /^VB[GN]$/.test(verb.tag) ? participleClause(host, verb) : undefined;
}
