import type { OpenQuestion } from '../editing/open-questions';
import type { Asked, AskInput } from '../suggest/ask';
import type { EvaluateInput, LearnInput } from '../suggest/rule-jobs';
import type { Rule } from '../suggest/rules';
import { job, request } from './request';

export const Ask = job<AskInput, Asked[]>('qamr/ask');
export const LearnRules = job<LearnInput>('qamr/learnRules');
export const EvaluateRules = job<EvaluateInput>('qamr/evaluateRules');

/** The first unanswered question on or below a line, or null. */
export const NextOpenQuestion = request<{ uri: string; line: number }, OpenQuestion | null>('qamr/nextOpenQuestion');

/** A rule in one line, for people. */
export function ruleLabel(rule: Rule | null): string {
  return rule
    ? `${rule.pattern} → ${rule.paths} (${rule.correct}/${rule.tried} correct)`
    : 'no rule, found by the ranker';
}
