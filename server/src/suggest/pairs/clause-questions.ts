import { type Candidate, candidate, SHORT_QUESTION } from './candidate';
import { type Clause, isBridge } from './clause';
import { type Gap, questionParts } from './gaps';
import {
  auxiliariesOf,
  isConnective,
  isGoverningAdverb,
  isOtherWorld,
  isPast,
  isRestricted,
  isSetPhrase,
  isSideEvent,
  tensedWordOf,
} from './governors';
import {
  childOf,
  childrenOf,
  hasRole,
  isNegative,
  isNoun,
  isVerb,
  markerOf,
  markersOf,
  type Node,
  pauseBefore,
  subtree,
  wordsUnder,
} from './nodes';
import { answerWith, mentionOf } from './phrases';
import { isPlace, likeliest, questionWordOfNoun, settingOf, strands, whoOrWhat } from './question-words';
import type { Part } from './wording';

/** A question for a gap: in full if that is short, and otherwise as tight as truth allows. */
export function askFor(clause: Clause, gap: Gap, kept: ReadonlySet<number>): Part[] | undefined {
  const full = questionParts(clause, gap, { kept, isTight: false });
  return full && full.length > SHORT_QUESTION ? questionParts(clause, gap, { kept, isTight: true }) : full;
}

/** A gap, with its answer. */
interface Role extends Gap {
  answer: Node[];
  head: Node;
  kind: Candidate['kind'];
  fluency?: number;
}

/** The phrase as an answer. A relative pronoun is answered by its noun, less the clause that is asked about. */
function answered(phrase: Node, verb: Node, marked = false): Pick<Role, 'phrase' | 'answer' | 'head'> {
  const head = phrase.antecedent ?? phrase;
  const ownClause = head.children.find((child) => subtree(child).includes(verb));
  return { phrase, head, answer: answerWith(head, marked && head === phrase, ownClause) };
}

/** The gaps of a clause that a noun phrase fills. */
export function nounGaps({ verb, subject, governor }: Clause): Omit<Gap, 'opening'>[] {
  const isShared = governor && subject?.parent !== verb && !tensedWordOf(verb) && auxiliariesOf(verb).length === 0;
  // Nobody asks "What is that it failed? - The trouble".
  const isEquated =
    subject?.key === 'it'
      ? childOf(verb, 'ccomp', 'csubj') && childOf(verb, 'attr', 'obj')
      : !verb.isContent && childOf(verb, 'ccomp') && !childOf(verb, 'attr');
  const subjects = subject && !hasRole(subject, 'expl') && !isShared && !isEquated ? [subject] : [];
  // After "there is", the subject stands where an object would.
  const objects = childrenOf(verb, 'obj', 'nsubj').filter(
    (child) =>
      child !== subject &&
      (hasRole(child, 'obj') || subject?.key === 'there') &&
      !(child.key === 'way' && childOf(child, 'nmod:poss')),
  );
  const obliques = childrenOf(verb, 'obl').filter(
    // "Of the 90 patients, ten died" has no "Who did ten die of?"
    (child) =>
      strands(child) &&
      !isConnective(child) &&
      !isSetPhrase(child) &&
      !isOtherWorld(child) &&
      !/^(?:light|spite|case|terms|favou?r|front|addition|behalf|accordance|respect|response|line|charge)$/.test(
        child.key,
      ) &&
      // What follows a comma is a remark, and no part of the verb.
      !(pauseBefore(child) === ',' && markerOf(child) === 'with') &&
      (child.token > verb.token || child.antecedent),
  );
  return [
    ...[...subjects, ...objects].map((phrase) => ({ phrase })),
    ...obliques.map((phrase) => ({ phrase, left: markersOf(phrase) })),
  ].filter(
    ({ phrase }) =>
      !subtree(phrase).some((word) => word.tag.startsWith('W') && word !== phrase && word.token < phrase.token) &&
      (!phrase.tag.startsWith('W') || phrase.antecedent),
  );
}

function nounRoles(clause: Clause): Role[] {
  const { verb } = clause;
  return nounGaps(clause).flatMap((gap): Role[] => {
    const { phrase, left } = gap;
    const isFigurative = settingOf(phrase) === 'where' && !isPlace(phrase);
    if (left && settingOf(phrase) && !phrase.antecedent && !isFigurative) return [];
    const isOrigin = markerOf(phrase) === 'from' && isPlace(phrase) && likeliest(answerWith(phrase, true)) === 'where';
    const opening =
      isVerb(phrase) || markerOf(phrase) === 'as'
        ? 'what'
        : isOrigin
          ? 'where'
          : phrase === clause.subject
            ? whoOrWhat(phrase)
            : questionWordOfNoun(phrase);
    const isCore = !left || phrase.relation === 'obl:agent';
    // "Who passed? - Neither twin" is true, but its question alone suggests the opposite.
    const isDenial = phrase.children.some(isNegative) || isNegative(phrase);
    // "What is the marker? - writing" only turns "What is writing? - the marker" round.
    const isReversed = phrase === clause.subject && childrenOf(verb, 'attr').some(isNoun) && !phrase.antecedent;
    const fluency =
      isReversed || (opening === 'who' && clause.subject?.key === 'there')
        ? 0.28
        : (isDenial ? 0.6 : 1) * (isCore ? 1 : 0.9);
    return [{ ...gap, ...answered(phrase, verb), opening: [opening], kind: isCore ? 'core' : 'setting', fluency }];
  });
}

