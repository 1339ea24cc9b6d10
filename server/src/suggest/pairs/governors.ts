import { setOf } from '../../text/function-words';
import {
  childOf,
  childrenOf,
  hasRole,
  isFinite,
  isNegative,
  isVerb,
  markerOf,
  markersOf,
  type Node,
  pauseBefore,
  subtree,
  wordsUnder,
} from './nodes';
import { ranks } from './phrases';
import { settingOf } from './question-words';

// Which words decide whether a clause is true. Every list here names what is known to be harmless, so a word that
// is on none of them governs its clause, and stays in every question about it.

/** Adverbs that only tie a sentence to its neighbours or stress it. */
const CONNECTIVES = setOf(`
  also however then therefore thus hence meanwhile moreover furthermore nevertheless nonetheless instead indeed so
  yet too finally eventually subsequently consequently additionally actually anyway otherwise first next well even
  honestly frankly basically overall similarly likewise unfortunately fortunately importantly notably interestingly ultimately later just please`);
/** Adverbs that stay in a question, and leave its clause a plain fact. */
const FACTUAL = setOf(
  'presently currently already still again now recently soon quickly slowly today yesterday here there away back home',
);
const HEDGES = setOf(`
  nearly allegedly reportedly apparently supposedly probably possibly likely unlikely hardly barely scarcely rarely only
  merely presumably purportedly potentially seemingly ostensibly arguably virtually practically mostly largely mainly
  primarily generally typically usually normally actually really simply certainly definitely clearly obviously shortly`);
const NEUTRAL_PREPOSITIONS = setOf(`
  in on at by with for from to into onto during after before near across along through throughout over around inside
  outside between within since about toward towards against despite following behind beside among as because due
  including such`);
/** Nouns that make even a neutral preposition open another world: "in his dream", "in the event of fire". */
const OTHER_WORLD =
  /^(?:dream|opinion|view|mind|eye|event|case|condition|absence|film|novel|story|version|myth|legend|scenario|model|simulation)s?$/;
/** The conjunctions of clauses that are true whenever their sentence is. */
const FACTIVE = /^(?:because|although|though|even though|whereas)$/;
/** These are only as true as their main clause, and only of the past: "when it rains" is a condition. */
const FACTIVE_IN_THE_PAST = /^(?:after|when|while|since|as|once|until)$/;

export const isOtherWorld = (phrase: Node): boolean => OTHER_WORLD.test(phrase.key);

/** With the "to" of "was to feature". */
export function auxiliariesOf(verb: Node): Node[] {
  const first = childOf(verb, 'aux')?.token ?? Infinity;
  return childrenOf(verb, 'aux', 'mark').filter(({ token }) => first <= token && token < verb.token);
}

/** The word that carries a clause's tense, if it has one. */
export function tensedWordOf(verb: Node): Node | undefined {
  return [...auxiliariesOf(verb), verb].slice(0, 1).find(isFinite);
}

export function isPast(verb: Node): boolean {
  const tensed = tensedWordOf(verb);
  return tensed ? tensed.tag === 'VBD' : verb.parent !== undefined && isPast(verb.parent);
}

