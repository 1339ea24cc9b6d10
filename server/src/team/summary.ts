import { counted } from '../figures';
import type { Agreement } from './agreement';
import { countText, dollars, NO_FIGURE, shareText } from './labels';

export type Figures = [label: string, value: string][];

/** For jobs that merge on the way to something else. */
export function conflictWarning(conflicts: number): string[] {
  return conflicts > 0 ? [`The files have ${counted(conflicts, 'conflict')}, which a merge lists.`] : [];
}

export function progressOf({ progress }: Agreement): { label: string; done: number; total: number }[] {
  return [
    { label: 'Batches written', done: progress.writtenBatches, total: progress.batches },
    { label: 'Pairs judged', done: progress.judgedPairs, total: progress.pairs },
    { label: 'Disagreements ruled on', done: progress.ruledDisagreements, total: progress.disagreements },
  ];
}

export function agreementFigures({ answers, validity, selfJudgedPairs }: Agreement): Figures {
  const figures: Figures = [
    ['Answers that overlap', shareText(answers.overlap)],
    ['Answers that are the same', shareText(answers.exact)],
    ['Token F1 of answers', shareText(answers.tokenF1)],
    ['Same view of validity', shareText(validity.observed)],
    ["Krippendorff's α of validity", validity.alpha?.toFixed(3) ?? NO_FIGURE],
  ];
  return selfJudgedPairs > 0 ? [...figures, ['Pairs judged by their writer', countText(selfJudgedPairs)]] : figures;
}

export function costFigures({ cost }: Agreement): Figures {
  return [
    ['Writing', dollars(cost.writingCents)],
    ['Validating', dollars(cost.validatingCents)],
    ['Total', dollars(cost.writingCents + cost.validatingCents)],
    ['Per token', `${cost.centsPerToken.toFixed(1)}c`],
  ];
}
