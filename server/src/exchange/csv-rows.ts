import { CsvError, parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { InputError } from '../format/input-error';
import type { Changes } from './conversion';
import type { Row } from './rows';

/** A spreadsheet runs a cell that starts so, unless an apostrophe comes first. Reading takes one apostrophe off. */
const FORMULA = /^'*[=+\-@＝＋－＠]/;

/** The rows that are not blank. Spreadsheets in many languages save with semicolons, which the first row shows. */
export function csvRows(text: string): Row[] {
  const delimiter = /[,;\t]/.exec(text.replace(/^\s*"[^"]*"/, ''))?.[0] ?? ',';
  const rows: Row[] = [];
  let line = 1;
  try {
    parse(text.replace(/\r\n?/g, '\n'), {
      delimiter,
      ltrim: delimiter !== '\t',
      relax_quotes: true,
      relax_column_count: true,
      on_record: (record: string[], { lines }) => {
        const cells = record.map((cell) => (cell[0] === "'" && FORMULA.test(cell) ? cell.slice(1) : cell).trim());
        if (cells.some(Boolean)) rows.push({ line, cells });
        line = lines + 1;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError('A quotation mark in this row is never closed. Inside a cell, write two for one.', line);
  }
  return rows;
}

export function printCsvRows(rows: readonly string[][], changes: Changes): string {
  const asText = (cell: string): string => {
    if (!FORMULA.test(cell)) return cell;
    changes.note('Cells that a spreadsheet would run as a formula, given an apostrophe in front');
    return `'${cell}`;
  };
  return stringify(
    rows.map((cells) => cells.map(asText)),
    // A spreadsheet that splits at semicolons must not find a formula after one.
    { quoted_match: /[;\t]/ },
  );
}
