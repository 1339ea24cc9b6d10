import { analyseQuestion } from '../language/question';
import { wordsOf } from '../text/words';

/** How a question asks, in lower case: Figure 3. */
export interface QuestionPhrase {
  /** Its first question word, or "(none)". */
  word: string;
  /** "what kind" or "in which" at the start of a question, "… what" later in it, or "(none)". */
  phrase: string;
  /** Indices into `wordsOf(question)`, `[firstWord, endWord)`. */
  firstWord: number;
  endWord: number;
}

const NONE = '(none)';

export function questionPhrase(question: string): QuestionPhrase {
  const words = wordsOf(question);
  const { asked: at, questionWord } = analyseQuestion(words);
  if (at < 0) return { word: NONE, phrase: NONE, firstWord: 0, endWord: 0 };
  const word = words[at].wordClass === 'question-word' ? words[at].key : questionWord.split(' ')[0];
  if (at === 1 && words[0].wordClass === 'preposition') {
    return { word, phrase: `${words[0].key} ${word}`, firstWord: 0, endWord: 2 };
  }
  if (at > 0) return { word, phrase: `… ${word}`, firstWord: at, endWord: at + 1 };
  const next = words.at(1);
  if (!next || next.wordClass === 'punctuation') return { word, phrase: word, firstWord: 0, endWord: 1 };
  const space = next.key.startsWith("'") ? '' : ' ';
  return { word, phrase: word + space + next.key.normalize(), firstWord: 0, endWord: 2 };
}
