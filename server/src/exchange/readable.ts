import { tidySpaces } from '../text/fold';
import { occurrences, type Sentence, sentenceOf, tokensText } from '../text/sentence';
import { locateTokens } from '../text/tokens';
import { wordsOf } from '../text/words';
import { InputError } from '../format/input-error';
import { splitLines } from '../format/lines';
import { type Answer, type Block, isPlaced, newBatch, newBlock, newPair, type Pair, pairsOf } from '../format/model';
import type { TextFile } from '../job';
import type { Blocks, Changes, Converter, FoundBlock } from './conversion';
import { NOTES, TEAM } from './losses';
import { answerAt, distinctAnswers, placeText } from './foreign-answers';
import { tabCells } from './rows';
import { readSentenceTable, sentenceIn } from './sentence-table';

// The corpus's `readable.tsv`: `#ID`, the sentence, then each question, padded, with its answers between tabs.

const WIDTH = 50;
/** The corpus has no question wider than its column. Ours end at two spaces, which no question holds. */
const LONG_QUESTION_END = '  ';

/** Where the question ends in a row's first cell, which also holds the first answer. */
function questionEnd(cell: string): number {
  for (const padding of cell.matchAll(/\s{2,}/g)) {
    if (padding.index + padding[0].length >= WIDTH) return padding.index;
  }
  if (/[\s?]/.test(cell.charAt(WIDTH - 1))) return WIDTH;
  // The padding has been disturbed, or the question fills the column and has no question mark.
  const mark = cell.search(/\?(?:\s{2,}|\s*$)/);
  return mark < 0 ? WIDTH : mark + 1;
}

interface Section {
  line: number;
  id: string;
  /** The sentence, then the pairs. */
  rows: string[];
}

function sectionsOf(text: string): Section[] {
  const sections: Section[] = [];
  const quotesAll = /^\s*"#/.test(text);
  const unquoted = (row: string): string =>
    quotesAll || (row.includes('""') && /^".*"\s*$|\t"/.test(row)) ? tabCells(row, quotesAll).join('\t') : row;
  if (/^\s*"?#[^\t\r\n]*[,;]\s*[\r\n]/.test(text))
    throw new InputError('This was saved with commas or semicolons between its cells. Save it with tabs.', 1);
  splitLines(text)
    .map(unquoted)
    .forEach((row, at, rows) => {
      if (!row.trim()) return;
      const last = sections.at(-1);
      const couldBePair = rows[at - 1]?.trim() && (row.length >= WIDTH || row.trim().includes('\t'));
      if (row.startsWith('#') && last?.rows.length !== 0 && !couldBePair) {
        sections.push({ line: at + 1, id: tidySpaces(row.slice(1).split('\t')[0]), rows: [] });
      } else if (last) last.rows.push(row);
      else throw new InputError('Expected "#" and the id of a sentence.', at + 1);
    });
  return sections;
}

/** The corpus prints a dash as a hyphen with no spaces. An answer that stops at one shows that it parts two tokens. */
function sentenceFitting(text: string, answers: readonly string[]): Sentence {
  const sentence = sentenceOf(text);
  const whole = sentence.tokens.map((token) => token.text);
  if (!whole.some((token) => token.includes('-'))) return sentence;
  const strays = answers
    .flatMap(wordsOf)
    .map((word) => word.text)
    .filter((word) => !whole.includes(word));
  const tokens = whole.flatMap((token) => {
    const isParted = strays.some((stray) => `-${token}-`.includes(`-${stray}-`));
    return isParted ? token.split(/(-)/).filter(Boolean) : token;
  });
  return sentenceOf(text, locateTokens(sentence.text, tokens));
}

function cellsOf(row: string): { question: string; answers: string[] } {
  const [first, ...others] = row.split('\t');
  const end = questionEnd(first);
  const answers = new Set([first.slice(end), ...others].map(tidySpaces).filter(Boolean));
  return { question: tidySpaces(first.slice(0, end)), answers: [...answers] };
}

/** The sentence table, if there is one, gives the corpus's own tokens. */
function findReadable({ text }: TextFile, changes: Changes, sentences?: TextFile): FoundBlock[] {
  const table = sentences && readSentenceTable(sentences);
  return sectionsOf(text).map(({ line, id, rows }) => {
    if (rows.length === 0) throw new InputError('This id has no sentence below it.', line);
    if (rows[0].trim().includes('\t'))
      throw new InputError('Expected only a sentence below this id, but it has several cells.', line);
    const build = (): Block => {
      const cells = rows.slice(1).map(cellsOf);
      const sentence = table
        ? sentenceIn(table, id, line)
        : sentenceFitting(
            rows[0],
            cells.flatMap(({ answers }) => answers),
          );
      const pairs = cells.map(({ question, answers }) =>
        newPair(question, distinctAnswers(answers.map((answer) => placeText(sentence, answer, changes)))),
      );
      return newBlock(sentence, { id: id || undefined, batches: pairs.length > 0 ? [newBatch({ pairs })] : [] });
    };
    return { line, build };
  });
}

/** The validators' answers, as in the corpus, or the writer's where no validator gave one. */
function shownAnswers({ answers, judgements }: Pair, changes: Changes): Answer[] {
  const judged = judgements.flatMap((judgement) => judgement.answers);
  if (judged.length === 0) return answers;
  const unseen = answers.filter((own) => distinctAnswers([...judged, own]).at(-1) === own && !judged.includes(own));
  changes.note("Writers' answers that no validator gave, left out", unseen.length);
  return judged;
}

/** Plain words where they say enough, and otherwise with the marks and gaps of a `.qamr` file. */
function answerCell(sentence: Sentence, answer: Answer): string {
  if (!isPlaced(answer)) return tidySpaces(answer.source);
  const text = tokensText(sentence, answer.tokens);
  const isPlain = !text.includes(' ... ') && (answer.ambiguous || occurrences(sentence, text).length === 1);
  if (isPlain) return text;
  const { source } = answerAt(sentence, answer.tokens);
  // Where the sentence has a footnote that looks just like the mark, a zero tells them apart.
  return occurrences(sentence, source).length > 0 ? source.replace(/\[(?=\d+\]$)/, '[0') : source;
}

async function* writeReadable(blocks: Blocks, changes: Changes): AsyncIterable<string> {
  for await (const block of blocks) {
    const { id, sentence } = block;
    const rows = pairsOf(block).map((pair) => {
      const { question } = pair;
      const sources = shownAnswers(pair, changes).map((answer) => answerCell(sentence, answer));
      const fits = question.length < WIDTH || (question.length === WIDTH && question.endsWith('?'));
      return (fits ? question.padEnd(WIDTH) : question + LONG_QUESTION_END) + sources.join('\t');
    });
    yield `${[`#${id}`, sentence.text, ...rows].join('\n')}\n\n`;
  }
}

export const converter: Converter = {
  read: findReadable,
  recognises: ({ name, text }) => /\.tsv$/i.test(name) && /^\s*"?#\S/.test(text),
  write: writeReadable,
  lacks: [...TEAM, 'metadata', ...NOTES],
};