function complementRole(phrase: Node, verb: Node): Role[] {
  const role = { ...answered(phrase, verb), opening: ['what'], kind: 'core' as const };
  const marker = markerOf(phrase);
  if (hasRole(phrase, 'iobj')) {
    // "Who did she give the book?" is poor English.
    return [{ ...role, opening: [whoOrWhat(phrase)], fluency: childOf(verb, 'obj') ? 0.55 : 1 }];
  }
  if (hasRole(phrase, 'ccomp')) {
    // After "sure" or "clear", English has no "What is she sure?"
    if (childOf(verb, 'attr')) return [];
    // The answer to "It is, I think, safe" would hold the question's own words.
    if (answerWith(phrase).includes(verb)) return [];
    const left = /^(?:inform|notif|assur|convinc|remind)/.test(verb.key) ? ['of'] : [];
    return [{ ...role, left, answer: answerWith(phrase, marker !== 'that' || !verb.isContent) }];
  }
  if (hasRole(phrase, 'xcomp') && isVerb(phrase)) {
    if (marker === '' && phrase.tag === 'VB' && phrase.key !== 'be' && childOf(verb, 'obj'))
      return [{ ...role, left: ['do'], fluency: 0.9 }];
    if (marker !== 'to') return phrase.tag === 'VBG' && !childOf(verb, 'obj') ? [role] : [];
    const isAction = phrase.key !== 'be' && auxiliariesOf(phrase).length === 0;
    // The adverb of "agreed not to sell" stands before "to", and must not be lost between the two halves.
    return isAction && wordsUnder(phrase)[0].key === 'to' ? [{ ...role, left: ['to do'], fluency: 0.9 }] : [];
  }
  if (phrase.tag.startsWith('W') || isVerb(phrase)) return [];
  if (!/^(?:JJ|RB)/.test(phrase.tag))
    return [{ ...role, opening: [questionWordOfNoun(phrase) === 'how much' ? 'how much' : 'what'], fluency: 0.9 }];
  const measure =
    childOf(phrase, 'obl:unmarked') ?? childrenOf(verb, 'obl:unmarked').find(({ token }) => token === phrase.token - 1);
  if (measure?.parent === phrase)
    return [{ ...role, opening: ['how', phrase], answer: answerWith(measure), head: measure }];
  return hasRole(phrase, 'xcomp') && !childOf(verb, 'obj', 'expl') && /^(?:bec|turn|consider)/.test(verb.key)
    ? [role]
    : [];
}

function settingRole(phrase: Node, verb: Node): Role[] {
  if (isConnective(phrase) || (phrase.antecedent ? phrase.tag !== 'WRB' : phrase.tag.startsWith('W'))) return [];
  let opening: string | undefined = settingOf(phrase);
  if (hasRole(phrase, 'advmod') && !phrase.antecedent) {
    const isHabit =
      /^(?:often|always|usually|sometimes|frequently|daily|weekly|monthly|annually|twice|regularly|occasionally)$/.test(
        phrase.key,
      );
    const isManner = opening !== 'when' && phrase.key.endsWith('ly') && !isGoverningAdverb(phrase);
    // "How should you not tighten it?" and "When has it not come? - yet" are true, but nobody asks them.
    if (isRestricted(verb) && !isHabit) return [];
    if (isManner) opening = 'how';
    if (isHabit) opening = 'how often';
    else if (
      isGoverningAdverb(phrase) ||
      !(isManner || opening === 'when' || opening === 'where') ||
      /^(?:still|already|again|back|away|ever|there|here|out|up|down|in|off|yet|late)$/.test(phrase.key)
    )
      return [];
  }
  if (hasRole(phrase, 'obl') && (opening === 'how' || (opening === 'where' && !isPlace(phrase)))) return [];
  if (/^(?:even|only)$/.test(wordsUnder(phrase)[0].key) && hasRole(phrase, 'advcl')) return [];
  return opening && (!isSetPhrase(phrase) || (phrase.token > verb.token && opening === 'where'))
    ? [
        {
          ...answered(phrase, verb, true),
          opening: [opening],
          kind: 'setting',
          fluency: hasRole(phrase, 'advmod') ? 0.85 : 1,
        },
      ]
    : [];
}

