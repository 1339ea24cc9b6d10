import { InputError } from '../format/input-error';
import type { Arc, SrlSentence } from './srl';
import { type TokenTable, tokenTables } from './token-tables';

// CoNLL-2009, and CoNLL-U with PropBank columns. Both have a column for each predicate, in the sentence's order,
// which gives a role to the head of each argument.

interface Columns {
  tag: number;
  head: number;
  /** The predicate's sense. The role columns follow it. */
  sense: number;
}

const CONLL_2009: Columns = { tag: 4, head: 8, sense: 13 };
/** Universal Propositions adds its columns to the ten or, outside English, puts them in place of the last two. */
const CONLLU: Columns = { tag: 3, head: 6, sense: 10 };
const SHORT_CONLLU: Columns = { ...CONLLU, sense: 9 };

const isFilled = (cell: string | undefined): cell is string => !!cell && cell !== '_' && cell !== '-';

/** The head and all below it. An argument that governs its predicate, as with a relative clause, loses that branch. */
function phraseOf(heads: readonly number[], head: number, predicate: number): number[] {
  const pathUp = (token: number): number[] => {
    const path: number[] = [];
    for (let at = token; at >= 0 && path.length <= heads.length; at = heads[at]) path.push(at);
    return path;
  };
  const fromPredicate = pathUp(predicate);
  if (head === predicate) return [head];
  const branch = fromPredicate[fromPredicate.indexOf(head) - 1] ?? -1;
  return [...heads.keys()].filter((token) => {
    const path = pathUp(token);
    return path.includes(head) && !path.includes(branch);
  });
}

function readSentence({ words, fields }: TokenTable, columns: Columns): SrlSentence {
  const heads = words.map(({ cells, line }) => {
    const head = cells[columns.head];
    if (/^\d+$/.test(head) && Number(head) <= words.length) return Number(head) - 1;
    throw new InputError(`Column ${columns.head + 1} must be the number of this word's head, not "${head}".`, line);
  });
  const predicates = [...words.keys()].filter((token) => isFilled(words[token].cells[columns.sense]));
  const short = words.find(({ cells }) => predicates.length > 0 && cells.length <= columns.sense + predicates.length);
  if (short)
    throw new InputError(`This line needs a role column for each of ${predicates.length} predicates.`, short.line);
  const arcs = predicates.flatMap((predicate, nth) => {
    const resource = /^(?:NN|NOUN|PROPN)/.test(words[predicate].cells[columns.tag]) ? 'NomBank' : 'PropBank';
    const own: Arc[] = [];
    words.forEach(({ cells }, head) => {
      const label = cells[columns.sense + 1 + nth];
      if (!isFilled(label) || /^(?:C-)?V$/.test(label)) return;
      const [role, argument] = [label.replace(/^C-/, ''), phraseOf(heads, head, predicate)];
      const continued = role === label ? undefined : own.findLast((arc) => arc.role === role);
      if (continued) continued.argument = [...new Set([...continued.argument, ...argument])].sort((a, b) => a - b);
      else own.push({ resource, predicate, argument, role });
    });
    return own;
  });
  return { id: fields.get('sent_id'), tokens: words.map(({ cells }) => cells[1]), arcs };
}

export function readConll2009(text: string): SrlSentence[] {
  return tokenTables(text).map((table) => readSentence(table, CONLL_2009));
}

export function readConlluRoles(text: string): SrlSentence[] {
  const tables = tokenTables(text);
  const isShort = tables.some(({ words }) => words.some(({ cells }) => cells[SHORT_CONLLU.sense - 1] === 'Y'));
  return tables.map((table) => readSentence(table, isShort ? SHORT_CONLLU : CONLLU));
}
