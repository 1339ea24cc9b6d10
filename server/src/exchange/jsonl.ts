import { isValid, passesFilter } from '../corpus/status';
import * as v from 'valibot';
import { tidySpaces } from '../text/fold';
import { type Sentence, sentenceOf, tokensText } from '../text/sentence';
import { locateTokens } from '../text/tokens';
import { InputError } from '../format/input-error';
import { kindOf, splitLines } from '../format/lines';
import * as model from '../format/model';
import type { Answer, Batch, Block, Judgement, Pair } from '../format/model';
import type { TextFile } from '../job';
import type { Blocks, Changes, Converter, FoundBlock, NamedBlock } from './conversion';
import { answerAt, writtenAnswer } from './foreign-answers';
import { jsonLines, readJson, SOME_TEXT, WHOLE_NUMBER } from './json';
import type { SentenceRecord } from './jsonl-types';
import { printNames, readNames } from './name-lists';

// A line for each sentence. Arrow takes a column's type from the start of a file, so nothing is null or left out,
// and lists that are usually empty, such as tags, are strings.

const TEXT = v.nullish(v.string(), '');
const LINE = v.pipe(TEXT, v.transform(tidySpaces));
const listOf = <Item extends v.GenericSchema>(item: Item): v.NullishSchema<v.ArraySchema<Item, undefined>, never[]> =>
  v.nullish(v.array(item), []);

const ANSWER = v.object({ text: LINE, tokens: listOf(WHOLE_NUMBER), ambiguous: v.nullish(v.boolean(), false) });
const JUDGEMENT = v.object({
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
const BATCH = v.object({ writer: LINE, targets: listOf(ANSWER), sheet_key: SHEET_KEY, comments: TEXT });
const RECORD = v.looseObject({
  id: v.nullish(v.union([v.string(), v.number()]), ''),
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
type PairRecord = v.InferOutput<typeof PAIR>;
type BlockRecord = v.InferOutput<typeof RECORD>;

function asComment(line: string): string {
  return kindOf(line) === 'comment' ? line : asComment(`# ${line}`);
}

function readComments(text: string): string[] {
  return splitLines(text).flatMap((line) => (line.trim() ? asComment(line.trim()) : []));
}

/** `tokens` decide. An answer that has none, or some that the sentence lacks, is looked for by its text. */
function readAnswers(sentence: Sentence, records: readonly AnswerRecord[]): Answer[] {
  return records.flatMap(({ text, tokens, ambiguous }) => {
    const known = tokens.length > 0 && tokens.every((token) => token < sentence.tokens.length);
    if (known && !(ambiguous && text))
      return answerAt(
        sentence,
        [...new Set(tokens)].sort((a, b) => a - b),
      );
    return text || tokens.length > 0 ? writtenAnswer(sentence, text || `tokens ${tokens.join(' ')}`) : [];
  });
}

function readPair(sentence: Sentence, record: PairRecord, previous: number): Pair {
  const read = ({ judge, verdict, answers, redundant_with: link, comments }: JudgementRecord): Judgement => ({
    judge,
    verdict,
    answers: readAnswers(sentence, answers),
    link: verdict === 'redundant' ? link : undefined,
    comments: readComments(comments),
  });
  const ruling = record.judgements.findLast(({ is_ruling }) => is_ruling);
  const answers = record.answers.length > 0 ? record.answers : [{ text: record.answer, tokens: [], ambiguous: false }];
  return model.newPair(tidySpaces(record.question), readAnswers(sentence, answers), {
    target: readAnswers(sentence, [record.target]).at(0),
    number: record.number === previous + 1 ? undefined : (record.number ?? undefined),
    tags: readNames(record.tags),
    allowed: readNames(record.allow),
    judgements: record.judgements.filter((judgement) => judgement !== ruling).map(read),
    ruling: ruling && read(ruling),
    comments: readComments(record.comments),
  });
}

function readBlock(record: BlockRecord, line?: number): Block {
  const tokens = record.tokens ? locateTokens(tidySpaces(record.sentence), record.tokens) : undefined;
  if (record.tokens && (!tokens || tokens.some(({ text }) => text !== text.trim()))) {
    throw new InputError('"tokens" do not spell "sentence".', line);
  }
  const sentence = sentenceOf(record.sentence, tokens);
  const batches = record.batches.map(({ writer, targets, sheet_key, comments }) =>
    model.newBatch({
      writer: writer || undefined,
      sheetKey: sheet_key || undefined,
      targets: readAnswers(sentence, targets),
      comments: readComments(comments),
    }),
  );
  if (batches.length === 0 && record.pairs.length > 0) batches.push(model.newBatch());
  record.pairs.forEach((pair, at) => {
    const batch = batches.at(pair.batch);
    if (!batch) throw new InputError(`"pairs[${at}].batch" is ${pair.batch}, but "batches" has no such item.`, line);
    batch.pairs.push(readPair(sentence, pair, model.pairNumbers(batch).at(-1) ?? -1));
  });
  const [comments, closingComments] = [record.comments, record.closing_comments].map(readComments);
  return model.newBlock(sentence, {
    id: tidySpaces(String(record.id)) || undefined,
    batches,
    allowed: readNames(record.allow),
    comments,
    closingComments,
  });
}

export function blockOfRecord(record: unknown): Block {
  return readBlock(readJson(JSON.stringify(record), RECORD));
}

/** Written for the reader's convenience. Import works them out again. */
const DERIVED_KEYS = ['writer', 'valid', 'filtered'];

function findJsonLines({ text }: TextFile, changes: Changes): FoundBlock[] {
  const noteUnknown = (record: object, known: object): void => {
    for (const key in record) {
      if (!(key in known) && !DERIVED_KEYS.includes(key)) changes.note(`Values left out, of the unknown key "${key}"`);
    }
  };
  return jsonLines(text).map(({ json, line }) => ({
    line,
    build() {
      const record = readJson(json, RECORD, line);
      noteUnknown(record, RECORD.entries);
      for (const pair of record.pairs) noteUnknown(pair, PAIR.entries);
      return readBlock(record, line);
    },
  }));
}

function answerRecord(sentence: Sentence, { source, tokens, ambiguous }: Answer): AnswerRecord {
  return { text: tokens.length > 0 ? tokensText(sentence, tokens) : source, tokens: [...tokens], ambiguous };
}

function pairRecords(sentence: Sentence, batch: Batch, index: number): SentenceRecord['pairs'] {
  const answers = (list: readonly Answer[]): AnswerRecord[] => list.map((answer) => answerRecord(sentence, answer));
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
    judgements: model.verdictsOf(pair).map((judgement): JudgementRecord => ({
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
export function recordOf({ id, sentence, batches, allowed, comments, closingComments }: NamedBlock): SentenceRecord {
  return {
    id,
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

async function* writeJsonLines(blocks: Blocks): AsyncIterable<string> {
  for await (const block of blocks) yield `${JSON.stringify(recordOf(block))}\n`;
}

export const converter: Converter = { read: findJsonLines, write: writeJsonLines };
