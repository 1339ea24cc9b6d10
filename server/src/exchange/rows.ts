import { splitLines } from '../format/lines';

export interface Row {
  /** Counts from 1. */
  line: number;
  cells: string[];
}

const QUOTED = /^"(?:[^"]|"")*"$/;

/**
 * The rows of a tab-separated table that are not blank. The corpus quotes nothing, so quotation marks are text,
 * unless they are as a spreadsheet writes them: around every cell, or around a cell that has doubled ones inside.
 */
export function tabRows(text: string): Row[] {
  return splitLines(text).flatMap((row, at) => {
    if (!row.trim()) return [];
    const cells = row.split('\t').map((cell) => cell.trim());
    if (!row.includes('"')) return { line: at + 1, cells };
    const allQuoted = cells.every((cell) => !cell || QUOTED.test(cell));
    const unquoted = cells.map((cell) =>
      QUOTED.test(cell) && (allQuoted || cell.includes('""')) ? cell.slice(1, -1).replaceAll('""', '"').trim() : cell,
    );
    return unquoted.some(Boolean) ? { line: at + 1, cells: unquoted } : [];
  });
}

export function printRow(cells: readonly (string | number)[]): string {
  return `${cells.join('\t')}\n`;
}
