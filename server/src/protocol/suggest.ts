import type { OpenQuestion } from '../editing/open-questions';
import type { FoundAnswer } from '../service/ask';
import { request } from './request';

/** The first unanswered question on or below a line, or null. */
export const NextOpenQuestion = request<{ uri: string; line: number }, OpenQuestion | null>('qamr/nextOpenQuestion');

/** What speaks for an answer, in one line. */
export function evidenceLabel({ rule, written }: FoundAnswer): string {
  if (written) return `an annotator's answer to "${written}"`;
  return rule
    ? `${rule.pattern} → ${rule.paths} (${rule.correct}/${rule.tried} correct)`
    : 'no rule, found by the reader';
}
