import type { Chart, Statistics } from '../analysis/statistics';
import { percent, ratio } from '../figures';
import type { BarChartProps } from './bar-chart';

// What the panel, the report and `qamr stats` say about a corpus, so that all three say the same.

export interface CorpusChart extends Pick<
  BarChartProps,
  'title' | 'summary' | 'bars' | 'total' | 'markedMeans' | 'empty'
> {
  chart: Chart;
}

/** The bars that a chart starts with. */
export const FIRST_BARS = 15;

/** Table 2's counts. */
export function corpusCounts(statistics: Statistics): { label: string; value: string; about: string }[] {
  const { sentences, tokens, pairs, validPairs, filteredPairs, writers, writersPerGroup } = statistics;
  const count = (label: string, value: number, about: string): { label: string; value: string; about: string } => ({
    label,
    value: value.toLocaleString('en', { maximumFractionDigits: 1 }),
    about,
  });
  return [
    count('Sentences', sentences, 'A sentence that is in several files under one id counts once'),
    count('Tokens', tokens, 'In those sentences'),
    count('Pairs', pairs, 'Questions, answered or not'),
    count('Valid', validPairs, 'Pairs that no validator called invalid or redundant'),
    count('Filtered', filteredPairs, 'Valid pairs that start with a question word'),
    ...(writers === 0
      ? []
      : [
          count('Writers', writers, 'People who have a batch'),
          count('Writers per group', writersPerGroup, 'The mean number of writers to a group of target words'),
        ]),
  ];
}

/** The field's terms that the charts use, for a reader of the report who did not annotate. */
export const CHART_TERMS = [
  { label: 'Question phrases', about: 'How questions open, such as "what kind" or "how many"' },
  { label: 'External phrases', about: 'Words of a question that are not in its sentence in any form' },
  { label: 'Word coverage', about: "The share of a sentence's content words that are in some question or answer" },
  { label: 'Phenomenon tags', about: 'Labels that annotators gave to pairs, such as CO for coreference' },
  { label: 'Bars', about: 'Each gives a count, then its share of all pairs, answers or sentences' },
];

export function corpusCharts(statistics: Statistics): CorpusChart[] {
  const { charts, pairs, sentences } = statistics;
  const distinct = statistics.distinctExternalPhrases.toLocaleString('en');
  return [
    {
      chart: 'questionWords',
      title: 'Question words',
      summary: 'The first in each question',
      bars: charts.questionWords,
      total: pairs,
    },
    {
      chart: 'questionPhrases',
      title: 'Question phrases',
      summary: `"what kind" and "what type" open ${percent(ratio(statistics.kindQuestions, pairs))} of questions`,
      bars: charts.questionPhrases,
      total: pairs,
    },
    {
      chart: 'externalPhrases',
      title: 'External phrases',
      summary: `${distinct} distinct, in ${percent(ratio(statistics.externalQuestions, pairs))} of questions`,
      bars: charts.externalPhrases.map(({ key, count, typesAnswer }) => ({ key, count, marked: typesAnswer })),
      total: pairs,
      markedMeans: 'mostly after what, which or how, where a word types the answer',
      empty: 'Every question keeps to the words of its sentence.',
    },
    {
      chart: 'pairsPerSentence',
      title: 'Pairs per sentence',
      summary: `Sentences by their pairs; the mean is ${(pairs / (sentences || 1)).toFixed(1)}`,
      bars: charts.pairsPerSentence,
      total: sentences,
    },
    {
      chart: 'answerLengths',
      title: 'Answer lengths',
      summary: `Answers by their tokens; the mean is ${statistics.meanAnswerTokens.toFixed(1)}`,
      bars: charts.answerLengths,
      total: charts.answerLengths.reduce((sum, { count }) => sum + count, 0),
    },
    {
      chart: 'coverage',
      title: 'Word coverage',
      summary: `Sentences by words covered; ${percent(ratio(statistics.coveredWords, statistics.contentWords))} in all`,
      bars: charts.coverage,
      total: sentences,
    },
    {
      chart: 'tags',
      title: 'Phenomenon tags',
      summary: 'Pairs by their tags',
      bars: charts.tags,
      total: pairs,
      empty: 'No pair has a ":tags" line.',
    },
  ];
}
