import type { Sentence } from '../text/sentence';
import { wordsOf } from '../text/words';
import { readAnswer } from './answers';
import { ALTERNATIVES, JUDGEMENT, kindOf, listItems, shapeOf } from './lines';
import { isPlaced, opensWithQuestionWord } from './model';

// Layouts that mail, Word and habit produce, and that would otherwise be read as something else with no error.
// Each function takes trimmed lines.

export const QUESTION_LABEL = /^(?:Q|Question) ?\d{0,3}[:.)]\s+/i;
export const ANSWER_LABEL = /^(?:A|Ans|Answer) ?\d{0,3}:\s*/i;
/** Word's Shift+Enter, and the other breaks that an editor does not take for the end of a line. */
export const SOFT_BREAK = /[\v\f\x85\u2028\u2029]/g;

/** In a sentence a soft break is a space. It is a fault only where a pair follows it. */
export function hidesPairs(line: string): boolean {
  if (line.search(SOFT_BREAK) < 0 || kindOf(line) === 'comment') return false;
  const [, ...later] = line.split(SOFT_BREAK).map((part) => part.trim());
  return later.some((part) => shapeOf(part).certain);
}

/** "A: the miller", below a question that has no answer. */
export function isLabelledAnswer(above: string, line: string): boolean {
  return ANSWER_LABEL.test(line) && above.endsWith('?') && !line.includes('?') && kindOf(above) === 'text';
}

/** The line is the rest of the answer above it: the two together are in the sentence. */
export function continuesAnswer(sentence: () => Sentence, above: string, line: string): boolean {
  if (line.includes('?') || !above) return false;
  const own = shapeOf(line);
  if (own.questionStart > 0 || own.answersStart >= 0 || kindOf(line) !== 'text') return false;
  const shape = shapeOf(above);
  const start = JUDGEMENT.exec(above)?.[0].length ?? (shape.certain ? shape.answersStart : -1);
  const last = start < 0 ? undefined : listItems(above, start, ALTERNATIVES).at(-1);
  return last !== undefined && isPlaced(readAnswer(sentence(), `${above.slice(...last)} ${line}`));
}

/** The line above starts a question and stops short, and this one ends it without asking anything itself. */
export function continuesQuestion(above: string, line: string): boolean {
  if (!/^\p{Ll}/u.test(line) || above.includes('?') || !opensWithQuestionWord(above)) return false;
  const { certain, questionStart, questionEnd } = shapeOf(line);
  const asks = wordsOf(line.slice(0, questionEnd)).some(({ wordClass }) => wordClass === 'question-word');
  return certain && questionStart === 0 && !asks && shapeOf(above).answersStart < 0;
}
