import { addCount, ratio, total } from '../figures';
import type { Block } from '../format/model';
import { noCounts, PAIR_CHARTS, type PairChart, type Selection, type Survey, surveyOf } from './survey';

export type SentenceChart = 'pairsPerSentence' | 'coverage';
export type Chart = PairChart | SentenceChart;

export interface Count {
  /** Names the bar, to people and to `examplesBehind`. */
  key: string;
  count: number;
  /** An external phrase that mostly comes directly after what, which or how. */
  typesAnswer?: boolean;
}

export interface Statistics {
  sentences: number;
  tokens: number;
  pairs: number;
  validPairs: number;
  filteredPairs: number;
  writers: number;
  /** Table 2's "annotators": the mean number of writers to a group of target words. */
  writersPerGroup: number;
  /** The questions that have an external phrase. */
  externalQuestions: number;
  distinctExternalPhrases: number;
  /** The questions that open with "what kind" or "what type", which section 3.2 finds too general. */
  kindQuestions: number;
  /** The distinct external phrases that ever type an answer. */
  typingPhrases: number;
  meanAnswerTokens: number;
  contentWords: number;
  coveredWords: number;
  /** Words and tags go from the most frequent down, and numbers from the least up. */
  charts: Record<Chart, Count[]>;
}

const MOST_BINS = 15;
const LONGEST_ANSWER_SHOWN = 10;

/** Names the bin of each whole number, so that `largest` needs no more than `MOST_BINS` of a round width. */
function binsUpTo(largest: number): (value: number) => string {
  let width = 1;
  for (let step = 0; largest >= width * MOST_BINS; step++) width *= step % 3 === 1 ? 2.5 : 2;
  return (value) => {
    const low = value - (value % width);
    return width === 1 ? String(low) : `${low}–${low + width - 1}`;
  };
}

export function answerLengthBin(key: string): string {
  return Number(key) < LONGEST_ANSWER_SHOWN ? key : `${LONGEST_ANSWER_SHOWN} or more`;
}

/** The bar of the coverage chart that a sentence counts towards, if any. */
export function coverageBin({ contentWords, uncovered }: Survey): string | undefined {
  if (contentWords === 0) return undefined;
  const low = 10 * Math.floor((10 * (contentWords - uncovered.length)) / contentWords);
  return low === 100 ? '100%' : `${low}–${low + 9}%`;
}

function byFrequency(counts: ReadonlyMap<string, number>): Count[] {
  return Array.from(counts, ([key, count]) => ({ key, count })).sort(
    (a, b) => b.count - a.count || (a.key < b.key ? -1 : 1),
  );
}

function histogram(counts: ReadonlyMap<string, number>): Count[] {
  return Array.from(counts, ([key, count]) => ({ key, count })).sort((a, b) => parseInt(a.key) - parseInt(b.key));
}

function binned<Key>(counts: ReadonlyMap<Key, number>, binOf: (key: Key) => string): Count[] {
  const bins = new Map<string, number>();
  for (const [key, count] of counts) addCount(bins, binOf(key), count);
  return histogram(bins);
}

/** Keeps only sums, so that a corpus of any size can pass through it. */
export async function statisticsOf(
  sentences: AsyncIterable<{ block: Block }> | Iterable<{ block: Block }>,
  selection: Selection,
): Promise<Statistics> {
  const counts = noCounts();
  const typingUses = new Map<string, number>();
  const coverage = new Map<string, number>();
  const sizes = new Map<number, number>();
  const writers = new Set<string>();
  const sums = {
    sentences: 0,
    tokens: 0,
    pairs: 0,
    validPairs: 0,
    filteredPairs: 0,
    externalQuestions: 0,
    contentWords: 0,
    coveredWords: 0,
  };
  let [groups, batches] = [0, 0];
  for await (const { block } of sentences) {
    const survey = surveyOf(block, selection);
    if (!survey) continue;
    for (const chart of PAIR_CHARTS) survey.counts[chart].forEach((count, key) => addCount(counts[chart], key, count));
    survey.typingUses.forEach((count, key) => addCount(typingUses, key, count));
    for (const { writer } of survey.work) writers.add(writer);
    batches += survey.work.length;
    groups += new Set(survey.work.map(({ group }) => group)).size;
    addCount(sizes, survey.pairs.length);
    const bin = coverageBin(survey);
    if (bin) addCount(coverage, bin);
    sums.sentences++;
    sums.tokens += block.sentence.tokens.length;
    sums.pairs += survey.pairs.length;
    sums.coveredWords += survey.contentWords - survey.uncovered.length;
    for (const key of ['validPairs', 'filteredPairs', 'externalQuestions', 'contentWords'] as const)
      sums[key] += survey[key];
  }

  const lengths = [...counts.answerLengths];
  return {
    ...sums,
    writers: writers.size,
    writersPerGroup: ratio(batches, groups),
    distinctExternalPhrases: counts.externalPhrases.size,
    kindQuestions: total(['what kind', 'what type'], (phrase) => counts.questionPhrases.get(phrase) ?? 0),
    typingPhrases: typingUses.size,
    meanAnswerTokens: ratio(
      total(lengths, ([length, count]) => Number(length) * count),
      total(lengths, ([, count]) => count),
    ),
    charts: {
      questionWords: byFrequency(counts.questionWords),
      questionPhrases: byFrequency(counts.questionPhrases),
      externalPhrases: byFrequency(counts.externalPhrases).map(({ key, count }) => ({
        key,
        count,
        typesAnswer: 2 * (typingUses.get(key) ?? 0) > count,
      })),
      answerLengths: binned(counts.answerLengths, answerLengthBin),
      tags: byFrequency(counts.tags),
      pairsPerSentence: binned(sizes, binsUpTo(Math.max(0, ...sizes.keys()))),
      coverage: histogram(coverage),
    },
  };
}
