import { setOf } from './function-words';
import { questionWordAt } from './question-shape';
import { isContent, type Word } from './words';

/** What two questions must share to ask the same thing. */
export interface Meaning {
  words: readonly Word[];
  /** Its content words, less those that only frame a question. */
  content: Word[];
  /** Its question word, with "which" as "what" and "how many" apart from "how". */
  asks: string;
  negated: boolean;
}

const FRAMING = setOf('kind type sort mention discuss talk refer thing');
const NEGATIONS = setOf("not n't never no without");
/** Two questions that differ in these ask about different relations. */
const CONTRASTING = setOf(
  'before after from to into against for with between within over under above below until since',
);
const ASKS_AS: Record<string, string | undefined> = { which: 'what', whom: 'who' };
/** A longer question is no paraphrase that a word list could find, and comparing it would be slow. */
const MOST_CONTENT_WORDS = 20;

export function meaningOf(words: readonly Word[]): Meaning {
  const content: Word[] = [];
  let negated = false;
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    if (NEGATIONS.has(word.key)) negated = true;
    else if (isContent(word) && !FRAMING.has(word.stems[0])) content.push(word);
  }
  const asked = questionWordAt(words);
  const key = asked < 0 ? 'what' : words[asked].key;
  const counts = key === 'how' && (words[asked + 1]?.key === 'many' || words[asked + 1]?.key === 'much');
  return { words, content, asks: counts ? 'how many' : (ASKS_AS[key] ?? key), negated };
}

function sharesStem(a: readonly string[], b: readonly string[]): boolean {
  for (let inA = 0; inA < a.length; inA++) for (let inB = 0; inB < b.length; inB++) if (a[inA] === b[inB]) return true;
  return false;
}

function areForms(a: Word, b: Word): boolean {
  return (
    a === b ||
    sharesStem(a.stems, b.stems) ||
    sharesStem(a.stems, b.relatedStems) ||
    sharesStem(a.relatedStems, b.stems)
  );
}

/** How many of `words` have no form among `others`. */
function countMissing(words: readonly Word[], others: readonly Word[]): number {
  let missing = 0;
  for (let at = 0; at < words.length; at++) {
    let other = 0;
    while (other < others.length && !areForms(words[at], others[other])) other++;
    if (other === others.length) missing++;
  }
  return missing;
}

function hasOwnPreposition(a: Meaning, b: Meaning): boolean {
  return a.words.some(({ key }) => CONTRASTING.has(key) && !b.words.some((word) => word.key === key));
}

/** "Who loves Ann?" asks for the verb's subject, and "Who does Ann love?" for its object. */
function reverses({ words: subjectForm }: Meaning, { words: objectForm }: Meaning): boolean {
  const verb = subjectForm[1] as Word | undefined;
  if (subjectForm[0]?.wordClass !== 'question-word' || !verb || !isContent(verb)) return false;
  return /^(?:do|does|did)$/.test(objectForm[1]?.key) && objectForm.slice(3).some((word) => areForms(word, verb));
}

/**
 * Whether two questions with overlapping answers ask the same. With the very same answer, one may name a detail
 * that the other leaves out.
 */
export function sameMeaning(a: Meaning, b: Meaning, sameAnswer: boolean): boolean {
  if (a.content.length < b.content.length) return sameMeaning(b, a, sameAnswer);
  if (a.negated !== b.negated || b.content.length === 0 || a.content.length > MOST_CONTENT_WORDS) return false;
  if (countMissing(b.content, a.content) > 0) return false;
  const details = countMissing(a.content, b.content);
  const shared = b.content.length;
  const sameAsk = a.asks === b.asks;
  const close =
    details === 0
      ? (sameAsk && sameAnswer) || (shared > 1 && (sameAsk || sameAnswer))
      : sameAnswer && shared > 1 && details === 1;
  return close && !(hasOwnPreposition(a, b) && hasOwnPreposition(b, a)) && !reverses(a, b) && !reverses(b, a);
}
