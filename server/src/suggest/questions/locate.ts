import { occurrences, type Sentence } from '../../english/sentence';
import { wordOf } from '../../english/words';
import { analyse } from './analysis';
import type { Draft } from './draft';
import { isVerb, type Node, textOf, tokensOf } from './nodes';
import { answerPhraseOf, bareNounPhrase, keysOf, prepositionOf, wholePhraseOf } from './phrases';
import type { Term } from './terms';

const LONGEST_VERB_PHRASE = 12;
/** The words that the sentence's phrase may have beyond the writer's. */
const MOST_ADDED = 2;

/** The sentence's forms of a statement's content words. */
export function formsOf(nodes: readonly Node[], terms: readonly Term[]): Node[] {
  return nodes.flatMap(
    (node) => terms.find(({ key, source }) => node.isContent && key === node.key && source)?.source ?? [],
  );
}

/** The stretch of the sentence that has a phrase's words, with at most a few more among them. */
function copyOf(sentence: Sentence, phrase: readonly Node[], terms: readonly Term[]): Node[] | undefined {
  const tokens = tokensOf(formsOf(phrase, terms));
  const exact = occurrences(sentence, textOf(phrase)).find(([start, end]) =>
    tokens.some((token) => start <= token && token < end),
  );
  const [start, end] = exact ?? [Math.min(...tokens), Math.max(...tokens) + 1];
  const isInOrder = tokens.every((token, at) => at === 0 || token > tokens[at - 1]);
  const isClose =
    isInOrder && tokens.length > 1 && phrase[0].role !== 'case' && end - start <= phrase.length + MOST_ADDED;
  return exact || isClose ? analyse(sentence).nodes.slice(start, end) : undefined;
}

/** "Teacher" is aligned with "teaches", but one cannot answer for the other. */
function isInflection(a: Node, b: Node): boolean {
  return (
    a.key === b.key ||
    (isVerb(a) === isVerb(b) && wordOf(a.text).stems.some((stem) => wordOf(b.text).stems.includes(stem)))
  );
}

/** The sentence's own phrase for the answer to a draft about a statement. */
export function locate(sentence: Sentence, { answer, head, named }: Draft, terms: readonly Term[]): Node[] | undefined {
  const found = formsOf([head], terms).at(0);
  if (!found || !isInflection(found, head)) return undefined;
  const copy = copyOf(sentence, answer, terms);
  if (isVerb(head)) {
    const phrase = wholePhraseOf(found, LONGEST_VERB_PHRASE)?.filter(({ token }) => token >= found.token);
    return copy && copy.length > 1 ? copy : phrase;
  }
  const noun = found.role === 'flat' ? (found.parent ?? found) : found;
  const isModifier = (node: Node): boolean =>
    /^(?:compound|amod|nummod|flat)$/.test(node.role) || /^(?:JJ|VB|RB)/.test(node.tag);
  if (isModifier(head) || isModifier(noun)) return copy ?? [found];
  const asked = formsOf(named, terms);
  const fits = (phrase: Node[] | undefined): boolean =>
    phrase !== undefined &&
    !phrase.some((node) => asked.includes(node)) &&
    (!copy || phrase.length <= copy.length + MOST_ADDED);
  const phrase = [answerPhraseOf(noun), bareNounPhrase(noun)].find(fits);
  if (answer[0].role !== 'case') return phrase && phrase.length >= (copy?.length ?? 0) ? phrase : (copy ?? [found]);
  const preposition = keysOf(prepositionOf(noun)) === answer[0].key ? prepositionOf(noun) : [];
  return copy ?? (phrase && [...preposition, ...phrase]);
}