export function isNegated(verb: Node): boolean {
  return verb.children.some((child) => /^(?:not|n't)$/.test(child.key) && !isConnective(child));
}

export function isConnective(child: Node): boolean {
  const pair = (at: number): string => `${child.all[at]?.key} ${child.all[at + 1]?.key}`;
  if (hasRole(child, 'advmod', 'cc') && [pair(child.token), pair(child.token - 1)].includes('not only')) return true;
  if (hasRole(child, 'advmod'))
    return (
      CONNECTIVES.has(child.key) &&
      !(child.key === 'finally' && child.all[child.token - 1]?.key === 'be') &&
      child.key !== 'otherwise' &&
      wordsUnder(child).length === 1 &&
      !isRankOrAsYet(child)
    );
  // "To be fair," and the "No," of an answer comment on the speaking.
  if (hasRole(child, 'advcl'))
    return /^to be (?:fair|honest|frank|clear|sure|precise)$/.test(
      wordsUnder(child)
        .map(({ key }) => key)
        .join(' '),
    );
  if (hasRole(child, 'discourse') && child.key === 'no') return true;
  const isExample =
    hasRole(child, 'obl') && /^(?:example|instance|addition|fact|result|contrast|turn|course)$/.test(child.key);
  return hasRole(child, 'discourse', 'vocative', 'cc')
    ? !/^n?either$/.test(child.key) && !isNegative(child)
    : isExample && !childOf(child, 'nmod');
}

/** "Came first" and "not yet" are no connectives. */
function isRankOrAsYet({ key, token, parent, all }: Node): boolean {
  const isAfterVerb = token > (parent as Node).token;
  return (
    (isAfterVerb && key !== 'too' && key !== 'however') ||
    (/^(?:yet|even|just|first)$/.test(key) && token > 0 && (key !== 'just' || all[token - 1].key !== ','))
  );
}

/** "As I said" and "as expected" only comment on their main clause. */
export const isAsHedge = (clause: Node): boolean =>
  markerOf(clause) === 'as' && !childOf(clause, 'obj', 'obl', 'attr', 'xcomp', 'ccomp');

export const isDated = (phrase: Node): boolean => wordsUnder(phrase).some(({ key }) => /^(?:1\d|20)\d\d$/.test(key));

/** Unlike the "left" of "having left". */
export function isPassiveParticiple(verb: Node): boolean {
  return verb.tag === 'VBN' && !childrenOf(verb, 'aux').some(({ key }) => key.startsWith('hav'));
}

/** Whether a negation or a "too" in a clause comes before a verb in it, and so may reach that verb. */
export function isDeniedBefore(host: Node, verb: Node): boolean {
  return (
    isNegated(host) ||
    wordsUnder(host).some((word) => word.token < verb.token && (isNegative(word) || word.key === 'too'))
  );
}

/** A participle that works as a preposition or an "if": "based on", "assuming", "given". */
export function isProviso(participle: Node): boolean {
  const { key } = participle;
  return (
    /^(?:accord|includ|assum|bas(?:ed|ing)|compar|follow|depend|suppos|barr|pend|provided|given|grant)/.test(key) ||
    (key === 'providing' && !childOf(participle, 'obj'))
  );
}

export function isFactive(clause: Node): boolean {
  const marker = markerOf(clause);
  const first = markersOf(clause).at(0);
  if (!first || wordsUnder(clause)[0] !== first || !tensedWordOf(clause)) return false;
  if (FACTIVE.test(marker)) return true;
  const main = clause.parent as Node;
  const happened = (verb: Node): boolean =>
    isPast(verb) || (marker === 'while' && /^ha(?:s|ve)$/.test(tensedWordOf(verb)?.key ?? ''));
  return FACTIVE_IN_THE_PAST.test(marker) && !isAsHedge(clause) && happened(clause) && happened(main);
}

/** "In no way", "in theory" and "on paper" name nothing to ask for, and may hedge their clause. */
export function isSetPhrase(phrase: Node): boolean {
  if (phrase.tag !== 'NN' || phrase.relation === 'obl:agent' || !/^(?:in|on|at|by|of|under)$/.test(markerOf(phrase)))
    return false;
  return childOf(phrase, 'det')?.key === 'no' || (wordsUnder(phrase).length === 2 && settingOf(phrase) !== 'when');
}

/**
 * Whether a participle with no conjunction tells of something else that happened. In "Left untreated, it spreads" and
 * "subject to approval" it is a condition.
 */
export function isSideEvent(participle: Node): boolean {
  const main = participle.parent as Node;
  if (!isVerb(participle) || /^(?:assum|provid|suppos|depend|barr|giv|grant|pend|accord)/.test(participle.key))
    return false;
  if (participle.token > main.token) return pauseBefore(participle) !== undefined;
  return (
    wordsUnder(participle)[0] === (auxiliariesOf(participle)[0] ?? participle) &&
    (isPast(main) || isDated(participle) || auxiliariesOf(participle).length > 0)
  );
}

/** "She woke to find it gone" tells of a result, and not of a purpose. */
export function isResult(infinitive: Node): boolean {
  return /^(?:be|find|discover|see|learn|hear|become|win|finish|reach|say|tell|ask|announce|thank|beat|defeat)$/.test(
    infinitive.key,
  );
}

/** ", with each side blaming the other" */
export function isAbsolute(clause: Node): boolean {
  return markerOf(clause) === 'with' && childOf(clause, 'nsubj') !== undefined && pauseBefore(clause) === ',';
}

/** Whether a clause says what it did with this dependent, only less exactly, once the dependent is left out. */
export function isAdjunct(child: Node): boolean {
  if (hasRole(child, 'advcl')) {
    const marker = markerOf(child);
    if (tensedWordOf(child))
      return (isFactive(child) && marker !== 'until') || /^(?:so that|so|before)$/.test(marker) || isComment(child);
    if (marker === '') return isSideEvent(child);
    if (isAbsolute(child) || (marker === 'for' && childOf(child, 'nsubj'))) return !wordsUnder(child).some(isNegative);
    return /^(?:to|in order to|by|after|before|while|despite)$/.test(marker) && !childOf(child.parent as Node, 'attr');
  }
  if (!hasRole(child, 'obl') || wordsUnder(child).some(isNegative) || isOtherWorld(child)) return false;
  return !isSetPhrase(child) && (markerOf(child) === '' || NEUTRAL_PREPOSITIONS.has(markerOf(child).split(' ')[0]));
}

/** ", which surprised everyone" */
function isComment(clause: Node): boolean {
  return wordsUnder(clause)[0].key === 'which';
}

export function isGoverningAdverb(child: Node): boolean {
  if (!hasRole(child, 'advmod') || isConnective(child) || child.tag === 'WRB') return false;
  const isManner = child.token > (child.parent as Node).token && pauseBefore(child) === undefined;
  return wordsUnder(child).some(isNegative) || !(isManner || FACTUAL.has(child.key));
}

/** Of the adverbs before a verb, only one of time or manner can be asked for: "formally", but not "nearly" or "allegedly". */
export function isHedge(adverb: Node): boolean {
  if (
    !isGoverningAdverb(adverb) ||
    /^(?:later|earlier|ago|afterwards?|initially|originally|previously)$/.test(adverb.key)
  )
    return false;
  return !adverb.key.endsWith('ly') || HEDGES.has(adverb.key) || pauseBefore(adverb) !== undefined;
}

/** The conditions, sources and hedges that stand apart from a clause's verb, and so can reach its neighbours too. */
export function conditionsOf(verb: Node): Node[] {
  const start = childOf(verb, 'nsubj')?.token ?? (verb.parent ? -1 : verb.token - 1);
  return verb.children.filter((child) => {
    if (isConnective(child)) return false;
    if (hasRole(child, 'advcl'))
      return !isAdjunct(child) && (tensedWordOf(child) !== undefined || /if|unless|when/.test(markerOf(child)));
    const isApart =
      child.token < start ||
      (pauseBefore(child) !== undefined && (start >= 0 || child.token > verb.token || hasRole(child, 'obl')));
    return isApart && (hasRole(child, 'obl') ? !isAdjunct(child) && !child.antecedent : isGoverningAdverb(child));
  });
}

/** Whether a clause is negated, hedged or ranked. Then "on Monday" and the like cannot be left out of it. */
export function isRestricted(verb: Node, subject = childOf(verb, 'nsubj')): boolean {
  const phrases = [...(subject ? [subject] : []), ...childrenOf(verb, 'obj', 'iobj', 'attr', 'obl', 'cc')];
  const wordsOf = (phrase: Node): Node[] =>
    subtree(phrase.antecedent ?? phrase, (child) => isVerb(child) && !hasRole(child, 'amod'));
  return (
    verb.children.some((child) => isGoverningAdverb(child) && !conditionsOf(verb).includes(child)) ||
    phrases.some((phrase) =>
      wordsOf(phrase).some((word) => isNegative(word) || (phrase.relation === 'attr' && ranks(word))),
    )
  );
}