/** "What will happen if the levee fails? - the town will flood" */
function outcomeQuestion(
  { verb, auxiliaries, governor, source, conditions, subject, mood }: Clause,
  kept: ReadonlySet<number>,
): Candidate[] {
  const condition = childrenOf(verb, 'advcl').find((child) => /^(?:if|unless)$/.test(markerOf(child)));
  if (
    !condition ||
    !childOf(condition, 'nsubj', 'expl') ||
    wordsUnder(condition)[0].key === 'even' ||
    governor ||
    source ||
    conditions.length > 0 ||
    mood !== 'stated' ||
    subject?.parent !== verb ||
    hasRole(verb, 'acl', 'advcl')
  )
    return [];
  const words = wordsUnder(condition);
  const others = subtree(
    verb,
    (child) => child === condition || (child.parent === verb && hasRole(child, 'punct', 'cc', 'mark')),
  );
  const [first, last] = [others[0].token, others[others.length - 1].token];
  if (first < words[0].token && words[0].token < last) return [];
  const modal = auxiliaries.find(({ tag }) => tag === 'MD');
  const isPerfect = auxiliaries.some(({ key }) => /^(?:have|'ve)$/.test(key));
  const happens = !modal
    ? isPast(verb)
      ? 'happened'
      : 'happens'
    : /^(?:will|wo|'ll)$/.test(modal.key)
      ? 'will happen'
      : /^(?:would|could|might|'d)$/.test(modal.key)
        ? isPerfect
          ? 'would have happened'
          : 'would happen'
        : 'happens';
  const parts = ['what', happens, ...mentionOf(condition, { isSafe: false, kept })];
  return candidate(parts, verb.all.slice(first, last + 1), [condition, verb], 'core', 0.9);
}

/** "What was not clear? - how they escaped", for "It was not clear how they escaped". */
function extraposedQuestion(clause: Clause, kept: ReadonlySet<number>): Candidate[] {
  const [subject, complement] = [childOf(clause.verb, 'csubj'), childOf(clause.verb, 'attr') ?? clause.verb];
  if (!subject || clause.subject?.key !== 'it' || clause.governor) return [];
  const parts = askFor({ ...clause, subject }, { phrase: subject, opening: ['what'] }, kept);
  return candidate(parts, answerWith(subject, true), [complement, subject], 'core');
}

/** "To export it, choose Print" would give "What should you choose Print to export?" */
function isFrontedPurpose({ verb, governor }: Clause): boolean {
  return hasRole(verb, 'advcl') && verb.token < (governor?.clause.verb.token ?? 0);
}

/** A question for each part of a clause that English can ask for. */
export function clauseQuestions(clause: Clause, kept: ReadonlySet<number>): Candidate[] {
  const { verb } = clause;
  // "It was not until May that it rained" has no subject or complement to ask for.
  if (
    !verb.isContent &&
    clause.subject?.key === 'it' &&
    childOf(verb, 'advcl', 'ccomp', 'csubj') &&
    !childOf(verb, 'attr', 'obl')
  )
    return [];
  const roles = [
    ...nounRoles(clause),
    ...childrenOf(verb, 'iobj', 'ccomp', 'xcomp', 'attr').flatMap((phrase) => complementRole(phrase, verb)),
    // "When did they discover that it had gone?" would ask about the discovery.
    ...(clause.mood === 'intended' ||
    (clause.governor && hasRole(verb, 'advcl')) ||
    (clause.governor && tensedWordOf(verb) && !isBridge(clause.governor.clause))
      ? []
      : childrenOf(verb, 'obl', 'advcl', 'advmod')
    ).flatMap((phrase) => settingRole(phrase, verb)),
  ];
  // Each clause that a question must pass through makes it harder to read.
  let ease =
    clause.mood === 'intended' ? 0.85 : clause.mood !== 'supposed' ? 1 : verb.all.at(-1)?.key === '?' ? 0.6 : 0.28;
  for (let inner = clause; inner.governor; inner = inner.governor.clause)
    ease *= tensedWordOf(inner.verb) ? 0.85 : isFrontedPurpose(inner) ? 0.25 : 0.95;
  // A participle that must stay, as "taken together" does, dangles at the end of a question.
  if (
    childrenOf(verb, 'advcl').some(
      (child) =>
        child.token < verb.token &&
        markerOf(child) === '' &&
        !isSideEvent(child) &&
        !tensedWordOf(child) &&
        child.tag === 'VBN',
    )
  )
    ease *= 0.4;
  const predicate = verb.isContent ? verb : (childOf(verb, 'attr') ?? verb);
  return [
    ...roles.flatMap((role) => {
      // "Who did the court hold lacked standing?" reads well only after a few verbs.
      const isAwkward = role.phrase === clause.subject && clause.governor && !isBridge(clause.governor.clause);
      const about = role.head === predicate ? (clause.subject ?? verb) : predicate;
      return candidate(
        askFor(clause, role, kept),
        role.answer,
        [about, role.head],
        role.kind,
        ease *
          (isAwkward && (tensedWordOf(verb) ?? !childOf(clause.governor?.clause.verb ?? verb, 'obj')) ? 0.25 : 1) *
          (role.fluency ?? 1),
      );
    }),
    ...outcomeQuestion(clause, kept),
    ...extraposedQuestion(clause, kept),
  ];
}
