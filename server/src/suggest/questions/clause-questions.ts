import { baseOf } from '../../english/inflect';
import { lemmaOf } from '../../english/lemmas';
import { sensesOf } from '../../english/senses';
import { type Clause, isDo } from './clauses';
import { type Complement, complementsOf, isNominalPredicate, reports, wordsAround } from './complements';
import { type Draft, draft } from './draft';
import { isGuessedPerson, isSite, isUnitOfTime, kindOf, whoOrWhat } from './kinds';
import {
  childOf,
  childrenAfter,
  childrenBefore,
  firstOf,
  isName,
  isNode,
  isVerb,
  type Node,
  oneOf,
  type Part,
  stretch,
} from './nodes';
import {
  answerPhraseOf,
  bareNounPhrase,
  isDateAfter,
  keysOf,
  mentionOf,
  prepositionOf,
  wholePhraseOf,
} from './phrases';

/** A question with a hole where its opening goes, as in "… did the council close?". */
export interface Frame {
  /** Heads the phrase that the opening stands for. */
  head: Node;
  clause: Clause;
  rest: Part[];
  /** The preposition, if any, and the other complements that follow the phrase's own place in `rest`. */
  tail: Part[];
}

const marksTime = oneOf('in on at around');
const marksOccasion = oneOf('during after before');
const marksPlace = oneOf('in at on near inside outside across throughout within beside behind along under');
const canBeStranded = oneOf(
  'to from with into as for on about of against by in at through over onto upon like toward towards',
);
const endsAnIdiom = oneOf(
  'example instance fact part turn addition general particular least all result time times order total course place case way conjunction accordance response behalf terms contrast average hand',
);
const isNoTrueObject = oneOf('place part itself himself herself themselves other another sense rise way');
const isManner = (adverb: Node): boolean =>
  /ly$/.test(adverb.key) &&
  !/^(?:on|ear|recent|usual|current|previous|final|eventual|actual|initial|original|main|large|most|near|respective|immediate|short|annual|dai|week|month|year|primari|part|entire|complete|frequent|like|probab|possib|former|subsequent|simp|mere|especial|particular|general|typical|common|real|approximate|rough|exclusive|sole)ly$/.test(
    adverb.key,
  );
const LONGEST_CLAUSE_ANSWER = 20;

function inverted({ operator, subject, verbs }: Clause): Part[] | undefined {
  const mention = mentionOf(subject);
  return mention && [operator, ...mention, ...verbs];
}

function verbSenses({ predicate }: Clause): string[] {
  return sensesOf(baseOf(predicate.key) ?? predicate.key);
}

function isPleonastic({ subject, predicate }: Clause): boolean {
  return (
    subject.key === 'it' &&
    (!isVerb(predicate) || predicate.tag === 'VBN') &&
    childOf(predicate, 'ccomp', 'advcl', 'xcomp') !== undefined
  );
}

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
  const verbs = isNominal && /S$/.test(predicate.tag) ? [clause.operator, ...clause.verbs] : tensed;
  const isQuoting = complements.length === 0 && !isPassive && reports(predicate);
  const rest = isQuoting ? ['something'] : wordsAround(complements);
  return draft([opening, verbs, rest], answerPhraseOf(subject), {
    about: predicate,
    head: subject,
    trust: trust * (!isActive && !describesSubject && isGuessedPerson(subject) ? 0.5 : 1),
  });
}

