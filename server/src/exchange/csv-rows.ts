import { CsvError, parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { InputError } from '../format/input-error';
import type { Changes } from './conversion';
import type { Row } from './rows';

/** A spreadsheet runs a cell that starts so, unless an apostrophe comes first. Reading takes one apostrophe off. */
const FORMULA = /^'*[=+\-@＝＋－＠]/;

const HEADER = /^.{0,999}?(?:\bquestion"? *([,;\t|])|([,;\t|]) *"?question"? *$)/im;
export const LINES_ABOVE_HEADER = 20;

/** Spreadsheets in many languages save with semicolons. The header shows it or, with none, the first row. */
function delimiterOf(text: string): string {
  const header = HEADER.exec(
    text
      .split('\n', LINES_ABOVE_HEADER)
      .filter((line) => !line.includes('?'))
      .join('\n'),
  );
  return header?.[1] ?? header?.[2] ?? /[,;\t]/.exec(text.replace(/^\s*"[^"]*"/, ''))?.[0] ?? ',';
}

/** The rows that are not blank. A first line such as `sep=;` is Excel's, and no row. */
export function csvRows(given: string): Row[] {
  const text = given.replace(/\r\n?/g, '\n');
  const delimiter = delimiterOf(text);
  const options = { delimiter, ltrim: delimiter !== '\t', relax_column_count: true };
  const lines = text.replace(/^sep=.$/m, (found, at: number) => (at === 0 ? '' : found)).split('\n');
  const rows: Row[] = [];
  let line = 1;
  try {
    parse(lines.join('\n'), {
      ...options,
      relax_quotes: true,
      on_record: (record: string[], { lines: last }) => {
        // A stray quotation mark is text within one line. Over several, it would make one cell of many rows.
        if (last > line) parse(lines.slice(line - 1, last).join('\n'), { ...options, rtrim: options.ltrim });
        const cells = record.map((cell) => (cell[0] === "'" && FORMULA.test(cell) ? cell.slice(1) : cell).trim());
        if (cells.some(Boolean)) rows.push({ line, cells });
        line = last + 1;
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
