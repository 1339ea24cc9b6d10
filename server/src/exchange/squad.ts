import * as v from 'valibot';
import { tidySpaces } from '../text/fold';
import { occurrences, type Sentence, sentenceOf, spanText } from '../text/sentence';
import { indicesOf, type Span } from '../text/tokens';
import { groupBy } from '../figures';
import { withPlace } from '../format/metadata';
import {
  type Answer,
  type Block,
  everyAnswer,
  isPlaced,
  newBatch,
  newBlock,
  newPair,
  type Pair,
  pairsOf,
} from '../format/model';
import type { TextFile } from '../job';
import type { Blocks, Changes, Converter, ExportContext, FoundBlock, NamedBlock } from './conversion';
import { NOTES, type Part, TEAM } from './losses';
import { answerAt, characterSpan, distinctAnswers, placeText, unbrokenSpan } from './foreign-answers';
import { fieldComments, fieldOf, usualQuestionId } from './foreign-fields';
import { jsonLines, readJson, SOME_TEXT } from './json';

// SQuAD 1.1 and 2.0. Offsets count code points, as Python does. A context is one block, however many sentences it has.

/** The tag of a question that SQuAD 2.0 calls impossible, to tell it from one that is not answered yet. */
const IMPOSSIBLE = 'IMPOSSIBLE';

const ANSWER = v.object({ text: v.string(), answer_start: v.nullish(v.number(), -1) });
const QUESTION = v.looseObject({
  id: v.nullish(v.union([v.string(), v.number()]), ''),
  question: v.string(),
  answers: v.nullish(v.array(ANSWER), []),
  is_impossible: v.nullish(v.boolean(), false),
  plausible_answers: v.nullish(v.array(v.unknown()), []),
});
const PARAGRAPH = v.looseObject({ context: SOME_TEXT, qas: v.array(QUESTION) });
const TITLE = v.nullish(v.pipe(v.string(), v.transform(tidySpaces)), '');
const ARTICLE = v.looseObject({ title: TITLE, paragraphs: v.array(PARAGRAPH) });
const SQUAD = v.object({ data: v.array(ARTICLE) });
/** Hugging Face's layout: a row for each question, with its answers as two lists. */
const ROW = v.looseObject({
  id: QUESTION.entries.id,
  title: TITLE,
  context: SOME_TEXT,
  question: v.string(),
  answers: v.object({ text: v.array(v.string()), answer_start: v.nullish(v.array(v.number()), []) }),
});

type Article = v.InferOutput<typeof ARTICLE>;
type Paragraph = v.InferOutput<typeof PARAGRAPH>;

/** Places answers by their offsets in the context as it was written, before its spaces were tidied. */
function answerPlacer(
  context: string,
  sentence: Sentence,
  changes: Changes,
): (answer: v.InferOutput<typeof ANSWER>) => Answer {
  const characters = [...context];
  let searchFrom = 0;
  const tokens = sentence.tokens.map(({ text }) => {
    const start = context.indexOf(text, searchFrom);
    return { start, end: (searchFrom = start + text.length) };
  });
  return ({ text, answer_start: offset }) => {
    // Tools written in JavaScript give UTF-16 offsets instead.
    const starts = offset < 0 ? [] : [characters.slice(0, offset).join('').length, offset];
    const start = starts.find((candidate) => context.startsWith(text, candidate)) ?? Infinity;
    const first = tokens.findIndex((token) => token.end > start);
    const last = tokens.findLastIndex((token) => token.start < start + text.length);
    if (first < 0 || last < first) {
      changes.note('Answers that are not at their offset, looked for by their text');
      const missBy = ([token]: Span): number => Math.abs(tokens[token].start - starts[0]);
      const nearest =
        offset < 0
          ? undefined
          : occurrences(sentence, text)
              .sort((a, b) => missBy(a) - missBy(b))
              .at(0);
      return nearest ? answerAt(sentence, indicesOf(nearest)) : placeText(sentence, text, changes);
    }
    if (tokens[first].start < start || tokens[last].end > start + text.length) {
      changes.note('Answers that start or end inside a token, widened to whole tokens');
    }
    return answerAt(sentence, indicesOf([first, last + 1]));
  };
}

function readParagraph(paragraph: Paragraph, id: string, changes: Changes): Block {
  changes.noteUnknownKeys(paragraph, PARAGRAPH.entries);
  const { context, qas } = paragraph;
  const sentence = sentenceOf(context);
  const place = answerPlacer(context, sentence, changes);
  const pairs = qas.map((qa, at) => {
    changes.noteUnknownKeys(qa, QUESTION.entries);
    changes.note('Plausible answers to impossible questions, left out', qa.plausible_answers.length);
    const answers = distinctAnswers(qa.answers.filter(({ text }) => text.trim()).map(place));
    return newPair(tidySpaces(qa.question), answers, {
      comments: fieldComments('question id', String(qa.id), usualQuestionId(id, at)),
      ...(qa.is_impossible && { tags: [IMPOSSIBLE], allowed: ['missing-answer'] }),
    });
  });
  return newBlock(sentence, { id, batches: pairs.length > 0 ? [newBatch({ pairs })] : [] });
}

