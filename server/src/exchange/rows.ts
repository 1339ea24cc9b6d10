import { splitLines } from '../format/lines';

export interface Row {
  /** Counts from 1. */
  line: number;
  cells: string[];
}

const QUOTED = /^"(?:[^"]|"")*"$/;

/**
 * The corpus quotes nothing, so quotation marks are text, unless they are as a spreadsheet writes them: around every
 * cell, or around a cell that has doubled ones inside.
 */
export function tabCells(row: string, mayQuoteAll = true): string[] {
  const cells = row.split('\t').map((cell) => cell.trim());
  if (!row.includes('"')) return cells;
  const allQuoted = mayQuoteAll && cells.every((cell) => !cell || QUOTED.test(cell));
  return cells.map((cell) =>
    QUOTED.test(cell) && (allQuoted || cell.includes('""')) ? cell.slice(1, -1).replaceAll('""', '"').trim() : cell,
  );
}

/** The rows of a tab-separated table that are not blank. */
export function tabRows(text: string): Row[] {
  return splitLines(text).flatMap((row, at) => {
    const cells = tabCells(row);
    return cells.some(Boolean) ? { line: at + 1, cells } : [];
  });
}

/** Enough to tell a table's format by. */
export function firstRows(text: string): Row[] {
  return tabRows(text).slice(0, 3);
}

export function printRow(cells: readonly (string | number)[]): string {
  return `${cells.join('\t')}\n`;
}
