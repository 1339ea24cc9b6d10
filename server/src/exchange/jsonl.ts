import { isValid, passesFilter } from '../corpus/status';
import * as v from 'valibot';
import { tidySpaces } from '../text/fold';
import { type Sentence, sentenceOf, tokensText } from '../text/sentence';
import { locateTokens, spansOf } from '../text/tokens';
import { InputError } from '../format/input-error';
import { kindOf, splitLines } from '../format/lines';
import { metadataOf, placeOf, withMetadata, withPlace } from '../format/metadata';
import * as model from '../format/model';
import type { Answer, Batch, Block, Judgement, Pair } from '../format/model';
import type { TextFile } from '../job';
import {
  type Blocks,
  Changes,
  type Converter,
  type ExportContext,
  type Features,
  type FoundBlock,
  type NamedBlock,
} from './conversion';
import { answerAt, characterSpan, spell, withValidity, writtenAnswer } from './foreign-answers';
import { metadataKeys, otherKeys } from './foreign-fields';
import { jsonLines, readJson, SOME_TEXT, WHOLE_NUMBER } from './json';
import type { AnswerRecord as WrittenAnswer, SentenceRecord } from './jsonl-types';
import { printNames, readNames } from './name-lists';

// A line for each sentence. Arrow takes a column's type from the start of a file, so nothing is null or left out,
// and lists that are usually empty, such as tags, are strings.

const TEXT = v.nullish(v.string(), '');
const LINE = v.pipe(TEXT, v.transform(tidySpaces));
const listOf = <Item extends v.GenericSchema>(item: Item): v.NullishSchema<v.ArraySchema<Item, undefined>, never[]> =>
  v.nullish(v.array(item), []);

const ANSWER = v.looseObject({ text: LINE, tokens: listOf(WHOLE_NUMBER), ambiguous: v.nullish(v.boolean(), false) });
const JUDGEMENT = v.looseObject({
  judge: SOME_TEXT,
  verdict: v.picklist(['answered', 'invalid', 'redundant', 'pending']),
  answers: listOf(ANSWER),
  redundant_with: LINE,
  is_ruling: v.nullish(v.boolean(), false),
  comments: TEXT,
});
const PAIR = v.looseObject({
  question: v.string(),
  answer: LINE,
  valid: v.nullish(v.boolean()),
  writer: LINE,
  answers: listOf(ANSWER),
  batch: v.nullish(WHOLE_NUMBER, 0),
  number: v.nullish(v.pipe(WHOLE_NUMBER, v.maxValue(999_999_999, 'is too large'))),
  target: v.nullish(ANSWER, {}),
  judgements: listOf(JUDGEMENT),
  tags: TEXT,
  allow: TEXT,
  comments: TEXT,
});
const SHEET_KEY = v.pipe(TEXT, v.regex(/^\w*$/, 'must be letters and digits'));
const BATCH = v.looseObject({ writer: LINE, targets: listOf(ANSWER), sheet_key: SHEET_KEY, comments: TEXT });
const RECORD = v.looseObject({
  id: v.nullish(v.union([v.string(), v.number()]), ''),
  document: LINE,
  position: v.nullish(WHOLE_NUMBER, 0),
  metadata: v.nullish(
    v.record(v.string(), v.nullish(v.pipe(v.union([v.string(), v.number(), v.boolean()]), v.transform(String)), '')),
    {},
  ),
  sentence: SOME_TEXT,
  tokens: v.nullish(v.array(v.string())),
  pairs: listOf(PAIR),
  batches: listOf(BATCH),
  allow: TEXT,
  comments: TEXT,
  closing_comments: TEXT,
});

type AnswerRecord = v.InferOutput<typeof ANSWER>;
type JudgementRecord = v.InferOutput<typeof JUDGEMENT>;

/** Written for the reader's convenience. Import works them out again. */
const DERIVED_KEYS = ['filtered', 'offsets'];

type PairRecord = v.InferOutput<typeof PAIR>;
type BlockRecord = v.InferOutput<typeof RECORD>;

function asComment(line: string): string {
  return kindOf(line) === 'comment' ? line : asComment(`# ${line}`);
}

function readComments(text: string): string[] {
  return splitLines(text).flatMap((line) => (line.trim() ? asComment(line.trim()) : []));
}

