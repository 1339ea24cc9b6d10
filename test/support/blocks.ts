import { Document } from '../../server/src/format/document';
import { applyEdits } from '../../server/src/format/edits';
import { formatEdits } from '../../server/src/format/formatter';

export function blocksOf(text: string) {
  return new Document(text).entries.map((entry) => entry.block);
}

/** The first block of these lines. */
export function blockOf(...lines: string[]) {
  return blocksOf(lines.join('\n'))[0];
}

export function formatText(text: string) {
  return applyEdits(text, formatEdits(new Document(text)));
}
