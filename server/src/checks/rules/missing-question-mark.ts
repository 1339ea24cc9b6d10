import { questionWordAt } from '../../language/question';
import { pairAt } from '../../format/syntax';
import { wordsOf } from '../../text/words';
import { isPlaced } from '../../format/model';
import type { Check } from '../check';
import { rewordFix } from '../fixes/pair-edits';

const ENDS_IN_MARK = /[?？؟][\s"'”’)!]*$/;
/** A full stop, or a key beside the question mark's. */
const IN_PLACE_OF_MARK = /^[.!/>]$/;

export const missingQuestionMark: Check = {
  code: 'missing-question-mark',
  severity: 'information',
  find({ questions }, report) {
    for (let at = 0; at < questions.length; at++) {
      const { pair } = questions[at];
      if (!pair.question.endsWith('?') && !ENDS_IN_MARK.test(pair.question)) report(pair, 'End the question with "?".');
    }
  },
  plainFixes({ block, finding }) {
    const pair = pairAt(block, finding.line);
    if (!pair) return [];
    const { question } = pair;
    const words = wordsOf(question);
    // The stop of "U.S." is part of its token, and stays.
    const bare = IN_PLACE_OF_MARK.test(words.at(-1)?.key ?? '') ? question.slice(0, -1).trimEnd() : question;
    // Without an answer the line may be half typed, and with a mark inside it the question may end there.
    const safe = pair.answers.some(isPlaced) && !question.includes('?') && questionWordAt(words) >= 0;
    return rewordFix(block, pair, `${bare}?`, 'Add the question mark').map((fix) => ({ ...fix, safe }));
  },
};