/** `tokens` say which occurrence is meant. Where they are missing, or are not the answer's text, the text is kept. */
function readAnswers(sentence: Sentence, records: readonly AnswerRecord[], changes: Changes): Answer[] {
  return records.flatMap((record) => {
    changes.noteUnknownKeys(record, ANSWER.entries, DERIVED_KEYS);
    const { text, ambiguous } = record;
    const tokens = [...new Set(record.tokens)].sort((a, b) => a - b);
    const known = tokens.length > 0 && tokens.every((token) => token < sentence.tokens.length);
    const agree = known && (!text || spell(sentence, tokens, text));
    if (agree && !(ambiguous && text)) return answerAt(sentence, tokens);
    if (!agree && text && tokens.length > 0)
      changes.note('Answers whose tokens are not their text, placed by the text');
    return text || tokens.length > 0 ? writtenAnswer(sentence, text || `tokens ${tokens.join(' ')}`) : [];
  });
}

function readPair(sentence: Sentence, record: PairRecord, previous: number, changes: Changes): Pair {
  changes.noteUnknownKeys(record, PAIR.entries, DERIVED_KEYS);
  for (const judgement of record.judgements) changes.noteUnknownKeys(judgement, JUDGEMENT.entries);
  const read = ({ judge, verdict, answers, redundant_with: link, comments }: JudgementRecord): Judgement => ({
    judge,
    verdict,
    answers: readAnswers(sentence, answers, changes),
    link: verdict === 'redundant' ? link : undefined,
    comments: readComments(comments),
  });
  const ruling = record.judgements.findLast(({ is_ruling }) => is_ruling);
  const isListed = record.answers.some(({ text }) => text === record.answer);
  const answers = [...record.answers, ...(isListed ? [] : [{ text: record.answer, tokens: [], ambiguous: false }])];
  const pair = model.newPair(tidySpaces(record.question), readAnswers(sentence, answers, changes), {
    target: readAnswers(sentence, [record.target], changes).at(0),
    number: record.number === previous + 1 ? undefined : (record.number ?? undefined),
    tags: readNames(record.tags),
    allowed: readNames(record.allow),
    judgements: record.judgements.filter((judgement) => judgement !== ruling).map(read),
    ruling: ruling && read(ruling),
    comments: readComments(record.comments),
  });
  return withValidity(pair, record.valid ?? undefined, changes);
}

function readBlock(record: BlockRecord, changes: Changes, line?: number): Block {
  changes.noteUnknownKeys(record, RECORD.entries);
  for (const batch of record.batches) changes.noteUnknownKeys(batch, BATCH.entries);
  const tokens = record.tokens ? locateTokens(tidySpaces(record.sentence), record.tokens) : undefined;
  if (record.tokens && (!tokens || tokens.some(({ text }) => text !== text.trim()))) {
    throw new InputError('"tokens" do not spell "sentence".', line);
  }
  const sentence = sentenceOf(record.sentence, tokens);
  const batches = record.batches.map(({ writer, targets, sheet_key, comments }) =>
    model.newBatch({
      writer: writer || undefined,
      sheetKey: sheet_key || undefined,
      targets: readAnswers(sentence, targets, changes),
      comments: readComments(comments),
    }),
  );
  // With no batches given, each writer has one.
  const writers = batches.length > 0 ? undefined : [...new Set(record.pairs.map(({ writer }) => writer))];
  for (const writer of writers ?? []) batches.push(model.newBatch({ writer: writer || undefined }));
  record.pairs.forEach((pair, at) => {
    const batch = batches.at(writers?.indexOf(pair.writer) ?? pair.batch);
    if (!batch) throw new InputError(`"pairs[${at}].batch" is ${pair.batch}, but "batches" has no such item.`, line);
    if (pair.writer && pair.writer !== batch.writer)
      changes.note("Pairs whose writer is not their batch's, given the batch's");
    batch.pairs.push(readPair(sentence, pair, model.pairNumbers(batch).at(-1) ?? -1, changes));
  });
  const [comments, closingComments] = [record.comments, record.closing_comments].map(readComments);
  const block = model.newBlock(sentence, {
    id: tidySpaces(String(record.id)) || undefined,
    batches,
    allowed: readNames(record.allow),
    comments,
    closingComments,
  });
  return withMetadata(withPlace(block, record), record.metadata);
}

export function blockOfRecord(record: unknown): Block {
  return readBlock(readJson(JSON.stringify(record), RECORD), new Changes());
}

