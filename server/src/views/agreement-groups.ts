import type { Agreement } from '../team/agreement';
import { shareText } from '../team/labels';
import { groupTable } from './corpus-text';

const COLUMNS: Record<string, (figures: Agreement) => string | number> = {
  Sentences: ({ progress }) => progress.sentences,
  Pairs: ({ progress }) => progress.pairs,
  Judged: ({ progress }) => progress.judgedPairs,
  Disagreements: ({ progress }) => progress.disagreements,
  Overlap: ({ answers }) => shareText(answers.overlap),
  Exact: ({ answers }) => shareText(answers.exact),
  'Token F1': ({ answers }) => shareText(answers.tokenF1),
  'Validity alpha': ({ validity }) => validity.alpha?.toFixed(2) ?? shareText(null),
};

/** What `qamr agreement --by` prints. The JSON keeps the whole corpus's keys, and adds the groups'. */
export function printGroups(
  whole: Agreement,
  by: string,
  groups: readonly { value: string; figures: Agreement }[],
  asJson = false,
): string {
  if (!asJson) return groupTable(by, groups, COLUMNS);
  return `${JSON.stringify({ ...whole, by, groups: groups.map(({ value, figures }) => ({ value, ...figures })) }, null, 2)}\n`;
}
