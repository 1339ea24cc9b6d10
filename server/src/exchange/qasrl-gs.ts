import { indicesOf } from '../text/tokens';
import { groupBy } from '../figures';
import { InputError } from '../format/input-error';
import { LIMITS } from '../format/limits';
import { csvRows } from './csv-rows';
import { qasrlArc } from './qasrl';
import { refuseLongSentence, refuseStrayArcs, type SrlSentence } from './srl';

// QA-SRL GS's CSV: a row for each question. Its sentences are in another file, so most have no tokens here.

const BETWEEN_ANSWERS = '~!~';

export function readQasrlGs(text: string): SrlSentence[] {
  const all = csvRows(text);
  const headerAt = all.findIndex(({ cells }) => cells.some((cell) => /^qasrl_id$/i.test(cell)));
  const header = all[headerAt]?.cells.map((cell) => cell.toLowerCase()) ?? [];
  const missing = ['qasrl_id', 'verb_idx', 'question', 'answer_range'].find((name) => !header.includes(name));
  if (missing) throw new InputError(`This has no "${missing}" column, so there are no roles in it.`, all.at(0)?.line);
  const rows = all.slice(headerAt + 1).map(({ line, cells }) => ({
    line,
    cell: (name: string): string => cells[header.indexOf(name)] ?? '',
  }));
  return Array.from(
    groupBy(rows, ({ cell }) => cell('qasrl_id')),
    ([id, own]) => {
      const arcs = own.flatMap(({ line, cell }) => {
        const index = (written: string | undefined = '', column: string): number => {
          if (/^\d+$/.test(written) && Number(written) <= LIMITS.sentenceTokens) return Number(written);
          const form = column === 'verb_idx' ? 'a token index' : 'token ranges such as 3:5';
          throw new InputError(`"${column}" must be ${form}, not "${cell(column)}".`, line);
        };
        // A verb that nobody asked about has a row with no question.
        if (!cell('question') || /^(?:NO_RANGE)?$/.test(cell('answer_range'))) return [];
        const argument = cell('answer_range')
          .split(BETWEEN_ANSWERS)
          .flatMap((range) => {
            const [start, ...end] = range.trim().split(':');
            return indicesOf([index(start, 'answer_range'), index(end.join(':'), 'answer_range')]);
          });
        return { ...qasrlArc(index(cell('verb_idx'), 'verb_idx'), argument, cell('question')), word: cell('verb') };
      });
      const [{ line, cell }] = own;
      const tokens = (cell('tokens') || cell('sentence')).split(/\s+/).filter(Boolean);
      refuseLongSentence(tokens.length, line);
      if (tokens.length > 0) refuseStrayArcs({ tokens, arcs }, line);
      return { id, tokens, arcs };
    },
  );
}
