import type { Document } from '../format/document';
import { type Edit, placeEdits, replace } from '../format/edits';

/** Puts printed blocks below the block at a line, so that they never come between a sentence and its pairs. */
export function pasteBlocksEdit(document: Document, line: number, printed: string): Edit {
  const { block, firstLine } = document.entryAt(line);
  const last = block.lines[block.lastLine] ?? '';
  const below = document.lines.at(firstLine + block.lastLine + 1);
  const text = `${last.trim() ? '\n\n' : ''}${printed.trimEnd()}${below?.trim() === '' ? '' : '\n'}`;
  return placeEdits(
    [replace({ line: block.lastLine, start: last.length, end: last.length }, text)],
    firstLine,
    document.eol,
  )[0];
}
