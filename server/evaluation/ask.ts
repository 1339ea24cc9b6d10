// Scores `qamr ask` on the TREC questions, beside the two methods of Kaisser's slides. Nothing is trained here.
import { parseSentence } from '../src/language/model';
import { type Sentence, sentenceOf, spanText } from '../src/text/sentence';
import { headOf } from '../src/language/tree';
import { wordsOf } from '../src/text/words';
import { csvRows } from '../src/exchange/csv-rows';
import { noCheckpoint } from '../src/job';
import { DEFAULT_SETTINGS } from '../src/settings';
import { rankerFor } from '../src/suggest/answers/answers';
import { ask, sourcesOf } from '../src/service/ask';
import { type Clues, cluesOf, focusWord } from '../src/suggest/clues';
import { SENTENCES_READ } from '../src/suggest/answers/corpus-answers';
import { pathsOf } from '../src/suggest/rules/paths';
import { rankSpans } from '../src/suggest/ranker';
import { indexSentences, type Search } from '../src/suggest/retrieval';
import { applyRules, confidenceOf, framesOf } from '../src/suggest/rules/rules';
import { readData } from './files';
import { normalWords } from './squad';

const MOST_EXTRA_WORDS = 4;

function isRight(guess: string | undefined, golds: readonly string[]): boolean {
  const words = normalWords(guess ?? '');
  return golds
    .map(normalWords)
    .some(
      (gold) =>
        gold.length > 0 && gold.every((word) => words.includes(word)) && words.length <= gold.length + MOST_EXTRA_WORDS,
    );
}

/** A method's weight for each token of a candidate sentence. */
type Method = (clues: Clues, question: string) => number[];

const wholeRules: Method = ({ sentence, reading }) =>
  framesOf(reading)
    .slice(0, 1)
    .flatMap((frame) => applyRules(rankerFor(DEFAULT_SETTINGS).rules, sentence, frame).map(confidenceOf));

/** The slides' baseline: the paths that lead to the question word in the question's own parse. */
const questionPaths: Method = ({ sentence, parse, reading, anchors }, question) => {
  const asked = sentenceOf(question);
  if (reading.wh < 0 || anchors.length === 0 || asked.words.length !== reading.words.length) return [];
  const own = parseSentence(asked);
  const gap = headOf(
    own,
    [reading.wh, focusWord(reading, parse.tags)].filter((word) => word >= 0),
  );
  const wanted = reading.constituents.map(({ word }) => pathsOf(asked.words, own).from(word)[gap].hash);
  return sentence.words.map((_, token) => Number(anchors.every(({ paths }, at) => paths[token].hash === wanted[at])));
};

/** The node with the most weight, scaled by its sentence's relevance. The ranker only sets the span around it. */
function answerBy(method: Method, search: Search, question: string): string | undefined {
  let best: { weight: number; sentence: Sentence; node: number } | undefined;
  for (const { sentence, relevance } of search(wordsOf(question), 'OR').slice(0, SENTENCES_READ)) {
    method(cluesOf(sentence, question), question).forEach((weight, node) => {
      if (weight * relevance > (best?.weight ?? 0)) best = { weight: weight * relevance, sentence, node };
    });
  }
  if (!best) return undefined;
  const { sentence, node } = best;
  const only = sentence.words.map((_, token) => Number(token === node));
  return spanText(sentence, rankSpans(rankerFor(DEFAULT_SETTINGS), cluesOf(sentence, question), only)[0].span);
}

async function evaluate(split: string): Promise<void> {
  const golds = new Map<string, string[]>();
  for (const { cells } of csvRows(readData(`trec/${split}.qasp.csv`).text)) {
    golds.set(cells[2].trim(), [...(golds.get(cells[2].trim()) ?? []), cells[4]]);
  }
  const questions = [...golds.keys()];
  const corpus = [readData(`trec/${split}.sentences.txt`)];
  const search = await indexSentences([...(await sourcesOf(corpus, noCheckpoint)).keys()], noCheckpoint);
  const asked = await ask({ questions, corpus, top: 1 }, noCheckpoint, DEFAULT_SETTINGS);
  const ruled = questions.map((question) => answerBy(wholeRules, search, question));
  const baseline = questions.map((question) => answerBy(questionPaths, search, question));
  const row = (guesses: (string | undefined)[], fired: (string | undefined)[]): object => {
    const right = questions.map((question, at) => isRight(guesses[at], golds.get(question) ?? []));
    const share = (some: boolean[]): string =>
      `${(some.filter(Boolean).length / some.length).toFixed(3)} of ${some.length}`;
    return { overall: share(right), 'where a rule exists': share(right.filter((_, at) => fired[at] !== undefined)) };
  };
  const ours = asked.map(({ answers }) => answers.at(0)?.text);
  console.table({
    'qamr ask': row(ours, ruled),
    'whole rules alone': row(ruled, ruled),
    baseline: row(baseline, baseline),
  });
}

void evaluate(process.argv.at(2) ?? 'dev');
