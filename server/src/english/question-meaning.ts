import { setOf } from './function-words';
import { questionWordAt } from './question-shape';
import { areForms, isContent, type Word } from './words';

/** What two questions must share to ask the same thing. */
export interface Meaning {
  words: readonly Word[];
  /** Its content words, less those that only frame a question. */
  content: Word[];
  /** Its question word, with "which" and "who" as "what", and "how many" apart from "how". */
  asks: string;
  negated: boolean;
}

const FRAMING = setOf('kind type sort mention discuss talk refer thing');
const NEGATIONS = setOf("not n't never no without");
/** Two questions that differ in these ask about different relations. */
const CONTRASTING = setOf(
  'before after from to into against for with between within over under above below until since',
);
const ASKS_AS: Record<string, string | undefined> = { which: 'what', who: 'what', whom: 'what' };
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

/** Those of `words` that have no form among `others`. */
function missing(words: readonly Word[], others: readonly Word[]): Word[] {
  const found: Word[] = [];
  for (let at = 0; at < words.length; at++) {
    let other = 0;
    while (other < others.length && !areForms(words[at], others[other])) other++;
    if (other === others.length) found.push(words[at]);
  }
  return found;
}

/** Whether a word only describes the next, as in "the old bridge", or names a pronoun of the shorter question. */
function isDetail(word: Word, { words }: Meaning, shorter: Meaning): boolean {
  return (
    words[words.indexOf(word) + 1]?.wordClass === 'content' ||
    shorter.words.some((other) => other.wordClass === 'pronoun' && !words.includes(other))
  );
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
  if (a.asks !== b.asks || missing(b.content, a.content).length > 0) return false;
  const added = missing(a.content, b.content);
  const sharesMuch = b.content.length > 1;
  const close =
    added.length === 0
      ? sameAnswer || sharesMuch
      : sameAnswer && sharesMuch && added.length === 1 && isDetail(added[0], a, b);
  return close && !(hasOwnPreposition(a, b) && hasOwnPreposition(b, a)) && !reverses(a, b) && !reverses(b, a);
}
