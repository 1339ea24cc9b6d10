import { Document } from '../../server/src/format/document';

export function blocksOf(text: string) {
  return new Document(text).entries.map((entry) => entry.block);
}

/** The first block of these lines. */
export function blockOf(...lines: string[]) {
  return blocksOf(lines.join('\n'))[0];
}
