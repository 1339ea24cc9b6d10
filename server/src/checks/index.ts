import { pairAt, type WrittenBlock } from '../format/syntax';
import type { LanguageModel } from '../language/model';
import { type Settings, severityOf } from '../settings';
import { ambiguousAnswer } from './rules/ambiguous-answer';
import { answerDoesNotFit } from './rules/answer-does-not-fit';
import { answerNotInSentence } from './rules/answer-not-in-sentence';
import { badRedundancyLink } from './rules/bad-redundancy-link';
import type { Check, Report } from './check';
import { duplicateId } from './rules/duplicate-id';
import { movedAnswer } from './rules/moved-answer';
import { duplicateQuestion } from './rules/duplicate-question';
import { eitherOrQuestion } from './rules/either-or-question';
import type { Finding } from './finding';
import { missingAnswer } from './rules/missing-answer';
import { missingJudgement } from './rules/missing-judgement';
import { missingQuestionMark } from './rules/missing-question-mark';
import { noQuestionWord } from './rules/no-question-word';
import { noSentenceWord } from './rules/no-sentence-word';
import { openConflict } from './rules/open-conflict';
import { openTarget } from './rules/open-target';
import { questionAboutWording } from './rules/question-about-wording';
import { questionTooLong } from './rules/question-too-long';
import { questionWordNotFirst } from './rules/question-word-not-first';
import { redundantQuestion } from './rules/redundant-question';
import { checkedBlockOf } from './checked-block';
import { syntax } from './rules/syntax';
import { uncoveredWord } from './rules/uncovered-word';
import { yesNoQuestion } from './rules/yes-no-question';

export const CHECKS: readonly Check[] = [
  syntax,
  duplicateId,
  yesNoQuestion,
  eitherOrQuestion,
  answerNotInSentence,
  answerDoesNotFit,
  badRedundancyLink,
  duplicateQuestion,
  redundantQuestion,
  noSentenceWord,
  noQuestionWord,
  questionAboutWording,
  ambiguousAnswer,
  missingAnswer,
  movedAnswer,
  openTarget,
  openConflict,
  missingJudgement,
  questionWordNotFirst,
  missingQuestionMark,
  questionTooLong,
  uncoveredWord,
];

/** Adds a check's findings to a list. Nothing if the project or the block has switched the check off. */
function reporter(check: Check, block: WrittenBlock, settings: Settings, findings: Finding[]): Report | undefined {
  const { code } = check;
  const severity = severityOf(check, settings);
  const allowable = check !== syntax;
  if (severity === 'off' || (allowable && block.allowed.includes(code))) return undefined;
  let allowing: boolean | undefined;
  return ({ line, start, end }, message, related) => {
    allowing ??= allowable && block.pairs.some((pair) => pair.allowed.length > 0);
    if (!allowing || !pairAt(block, line)?.allowed.includes(code))
      findings.push({ line, start, end, code, severity, message, related });
  };
}

/** A block's findings in reading order, with the project's severities and without those that `:allow` switches off. */
export function checkBlock(block: WrittenBlock, settings: Settings): Finding[] {
  const checked = checkedBlockOf(block, settings);
  const findings: Finding[] = [];
  for (const check of CHECKS) {
    const report = check.find && reporter(check, block, settings, findings);
    if (report) check.find?.(checked, report);
  }
  return findings.sort((a, b) => a.line - b.line || a.start - b.start);
}

/** The further findings that need the model. */
export async function checkMeaning(block: WrittenBlock, settings: Settings, model: LanguageModel): Promise<Finding[]> {
  const checked = checkedBlockOf(block, settings);
  const findings: Finding[] = [];
  for (const check of CHECKS) {
    const report = check.findMeaning && reporter(check, block, settings, findings);
    if (report) await check.findMeaning?.(checked, report, model);
  }
  return findings;
}
