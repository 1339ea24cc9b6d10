import { tidySpaces } from '../text/fold';
import type { Sentence } from '../text/sentence';
import { groupBy } from '../figures';
import { answerOf } from '../format/answers';
import { inFile, InputError } from '../format/input-error';
import { linkedPair, linkTo } from '../format/links';
import * as model from '../format/model';
import type { Answer, Batch, Block, Judgement } from '../format/model';
import type { TextFile } from '../job';
import type { Blocks, Changes, Converter, FoundBlock } from './conversion';
import { NOTES } from './losses';
import { firstRows, printRow, type Row, tabRows } from './rows';
import { readSentenceTable, sentenceIn } from './sentence-table';

// The corpus's nine columns. A cell is empty where a file has nothing for it, as a solo annotator has no validators.

const [ID, TARGETS, WRITER, NUMBER, TARGET, QUESTION, ANSWER, JUDGEMENTS] = [0, 1, 2, 3, 4, 5, 6, 7];
const COLUMNS = 9;
const VALIDATORS = COLUMNS - JUDGEMENTS;
const WHOLE_NUMBER = /^\d{1,9}$/;
/** Stands for a `Redundant-N` whose pair N is not in the file. A check flags it, and export gives N back. */
const ABSENT_PAIR = /^pair (\d+)$/;

function checkShape({ line, cells }: Row): void {
  // An editor that trims lines takes the empty cells off a solo annotator's rows.
  const fewest = cells[WRITER] === '' ? JUDGEMENTS : COLUMNS;
  if (cells.length < fewest || cells.slice(COLUMNS).some(Boolean)) {
    throw new InputError(`Expected ${COLUMNS} columns with tabs between them, but found ${cells.length}.`, line);
  }
  if (!WHOLE_NUMBER.test(cells[NUMBER])) {
    throw new InputError(`Column ${NUMBER + 1} must be the number of the pair, not "${cells[NUMBER]}".`, line);
  }
}

function isHeader({ cells }: Row): boolean {
  return cells.length >= COLUMNS && cells.every((cell) => !/^\d|:/.test(cell));
}

/** Reads the token indices of a sentence's rows. The same few answers come up again and again. */
class IndexReader {
  private readonly known = new Map<string, Answer[]>();

  constructor(private readonly sentence: Sentence) {}

  /** One answer, or none for an empty cell. */
  answers(cell: string, { line }: Row, column: number): Answer[] {
    if (!cell) return [];
    const known = this.known.get(cell);
    if (known) return known;
    const { length } = this.sentence.tokens;
    const indices = cell.split(/\s+/).map((index) => {
      if (WHOLE_NUMBER.test(index) && Number(index) < length) return Number(index);
      const fault = WHOLE_NUMBER.test(index)
        ? `names token ${index}, but the sentence has only tokens 0 to ${length - 1}`
        : `must be token indices, not "${cell}"`;
      throw new InputError(`Column ${column + 1} ${fault}.`, line);
    });
    const answers = [
      answerOf(
        this.sentence,
        [...new Set(indices)].sort((a, b) => a - b),
      ),
    ];
    this.known.set(cell, answers);
    return answers;
  }
}

function readBatch(rows: readonly Row[], indices: IndexReader): Batch {
  const numbers = rows.map(({ cells }) => Number(cells[NUMBER]));
  const pairs = rows.map((row, at) =>
    model.newPair(tidySpaces(row.cells[QUESTION]), indices.answers(row.cells[ANSWER], row, ANSWER), {
      target: indices.answers(row.cells[TARGET], row, TARGET).at(0),
      number: numbers[at] === (numbers[at - 1] ?? -1) + 1 ? undefined : numbers[at],
    }),
  );
  const readJudgement = (row: Row, column: number): Judgement => {
    const [, name, said] = /^(.+):\s*([^:]*)$/s.exec(row.cells[column]) ?? [];
    if (!name)
      throw new InputError(`Column ${column + 1} must be "validator:judgement", not "${row.cells[column]}".`, row.line);
    const judge = tidySpaces(name);
    if (/^invalid$/i.test(said)) return { judge, verdict: 'invalid', answers: [], comments: [] };
    const redundant = /^redundant(?:-(\d+))?$/i.exec(said);
    if (redundant) {
      const other = pairs[numbers.indexOf(Number(redundant[1]))] as model.Pair | undefined;
      const link = other ? linkTo(pairs, other) : redundant[1] && `pair ${redundant[1]}`;
      return { judge, verdict: 'redundant', answers: [], link, comments: [] };
    }
    return { judge, verdict: said ? 'answered' : 'pending', answers: indices.answers(said, row, column), comments: [] };
  };
  rows.forEach((row, at) => {
    for (let column = JUDGEMENTS; column < COLUMNS; column++) {
      if (row.cells[column]) pairs[at].judgements.push(readJudgement(row, column));
    }
  });
  const [first] = rows;
  const targets = first.cells[TARGETS].split(/\s+/).flatMap((index) => indices.answers(index, first, TARGETS));
  return model.newBatch({ writer: tidySpaces(first.cells[WRITER]) || undefined, targets, pairs });
}

