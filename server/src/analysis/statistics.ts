import { ratio, total } from '../figures';
import { type Block, isSheet, pairsOf } from '../format/model';
import type { Pace } from '../job';
import { addCount, noCounts, PAIR_CHARTS, type PairChart, type Selection, type Survey, surveyOf } from './survey';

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

/** Anything that leads to a block. An Entry parses its block only when it is reached. */
export interface BlockSource {
  readonly block: Block;
}

/** A sentence and the blocks that annotate it: several, where writers have a task file each. */
export interface SurveyedSentence<Source> {
  parts: { source: Source; survey: Survey }[];
  pairs: number;
  contentWords: number;
  uncovered: number[];
}

/** Whether `block` has every named writer's question that `other` has, and no fewer judgements. */
function supersedes(block: Block, other: Block): boolean {
  const questions = ({ batches }: Block): string[] =>
    batches.flatMap(({ writer, pairs }) => pairs.map(({ question }) => `${writer}\n${question}`));
  const judgements = (own: Block): number => total(pairsOf(own), (pair) => pair.judgements.length);
  const hasBatch = (writer?: string): boolean => block.batches.some((batch) => batch.writer === writer);
  if (!other.batches.every(({ writer }) => writer !== undefined && hasBatch(writer))) return false;
  const held = new Set(questions(block));
  return judgements(block) >= judgements(other) && questions(other).every((question) => held.has(question));
}

/** A task file adds nothing to the corpus that it was merged into, so its pairs do not count again. */
export async function surveySentences<Source extends BlockSource>(
  sources: readonly Source[],
  selection: Selection,
  pace: Pace,
): Promise<SurveyedSentence<Source>[]> {
  const partsOfSentence = new Map<string | number, SurveyedSentence<Source>['parts']>();
  for (const [done, source] of sources.entries()) {
    const pause = pace(done, sources.length);
    if (pause) await pause;
    const { block } = source;
    const survey = surveyOf(block, selection);
    if (!survey) continue;
    const key = block.id === undefined ? done : `${block.id}\n${block.sentence.text}`;
    const parts = partsOfSentence.get(key) ?? [];
    if (parts.some((part) => supersedes(part.source.block, block))) continue;
    partsOfSentence.set(key, [...parts.filter((part) => !supersedes(block, part.source.block)), { source, survey }]);
  }
  return Array.from(partsOfSentence.values(), (parts) => {
    const { contentWords, uncovered } = parts[0].survey;
    return {
      parts,
      pairs: total(parts, ({ survey }) => survey.pairs.length),
      contentWords,
      uncovered: uncovered.filter((token) => parts.every(({ survey }) => survey.uncovered.includes(token))),
    };
  });
}

