import { occurrences, type Sentence, sentenceOf, spanText } from '../text/sentence';
import { indicesOf } from '../text/tokens';
import { tidySpaces } from '../text/fold';
import { groupBy } from '../figures';
import { InputError } from '../format/input-error';
import { type Answer, type Block, everyAnswer, isPlaced, newBatch, newBlock, newPair, pairsOf } from '../format/model';
import type { TextFile } from '../job';
import type { Blocks, Changes, Converter, FoundBlock } from './conversion';
import { NOTES, TEAM } from './losses';
import { csvRows, printCsvRows } from './csv-rows';
import { answerAt, distinctAnswers, placeText, unbrokenSpan } from './foreign-answers';
import { fieldComments, fieldOf, usualQuestionId } from './foreign-fields';
import { pennTokensIn, sentenceOfEither, sentenceOfPenn } from './penn';
import type { Row } from './rows';

// Kaisser's corpus of question-answer sentence pairs: a row for each answer, with no header.

const COLUMNS = ['question id', 'source id', 'question', 'sentence', 'answer', 'label'];
const USUAL_LABEL = '1';
/** The answer column must stay plain text, so the mark of a repeated answer goes on the question id. */
const OCCURRENCE = /\[(\d+)\]$/;

interface Triple {
  line: number;
  questionId: string;
  occurrence: number;
  source: string;
  question: string;
  sentence: string;
  answer: string;
  label: string;
}

function tripleOf({ line, cells }: Row): Triple {
  if (cells.length < COLUMNS.length || cells.slice(COLUMNS.length).some(Boolean)) {
    throw new InputError(
      `Expected ${COLUMNS.length} columns (${COLUMNS.join(', ')}), but found ${cells.length}.`,
      line,
    );
  }
  const [id, source, question, sentence, answer, label] = cells.map(tidySpaces);
  if (!sentence) throw new InputError('This row has no sentence.', line);
  const occurrence = Number(OCCURRENCE.exec(id)?.[1] ?? 0);
  return {
    line,
    questionId: id.replace(OCCURRENCE, ''),
    occurrence,
    source,
    question,
    sentence,
    answer,
    label: Number(label) === Number(USUAL_LABEL) ? USUAL_LABEL : label,
  };
}

function readBlock(triples: readonly Triple[], changes: Changes): Block {
  const written = triples[0].sentence;
  // An answer that is only part of a word shows that the sentence is ordinary text after all.
  const isSplit =
    pennTokensIn(written) !== undefined &&
    triples.every(({ answer }) => !answer || !written.includes(answer) || ` ${written} `.includes(` ${answer} `));
  const sentence = isSplit ? sentenceOfEither(written) : sentenceOf(written);
  const place = ({ answer, occurrence }: Triple): Answer[] => {
    if (!answer) return [];
    const text = isSplit ? sentenceOfPenn(answer.split(' ')).text : answer;
    const marked = occurrence > 0 ? occurrences(sentence, text).at(occurrence - 1) : undefined;
    return [marked ? answerAt(sentence, indicesOf(marked)) : placeText(sentence, text, changes)];
  };
  const questions = groupBy(triples, ({ questionId, question, label }) => [questionId, question, label].join('\n'));
  const pairs = [...questions.values()].map((same, at) => {
    const [{ question, questionId, source, label }] = same;
    const comments = [
      ...fieldComments('question id', questionId, usualQuestionId(source, at)),
      ...fieldComments('label', label, USUAL_LABEL),
    ];
    return newPair(isSplit ? sentenceOfEither(question).text : question, distinctAnswers(same.flatMap(place)), {
      comments,
    });
  });
  return newBlock(sentence, { id: triples[0].source || undefined, batches: [newBatch({ pairs })] });
}

function findQasp({ text }: TextFile, changes: Changes): FoundBlock[] {
  const triples = csvRows(text)
    .map(tripleOf)
    .filter(({ question }, at) => at > 0 || question.toLowerCase() !== 'question');
  return [...groupBy(triples, ({ source, sentence }) => `${source}\n${sentence}`).values()].map((own) => ({
    line: own[0].line,
    build: () => readBlock(own, changes),
  }));
}

function answerCell(sentence: Sentence, answer: Answer, changes: Changes): { text: string; mark: string } {
  if (!isPlaced(answer)) return { text: answer.source, mark: '' };
  const span = unbrokenSpan(answer, changes);
  const text = spanText(sentence, span);
  const spans = answer.ambiguous ? [] : occurrences(sentence, text);
  return { text, mark: spans.length > 1 ? `[${spans.findIndex(([start]) => start === span[0]) + 1}]` : '' };
}

async function* writeQasp(blocks: Blocks, changes: Changes): AsyncIterable<string> {
  for await (const block of blocks) {
    const { id, sentence } = block;
    const rows = pairsOf(block).flatMap((pair, at) => {
      const questionId = fieldOf(pair, 'question id') ?? usualQuestionId(id, at);
      const label = fieldOf(pair, 'label') ?? USUAL_LABEL;
      const cells = distinctAnswers(everyAnswer(pair)).map((answer) => answerCell(sentence, answer, changes));
      if (cells.length === 0) cells.push({ text: '', mark: '' });
      return cells.map(({ text, mark }) => [questionId + mark, id, pair.question, sentence.text, text, label]);
    });
    yield printCsvRows(rows, changes);
  }
}

export const converter: Converter = {
  read: findQasp,
  recognises: ({ name, text }) =>
    /\.qasp\.csv$/i.test(name) || (/\.csv$/i.test(name) && /^\s*(?:[^,;\n]*[,;]){2}[^\n]*\?"?[,;]/.test(text)),
  write: writeQasp,
  lacks: ['bareSentences', ...TEAM, 'ambiguity', 'metadata', ...NOTES],
};
