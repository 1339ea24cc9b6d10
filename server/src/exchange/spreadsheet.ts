import { isValid } from '../corpus/status';
import { tidySpaces } from '../text/fold';
import { type Sentence, sentenceOf } from '../text/sentence';
import { groupBy } from '../figures';
import { InputError } from '../format/input-error';
import { ALTERNATIVES, listItems, TARGETS } from '../format/lines';
import { type Metadata, metadataOf, placeOf, withMetadata, withPlace } from '../format/metadata';
import * as model from '../format/model';
import type { Answer, Batch, Block, Judgement, Pair } from '../format/model';
import { printAnswers, printHeader, printVerdict } from '../format/print';
import type { TextFile } from '../job';
import type { Blocks, Changes, Converter, ExportContext, FoundBlock } from './conversion';
import { NOTES } from './losses';
import { csvRows, LINES_ABOVE_HEADER, printCsvRows } from './csv-rows';
import { characterSpan, distinctAnswers, withValidity, writtenAnswer } from './foreign-answers';
import { otherKeys } from './foreign-fields';
import { printNames, readNames } from './name-lists';

// CSV with a header and a row for each pair. Answers and judgements are written as in a `.qamr` file.

/** Without it, Excel does not take a file for UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';
const COLUMNS = ['id', 'sentence', 'question', 'answer', 'answer_tokens', 'tags', 'valid'];
const TEAM_COLUMNS = ['writer', 'targets', 'target'];
const OFFSET_COLUMNS = ['answer_start', 'answer_end'];
const RULING_COLUMNS = ['adjudicator', 'ruling'];
const PLACE_COLUMNS = ['document', 'position'];
const METADATA_PREFIX = 'meta_';
/** Further columns of answers are alternatives. */
const ANSWER_COLUMN = /^answer_?\d*$/;
/** As spreadsheets write them in their commonest languages, and as people type them. */
const [TRUE, FALSE] = [
  /^(?:true|wahr|vrai|verdadero|verdadeiro|vero|waar|yes|y|t|1|valid)$/i,
  /^(?:false|falsch|faux|falso|onwaar|no|n|f|0|invalid)$/i,
];

/** A row's cells by their column's name. `answer` has all its alternatives. */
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

function validityIn(cell: string, line: number): boolean | undefined {
  if (!cell || TRUE.test(cell) || FALSE.test(cell)) return cell ? TRUE.test(cell) : undefined;
  throw new InputError(`"valid" must be TRUE or FALSE, not "${cell}".`, line);
}

function readPair(sentence: Sentence, cells: Cells, validators: number): Pair {
  return model.newPair(cells('question'), distinctAnswers(answersIn(sentence, cells('answer'))), {
    target: cells('target') ? writtenAnswer(sentence, cells('target')) : undefined,
    tags: readNames(cells('tags')),
    judgements: judgeColumns(validators).flatMap(
      ([judge, said]) => judgementIn(sentence, cells(judge), cells(said)) ?? [],
    ),
    ruling: judgementIn(sentence, cells('adjudicator'), cells('ruling')),
  });
}

const nameOf = (cell: string): string => cell.toLowerCase().replace(/\s+/g, '_');

function findSpreadsheet({ text }: TextFile, changes: Changes): FoundBlock[] {
  const all = csvRows(text);
  const headerAt = all.findIndex(({ cells }) =>
    ['sentence', 'question'].every((name) => cells.map(nameOf).includes(name)),
  );
  if (headerAt < 0)
    throw new InputError('Expected a header with the columns "sentence", "question" and "answer".', all.at(0)?.line);
  changes.note('Rows above the header, left out', headerAt);
  const { cells: titles, line: headerLine } = all[headerAt];
  const header = titles.map(nameOf);
  const answerColumns = [...header.keys()].filter((column) => ANSWER_COLUMN.test(header[column]));
  if (answerColumns.length === 0) throw new InputError('This header has no "answer" column.', headerLine);
  const validators = Math.max(0, ...header.map((name) => Number(/^judgement_(\d{1,3})$/.exec(name)?.[1] ?? 0)));
  const metadataColumns = titles.filter((title) => nameOf(title).startsWith(METADATA_PREFIX));
  const known = [
    ...[COLUMNS, TEAM_COLUMNS, OFFSET_COLUMNS, PLACE_COLUMNS, RULING_COLUMNS].flat(),
    ...judgeColumns(validators).flat(),
    ...metadataColumns.map(nameOf),
  ];
  const repeated = header.find((name, at) => COLUMNS.includes(name) && name !== 'answer' && header.indexOf(name) < at);
  if (repeated) throw new InputError(`This header has two "${repeated}" columns. Remove or rename one.`, headerLine);
  const unknown = [...header.keys()].filter(
    (at) => !answerColumns.includes(at) && (!known.includes(header[at]) || header.indexOf(header[at]) < at),
  );
  // Joined files repeat their header.
  const body = all.slice(headerAt + 1).filter(({ cells }) => cells.map(nameOf).join() !== header.join());
  const rows = body.map(({ line, cells: given }) => {
    for (const column of unknown)
      if (given[column]) changes.note(`Cells left out, of the unknown column "${header[column]}"`);
    const cellAt = (column: number): string => tidySpaces(given[column] ?? '');
    const cells: Cells = (column) =>
      column === 'answer' ? answerColumns.map(cellAt).filter(Boolean).join(' / ') : cellAt(header.indexOf(column));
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
            .map(({ cells, line }) => {
              const pair = readPair(sentence, cells, validators);
              const { answer_tokens: tokens, answer_start: start } = placeCells(sentence, pair);
              if ((cells('answer_tokens') || tokens) !== tokens || (cells('answer_start') || start) !== start)
                changes.note('Answers whose tokens or offset are not their text, placed by the text');
              return withValidity(pair, validityIn(cells('valid'), line), changes);
            }),
        }),
      );
      const used = batches.filter(({ writer, targets, pairs }) => writer ?? targets.length + pairs.length > 0);
      const block = model.newBlock(sentence, { id: first('id') || undefined, batches: used });
      const fields = metadataColumns.map((title) => [title.slice(METADATA_PREFIX.length), first(nameOf(title))]);
      const place = { document: first('document'), position: Math.max(0, parseInt(first('position')) || 0) };
      return withMetadata(withPlace(block, place), Object.fromEntries(fields) as Metadata);
    };
    return { line, build };
  });
}

