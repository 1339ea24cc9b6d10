import { baseOf } from '../../english/inflect';
import { lemmaOf } from '../../english/lemmas';
import { sensesOf } from '../../english/senses';
import type { Clause } from './clauses';
import { type Complement, wordsAround } from './complements';
import { type Draft, draft } from './draft';
import { inverted } from './frames';
import { isSite, isUnitOfTime, kindOf } from './kinds';
import { childrenAfter, childrenBefore, isVerb, type Node, oneOf, stretch } from './nodes';
import { answerPhraseOf, bareNounPhrase, isDateAfter, keysOf, prepositionOf, wholePhraseOf } from './phrases';

const marksTime = oneOf('in on at around');
const marksOccasion = oneOf('during after before');
const marksPlace = oneOf('in at on near inside outside across throughout within beside behind along under');
const tellsNoManner = oneOf(`
  only early recently usually currently previously finally eventually actually initially originally mainly largely
  mostly nearly respectively immediately shortly annually daily weekly monthly yearly primarily partly entirely
  completely frequently likely probably possibly formerly subsequently simply merely especially particularly generally
  typically commonly really approximately roughly exclusively solely repeatedly`);

const isManner = ({ key }: Node): boolean => key.endsWith('ly') && !tellsNoManner(key);

/** The question word for a phrase of time, place or cause, and the preposition that it leaves behind. */
export function settingOf(head: Node, clause: Clause): [opening: string, left?: string] | undefined {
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
  if (!sensesOf(baseOf(clause.predicate.key) ?? clause.predicate.key).includes('verb.motion')) return undefined;
  return /^(?:to|from)$/.test(preposition) ? ['where', preposition] : undefined;
}

function phraseQuestions(clause: Clause, complements: Complement[], head: Node): Draft[] {
  const [opening, left] = settingOf(head, clause) ?? [];
  const phrase = answerPhraseOf(head);
  if (!opening || !phrase || clause.isNegated || /^VB[ND]$/.test(head.next?.tag ?? '')) return [];
  const asked = complements.find((complement) => complement.head === head);
  if (left && !asked) return [];
  const rest = wordsAround(complements, asked, left === 'from' ? [left] : []);
  const answer = left ? phrase : stretch(prepositionOf(head)[0] ?? phrase[0], phrase[phrase.length - 1]);
  const isFar = stretch(clause.end, head).some((node) => node !== clause.end && isVerb(node) && node.role !== 'amod');
  return draft([opening, inverted(clause), rest], answer, {
    clause,
    about: head === clause.predicate ? clause.subject : clause.predicate,
    head,
    trust: clause.trust * (isFar ? 0.5 : head.role === 'nmod' ? 0.8 : 0.9),
  });
}

function adverbialQuestions(clause: Clause, complements: Complement[], head: Node): Draft[] {
  const answer = wholePhraseOf(head);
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
  const relation = { clause, about: clause.predicate, head, trust: clause.trust * 0.8 };
  return draft([opening, inverted(clause), wordsAround(complements, asked)], answer, relation);
}

/** When, where, why and how. */
export function settingQuestions(clause: Clause, complements: Complement[]): Draft[] {
  const fronted = childrenBefore(clause.predicate).filter(({ token }) => token < clause.subject.token);
  return [...fronted.map((head) => ({ head, role: head.role })), ...complements].flatMap(({ head, role }) => {
    if (role.startsWith('adv')) return adverbialQuestions(clause, complements, head);
    if (role !== 'obj' && role !== 'obl') return [];
    const strays = fronted.includes(head)
      ? []
      : childrenAfter(head).filter(
          (child) =>
            child.role === 'nmod' &&
            (isDateAfter(child) ||
              (role === 'obj' && /^(?:in|at)$/.test(keysOf(prepositionOf(child))) && isSite(child))),
        );
    return [...(role === 'obl' ? [head] : []), ...strays].flatMap((phrase) =>
      phraseQuestions(clause, complements, phrase),
    );
  });
}