function findJsonLines({ text }: TextFile, changes: Changes): FoundBlock[] {
  return jsonLines(text).map(({ json, line }) => ({
    line,
    build: () => readBlock(readJson(json, RECORD, line), changes, line),
  }));
}

function answerRecord(sentence: Sentence, { source, tokens, ambiguous }: Answer): WrittenAnswer {
  const offsets = spansOf(tokens).map((span) => characterSpan(sentence, span));
  return { text: tokens.length > 0 ? tokensText(sentence, tokens) : source, tokens: [...tokens], offsets, ambiguous };
}

function pairRecords(sentence: Sentence, batch: Batch, index: number): SentenceRecord['pairs'] {
  const answers = (list: readonly Answer[]): WrittenAnswer[] => list.map((answer) => answerRecord(sentence, answer));
  const numbers = model.pairNumbers(batch);
  return batch.pairs.map((pair, at) => ({
    question: pair.question,
    answers: answers(pair.answers),
    valid: isValid(pair),
    filtered: passesFilter(pair),
    writer: batch.writer ?? '',
    batch: index,
    number: numbers[at],
    target: answerRecord(sentence, pair.target ?? { source: '', tokens: [], ambiguous: false }),
    judgements: model.verdictsOf(pair).map((judgement) => ({
      judge: judgement.judge,
      verdict: judgement.verdict,
      answers: answers(judgement.answers),
      redundant_with: judgement.link ?? '',
      is_ruling: judgement === pair.ruling,
      comments: judgement.comments.join('\n'),
    })),
    tags: printNames(pair.tags),
    allow: printNames(pair.allowed),
    comments: pair.comments.join('\n'),
  }));
}

/** A line of the export, which is also what the library's `parse` gives. */
export function recordOf(block: NamedBlock, keys?: readonly string[]): SentenceRecord {
  const { id, sentence, batches, allowed, comments, closingComments } = block;
  const fields = metadataOf(block);
  return {
    id,
    ...placeOf(block),
    metadata: Object.fromEntries(otherKeys(keys ?? [...fields.keys()]).map((key) => [key, fields.get(key) ?? ''])),
    sentence: sentence.text,
    tokens: sentence.tokens.map(({ text }) => text),
    pairs: batches.flatMap((batch, at) => pairRecords(sentence, batch, at)),
    batches: batches.map((batch) => ({
      writer: batch.writer ?? '',
      targets: batch.targets.map((target) => answerRecord(sentence, target)),
      sheet_key: batch.sheetKey ?? '',
      comments: batch.comments.join('\n'),
    })),
    allow: printNames(allowed),
    comments: comments.join('\n'),
    closing_comments: closingComments.join('\n'),
  };
}

async function* writeJsonLines(blocks: Blocks, _: Changes, context: ExportContext): AsyncIterable<string> {
  const keys = await context.survey(metadataKeys, 'commented');
  for await (const block of blocks) yield `${JSON.stringify(recordOf(block, keys))}\n`;
}

async function features(context: ExportContext): Promise<Features> {
  const texts = (...keys: string[]): Features => Object.fromEntries(keys.map((key) => [key, 'string']));
  const answer: Features = { text: 'string', tokens: ['int32'], offsets: [['int32']], ambiguous: 'bool' };
  const judgement: Features = {
    ...texts('judge', 'verdict', 'redundant_with', 'comments'),
    answers: [answer],
    is_ruling: 'bool',
  };
  const pair: Features = {
    ...texts('question', 'writer', 'tags', 'allow', 'comments'),
    answers: [answer],
    valid: 'bool',
    filtered: 'bool',
    batch: 'int32',
    number: 'int32',
    target: answer,
    judgements: [judgement],
  };
  return {
    ...texts('id', 'document'),
    position: 'int32',
    metadata: texts(...otherKeys(await context.survey(metadataKeys, 'commented'))),
    sentence: 'string',
    tokens: ['string'],
    pairs: [pair],
    batches: [{ ...texts('writer', 'sheet_key', 'comments'), targets: [answer] }],
    ...texts('allow', 'comments', 'closing_comments'),
  };
}

export const converter: Converter = {
  read: findJsonLines,
  recognises: ({ text }) => /^\s*\{.*"sentence"\s*:/.test(text),
  write: writeJsonLines,
  features,
};
