import { isValid } from '../corpus/status';
import { tidySpaces } from '../text/fold';
import { type Sentence, sentenceOf } from '../text/sentence';
import { groupBy } from '../figures';
import { InputError } from '../format/input-error';
import { ALTERNATIVES, listItems, TARGETS } from '../format/lines';
import * as model from '../format/model';
import type { Answer, Batch, Block, Judgement, Pair } from '../format/model';
import { printAnswers, printHeader, printVerdict } from '../format/print';
import type { TextFile } from '../job';
import type { Blocks, Changes, Converter, FoundBlock } from './conversion';
import { NOTES } from './losses';
import { csvRows, printCsvRows } from './csv-rows';
import { writtenAnswer } from './foreign-answers';
import { printNames, readNames } from './name-lists';

// CSV with a header and a row for each pair. Answers and judgements are written as in a `.qamr` file.

/** Without it, Excel does not take a file for UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';
const COLUMNS = ['id', 'sentence', 'question', 'answer', 'answer_tokens', 'tags', 'valid'];
const TEAM_COLUMNS = ['writer', 'targets', 'target'];

/** A row's cells by their column's name. */
type Cells = (column: string) => string;

function judgeColumns(validators: number): [judge: string, verdict: string][] {
  return Array.from({ length: validators }, (_, at) => [`validator_${at + 1}`, `judgement_${at + 1}`]);
}

function answersIn(sentence: Sentence, cell: string, separator = ALTERNATIVES): Answer[] {
  return listItems(cell, 0, separator).map((item) => writtenAnswer(sentence, cell.slice(...item)));
}

function judgementIn(sentence: Sentence, judge: string, cell: string): Judgement | undefined {
  if (!judge && !cell) return undefined;
  const [, marked, link] = /^!(invalid$|redundant\b)\s*(.*)/i.exec(cell) ?? [];
  const answers = marked ? [] : answersIn(sentence, cell);
  const verdict = (marked?.toLowerCase() ?? (answers.length > 0 ? 'answered' : 'pending')) as model.Verdict;
  return { judge: judge || 'unknown', verdict, answers, link, comments: [] };
}

function readPair(sentence: Sentence, cells: Cells, validators: number): Pair {
  return model.newPair(cells('question'), answersIn(sentence, cells('answer')), {
    target: cells('target') ? writtenAnswer(sentence, cells('target')) : undefined,
    tags: readNames(cells('tags')),
    judgements: judgeColumns(validators).flatMap(
      ([judge, said]) => judgementIn(sentence, cells(judge), cells(said)) ?? [],
    ),
    ruling: judgementIn(sentence, cells('adjudicator'), cells('ruling')),
  });
}

function findSpreadsheet({ text }: TextFile, changes: Changes): FoundBlock[] {
  const all = csvRows(text);
  const nameOf = (cell: string): string => cell.toLowerCase().replace(/\s+/g, '_');
  const headerAt = all.findIndex(({ cells }) =>
    ['sentence', 'question'].every((name) => cells.map(nameOf).includes(name)),
  );
  if (headerAt < 0)
    throw new InputError('Expected a header with the columns "sentence", "question" and "answer".', all.at(0)?.line);
  const header = all[headerAt].cells.map(nameOf);
  if (!header.includes('answer')) throw new InputError('This header has no "answer" column.', all[headerAt].line);
  const validators = header.filter((name) => /^judgement_\d+$/.test(name)).length;
  const known = [...COLUMNS, ...TEAM_COLUMNS, ...judgeColumns(validators).flat(), 'adjudicator', 'ruling'];
  const unknown = header.flatMap((name, column) => (known.includes(name) ? [] : [column]));
  const rows = all.slice(headerAt + 1).map(({ line, cells: given }) => {
    for (const column of unknown)
      if (given[column]) changes.note(`Cells left out, of the unknown column "${header[column]}"`);
    const cells: Cells = (column) => tidySpaces(given[header.indexOf(column)] ?? '');
    if (given.slice(header.length).some(Boolean)) {
      throw new InputError(`This row has ${given.length} cells, but the header has ${header.length}.`, line);
    }
    if (!cells('sentence')) throw new InputError('This row has no sentence.', line);
    return { line, cells };
  });
  return [...groupBy(rows, ({ cells }) => `${cells('id')}\n${cells('sentence')}`).values()].map((own) => {
    const [{ line, cells: first }] = own;
    const build = (): Block => {
      const sentence = sentenceOf(first('sentence'));
      const batches = [...groupBy(own, ({ cells }) => `${cells('writer')}\n${cells('targets')}`).values()].map((work) =>
        model.newBatch({
          writer: work[0].cells('writer') || undefined,
          targets: answersIn(sentence, work[0].cells('targets'), TARGETS),
          pairs: work
            .filter(({ cells }) => cells('question') || cells('answer'))
            .map(({ cells }) => readPair(sentence, cells, validators)),
        }),
      );
      const used = batches.filter(({ writer, targets, pairs }) => writer ?? targets.length + pairs.length > 0);
      return model.newBlock(sentence, { id: first('id') || undefined, batches: used });
    };
    return { line, build };
  });
}