function articlesOfRows(rows: readonly v.InferOutput<typeof ROW>[], changes: Changes): Article[] {
  const questionOf = (row: (typeof rows)[number]): Paragraph['qas'][number] => {
    changes.noteUnknownKeys(row, ROW.entries);
    const answers = row.answers.text.map((text, at) => ({ text, answer_start: row.answers.answer_start[at] ?? -1 }));
    return { id: row.id, question: row.question, answers, is_impossible: answers.length === 0, plausible_answers: [] };
  };
  // Rows with no title are not one article.
  return [...groupBy(rows, ({ title, context }) => title || `\n${context}`).values()].map((own) => ({
    title: own[0].title,
    paragraphs: [...groupBy(own, (row) => `${sentenceIdIn(row.id) ?? ''}\n${tidySpaces(row.context)}`).values()].map(
      (same) => ({
        context: same[0].context,
        qas: same.map(questionOf),
      }),
    ),
  }));
}

/** An export's question ids start with their sentence's. */
function sentenceIdIn(questionId: string | number = ''): string | undefined {
  return /^(.+)#\d+$/.exec(tidySpaces(String(questionId)))?.[1];
}

/** Rows come a line each, as one array, or as the `data` of an object. */
function readArticles(text: string, changes: Changes): Article[] {
  if (/"paragraphs"\s*:/.test(text) || !/"context"\s*:/.test(text)) return readJson(text, SQUAD).data;
  const rows = /^\s*\[/.test(text)
    ? readJson(text, v.array(ROW))
    : /^[^[]*"data"\s*:\s*\[/.test(text)
      ? readJson(text, v.object({ data: v.array(ROW) })).data
      : jsonLines(text).map(({ json, line }) => readJson(json, ROW, line));
  return articlesOfRows(rows, changes);
}

/** An article is a document, unless it is one paragraph that its title names. */
function findSquad({ text }: TextFile, changes: Changes): FoundBlock[] {
  return readArticles(text, changes).flatMap((article, nth) => {
    changes.noteUnknownKeys(article, ARTICLE.entries);
    const { title, paragraphs } = article;
    const document = title || `article-${nth + 1}`;
    return paragraphs.map((paragraph, at) => {
      const exportedId = sentenceIdIn(paragraph.qas.at(0)?.id);
      const id = exportedId ?? document + (paragraphs.length > 1 ? `:${at + 1}` : '');
      const build = (): Block => {
        const block = readParagraph(paragraph, id, changes);
        return id === document ? block : withPlace(block, { document: title, position: 0 });
      };
      return { build };
    });
  });
}

function isImpossible(pair: Pair): boolean {
  return pair.tags.includes(IMPOSSIBLE) && everyAnswer(pair).length === 0;
}

function spansOfPair(sentence: Sentence, pair: Pair, changes: Changes): v.InferOutput<typeof ANSWER>[] {
  const answers = distinctAnswers(everyAnswer(pair));
  const placed = answers.filter(isPlaced);
  changes.note('Answers that are not in their sentence, left out', answers.length - placed.length);
  return placed.map((answer) => {
    const span = unbrokenSpan(answer, changes);
    return { text: spanText(sentence, span), answer_start: characterSpan(sentence, span)[0] };
  });
}

interface Question {
  id: string;
  question: string;
  answers: v.InferOutput<typeof ANSWER>[];
}

/** Those that have an answer or are impossible. An id that is among `usedIds` gets a number. */
export function questionsOf(block: NamedBlock, usedIds: Set<string>, changes: Changes): Question[] {
  return pairsOf(block).flatMap((pair, at) => {
    const answers = spansOfPair(block.sentence, pair, changes);
    if (answers.length === 0 && !isImpossible(pair)) {
      changes.leaveOutPair('Questions with no answer in their sentence, left out');
      return [];
    }
    const wanted = fieldOf(pair, 'question id') ?? usualQuestionId(block.id, at);
    let id = wanted;
    if (usedIds.has(id)) changes.note('Question ids that were already taken, given a number');
    for (let copy = usedIds.size + 1; usedIds.has(id); copy++) id = `${wanted}-${copy}`;
    usedIds.add(id);
    return { id, question: pair.question, answers };
  });
}

async function hasImpossible(blocks: Blocks): Promise<boolean> {
  for await (const block of blocks) if (pairsOf(block).some(isImpossible)) return true;
  return false;
}

/** Version 1.1, unless a question is impossible. */
async function* writeSquad(blocks: Blocks, changes: Changes, context: ExportContext): AsyncIterable<string> {
  const isSecond = await context.survey(hasImpossible);
  const usedIds = new Set<string>();
  let separator = '';
  yield `{"version":"${isSecond ? 'v2.0' : '1.1'}","data":[`;
  for await (const block of blocks) {
    const qas = questionsOf(block, usedIds, changes).map((qa) =>
      isSecond ? { ...qa, is_impossible: qa.answers.length === 0 } : qa,
    );
    const article = { title: block.id, paragraphs: [{ context: block.sentence.text, qas }] };
    yield `${separator}\n${JSON.stringify(article)}`;
    separator = ',';
  }
  yield '\n]}\n';
}

export const SQUAD_LACKS: Part[] = [...TEAM, 'ambiguity', ...NOTES];

export const converter: Converter = {
  read: findSquad,
  recognises: ({ text }) =>
    /^\s*[[{]/.test(text) && /"context"\s*:/.test(text) && /"question"\s*:/.test(text) && !/"pairs"\s*:/.test(text),
  write: writeSquad,
  lacks: ['metadata', ...SQUAD_LACKS],
};
