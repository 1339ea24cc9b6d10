import { baseOf } from '../../english/inflect';
import { type Clause, particlesOf } from './clauses';
import { kindOf } from './kinds';
import {
  childOf,
  childrenAfter,
  firstOf,
  isQuote,
  isVerb,
  lastOf,
  type Node,
  oneOf,
  type Part,
  stretch,
  touches,
} from './nodes';
import { keysOf, mentionOf, prepositionOf, wholePhraseOf } from './phrases';

/** Something that follows a predicate. */
export interface Complement {
  head: Node;
  /** `obj` also for the noun after a copula, and `obl` for a prepositional phrase there. */
  role: string;
  /** How a question names it. Nothing if it is too long or its parse is doubtful. */
  mention?: Part[];
  /** A question that leaves it out is not English, or says something else. */
  isNeeded: boolean;
}

const SHORT_CLAUSE = 7;
const ROOM_FOR_EXTRAS = 7;

export function isNominalPredicate({ predicate, end }: Clause): boolean {
  return end.token < predicate.token;
}

const isSpeech = oneOf(
  'say state add write claim report announce explain note argue comment tweet declare suggest tell confirm reveal believe show find admit',
);

const takesObjectAndVerb = oneOf(
  'tell ask urge order force allow cause lead persuade require encourage expect want enable',
);

const takesPlace = oneOf('put place base regard view deprive strip accuse convict rob');

export function reports(verb: Node | undefined): boolean {
  return verb !== undefined && isSpeech(baseOf(verb.key) ?? verb.key);
}

/** An infinitive with no more than it needs: "to close the bridge". */
function shortInfinitive(verb: Node): Part[] | undefined {
  const end = verb.next?.tag === 'RP' ? verb.next : verb;
  const rest = wordsAround(following(verb, end));
  return rest && [...stretch(firstOf(verb), end), ...rest];
}

function mention(head: Node, role: string): Part[] | undefined {
  if (role === 'ccomp')
    return (
      (/^[:,]$/.test(firstOf(head).key) ? undefined : wholePhraseOf(head, SHORT_CLAUSE)) ??
      (reports(head.parent) ? ['something'] : undefined)
    );
  if (role === 'advcl' || role === 'advmod') return wholePhraseOf(head, SHORT_CLAUSE);
  if (isVerb(head)) return role === 'xcomp' ? shortInfinitive(head) : undefined;
  if (
    /^(?:JJ|RB)/.test(head.tag) &&
    role !== 'obj' &&
    !(role === 'obl' && /^(?:CC|NN|JJ)/.test(head.next?.tag ?? '')) &&
    !childOf(head, 'cop')
  )
    return wholePhraseOf(head, SHORT_CLAUSE);
  const phrase = mentionOf(head);
  if (phrase && role === 'xcomp') return stretch(firstOf(head), phrase[phrase.length - 1]);
  const words = phrase && [...prepositionOf(head), ...phrase];
  return words?.every((word, at) => at === 0 || touches(words[at - 1], word)) ? words : undefined;
}