function judgedCells([judge, verdict]: readonly string[], judgement?: Judgement): Record<string, string> {
  return judgement ? { [judge]: judgement.judge, [verdict]: printVerdict(judgement) } : {};
}

/** Where the first answer is. The offsets run from its first character to its last, over any gap. */
function placeCells(sentence: Sentence, pair: Pair): Record<string, string> {
  const tokens = model.answerTokens(pair);
  const [start, end] = tokens.length > 0 ? characterSpan(sentence, [tokens[0], tokens[tokens.length - 1] + 1]) : [];
  return { answer_tokens: tokens.join(' '), answer_start: String(start ?? ''), answer_end: String(end ?? '') };
}

function pairCells(sentence: Sentence, pair: Pair): Record<string, string> {
  const cells = {
    question: pair.question,
    answer: printAnswers(pair.answers),
    ...placeCells(sentence, pair),
    tags: printNames(pair.tags),
    valid: isValid(pair) ? 'TRUE' : 'FALSE',
    target: pair.target?.source ?? '',
    ...judgedCells(RULING_COLUMNS, pair.ruling),
  };
  judgeColumns(pair.judgements.length).forEach((columns, at) =>
    Object.assign(cells, judgedCells(columns, pair.judgements[at])),
  );
  return cells;
}

/** A batch with no pairs still has a row, so that its sentence and its task are not lost. */
function batchRows(sentence: Sentence, batch: Batch): Record<string, string | undefined>[] {
  const targets = printHeader(model.newBatch({ targets: batch.targets })).replace(/^@: ?/, '');
  return (batch.pairs.length > 0 ? batch.pairs.map((pair) => pairCells(sentence, pair)) : [{}]).map((cells) => ({
    ...cells,
    writer: batch.writer,
    targets,
  }));
}

/** The columns for teams and documents are there only if the corpus has something for them. */
async function columnsFor(blocks: Blocks): Promise<string[]> {
  const keys = new Set<string>();
  let [hasTasks, hasRulings, judges] = [false, false, 0];
  for await (const block of blocks) {
    const pairs = model.pairsOf(block);
    for (const key of metadataOf(block).keys()) keys.add(key);
    hasTasks ||=
      block.batches.some(({ writer, targets }) => writer ?? targets.length > 0) || pairs.some(({ target }) => target);
    hasRulings ||= pairs.some(({ ruling }) => ruling);
    judges = Math.max(judges, ...pairs.map(({ judgements }) => judgements.length));
  }
  return [
    ...COLUMNS,
    ...(hasTasks ? TEAM_COLUMNS : []),
    ...judgeColumns(judges).flat(),
    ...(hasRulings ? RULING_COLUMNS : []),
    ...OFFSET_COLUMNS,
    ...(keys.has('document') || keys.has('position') ? PLACE_COLUMNS : []),
    ...otherKeys([...keys].sort()).map((key) => METADATA_PREFIX + key),
  ];
}

async function* writeSpreadsheet(blocks: Blocks, changes: Changes, context: ExportContext): AsyncIterable<string> {
  const header = await context.survey(columnsFor);
  yield BYTE_ORDER_MARK + printCsvRows([header], changes);
  for await (const block of blocks) {
    const { id, sentence, batches } = block;
    const { document, position } = placeOf(block);
    const fields = Object.fromEntries(Array.from(metadataOf(block), ([key, value]) => [METADATA_PREFIX + key, value]));
    const rows = (batches.length > 0 ? batches : [model.newBatch()]).flatMap((batch) => batchRows(sentence, batch));
    for (const row of rows)
      Object.assign(row, fields, { id, sentence: sentence.text, document, position: String(position || '') });
    yield printCsvRows(
      rows.map((row) => header.map((column) => tidySpaces(row[column] ?? ''))),
      changes,
    );
  }
}

export const converter: Converter = {
  read: findSpreadsheet,
  recognises: ({ name, text }) =>
    !/\.qasp\.csv$/i.test(name) &&
    text.split(/[\r\n]+/, LINES_ABOVE_HEADER).some((line) => {
      const names = line.split(/[,;\t|]/).map((cell) => nameOf(cell.replaceAll('"', '').trim()));
      return names.includes('sentence') && names.includes('question');
    }),
  write: writeSpreadsheet,
  features: async (context) =>
    Object.fromEntries(
      (await context.survey(columnsFor)).map((column) => [
        column,
        column === 'valid' ? 'bool' : [...OFFSET_COLUMNS, 'position'].includes(column) ? 'int32' : 'string',
      ]),
    ),
  lacks: ['tokens', 'numbers', ...NOTES],
};
