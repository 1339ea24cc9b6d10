import { type Edit, insertLinesAfter, removeLines, replace } from '../format/edits';
import { PROPERTY } from '../format/lines';
import { printList } from '../format/print';
import type { WrittenBlock, WrittenPair } from '../format/syntax';

/** Gives a pair exactly these phenomenon tags, and leaves its other lines as they are. */
export function tagEdits(block: WrittenBlock, pair: WrittenPair, tags: readonly string[]): Edit[] {
  const linesOf = (...names: string[]): number[] =>
    block.lines.flatMap((text, line) =>
      line > pair.line && line <= pair.lastLine && names.includes(PROPERTY.exec(text.trim())?.[1] ?? '') ? line : [],
    );
  const old = linesOf('tags');
  const printed = printList('tags', tags);
  if (printed.length === 0) return old.map((line) => removeLines(block, line));
  if (old.length === 0) return [insertLinesAfter(block, linesOf('target', 'number').at(-1) ?? pair.line, printed)];
  const [line, ...others] = old;
  return [
    replace({ line, start: 0, end: block.lines[line].length }, printed[0]),
    ...others.map((other) => removeLines(block, other)),
  ];
}
