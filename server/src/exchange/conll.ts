import { InputError } from '../format/input-error';
import { splitLines } from '../format/lines';
import type { Row } from './rows';
import { type Arc, refuseLongSentence, type SrlSentence } from './srl';

// CoNLL-2005 and CoNLL-2012: a token a line, and a column of bracketed roles for each predicate. The columns before
// those differ between releases, so each is known by what it holds.

const COMMENT = /^#(?:begin|end) document|^# (?!.*\*)/;
const BRACKETS = /^((?:\([^()*]+)*)\*((?:[^()*]*\))*)$/;
const PREDICATE = /\(V[*(]/;
const WORD_TAG = /^(?:VB|NN|JJ|MD|AUX)[A-Z]?S?$/;
const WORD_COLUMN_2012 = 3;

export function readConll(text: string): SrlSentence[] {
  const tables: Row[][] = [[]];
  splitLines(text).forEach((written, at) => {
    const row = written.trim();
    if (!row) tables.push([]);
    else if (!COMMENT.test(row)) tables[tables.length - 1].push({ line: at + 1, cells: row.split(/[ \t]+/) });
  });
  return tables.filter((rows) => rows.length > 0).map(readSentence);
}

function readSentence(rows: readonly Row[]): SrlSentence {
  const [{ cells: first, line }] = rows;
  refuseLongSentence(rows.length, line);
  const uneven = rows.find(({ cells }) => cells.length !== first.length);
  if (uneven) {
    const counts = `${uneven.cells.length} columns, and the sentence's first has ${first.length}`;
    throw new InputError(`This line has ${counts}. A blank line must end each sentence.`, uneven.line);
  }
  const isNumbered = rows.every(({ cells }, at) => /^\d+$/.test(cells[1]) && cells[2] === String(at));
  const wordColumn = isNumbered && first.length > WORD_COLUMN_2012 ? WORD_COLUMN_2012 : 0;
  const roleColumns = [...first.keys()].filter(
    (column) => column > wordColumn && rows.some(({ cells }) => PREDICATE.test(cells[column])),
  );
  if (roleColumns[0] === 1 && rows.some(({ cells }) => cells[0] === '-')) {
    throw new InputError('This is a props file, which has no words. Join the two: paste words props', line);
  }
  const arcs = roleColumns.flatMap((column): Arc[] => {
    const roles = readRoles(rows, column);
    const predicate = roles.find(({ role }) => role === 'V')?.argument[0] ?? 0;
    const tag = rows[predicate].cells.slice(wordColumn + 1).find((cell) => WORD_TAG.test(cell));
    const resource = tag?.startsWith('NN') ? 'NomBank' : 'PropBank';
    return roles.filter(({ role }) => role !== 'V').map((role) => ({ resource, predicate, ...role }));
  });
  return { tokens: rows.map(({ cells }) => cells[wordColumn]), arcs };
}

type Role = Pick<Arc, 'role' | 'argument'>;

/** A `C-` role continues an earlier one, and is joined to it. */
function readRoles(rows: readonly Row[], column: number): Role[] {
  const roles: Role[] = [];
  const open: { role: Role; line: number }[] = [];
  rows.forEach(({ cells, line }, token) => {
    const [, opened, closed] = BRACKETS.exec(cells[column]) ?? [];
    const fault = (cause: string): InputError =>
      new InputError(`"${cells[column]}" in column ${column + 1} ${cause}.`, line);
    if (opened === undefined) throw fault('is not a role such as (ARG0*, * or *)');
    for (const label of opened.split('(').slice(1)) {
      const name = label.replace(/^C-/, '');
      const continued = name === label ? undefined : roles.findLast(({ role }) => role === name);
      const role = continued ?? { role: name, argument: [] };
      if (!continued) roles.push(role);
      open.push({ role, line });
    }
    for (const { role } of open) if (role.argument.at(-1) !== token) role.argument.push(token);
    const closing = closed.split(')').length - 1;
    if (closing > open.length) throw fault('closes a role that is not open');
    open.length -= closing;
  });
  if (open.length > 0) {
    throw new InputError(`The role ${open[0].role.role} in column ${column + 1} is never closed.`, open[0].line);
  }
  return roles;
}
