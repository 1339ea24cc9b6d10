import { formsIn } from '../english/align';
import { QUESTION_WORDS } from '../english/function-words';
import type { Sentence } from '../english/sentence';
import { sameTokens } from '../english/tokens';
import { isContent, wordsOf } from '../english/words';
import { answerTokens } from '../format/model';
import type { Check } from './check';
import { replaceFix, rewordFix } from './pair-edits';
import { slips, withWord } from './typos';

const SLIPS: Record<string, string | undefined> = { was: 'what', were: 'where', whats: "what's", whos: "who's" };

/** The question with a mistyped question word put right: "Whta closed?", or "Was was closed?" */
function respellings(sentence: Sentence, question: string): string[] {
  const words = wordsOf(question);
  return words.flatMap((word, at) => {
    const opens = at === 0;
    if (!opens && words[at + 1]?.key !== '?') return [];
    const known = opens && Object.hasOwn(SLIPS, word.key) ? SLIPS[word.key] : undefined;
    const unknown = isContent(word) && formsIn(sentence, word).length === 0;
    const meant = known ? [known] : [...QUESTION_WORDS].filter((key) => unknown && slips(word.key, key) === 1);
    return meant.map((key) => withWord(question, at, opens ? key[0].toUpperCase() + key.slice(1) : key));
  });
}

export const noQuestionWord: Check = {
  code: 'no-question-word',
  find({ questions }, report) {
    for (let at = 0; at < questions.length; at++) {
      if (questions[at].shape !== 'statement') continue;
      report(questions[at].pair, 'This has no question word. Ask who, what, which, when, where, why or how.');
    }
  },
  pairFixes({ block, advice }, pair) {
    const respelt = respellings(block.sentence, pair.question).flatMap((text) => rewordFix(block, pair, text));
    if (respelt.length > 0) return respelt;
    const completed = advice
      .whQuestions(pair)
      .flatMap((other) =>
        sameTokens(other.tokens, answerTokens(pair))
          ? rewordFix(block, pair, other.question)
          : replaceFix(block, pair, other),
      );
    return completed.length > 0
      ? completed
      : rewordFix(block, pair, `${pair.question.replace(/[ .?]+$/, '')} what?`.trim());
  },
};
