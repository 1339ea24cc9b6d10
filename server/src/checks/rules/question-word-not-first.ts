import { opensWithQuestionWord } from '../../format/model';
import type { Check } from '../check';
import { rewordFix } from '../fixes/pair-edits';

const SPELT_OUT: Record<string, string> = { s: 'is', re: 'are', ll: 'will', ve: 'have', d: 'did' };

/** The filter knows neither "What's" nor "Whom". */
function spellOut(question: string): string {
  return question
    .replace(/^(who)['’]s (?=\p{L}+ (?:is|was|are|were|has|had|did|does|will)\b)/iu, '$1se ')
    .replace(/^(who)m\b/i, '$1')
    .replace(
      /^(\w+)['’](s|re|ll|ve|d)\b/i,
      (_, word: string, short: string) => `${word} ${SPELT_OUT[short.toLowerCase()]}`,
    );
}

export const questionWordNotFirst: Check = {
  code: 'question-word-not-first',
  severity: 'information',
  find({ questions }, report) {
    for (let at = 0; at < questions.length; at++) {
      const { pair, kind } = questions[at];
      if (kind !== 'wh' || opensWithQuestionWord(pair.question)) continue;
      report(
        pair,
        "This is valid, but the paper's filter would drop it. Start with who, what, when, where, why, how, which or whose and a space.",
      );
    }
  },
  async pairFixes({ block, suggester }, pair) {
    const plain = spellOut(pair.question);
    const question = opensWithQuestionWord(plain) ? plain : await suggester.fronted(pair.question);
    return question ? rewordFix(block, pair, spellOut(question)) : [];
  },
};
