import { isDo, isHave } from './auxiliaries';
import type { Clause } from './clauses';
import { type Complement, complementsOf, isNominalPredicate, reports, wordsAround } from './complements';
import { type Draft, draft } from './draft';
import { type Frame, framesOf, inverted } from './frames';
import { isGuessedPerson, kindOf, mayBeEither, whoOrWhat } from './kinds';
import { childOf, firstOf, isName, isVerb, type Node, type Part } from './nodes';
import { answerPhraseOf, keysOf, prepositionOf, wholePhraseOf } from './phrases';
import { settingOf, settingQuestions } from './setting-questions';

function subjectQuestions(clause: Clause, complements: Complement[]): Draft[] {
  const { subject, predicate, tensed, isPassive, trust } = clause;
  // The outer verb's clause asks the same.
  if (predicate.role === 'xcomp') return [];
  const isNominal = isNominalPredicate(clause);
  const isActive =
    isVerb(predicate) &&
    !isPassive &&
    !/^(?:includ|contain|border|cover|bec[ao]m|lies|consist|compris)/.test(predicate.key);
  const acts =
    isActive && (kindOf(subject) === 'group' || complements.some(({ role }) => /^(?:obj|[cx]comp)$/.test(role)));
  const describesSubject =
    isNominal && prepositionOf(predicate).length === 0 && (whoOrWhat(predicate) === 'who' || isGuessedPerson(subject));
  const opening = describesSubject ? whoOrWhat(predicate) : whoOrWhat(subject, acts);
  const isInDoubt = !describesSubject && !acts && (mayBeEither(subject) || (!isActive && isGuessedPerson(subject)));
  const verbs = isNominal && /S$/.test(predicate.tag) ? [clause.operator, ...clause.verbs] : tensed;
  const isQuoting = complements.length === 0 && !isPassive && reports(predicate) && predicate.next?.tag !== 'CC';
  const rest = isQuoting ? ['something'] : wordsAround(complements);
  return draft([opening, verbs, rest], answerPhraseOf(subject), {
    clause,
    about: predicate,
    head: subject,
    trust: trust * (isInDoubt ? 0.5 : 1),
  });
}

function objectQuestions({ head, clause, rest, tail }: Frame): Draft[] {
  const preposition = keysOf(prepositionOf(head));
  const isNominal = isNominalPredicate(clause) && !preposition;
  const isRole =
    (isNominal &&
      (!isName(head) || whoOrWhat(clause.subject) === 'what') &&
      !(isName(clause.subject) && whoOrWhat(clause.subject) === 'who')) ||
    preposition === 'as' ||
    /^bec[ao]m/.test(clause.predicate.key);
  const opening = kindOf(head) === 'money' ? 'how much' : isRole ? 'what' : whoOrWhat(head, preposition === 'by');
  const trust =
    clause.trust * (!preposition ? 0.97 : preposition === 'by' || head.parent?.next === firstOf(head) ? 0.88 : 0.7);
  if (!isRole && preposition !== 'by' && (mayBeEither(head) || isGuessedPerson(head))) return [];
  return draft([opening, rest, tail], answerPhraseOf(head), {
    clause,
    about: isNominal ? clause.subject : clause.predicate,
    head,
    trust,
  });
}

/** Asks for what was said, what someone set out to do, or what a thing is called. */
function clausalQuestions(clause: Clause, complements: Complement[], asked: Complement): Draft[] {
  const { predicate, isPassive, trust } = clause;
  const { head, role } = asked;
  const ask = (left: Part[], answer: Node[] | undefined): Draft[] =>
    draft(['what', inverted(clause), wordsAround(complements, asked, left)], answer, {
      clause,
      about: predicate,
      head,
      trust: trust * 0.85,
    });
  const whole = wholePhraseOf(head);
  if (role === 'ccomp') {
    const isSaid =
      isVerb(predicate) && !clause.isNegated && (!isPassive || predicate.key === 'told') && !childOf(predicate, 'obj');
    return isSaid && childOf(head, 'nsubj', 'expl') ? ask([], whole) : [];
  }
  if (!isVerb(head)) {
    const isLabel =
      asked.mention && !/^(?:found|left|kept|held|went|go)/.test(predicate.key) && !childOf(head, 'cop', 'mark');
    return isLabel ? ask([], head.tag.startsWith('JJ') ? whole : answerPhraseOf(head)) : [];
  }
  if (childOf(head, 'aux') || isDo(head.key) || isHave(head.key) || isHave(predicate.key)) return [];
  if (/^(?:c[ao]me|tend|seem|appear|happen|prove|went|go(?:es|ne)?$)/.test(predicate.key)) return [];
  if (whole?.[0].key === 'to') return ask(['to do'], whole.slice(1));
  return head.tag === 'VBG' &&
    /^(?:beg[iau]n|start|stop|continu|ke(?:ep|pt)|finish|avoid|consider|seen|tr[iy])/.test(predicate.key) &&
    whole?.[0] === head
    ? ask(['doing'], whole)
    : [];
}

/** A question for each part of the clause that English can ask for. */
export function clauseQuestions(clause: Clause): Draft[] {
  const complements = complementsOf(clause);
  const objects = framesOf(clause).filter(({ head }) => prepositionOf(head).length === 0 || !settingOf(head, clause));
  return [
    ...subjectQuestions(clause, complements),
    ...objects.flatMap(objectQuestions),
    ...settingQuestions(clause, complements),
    ...complements.flatMap((asked) =>
      asked.role.endsWith('comp') ? clausalQuestions(clause, complements, asked) : [],
    ),
  ];
}