/** The question word for a phrase of time, place or cause, and the preposition that it leaves behind. */
function settingOf(head: Node, clause: Clause): [opening: string, left?: string] | undefined {
  const preposition = keysOf(prepositionOf(head));
  if (kindOf(head) === 'time') {
    const phrase = bareNounPhrase(head);
    const isSpan = isUnitOfTime(lemmaOf(head.key, 'noun')) && (head.tag === 'NNS' || phrase[0].key === 'a');
    if (isSpan && preposition === 'for') return ['how long'];
    if (/^(?:every|each)$/.test(phrase[0].key)) return ['how often'];
    if (marksOccasion(preposition) || (!isSpan && (!preposition || marksTime(preposition)))) return ['when'];
    return undefined;
  }
  if (marksOccasion(preposition)) return /^(?:nam|model|look)/.test(clause.predicate.key) ? undefined : ['when'];
  if (/^(?:because of|due to|owing to)$/.test(preposition)) return ['why'];
  if (!isSite(head)) return undefined;
  if (marksPlace(preposition))
    return /^(?:rel[iy]|depend|focus|specializ|interest|result|believ)/.test(clause.predicate.key)
      ? undefined
      : ['where'];
  if (!verbSenses(clause).includes('verb.motion')) return undefined;
  return /^(?:to|from)$/.test(preposition) ? ['where', preposition] : undefined;
}

/** Where a complement can be moved to the front, the question that is left. */
function frameOf(clause: Clause, complements: Complement[], asked: Complement): Frame | undefined {
  const { head, role } = asked;
  const preposition = role === 'obl' ? prepositionOf(head) : [];
  const at = complements.indexOf(asked);
  if (role === 'obl') {
    const isAgent = clause.isPassive && keysOf(preposition) === 'by';
    const isIdiom =
      endsAnIdiom(head.key) ||
      head.tag === 'CD' ||
      (head.tag === 'NN' && /^(?:in|at|on)$/.test(preposition[0]?.key) && childOf(head, 'det')?.key === 'this') ||
      !canBeStranded(keysOf(preposition)) ||
      kindOf(head) === 'time';
    const isClose =
      at === 0 ||
      (at === 1 &&
        (complements[0].role === 'advmod' ||
          (complements[0].role === 'obj' && !/^(?:in|on|at|of|by|over)$/.test(preposition[0]?.key))));
    if (isIdiom || !(isClose || isAgent)) return undefined;
  } else if (
    role !== 'obj' ||
    isNoTrueObject(head.key) ||
    complements.some((other) => other.role === 'xcomp' && isVerb(other.head))
  )
    return undefined;
  const opening = inverted(clause);
  const before = wordsAround(complements.slice(0, at + 1), asked, preposition);
  const tail = wordsAround(complements.slice(at), asked);
  const isClumsy = preposition.length > 0 && tail?.some((part) => isNode(part) && part.role === 'case');
  return opening && before && tail && !isClumsy ? { head, clause, rest: [...opening, ...before], tail } : undefined;
}

function nounQuestions({ head, clause, rest, tail }: Frame): Draft[] {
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
  return draft([opening, rest, tail], answerPhraseOf(head), {
    about: isNominal ? clause.subject : clause.predicate,
    head,
    trust,
  });
}

function settingQuestions(clause: Clause, complements: Complement[], head: Node): Draft[] {
  const [opening, left] = settingOf(head, clause) ?? [];
  const phrase = answerPhraseOf(head);
  if (!opening || !phrase || clause.isNegated || /^VB[ND]$/.test(head.next?.tag ?? '')) return [];
  const asked = complements.find((complement) => complement.head === head);
  const rest = wordsAround(complements, asked, left === 'from' ? [left] : []);
  const answer = left ? phrase : stretch(prepositionOf(head)[0] ?? phrase[0], phrase[phrase.length - 1]);
  const isFar = stretch(clause.end, head).some((node) => node !== clause.end && isVerb(node) && node.role !== 'amod');
  return draft([opening, inverted(clause), rest], answer, {
    about: head === clause.predicate ? clause.subject : clause.predicate,
    head,
    trust: clause.trust * (isFar ? 0.5 : head.role === 'nmod' ? 0.8 : 0.9),
  });
}

