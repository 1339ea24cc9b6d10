import { baseOf, participleOf, pastOf, thirdPersonOf } from '../../english/inflect';
import { canBeVerb, usualTagsOf } from '../../english/senses';
import { fullForm, isBe, isDo, isHave, isNot, isOperator, singularOf, tensedForm } from './auxiliaries';
import { isName, isNoun, isVerb, oneOf, type Part, textOf } from './nodes';
import { actsAsVerb, type Term } from './terms';

/** What a typed question says, as "the council | did | close the bridge". A verb with no auxiliary is given "do". */
export interface Statement {
  subject: Term[];
  operator: string;
  isNegated: boolean;
  predicate: (Term | string)[];
}

const isAdverbWord = oneOf('not ever never also still already just always often yet even once now then all both');
const onlyAsks = oneOf('ever really actually yet indeed');
const standsAlone = oneOf('i you he she it we they there someone somebody something anyone anybody anything');
const canEndSubject = oneOf('this that these those all both many some most him her them us me');
const LONGEST_SUBJECT = 14;

function isAdverb({ key, tag }: Term): boolean {
  return isAdverbWord(key) || (tag === 'RB' && key.endsWith('ly')) || key === 'first';
}

/** As "Will" does in "Will Smith played whom?", if the sentence has that name. */
function startsName({ source, next }: Term): boolean {
  return (
    source !== undefined &&
    source.next?.text === next?.text &&
    /^\p{Lu}/u.test(source.text) &&
    /^\p{Lu}/u.test(next?.text ?? '')
  );
}

export function isAuxiliary(term: Term | undefined): boolean {
  if (!term || (term.key === "'s" && !standsAlone(term.previous?.key) && term.previous?.tag.startsWith('W') !== true))
    return false;
  return isOperator(fullForm(term)) && !startsName(term);
}

function hasForm(term: Term, form: (base: string) => string): boolean {
  const base = baseOf(term.key) ?? term.key;
  return !isName(term) && canBeVerb(base) && form(base) === term.key;
}

/** How well a word can follow the operator once the subject is out of the way, or -Infinity. */
function fitAfter(operator: string, term: Term, isLast: boolean): number {
  const evidence = term.source && isVerb(term.source) ? 3 : isVerb(term) ? 2 : term.source?.key === term.key ? 0 : 1;
  const isParticiple = hasForm(term, participleOf);
  if (isBe(operator)) {
    if (isParticiple || term.key === 'being' || (term.key.endsWith('ing') && actsAsVerb(term))) return 3;
    if (term.wordClass === 'determiner' || /^(?:JJ|RB|CD|PRP|\$|W)/.test(term.tag)) return isLast ? 3.5 : 2.5;
    return term.wordClass === 'preposition' ? (term.key === 'of' ? -2 : 1) : 0;
  }
  if (isHave(operator)) return isParticiple ? evidence : -Infinity;
  const isBase = canBeVerb(term.key) || (evidence === 3 && !/(?:s|ed|ing)$/.test(term.key));
  if (!isBase || isName(term) || term.key === 'up' || term.key === 'down' || term.key === 'out') return -Infinity;
  return /^(?:be|have|do)$/.test(term.key) ? 3 : evidence - (term.wordClass === 'preposition' && !isVerb(term) ? 2 : 0);
}

/** How well a subject can end on one word with another after it, or -Infinity. */
function fitAsEnd(subject: readonly Term[], next: Term): number {
  const last = subject[subject.length - 1];
  if (subject.length === 1 && standsAlone(last.key)) return 5;
  if (next.tag === 'POS' || next.key === "'s" || next.wordClass === 'conjunction') return -Infinity;
  if (!last.isContent) return canEndSubject(last.key) || standsAlone(last.key) || last.key === ')' ? -1 : -Infinity;
  const isCompound = last.source?.next?.key === next.key && next.isContent && !actsAsVerb(next) && !isVerb(last);
  const relative = subject.findIndex(({ key }, at) => at > 0 && /^(?:who|which|that)$/.test(key));
  const hasOpenRelative = relative > 0 && !subject.slice(relative).some(actsAsVerb);
  const isTwoPhrases = subject.some(
    (term, at) => at > 0 && isNoun(subject[at - 1]) && /^(?:DT|PRP\$|CD)$/.test(term.tag) && term !== last,
  );
  return (
    (isNoun(last) ? 0 : last.tag === 'CD' ? -1 : -2) - (isCompound ? 3 : 0) - (hasOpenRelative || isTwoPhrases ? 4 : 0)
  );
}

function statement(subject: Term[], operator: string, rest: (Term | string)[], isNegated: boolean): Statement {
  const not = rest.findIndex((part, at) => at < 2 && typeof part !== 'string' && isNot(part.key));
  const predicate = rest.filter((part, at) => at !== not && (typeof part === 'string' || !onlyAsks(part.key)));
  return { subject, operator, predicate, isNegated: isNegated || not >= 0 };
}

