import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Range, WrittenBlock, WrittenJudgement, WrittenPair } from './syntax';

/** Counts from 0, in UTF-16 units. */
export interface Position {
  line: number;
  character: number;
}

export interface TextRange {
  start: Position;
  end: Position;
}

/** Within a block, lines count from its first and `newText` breaks lines with "\n". `placeEdits` lifts both. */
export interface Edit {
  range: TextRange;
  newText: string;
}

export function textRange({ line, start, end }: Range, firstLine = 0): TextRange {
  return { start: { line: firstLine + line, character: start }, end: { line: firstLine + line, character: end } };
}

export function replace(range: Range, newText: string): Edit {
  return { range: textRange(range), newText };
}

export function replaceBetween(start: Position, end: Position, newText: string): Edit {
  return { range: { start, end }, newText };
}

/** Replaces all that follows a pair's question, or the name on a judgement's line. */
export function writeAnswer(block: WrittenBlock, owner: WrittenPair | WrittenJudgement, text: string): Edit {
  const { line } = owner;
  const end = block.lines[line].length;
  return 'judge' in owner
    ? replace({ line, start: owner.verdictStart, end }, ` ${text}`)
    : replace({ line, start: owner.end, end }, ` - ${text}`);
}

export function insertLinesAfter(block: WrittenBlock, line: number, lines: readonly string[]): Edit {
  const end = block.lines[line].length;
  return replace({ line, start: end, end }, lines.map((text) => `\n${text}`).join(''));
}

/** Removes whole lines, from the end of the line above so that it also works at the end of a file. */
export function removeLines(block: WrittenBlock, first: number, last = first): Edit {
  const endOf = (line: number): Position => ({ line, character: block.lines[line].length });
  if (first > 0) return { range: { start: endOf(first - 1), end: endOf(last) }, newText: '' };
  const end = last + 1 < block.lines.length ? { line: last + 1, character: 0 } : endOf(last);
  return { range: { start: { line: 0, character: 0 }, end }, newText: '' };
}

/** Removes a pair with its properties and judgements. Comments among them stay, as do lines that could not be read. */
export function removePair(block: WrittenBlock, pair: WrittenPair): Edit[] {
  const edits: Edit[] = [];
  for (let line = pair.line; line <= pair.lastLine; line++) {
    const isOwn = /^\s*[>:]/.test(block.lines[line]) && !block.problems.some((problem) => problem.line === line);
    if (line === pair.line || isOwn) edits.push(removeLines(block, line));
  }
  return edits;
}

/** Turns a block's edits into its file's. */
export function placeEdits(edits: readonly Edit[], firstLine: number, eol: string): Edit[] {
  const place = ({ line, character }: Position): Position => ({ line: firstLine + line, character });
  return edits.map(({ range, newText }) => ({
    range: { start: place(range.start), end: place(range.end) },
    newText: newText.replaceAll('\n', eol),
  }));
}

export function applyEdits(text: string, edits: Edit[]): string {
  return TextDocument.applyEdits(TextDocument.create('', '', 0, text), edits);
}
