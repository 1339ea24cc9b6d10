// Measures suggested pairs on the corpus's sentences that have no pairs, which no model was trained on, and prints a
// seeded sample to label. The argument picks one of the disjoint parts of those sentences, counting from 0.
import { checkBlock } from '../src/checks/index';
import { contentTokens, type Sentence, tokensText } from '../src/text/sentence';
import { sentenceOfPenn } from '../src/exchange/penn';
import { answerOf } from '../src/format/answers';
import { Document } from '../src/format/document';
import { newBatch, newBlock, newPair } from '../src/format/model';
import { printBlocks } from '../src/format/print';
import { DEFAULT_SETTINGS } from '../src/settings';
import { type SuggestedPair, suggestPairs } from '../src/suggest/pairs';
import { readData } from './files';
import { seededRandom, shuffled } from '../training/random';

const SENTENCES = 500;
const SAMPLE = 100;

function rowsOf(name: string): string[][] {
  return readData(name)
    .text.trim()
    .split('\n')
    .map((line) => line.split('\t'));
}

function drawsProblem(sentence: Sentence, { question, tokens }: SuggestedPair): boolean {
  const batches = [newBatch({ pairs: [newPair(question, [answerOf(sentence, tokens)])] })];
  const [{ block }] = new Document(printBlocks([newBlock(sentence, { batches })])).entries;
  return checkBlock(block, DEFAULT_SETTINGS).some(({ severity }) => severity === 'error' || severity === 'warning');
}

const part = Number(process.argv[2] ?? 0);
const random = seededRandom(1);
const seen = new Set(rowsOf('qamr/full.tsv').map(([id]) => id));
const unseen = shuffled(
  rowsOf('qamr/sentences.tsv').filter(([id]) => !seen.has(id)),
  random,
).slice(part * SENTENCES, (part + 1) * SENTENCES);

const offers = unseen.map(([, tokens]) => {
  const sentence = sentenceOfPenn(tokens.split(' '));
  const byWord = contentTokens(sentence).map((token) => suggestPairs(sentence, { token }, DEFAULT_SETTINGS));
  const pairs = [...new Map(byWord.flat().map((pair) => [pair.question, pair])).values()];
  return { sentence, byWord, pairs };
});

const words = offers.flatMap(({ byWord }) => byWord);
const answered = offers.filter(({ pairs }) => pairs.length > 0);
console.table({
  sentences: offers.length,
  'with a suggestion': answered.length,
  'content words': words.length,
  'words with a suggestion': words.filter((pairs) => pairs.length > 0).length,
  'distinct pairs': answered.flatMap(({ pairs }) => pairs).length,
  'drawing an error or warning': answered.flatMap(({ sentence, pairs }) =>
    pairs.filter((pair) => drawsProblem(sentence, pair)),
  ).length,
});

// One pair a sentence, from all that it offers and not only the first, so that the labels are independent.
answered.slice(0, SAMPLE).forEach(({ sentence, pairs }, at) => {
  const [{ question, tokens }] = shuffled(pairs, random);
  console.log(`\n${at + 1}. ${sentence.text}\n   ${question} - ${tokensText(sentence, tokens)}`);
});
