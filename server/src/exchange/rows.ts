import { splitLines } from '../format/lines';

export interface Row {
  /** Counts from 1. */
  line: number;
  cells: string[];
}

/** The corpus's tables quote nothing, but a spreadsheet that saves one quotes each cell that holds a quote. */
const QUOTED_BY_SPREADSHEET = /^"(?:[^"]*"")+[^"]*"$/;

/** The rows of a tab-separated table that are not blank. */
export function tabRows(text: string): Row[] {
  return splitLines(text).flatMap((row, at) => {
    if (!row.trim()) return [];
    const cells = row.split('\t').map((cell) => {
      return QUOTED_BY_SPREADSHEET.test(cell) ? cell.slice(1, -1).replaceAll('""', '"').trim() : cell.trim();
    });
    return { line: at + 1, cells };
  });
}

export function printRow(cells: readonly (string | number)[]): string {
  return `${cells.join('\t')}\n`;
}
