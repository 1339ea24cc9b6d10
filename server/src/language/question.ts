import { setOf } from '../text/function-words';
import { isContent, type Word } from '../text/words';

// The one analysis of a question's words. Checks, statistics and rules all start from it, and `question-kind.ts`
// adds whether it is a wh-question at all.

export interface QuestionAnalysis {
  words: readonly Word[];
  /** The index of its question word, or -1. */
  asked: number;
  /** That word, with "many" or "much" after "how", and "whom" as "who". Empty if there is none. */
  questionWord: string;
  /** Its content words, less those that only frame a question, such as "kind". */
  content: Word[];
  negated: boolean;
  /** What its modal says of the event, if it has one that says more than the tense. */
  modality?: 'necessary' | 'possible';
}

const FRAMING = setOf('kind type sort mention discuss talk refer thing');
const NEGATIONS = setOf("not n't never no without");
const NECESSARY = setOf('must should shall ought');
const POSSIBLE = setOf('may might can could ca');

/** The index of the first question word, or -1. It may be part of a compound, as in "a what-year plan". */
export function questionWordAt(words: readonly Word[], from = 0): number {
  for (let at = from; at < words.length; at++) {
    const { wordClass, key, text } = words[at];
    if (wordClass === 'question-word' && !(text === 'WHO' && words[at - 1]?.key === 'the')) return at;
    if (wordClass === 'content' && key.includes('-') && /\b(?:what|who|which|how-m\w+)\b/.test(key)) return at;
  }
  return -1;
}

export function analyseQuestion(words: readonly Word[]): QuestionAnalysis {
  const asked = questionWordAt(words);
  const key = asked < 0 ? '' : (/\b(?:wh[a-z]+|how)\b/.exec(words[asked].key)?.[0] ?? '');
  const counts = key === 'how' && /^m(?:any|uch)$/.test(words[asked + 1]?.key);
  const questionWord = counts ? `how ${words[asked + 1].key}` : key === 'whom' ? 'who' : key;
  const analysis: QuestionAnalysis = { words, asked, questionWord, content: [], negated: false };
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    if (NEGATIONS.has(word.key)) analysis.negated = true;
    else if (isContent(word) && !FRAMING.has(word.stems[0])) analysis.content.push(word);
    else if (NECESSARY.has(word.key)) analysis.modality = 'necessary';
    else if (POSSIBLE.has(word.key)) analysis.modality = 'possible';
  }
  return analysis;
}
