import { conflictLines, settlementsOf } from '../../corpus/settle';
import { lineRange } from '../../format/syntax';
import { type Check, quoted } from '../check';

export const openConflict: Check = {
  code: 'open-conflict',
  severity: 'warning',
  find({ block }, report) {
    for (const line of conflictLines(block))
      report(lineRange(block.lines, line), 'A merge found two versions. Keep the right one, and delete this line.');
  },
  plainFixes: ({ block, finding }) =>
    settlementsOf(block, finding.line).map(({ title, text, edits }) => ({
      title: `${title}: ${quoted(text)}`,
      kind: 'remove',
      edits,
    })),
};