function adverbialQuestions(clause: Clause, complements: Complement[], head: Node): Draft[] {
  const answer = wholePhraseOf(head, LONGEST_CLAUSE_ANSWER);
  if (!answer || clause.isNegated) return [];
  const marker = keysOf(answer.slice(0, 3));
  const asked = complements.find((complement) => complement.head === head);
  let opening: string | undefined;
  if (head.role === 'advmod')
    opening = /^(?:ago|yesterday|today|tomorrow)$/.test(head.key)
      ? 'when'
      : asked && isManner(head) && isVerb(clause.predicate)
        ? 'how'
        : undefined;
  else if (/^(?:because|in order|so that)\b/.test(marker)) opening = 'why';
  else if (/^(?:when|after|before)\b/.test(marker)) opening = 'when';
  else if (/^by \S+ing\b/.test(marker)) opening = 'how';
  const relation = { about: clause.predicate, head, trust: clause.trust * 0.8 };
  return draft([opening, inverted(clause), wordsAround(complements, asked)], answer, relation);
}

/** Asks for what was said, what someone set out to do, or what a thing is called. */
function clausalQuestions(clause: Clause, complements: Complement[], asked: Complement): Draft[] {
  const { head, role } = asked;
  const relation = { about: clause.predicate, head, trust: clause.trust * 0.85 };
  const ask = (left: Part[], answer: Node[] | undefined): Draft[] =>
    draft(['what', inverted(clause), wordsAround(complements, asked, left)], answer, relation);
  const whole = wholePhraseOf(head, LONGEST_CLAUSE_ANSWER);
  if (role === 'ccomp')
    return isVerb(clause.predicate) &&
      (!clause.isPassive || clause.predicate.key === 'told') &&
      childOf(head, 'nsubj', 'expl') &&
      !childOf(clause.predicate, 'obj')
      ? ask([], whole)
      : [];
  if (!isVerb(head))
    return childOf(head, 'cop', 'mark') || !asked.mention
      ? []
      : ask([], head.tag.startsWith('JJ') ? whole : answerPhraseOf(head));
  if (
    childOf(head, 'aux') ||
    isDo(head.key) ||
    head.key === 'have' ||
    (/^ha[vsd]/.test(clause.predicate.key) && childOf(clause.predicate, 'obj'))
  )
    return [];
  if (whole?.[0].key === 'to') return ask(['to do'], whole.slice(1));
  return head.tag === 'VBG' && whole?.[0] === head ? ask(['doing'], whole) : [];
}

/** The frames of a clause's objects, for questions about their modifiers too. */
export function framesOf(clause: Clause): Frame[] {
  const complements = complementsOf(clause);
  return isPleonastic(clause) ? [] : complements.flatMap((asked) => frameOf(clause, complements, asked) ?? []);
}

/** A question for each part of the clause that English can ask for. */
export function clauseQuestions(clause: Clause): Draft[] {
  if (isPleonastic(clause)) return [];
  const { predicate } = clause;
  const complements = complementsOf(clause);
  const fronted = childrenBefore(predicate).filter(({ token }) => token < clause.subject.token);
  const modifiers = [...fronted, ...complements.map(({ head }) => head)];
  const obliques = [
    ...fronted.filter(({ role }) => role === 'obl'),
    ...complements.filter(({ role }) => role === 'obl').map(({ head }) => head),
  ];
  const dates = complements
    .filter(({ role }) => role === 'obj' || role === 'obl')
    .flatMap(({ head }) => childrenAfter(head).filter((child) => child.role === 'nmod' && isDateAfter(child)));
  return [
    ...subjectQuestions(clause, complements),
    ...framesOf(clause)
      .filter(({ head }) => !obliques.includes(head) || !settingOf(head, clause))
      .flatMap(nounQuestions),
    ...[...obliques, ...dates].flatMap((head) => settingQuestions(clause, complements, head)),
    ...modifiers
      .filter(({ role }) => role.startsWith('adv'))
      .flatMap((head) => adverbialQuestions(clause, complements, head)),
    ...complements
      .filter(({ role }) => role.endsWith('comp'))
      .flatMap((asked) => clausalQuestions(clause, complements, asked)),
  ];
}