function judgedCells([judge, verdict]: readonly string[], judgement?: Judgement): Record<string, string> {
  return judgement ? { [judge]: judgement.judge, [verdict]: printVerdict(judgement) } : {};
}

function pairCells(pair: Pair): Record<string, string> {
  const cells = {
    question: pair.question,
    answer: printAnswers(pair.answers),
    answer_tokens: model.answerTokens(pair).join(' '),
    tags: printNames(pair.tags),
    valid: isValid(pair) ? 'TRUE' : 'FALSE',
    target: pair.target?.source ?? '',
    ...judgedCells(['adjudicator', 'ruling'], pair.ruling),
  };
  judgeColumns(pair.judgements.length).forEach((columns, at) =>
    Object.assign(cells, judgedCells(columns, pair.judgements[at])),
  );
  return cells;
}

/** A batch with no pairs still has a row, so that its sentence and its task are not lost. */
function batchRows(batch: Batch): Record<string, string | undefined>[] {
  const targets = printHeader(model.newBatch({ targets: batch.targets })).replace(/^@: ?/, '');
  return (batch.pairs.length > 0 ? batch.pairs.map(pairCells) : [{}]).map((cells) => ({
    ...cells,
    writer: batch.writer,
    targets,
  }));
}

/** The team's columns are there only if the corpus has something for them. */
async function* writeSpreadsheet(blocks: Blocks, changes: Changes): AsyncIterable<string> {
  let [hasTasks, hasRulings, judges] = [false, false, 0];
  for await (const block of blocks) {
    const pairs = model.pairsOf(block);
    hasTasks ||=
      block.batches.some(({ writer, targets }) => writer ?? targets.length > 0) || pairs.some(({ target }) => target);
    hasRulings ||= pairs.some(({ ruling }) => ruling);
    judges = Math.max(judges, ...pairs.map(({ judgements }) => judgements.length));
  }
  const header = [
    ...COLUMNS,
    ...(hasTasks ? TEAM_COLUMNS : []),
    ...judgeColumns(judges).flat(),
    ...(hasRulings ? ['adjudicator', 'ruling'] : []),
  ];
  yield BYTE_ORDER_MARK + printCsvRows([header], changes);
  for await (const { id, sentence, batches } of blocks) {
    const rows = (batches.length > 0 ? batches : [model.newBatch()]).flatMap(batchRows);
    for (const row of rows) Object.assign(row, { id, sentence: sentence.text });
    yield printCsvRows(
      rows.map((row) => header.map((column) => tidySpaces(row[column] ?? ''))),
      changes,
    );
  }
}

export const converter: Converter = {
  read: findSpreadsheet,
  write: writeSpreadsheet,
  lacks: ['tokens', 'numbers', ...NOTES],
};
