import { table } from '../analysis/compare/report';
import type { Statistics } from '../analysis/statistics';
import { percent, ratio } from '../figures';
import { corpusCharts, corpusCounts, FIRST_BARS } from './corpus-charts';

const BAR_WIDTH = 24;
const LABEL_WIDTH = 18;

/** The corpus view for a terminal. */
export function statisticsText(statistics: Statistics): string {
  const counts = corpusCounts(statistics).map(({ label, value }) => label.padEnd(LABEL_WIDTH + 2) + value.padStart(8));
  const charts = corpusCharts(statistics).flatMap(({ title, summary, bars: all, total = 0, markedMeans }) => {
    const bars = all.slice(0, FIRST_BARS);
    const longest = Math.max(...bars.map(({ count }) => count));
    const rows = bars.map(({ key, count, marked }) => {
      const label = key.replace(/\p{Cc}/gu, '\uFFFD').padEnd(LABEL_WIDTH);
      const bar = (marked ? '░' : '█').repeat(Math.ceil((BAR_WIDTH * count) / longest));
      return `  ${label}${count.toLocaleString('en').padStart(8)}${percent(ratio(count, total)).padStart(8)}  ${bar}`;
    });
    if (all.length > bars.length)
      rows.push(`  and ${(all.length - bars.length).toLocaleString('en')} more, which --json lists`);
    if (bars.some(({ marked }) => marked)) rows.push(`  ░ ${markedMeans}`);
    return bars.length > 0 ? ['', `${title}. ${summary}.`, ...rows] : [];
  });
  return `${[...counts, ...charts].join('\n')}\n`;
}

/** A row for each value of a metadata key. */
export function groupTable<Figures>(
  key: string,
  groups: readonly { value: string; figures: Figures }[],
  columns: Record<string, (figures: Figures) => string | number>,
): string {
  const rows = groups.map(({ value, figures }) => [
    value.replace(/\p{Cc}/gu, '\uFFFD') || '(none)',
    ...Object.values(columns).map((cellOf) => cellOf(figures).toLocaleString('en')),
  ]);
  return `${table([[key, ...Object.keys(columns)], ...rows]).join('\n')}\n`;
}

export const GROUP_COLUMNS: Record<string, (figures: Statistics) => string | number> = {
  Sentences: ({ sentences }) => sentences,
  Pairs: ({ pairs }) => pairs,
  Valid: ({ validPairs }) => validPairs,
  Filtered: ({ filteredPairs }) => filteredPairs,
  'Pairs per sentence': ({ pairs, sentences }) => ratio(pairs, sentences).toFixed(1),
  External: ({ externalQuestions, pairs }) => percent(ratio(externalQuestions, pairs)),
  Coverage: ({ coveredWords, contentWords }) => percent(ratio(coveredWords, contentWords)),
};

/** What `qamr stats --json` prints. Shares run from 0 to 1. */
export function statisticsJson(statistics: Statistics): object {
  const { sentences, tokens, pairs, validPairs, filteredPairs, writers, writersPerGroup, charts } = statistics;
  const { contentWords, coveredWords } = statistics;
  const bins = (counts: readonly { key: string; count: number }[]): object[] =>
    counts.map(({ key, count }) => ({ bin: key, count }));
  return {
    sentences,
    tokens,
    pairs,
    validPairs,
    filteredPairs,
    writers,
    writersPerGroup,
    questionWords: charts.questionWords.map(({ key, count }) => ({ word: key, count, share: ratio(count, pairs) })),
    questionPhrases: charts.questionPhrases.map(({ key, count }) => ({
      phrase: key,
      count,
      share: ratio(count, pairs),
    })),
    externalPhrases: {
      questionShare: ratio(statistics.externalQuestions, pairs),
      distinct: statistics.distinctExternalPhrases,
      uses: charts.externalPhrases.reduce((sum, { count }) => sum + count, 0),
      distinctTyping: statistics.typingPhrases,
      top: charts.externalPhrases.map(({ key, count, typesAnswer }) => ({ phrase: key, count, typesAnswer })),
    },
    pairsPerSentence: { mean: ratio(pairs, sentences), sentences: bins(charts.pairsPerSentence) },
    answerLengths: { mean: statistics.meanAnswerTokens, answers: bins(charts.answerLengths) },
    coverage: {
      contentWords,
      coveredWords,
      share: ratio(coveredWords, contentWords),
      sentences: bins(charts.coverage),
    },
    tags: charts.tags.map(({ key, count }) => ({ tag: key, count })),
  };
}
