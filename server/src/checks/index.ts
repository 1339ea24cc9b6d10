import { pairAt, type WrittenBlock } from '../format/syntax';
import type { Settings } from '../settings';
import { ambiguousAnswer } from './ambiguous-answer';
import { answerNotInSentence } from './answer-not-in-sentence';
import { badRedundancyLink } from './bad-redundancy-link';
import type { Check } from './check';
import { duplicateQuestion } from './duplicate-question';
import { eitherOrQuestion } from './either-or-question';
import type { Finding } from './finding';
import { missingAnswer } from './missing-answer';
import { missingJudgement } from './missing-judgement';
import { missingQuestionMark } from './missing-question-mark';
import { noQuestionWord } from './no-question-word';
import { noSentenceWord } from './no-sentence-word';
import { openTarget } from './open-target';
import { questionAboutWording } from './question-about-wording';
import { questionTooLong } from './question-too-long';
import { questionWordNotFirst } from './question-word-not-first';
import { redundantQuestion } from './redundant-question';
import { subjectOf } from './subject';
import { syntax } from './syntax';
import { uncoveredWord } from './uncovered-word';
import { yesNoQuestion } from './yes-no-question';

/** The checks that need only one block. */
export const CHECKS: readonly Check[] = [
  syntax,
  yesNoQuestion,
  eitherOrQuestion,
  answerNotInSentence,
  badRedundancyLink,
  duplicateQuestion,
  redundantQuestion,
  noSentenceWord,
  noQuestionWord,
  questionAboutWording,
  ambiguousAnswer,
  missingAnswer,
  openTarget,
  missingJudgement,
  questionWordNotFirst,
  missingQuestionMark,
  questionTooLong,
  uncoveredWord,
];

/** A block's findings in reading order, with the project's severities and without those that `:allow` switches off. */
export function checkBlock(block: WrittenBlock, settings: Settings): Finding[] {
  const subject = subjectOf(block, settings);
  const allowing = block.pairs.some((pair) => pair.allowed.length > 0);
  const findings: Finding[] = [];
  for (const check of CHECKS) {
    const { code } = check;
    const severity = settings.checks[code];
    const allowable = check !== syntax;
    if (severity === 'off' || (allowable && block.allowed.includes(code))) continue;
    check.find(subject, ({ line, start, end }, message, related) => {
      if (allowable && allowing && pairAt(block, line)?.allowed.includes(code)) return;
      findings.push({ line, start, end, code, severity, message, related });
    });
  }
  return findings.sort((a, b) => a.line - b.line || a.start - b.start);
}
