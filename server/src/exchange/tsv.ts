import { tidySpaces } from '../english/fold';
import { answerOf } from '../format/answers';
import { InputError } from '../format/input-error';
import { linkTo } from '../format/links';
import { type Answer, type Batch, type Block, type Judgement, newBatch, newBlock, newPair } from '../format/model';
import type { TextFile } from '../job';
import { sentenceOfPenn } from './penn';
import { type Row, tabRows } from './rows';
import { readSentenceTable } from './sentence-table';

export function readTsv(pairs: TextFile, sentences: TextFile): Block[] {
  const table = readSentenceTable(sentences);
  const group = (rows: Row[], key: (row: Row) => string): Row[][] => {
    const groups = new Map<string, Row[]>();
    for (const row of rows) groups.get(key(row))?.push(row) ?? groups.set(key(row), [row]);
    return [...groups.values()];
  };
  return group(tabRows(pairs.text), (row) => row.cells[0]).map((rows) => {
    const id = rows[0].cells[0];
    const tokens = table.get(id);
    if (!tokens) throw new InputError(`${sentences.name} has no sentence "${id}".`, rows[0].line, pairs.name);
    const sentence = sentenceOfPenn(tokens);
    const known = new Map<string, Answer>();
    const answer = (cell: string): Answer => {
      if (!known.has(cell)) known.set(cell, answerOf(sentence, cell.split(' ').map(Number)));
      return known.get(cell) as Answer;
    };
    const batches = group(rows, (row) => `${row.cells[1]}\t${row.cells[2]}`).map((work): Batch => {
      const numbers = work.map((row) => Number(row.cells[3]));
      const own = work.map(({ cells }, at) =>
        newPair(tidySpaces(cells[5]), [answer(cells[6])], {
          target: answer(cells[4]),
          number: numbers[at] === (numbers[at - 1] ?? -1) + 1 ? undefined : numbers[at],
        }),
      );
      work.forEach(({ cells }, at) => {
        own[at].judgements = cells.slice(7).map((cell): Judgement => {
          const [judge, said] = cell.split(':');
          if (said === 'Invalid') return { judge, verdict: 'invalid', answers: [], comments: [] };
          if (!said.startsWith('R')) return { judge, verdict: 'answered', answers: [answer(said)], comments: [] };
          const link = linkTo(own, own[numbers.indexOf(Number(said.slice(10)))]);
          return { judge, verdict: 'redundant', answers: [], link, comments: [] };
        });
      });
      return newBatch({ writer: work[0].cells[2], targets: work[0].cells[1].split(' ').map(answer), pairs: own });
    });
    return newBlock(sentence, { id, batches });
  });
}
