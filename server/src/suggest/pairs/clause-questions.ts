import { type Candidate, candidate, SHORT_QUESTION } from './candidate';
import { type Clause, hasModal, isBridge, isFact, isUnreal } from './clause';
import { type Gap, questionParts } from './gaps';
import { isPast, isRestricted, isSideEvent, tensedWordOf } from './governors';
import { childOf, childrenOf, hasRole, isVerb, markerOf, markersOf, wordsUnder } from './nodes';
import { answerWith, mentionOf, restOf } from './phrases';
import { whoOrWhat } from './question-words';
import { LIKELY, likelihood, POSSIBLE } from './roles';
import { type Part, respelt } from './wording';

import { argumentGaps } from './argument-gaps';
import { settingGaps } from './setting-gaps';

/** How natural a question in each mood is. */
const EASE: Record<Clause['mood'], number> = {
  stated: 1,
  order: 1,
  participle: 1,
  intended: 0.85,
  foreseen: 0.65,
  supposed: 0.55,
};

/** A question for a gap: in full if that is short, and otherwise as tight as truth allows. */
export function askFor(clause: Clause, gap: Gap, kept: ReadonlySet<number>): Part[] | undefined {
  const full = questionParts(clause, gap, { kept, isTight: false });
  return full && full.length > SHORT_QUESTION ? questionParts(clause, gap, { kept, isTight: true }) : full;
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
  return candidate(parts, restOf(verb, condition), [condition, verb], 'core', 0.9);
}

/** "What was not clear? - how they escaped", for "It was not clear how they escaped". */
function extraposedQuestion(clause: Clause, kept: ReadonlySet<number>): Candidate[] {
  const [subject, complement] = [childOf(clause.verb, 'csubj'), childOf(clause.verb, 'attr') ?? clause.verb];
  if (!subject || clause.subject?.key !== 'it' || clause.governor) return [];
  const parts = askFor({ ...clause, subject }, { phrase: subject, opening: ['what'] }, kept);
  return candidate(parts, answerWith(subject, true), [complement, subject], 'core');
}

/** "Who is this according to? - officials", and "What happened following the crash? - the road was closed". */
function prepositionQuestions(clause: Clause, kept: ReadonlySet<number>): Candidate[] {
  const { verb, governor } = clause;
  return childrenOf(verb, 'obl').flatMap((phrase) => {
    const [preposition] = markersOf(phrase);
    if (markerOf(phrase) === 'according to')
      return candidate(
        [whoOrWhat(phrase), 'is this', ...markersOf(phrase)],
        answerWith(phrase),
        [preposition, phrase],
        'setting',
        0.7,
      );
    if (
      markerOf(phrase) !== 'following' ||
      governor ||
      clause.source ||
      !isFact(clause) ||
      !isPast(verb) ||
      verb.parent
    )
      return [];
    const parts = ['what happened', ...mentionOf(phrase, { isSafe: true, kept })];
    return candidate(parts, restOf(verb, phrase), [preposition, verb], 'core', 0.8);
  });
}

/** "What resulted in a fine? - he parked badly". It is the whole event that results in something. */
function resultQuestions(clause: Clause, kept: ReadonlySet<number>): Candidate[] {
  const { verb } = clause;
  const resulting = childrenOf(verb, 'advcl').find((child) => child.key === 'resulting' && markerOf(child) === '');
  const outcome = resulting && childrenOf(resulting, 'obl').find((child) => markerOf(child) === 'in');
  if (!resulting || !outcome || clause.governor || clause.source || isUnreal(clause) || isRestricted(verb)) return [];
  const [operator, own] = hasModal(clause)
    ? ['could', 'could result']
    : isPast(verb) || childOf(verb, 'aux')
      ? ['did', 'resulted']
      : ['does', 'results'];
  return [
    ...candidate(
      ['what', respelt(resulting, own), ...mentionOf(outcome, { isSafe: false, kept })],
      restOf(verb, resulting),
      [resulting, verb],
      'core',
      0.9,
    ),
    ...candidate(
      ['what', operator, 'this', respelt(resulting, 'result'), 'in'],
      answerWith(outcome),
      [resulting, outcome],
      'core',
      0.9,
    ),
  ];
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
  const gaps = argumentGaps(clause);
  gaps.push(...settingGaps(clause, gaps));
  // Each clause that a question must pass through makes it harder to read.
  let ease = EASE[clause.mood];
  // "What did he say will rise?" reads better than "What will rise, according to him?"
  if (/^(?:he|she|it|they)$/.test(clause.source?.key ?? '')) ease *= 0.7;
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
    ...gaps
      .filter(
        ({ phrase }) =>
          !clause.isImplied ||
          !verb.roles ||
          (phrase === verb.parent && isVerb(phrase)) ||
          likelihood(verb, phrase) >= (phrase.parent === verb ? POSSIBLE : LIKELY),
      )
      // Nobody asks "What might rain? - it".
      .filter(({ head }) => clause.mood !== 'supposed' || head.key !== 'it')
      .flatMap((gap) => {
        // "Who did the court hold lacked standing?" reads well only after a few verbs.
        const isAwkward = gap.phrase === clause.subject && clause.governor && !isBridge(clause.governor.clause);
        const about = gap.head === predicate ? (clause.subject ?? verb) : predicate;
        return candidate(
          askFor(clause, gap, kept),
          gap.answer,
          [about, gap.head],
          gap.kind,
          ease *
            (isAwkward && (tensedWordOf(verb) ?? !childOf(clause.governor?.clause.verb ?? verb, 'obj')) ? 0.25 : 1) *
            (gap.fluency ?? 1),
        );
      }),
    ...outcomeQuestion(clause, kept),
    ...extraposedQuestion(clause, kept),
    ...prepositionQuestions(clause, kept),
    ...resultQuestions(clause, kept),
  ];
}
