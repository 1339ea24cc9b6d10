import * as v from 'valibot';
import { tidySpaces } from '../text/fold';
import { type Sentence, sentenceOf, spanText } from '../text/sentence';
import { indicesOf } from '../text/tokens';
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
import { type TextFile, uniqueIds } from '../job';
import type { Blocks, Changes, Converter, FoundBlock } from './conversion';
import { NOTES, TEAM } from './losses';
import { answerAt, distinctAnswers, placeText, unbrokenSpan } from './foreign-answers';
import { fieldComments, fieldOf, usualQuestionId } from './foreign-fields';
import { readJson, SOME_TEXT } from './json';

// SQuAD 1.1 and 2.0. Offsets count code points, as Python does. A context is one block, however many sentences it has.

/** The tag of a question that SQuAD 2.0 calls impossible, to tell it from one that is not answered yet. */
const IMPOSSIBLE = 'IMPOSSIBLE';

const ANSWER = v.object({ text: v.string(), answer_start: v.nullish(v.number(), -1) });
const QUESTION = v.object({
  id: v.nullish(v.union([v.string(), v.number()]), ''),
  question: v.string(),
  answers: v.nullish(v.array(ANSWER), []),
  is_impossible: v.nullish(v.boolean(), false),
  plausible_answers: v.nullish(v.array(v.unknown()), []),
});
const PARAGRAPH = v.object({ context: SOME_TEXT, qas: v.array(QUESTION) });
const SQUAD = v.object({
  data: v.array(v.object({ title: v.nullish(v.string(), ''), paragraphs: v.array(PARAGRAPH) })),
});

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
      return placeText(sentence, text, changes);
    }
    if (tokens[first].start < start || tokens[last].end > start + text.length) {
      changes.note('Answers that start or end inside a token, widened to whole tokens');
    }
    return answerAt(sentence, indicesOf([first, last + 1]));
  };
}

function readParagraph({ context, qas }: v.InferOutput<typeof PARAGRAPH>, id: string, changes: Changes): Block {
  const sentence = sentenceOf(context);
  const place = answerPlacer(context, sentence, changes);
  const pairs = qas.map((qa, at) => {
    changes.note('Plausible answers to impossible questions, left out', qa.plausible_answers.length);
    const answers = distinctAnswers(qa.answers.filter(({ text }) => text.trim()).map(place));
    return newPair(tidySpaces(qa.question), answers, {
      comments: fieldComments('question id', String(qa.id), usualQuestionId(id, at)),
      ...(qa.is_impossible && { tags: [IMPOSSIBLE], allowed: ['missing-answer'] }),
    });
  });
  return newBlock(sentence, { id, batches: pairs.length > 0 ? [newBatch({ pairs })] : [] });
}

function findSquad({ text }: TextFile, changes: Changes): FoundBlock[] {
  return readJson(text, SQUAD).data.flatMap(({ title, paragraphs }, article) =>
    paragraphs.map((paragraph, at) => {
      const id = (tidySpaces(title) || `article-${article + 1}`) + (paragraphs.length > 1 ? `:${at + 1}` : '');
      return { build: () => readParagraph(paragraph, id, changes) };
    }),
  );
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
    const before = sentence.text.slice(0, sentence.tokens[span[0]].start);
    return { text: spanText(sentence, span), answer_start: before.replace(/[\u{10000}-\u{10FFFF}]/gu, ' ').length };
  });
}

/** Version 1.1, unless a question is impossible. */
async function* writeSquad(blocks: Blocks, changes: Changes): AsyncIterable<string> {
  let version = '1.1';
  const wanted: { id: string }[] = [];
  for await (const block of blocks) {
    if (pairsOf(block).some(isImpossible)) version = 'v2.0';
    pairsOf(block).forEach((pair, at) =>
      wanted.push({ id: fieldOf(pair, 'question id') ?? usualQuestionId(block.id, at) }),
    );
  }
  const ids = uniqueIds(wanted);
  let [next, separator] = [0, ''];
  yield `{"version":"${version}","data":[`;
  for await (const block of blocks) {
    const qas = pairsOf(block).flatMap((pair) => {
      const qa = { id: ids[next++], question: pair.question, answers: spansOfPair(block.sentence, pair, changes) };
      if (qa.answers.length > 0 || isImpossible(pair)) {
        return version === '1.1' ? qa : { ...qa, is_impossible: isImpossible(pair) };
      }
      changes.leaveOutPair('Questions with no answer in their sentence, left out');
      return [];
    });
    const article = { title: block.id, paragraphs: [{ context: block.sentence.text, qas }] };
    yield `${separator}\n${JSON.stringify(article)}`;
    separator = ',';
  }
  yield '\n]}\n';
}

export const converter: Converter = { read: findSquad, write: writeSquad, lacks: [...TEAM, 'ambiguity', ...NOTES] };