/** The dependents that follow one another from the predicate on, up to the first punctuation. */
function following(predicate: Node, end: Node): Complement[] {
  const complements: Complement[] = [];
  const base = baseOf(predicate.key) ?? predicate.key;
  let last = end;
  let isBroken = false;
  for (const head of childrenAfter(predicate)) {
    const role = head.role === 'obj' && prepositionOf(head).length > 0 ? 'obl' : head.role;
    if (head.tag === 'RP' && particlesOf(predicate).includes(head)) last = head;
    if (role === 'punct' || head.tag === 'RP') continue;
    const isCore = /^(?:i?obj|[xc]comp)$/.test(role);
    const opening = firstOf(head);
    isBroken ||=
      !touches(last, opening) ||
      (opening.role === 'punct' && !isQuote(opening)) ||
      !/^(?:i?obj|[xc]comp|obl|adv(?:mod|cl))$/.test(role);
    if (isBroken && !isCore) continue;
    const preposition = prepositionOf(head)[0] as Node | undefined;
    const isTime = role === 'obl' && kindOf(head) === 'time';
    // Alone after its verb, any phrase may be one that the verb calls for, as in "relies on" and "lives in".
    const isFirst = !complements.some(({ isNeeded }) => isNeeded);
    const isCalledFor =
      role === 'obl' &&
      !isTime &&
      (isFirst || (complements.length === 1 && (/^(?:as|into|to)$/.test(preposition?.key ?? '') || takesPlace(base))));
    const isBare =
      role === 'advmod' && last === end && !/ly$|^(?:again|later|today|yesterday|too|also)$/.test(head.key);
    const isInfinitive =
      role === 'advcl' && isFirst && last === end && /^(?:to|as|from|by|of|for|with|in)$/.test(opening.key);
    const isSound = !isBroken || role === 'ccomp';
    complements.push({
      head,
      role,
      mention: isSound ? mention(head, role) : undefined,
      isNeeded: isCore || (role === 'obl' && !isTime && !preposition) || isCalledFor || isBare || isInfinitive,
    });
    last = lastOf(head);
  }
  const object = complements.find(({ role }) => role.endsWith('obj'));
  const awaitsMore = object && takesObjectAndVerb(base) && !complements.some(({ role }) => role.endsWith('comp'));
  const lacksPlace = takesPlace(base) && end === predicate && !complements.some(({ role }) => role === 'obl');
  if (object && (lacksPlace || (awaitsMore && stretch(object.head, lastOf(predicate)).some(({ tag }) => tag === 'TO'))))
    return [{ ...object, role: 'dep', mention: undefined }];
  // Words that go straight on after the verb, and are not its own by the parse, were most likely meant for it.
  const after = end.next && isQuote(end.next) ? end.next.next : end.next;
  const isStray = (after && after.token > lastOf(predicate).token) || (complements.length === 0 && after);
  return after && isStray && !/^(?:[.,:]|CC|-[LR]RB-|VB[DZP]|MD)$/.test(after.tag)
    ? [{ head: after, role: 'dep', isNeeded: true }]
    : complements;
}

export function complementsOf(clause: Clause): Complement[] {
  const { predicate, end } = clause;
  if (!isNominalPredicate(clause)) return following(predicate, end);
  const phrase = mentionOf(predicate);
  const preposition = prepositionOf(predicate);
  const isCut = childOf(predicate, 'acl') && !phrase?.some(isVerb);
  const isOpen = phrase?.at(-1)?.next?.tag === 'WDT' || /^(?:for|of|to|as|with|between|by)$/.test(keysOf(preposition));
  const isWhole = phrase && !isCut && !isOpen && touches(end, preposition[0] ?? phrase[0]);
  return [
    {
      head: predicate,
      role: keysOf(preposition) ? 'obl' : 'obj',
      mention: isWhole ? [...preposition, ...phrase] : undefined,
      isNeeded: true,
    },
  ];
}

/**
 * The words that follow the verbs in a question: every needed complement, and others while there is room. `left` takes
 * the place of the one that is asked for. Gives nothing if a needed one cannot be named.
 */
export function wordsAround(
  complements: readonly Complement[],
  asked?: Complement,
  left: Part[] = [],
): Part[] | undefined {
  const parts: Part[] = [];
  const hasNeeded = complements.some(({ isNeeded }) => isNeeded);
  let takesExtras = !hasNeeded && !asked;
  for (const complement of complements) {
    const { mention: words, isNeeded, role } = complement;
    if (complement === asked) parts.push(...left);
    else if (isNeeded && !words) return undefined;
    else if (words && isNeeded) parts.push(...words);
    else if (words && takesExtras && role === 'obl' && words.length <= ROOM_FOR_EXTRAS) {
      parts.push(...words);
      takesExtras = false;
    }
  }
  return parts;
}