/** Validation sheets repeat other people's questions, so they count only where there is nothing else. */
export function withoutSheets<Source extends BlockSource>(sources: readonly Source[]): readonly Source[] {
  const written = sources.filter(({ block }) => !isSheet(block) || block.batches.some(({ sheetKey }) => !sheetKey));
  return written.length > 0 ? written : sources;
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

/** For each chart of sentences, the bar that a sentence counts towards, if any. */
export function sentenceBins(
  sentences: readonly SurveyedSentence<unknown>[],
): Record<SentenceChart, (sentence: SurveyedSentence<unknown>) => string | undefined> {
  const pairsBin = binsUpTo(sentences.reduce((most, { pairs }) => Math.max(most, pairs), 0));
  return {
    pairsPerSentence: ({ pairs }) => pairsBin(pairs),
    coverage: ({ contentWords, uncovered }) => {
      if (contentWords === 0) return undefined;
      const low = 10 * Math.floor((10 * (contentWords - uncovered.length)) / contentWords);
      return low === 100 ? '100%' : `${low}–${low + 9}%`;
    },
  };
}

function byFrequency(counts: ReadonlyMap<string, number>): Count[] {
  return Array.from(counts, ([key, count]) => ({ key, count })).sort(
    (a, b) => b.count - a.count || (a.key < b.key ? -1 : 1),
  );
}

function histogram(counts: ReadonlyMap<string, number>): Count[] {
  return Array.from(counts, ([key, count]) => ({ key, count })).sort((a, b) => parseInt(a.key) - parseInt(b.key));
}

export async function statisticsOf(
  sources: readonly BlockSource[],
  selection: Selection,
  pace: Pace,
): Promise<Statistics> {
  const sentences = await surveySentences(sources, selection, (done, all) => pace(done, all * 1.1));
  const counts = noCounts();
  const typingUses = new Map<string, number>();
  const writers = new Set<string>();
  let [groups, batches] = [0, 0];
  for (const [done, { parts }] of sentences.entries()) {
    const pause = pace(10 * sentences.length + done, 11 * sentences.length);
    if (pause) await pause;
    const ownGroups = new Set<string>();
    for (const { survey } of parts) {
      for (const chart of PAIR_CHARTS)
        survey.counts[chart].forEach((count, key) => addCount(counts[chart], key, count));
      survey.typingUses.forEach((count, key) => addCount(typingUses, key, count));
      for (const { writer, group } of survey.work) {
        writers.add(writer);
        ownGroups.add(group);
      }
      batches += survey.work.length;
    }
    groups += ownGroups.size;
  }

  const surveys = sentences.flatMap(({ parts }) => parts.map(({ survey }) => survey));
  const lengths = [...counts.answerLengths];
  const lengthBins = new Map<string, number>();
  for (const [key, count] of lengths) addCount(lengthBins, answerLengthBin(key), count);
  const bins = sentenceBins(sentences);
  const sentenceChart = (chart: SentenceChart): Count[] => {
    const binned = new Map<string, number>();
    for (const key of sentences.map(bins[chart])) if (key !== undefined) addCount(binned, key);
    return histogram(binned);
  };
  return {
    sentences: sentences.length,
    tokens: total(sentences, ({ parts }) => parts[0].source.block.sentence.tokens.length),
    pairs: total(sentences, ({ pairs }) => pairs),
    validPairs: total(surveys, ({ validPairs }) => validPairs),
    filteredPairs: total(surveys, ({ filteredPairs }) => filteredPairs),
    writers: writers.size,
    writersPerGroup: ratio(batches, groups),
    externalQuestions: total(surveys, ({ externalQuestions }) => externalQuestions),
    distinctExternalPhrases: counts.externalPhrases.size,
    kindQuestions: total(['what kind', 'what type'], (phrase) => counts.questionPhrases.get(phrase) ?? 0),
    typingPhrases: typingUses.size,
    meanAnswerTokens: ratio(
      total(lengths, ([length, count]) => Number(length) * count),
      total(lengths, ([, count]) => count),
    ),
    contentWords: total(sentences, ({ contentWords }) => contentWords),
    coveredWords: total(sentences, ({ contentWords, uncovered }) => contentWords - uncovered.length),
    charts: {
      questionWords: byFrequency(counts.questionWords),
      questionPhrases: byFrequency(counts.questionPhrases),
      externalPhrases: byFrequency(counts.externalPhrases).map(({ key, count }) => ({
        key,
        count,
        typesAnswer: 2 * (typingUses.get(key) ?? 0) > count,
      })),
      answerLengths: histogram(lengthBins),
      tags: byFrequency(counts.tags),
      pairsPerSentence: sentenceChart('pairsPerSentence'),
      coverage: sentenceChart('coverage'),
    },
  };
}

/** Everyone who has a batch, in the order of a dictionary, with numbers in theirs. */
export function writersOf(sources: readonly BlockSource[]): string[] {
  const writers = new Set<string>();
  for (const { block } of sources)
    for (const { writer } of block.batches) if (writer !== undefined) writers.add(writer);
  return [...writers].sort(new Intl.Collator('en', { numeric: true }).compare);
}