/** The rows of each batch. A number that comes again starts the same writer's second go at the same group. */
function batchRows(rows: readonly Row[]): Row[][] {
  const batches: Row[][] = [];
  const latest = new Map<string, Row[]>();
  for (const row of rows) {
    const key = `${row.cells[TARGETS]}\t${row.cells[WRITER]}`;
    const batch = latest.get(key);
    if (batch?.every(({ cells }) => cells[NUMBER] !== row.cells[NUMBER])) batch.push(row);
    else latest.set(key, batches[batches.push([row]) - 1]);
  }
  return batches;
}

export function findTsv(pairs: TextFile, sentences: TextFile): FoundBlock[] {
  const table = readSentenceTable(sentences);
  const rows = tabRows(pairs.text).filter((row, at) => at > 0 || table.has(row.cells[ID]) || !isHeader(row));
  rows.forEach(checkShape);
  return [...groupBy(rows, ({ cells }) => cells[ID]).values()].map((own) => {
    const [id, line] = [tidySpaces(own[0].cells[ID]), own[0].line];
    const build = (): Block => {
      const sentence = sentenceIn(table, id, line);
      const indices = new IndexReader(sentence);
      return model.newBlock(sentence, { id, batches: batchRows(own).map((batch) => readBatch(batch, indices)) });
    };
    return { line, build };
  });
}

/** The whole corpus at once, for training and evaluation. */
export function readTsv(pairs: TextFile, sentences: TextFile): Block[] {
  return inFile(pairs.name, () => findTsv(pairs, sentences).map((found) => found.build()));
}

function batchCells(batch: Batch, changes: Changes): (string | number)[][] {
  const numbers = model.pairNumbers(batch);
  const indicesOf = (answers: readonly Answer[]): string => {
    const placed = answers.filter(model.isPlaced);
    changes.note('Answers that are not in their sentence, left out', answers.length - placed.length);
    if (placed.length > 1) changes.note('Alternative answers, left out', placed.length - 1);
    return placed.at(0)?.tokens.join(' ') ?? '';
  };
  const verdictOf = ({ verdict, answers, link = '' }: Judgement): string => {
    if (verdict !== 'redundant') return verdict === 'invalid' ? 'Invalid' : indicesOf(answers);
    const other = linkedPair(batch.pairs, link);
    const number = other ? numbers[batch.pairs.indexOf(other)] : ABSENT_PAIR.exec(link)?.[1];
    if (number === undefined) changes.note('Redundancy links that lead to no question, left out');
    return number === undefined ? 'Redundant' : `Redundant-${number}`;
  };
  const targets = batch.targets.flatMap(({ tokens }) => tokens).join(' ');
  changes.note(
    'Target words that are not in their sentence, left out',
    batch.targets.filter((target) => !model.isPlaced(target)).length,
  );
  return batch.pairs.map(({ question, answers, target, judgements }, at) => {
    changes.note('Judgements after the second, left out', judgements.length - VALIDATORS);
    const judged = judgements.slice(0, VALIDATORS).map((judgement) => `${judgement.judge}:${verdictOf(judgement)}`);
    const own = [numbers[at], target?.tokens.join(' ') ?? '', question, indicesOf(answers)];
    return [targets, batch.writer ?? '', ...own, judged[0] ?? '', judged[1] ?? ''];
  });
}

async function* writeTsv(blocks: Blocks, changes: Changes): AsyncIterable<string> {
  for await (const { id, batches } of blocks) {
    yield batches.flatMap((batch) => batchCells(batch, changes).map((cells) => printRow([id, ...cells]))).join('');
  }
}

export const converter: Converter = {
  read: (file, _, sentences) => {
    if (!sentences) throw new InputError('These rows do not hold their sentences. Name their table with --sentences.');
    return findTsv(file, sentences);
  },
  recognises: ({ text }) =>
    firstRows(text).some(
      ({ cells }) =>
        !cells.slice(COLUMNS).some(Boolean) &&
        WHOLE_NUMBER.test(cells[NUMBER]) &&
        /^[\d ]+$/.test(cells[ANSWER]) &&
        /^[\d ]*$/.test(cells[TARGETS]),
    ),
  write: writeTsv,
  lacks: ['bareSentences', 'openTasks', 'rulings', 'ambiguity', 'tags', 'metadata', ...NOTES],
};
