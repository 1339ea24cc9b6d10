import { InputError } from '../format/input-error';
import { splitLines } from '../format/lines';
import { type Row, tabCells } from './rows';
import { refuseLongSentence } from './srl';

/** A sentence of CoNLL-U or CoNLL-2009, which both number their words from 1 in the first column. */
export interface TokenTable {
  line: number;
  /** Its `# key = value` comments. A bare `# newdoc` has an empty value. */
  fields: Map<string, string>;
  words: Row[];
  /** CoNLL-U's rows such as `3-4`, for a written word that is several. */
  ranges: Row[];
}

export const FIRST_WORD = /^"?1"?\t(?:[^\t\r\n]*\t){8}/m;

export function tokenTables(text: string): TokenTable[] {
  const tables: TokenTable[] = [];
  let table: TokenTable | undefined;
  splitLines(text).forEach((written, at) => {
    const line = at + 1;
    if (!written.trim()) return void (table = table?.words.length ? undefined : table);
    const cells = written.includes('\t') || written.startsWith('"') ? tabCells(written) : [written.trim()];
    const isComment = cells[0].startsWith('#');
    if (table?.words.length && (isComment || /^1(?:-|$)/.test(cells[0]))) table = undefined;
    if (!table) tables.push((table = { line, fields: new Map(), words: [], ranges: [] }));
    if (isComment) {
      const [key, ...value] = cells.join(' ').slice(1).split('=');
      return void table.fields.set(key.trim(), value.join('=').trim());
    }
    const row = { line, cells: cells.length > 1 ? cells : cells[0].split(/\s+/) };
    const [id] = row.cells;
    const expected = table.words.length + 1;
    if (row.cells.length < 10 || !row.cells[1])
      throw new InputError(`Expected a word and 10 or more columns, but found ${row.cells.length}.`, line);
    if (/^\d+-\d+$/.test(id)) table.ranges.push(row);
    else if (id === String(expected)) table.words.push(row);
    // A number such as 8.1 is an elided word, which is not in the text.
    else if (!/^\d+\.\d+$/.test(id)) throw new InputError(`Expected word number ${expected}, not "${id}".`, line);
    refuseLongSentence(table.words.length, table.line);
  });
  return tables.filter(({ words }) => words.length > 0);
}