/** Reads "did the council close the bridge", by finding the likeliest end of its subject. */
export function readInverted(terms: readonly Term[]): Statement | undefined {
  if (!isAuxiliary(terms[0])) return undefined;
  const operator = fullForm(terms[0]);
  const isNegated = isNot(terms[1]?.key);
  const words = terms.slice(isNegated ? 2 : 1);
  if (words.some((term, at) => isOperator(term.key) && isAuxiliary(term) && (at === 0 || (at === 1 && isBe(term.key)))))
    return undefined;
  let [best, end] = [-Infinity, 0];
  for (let at = 1; at < Math.min(words.length, LONGEST_SUBJECT + 1); at++) {
    const verb = words.findIndex((term, place) => place >= at && (!isAdverb(term) || place === words.length - 1));
    const fit =
      fitAsEnd(words.slice(0, at), words[at]) + fitAfter(operator, words[verb], verb === words.length - 1) - at / 10;
    if (fit > best) [best, end] = [fit, at];
  }
  return end > 0 ? statement(words.slice(0, end), operator, words.slice(end), isNegated) : undefined;
}

/** The "do" that a verb's ending stands for, if it can be a sentence's main verb. */
export function doFor(term: Term): string | undefined {
  if (hasForm(term, pastOf)) return 'did';
  if (hasForm(term, thirdPersonOf)) return 'does';
  return canBeVerb(term.key) ? 'do' : undefined;
}

/** Reads "the council closed the bridge". */
export function readDeclarative(terms: readonly Term[]): Statement | undefined {
  const canFollow = (at: number): boolean => at > 0 && fitAsEnd(terms.slice(0, at), terms[at]) > -4;
  const endOfSubject = (verb: number): number => terms.findLastIndex((term, at) => at < verb && !isAdverb(term)) + 1;
  const starts = (test: (term: Term) => unknown): number =>
    terms.findIndex((term, at) => test(term) && canFollow(endOfSubject(at)));
  const auxiliary = starts(isAuxiliary);
  const tagged = starts((term) => actsAsVerb(term) && doFor(term));
  // A line needs a verb, so with none in sight the tagger took one for a noun.
  const verb =
    tagged >= 0 || auxiliary >= 0
      ? tagged
      : starts((term) => (hasForm(term, pastOf) || usualTagsOf(term.key).includes('VBZ')) && doFor(term));
  const isReduced = verb >= 0 && auxiliary > verb && terms[verb].source?.role === 'acl';
  const at = auxiliary >= 0 && (verb < 0 || auxiliary <= verb || isReduced) ? auxiliary : verb;
  if (at < 0) return undefined;
  const [subject, adverbs, rest] = [
    terms.slice(0, endOfSubject(at)),
    terms.slice(endOfSubject(at), at),
    terms.slice(at + 1),
  ];
  const word = fullForm(terms[at]);
  const next = rest.find((term) => !isAdverb(term) && !isNot(term.key));
  const helps =
    isBe(word) || (next !== undefined && fitAfter(word, next, false) > 1) || !/^(?:do|did|ha[vsd])/.test(word);
  if (at === auxiliary && helps) return statement(subject, word, [...adverbs, ...rest], false);
  const operator = /^(?:had|did)$/.test(word)
    ? 'did'
    : /^(?:has|does)$/.test(word)
      ? 'does'
      : (doFor(terms[at]) ?? 'do');
  return statement(subject, operator, [...adverbs, operator === 'do' ? word : (baseOf(word) ?? word), ...rest], false);
}

/** The main verb, and the forms of "be" and "have" before it, with their tags. */
export function verbTags({ operator, predicate }: Statement): Map<Part, string> {
  const tags = new Map<Part, string>();
  let before = operator;
  for (const part of predicate) {
    if (typeof part !== 'string' && isAdverb(part)) continue;
    const key = typeof part === 'string' ? part : part.key;
    if (!isBe(before)) tags.set(part, isHave(before) ? 'VBN' : 'VB');
    else if (
      typeof part !== 'string' &&
      part.tag !== 'JJ' &&
      hasForm(part, participleOf) &&
      !isNoun(part.next ?? { ...part, tag: '' })
    )
      tags.set(part, 'VBN');
    if (!isBe(key) && !(key === 'have' && !isDo(before))) break;
    before = key;
  }
  return tags;
}

/** What follows a question word that stands for the subject. */
export function afterSubject(said: Statement): Part[] {
  const [verb] = verbTags(said).keys();
  const { operator, predicate, isNegated } = said;
  if (!isDo(operator) || isNegated)
    return [...operatorParts({ ...said, operator: singularOf(operator) }, []), ...predicate];
  return predicate.map((part, at) =>
    at === predicate.indexOf(verb as Term) ? tensedForm(operator, textOf([part]).toLowerCase()) : part,
  );
}

/** "Any" belongs to questions and denials: "Did it sell any loaves?" says "it sold loaves". */
export function affirmed(said: Statement): Statement {
  const predicate = said.predicate.flatMap((part): Statement['predicate'] =>
    typeof part === 'string' || !/^any(?:one|body|thing|where|)$/.test(part.key)
      ? [part]
      : part.key === 'any'
        ? []
        : [part.key.replace('any', 'some')],
  );
  return { ...said, predicate, isNegated: false };
}

export function operatorParts({ operator, isNegated }: Statement, subject: readonly Part[]): Part[] {
  return [operator, ...subject, ...(isNegated ? ['not'] : [])];
}
