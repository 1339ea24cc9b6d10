import { formsIn } from '../text/align';
import type { Sentence } from '../text/sentence';
import type { LanguageModel } from './model';
import { setOf } from '../text/function-words';
import type { QuestionAnalysis } from './question';
import { areForms, isContent, type Word } from '../text/words';

/** Two questions that differ in these ask about different relations. */
const CONTRASTING = setOf(
  'before after from to into against for with between within over under above below until since',
);
/** A longer question is no paraphrase that a word list could find, and comparing it would be slow. */
const MOST_CONTENT_WORDS = 20;

/** "Who" and "which" ask what "what" does, and "how much" what "how many" does. */
function asks({ questionWord }: QuestionAnalysis): string {
  return /^(?:|who|which)$/.test(questionWord) ? 'what' : questionWord.replace('much', 'many');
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
function isDetail(word: Word, { words }: QuestionAnalysis, shorter: QuestionAnalysis): boolean {
  return (
    words[words.indexOf(word) + 1]?.wordClass === 'content' ||
    shorter.words.some((other) => other.wordClass === 'pronoun' && !words.includes(other))
  );
}

function hasOwnPreposition(a: QuestionAnalysis, b: QuestionAnalysis): boolean {
  return a.words.some(({ key }) => CONTRASTING.has(key) && !b.words.some((word) => word.key === key));
}

/** "Who loves Ann?" asks for the verb's subject, and "Who does Ann love?" for its object. */
function reverses({ words: subjectForm }: QuestionAnalysis, { words: objectForm }: QuestionAnalysis): boolean {
  const verb = subjectForm[1] as Word | undefined;
  if (subjectForm[0]?.wordClass !== 'question-word' || !verb || !isContent(verb)) return false;
  return /^(?:do|does|did)$/.test(objectForm[1]?.key) && objectForm.slice(3).some((word) => areForms(word, verb));
}

/** Whether two questions differ in a small word that changes what is asked, however alike the rest is. */
export function contrast(a: QuestionAnalysis, b: QuestionAnalysis): boolean {
  if (a.negated !== b.negated || (a.modality && b.modality && a.modality !== b.modality)) return true;
  return (hasOwnPreposition(a, b) && hasOwnPreposition(b, a)) || reverses(a, b) || reverses(b, a);
}

/**
 * Whether two questions with overlapping answers ask the same. With the very same answer, one may name a detail
 * that the other leaves out.
 */
export function sameMeaning(a: QuestionAnalysis, b: QuestionAnalysis, sameAnswer: boolean): boolean {
  if (a.content.length < b.content.length) return sameMeaning(b, a, sameAnswer);
  if (b.content.length === 0 || a.content.length > MOST_CONTENT_WORDS) return false;
  if (asks(a) !== asks(b) || missing(b.content, a.content).length > 0) return false;
  const added = missing(a.content, b.content);
  const sharesMuch = b.content.length > 1;
  const close =
    added.length === 0
      ? sameAnswer || sharesMuch
      : sameAnswer && sharesMuch && added.length === 1 && isDetail(added[0], a, b);
  return close && !contrast(a, b);
}

/** Just under the likeness of "How many scanners were bought?" and "What was the number of scanners?" */
const LEAST_LIKENESS = 0.8;

/** Whether two questions with the same answer ask the same in other words, as "bought" and "purchased" do. */
export async function areParaphrases(
  model: LanguageModel,
  sentence: Sentence,
  a: QuestionAnalysis,
  b: QuestionAnalysis,
): Promise<boolean> {
  // A word of the sentence that only one of them has names another relation, however alike the two sound.
  const [onlyA, onlyB] = [missing(a.content, b.content), missing(b.content, a.content)];
  const namesOwn = (words: readonly Word[]): boolean => words.some((word) => formsIn(sentence, word).length > 0);
  const sharesWord = onlyA.length < a.content.length;
  if (!sharesWord || contrast(a, b) || (namesOwn(onlyA) && namesOwn(onlyB))) return false;
  return (await model.compare(a.words, b.words)) >= LEAST_LIKENESS;
}
