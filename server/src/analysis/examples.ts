import { type Sentence, tokensText } from '../text/sentence';
import { spansOf, tokenize } from '../text/tokens';
import { answerTokens, type Block, isPlaced, type Pair } from '../format/model';
import { type CorpusSentence, lineOfPair } from '../corpus/corpus';
import type { FileLine } from '../corpus/files';
import { answerLengthBin, type Chart, coverageBin } from './statistics';
import { type BarEntry, barEntriesOf, type Selection, type Survey, surveyOf } from './survey';

// The questions behind a bar, in context.

export interface BarName {
  chart: Chart;
  key: string;
}

/** Text with some stretches of it picked out, as UTF-16 offsets in order. */
export interface MarkedText {
  text: string;
  marks: [start: number, end: number][];
}

export interface ExamplePair {
  place: FileLine;
  /** Its marks are the words that put it in the bar. */
  question: MarkedText;
  answer: string;
}

export interface Example {
  place: FileLine;
  id?: string;
  /** Its marks are the answers of `pairs` or, behind a bar of sentences, the words that no pair covers. */
  sentence: MarkedText;
  pairs: ExamplePair[];
}

export interface Examples {
  examples: Example[];
  /** The sentences behind the bar that `examples` leaves out. */
  moreSentences: number;
}

function markedSentence({ text, tokens }: Sentence, marked: readonly number[]): MarkedText {
  const spans = spansOf([...new Set(marked)].sort((a, b) => a - b));
  return { text, marks: spans.map(([start, end]) => [tokens[start].start, tokens[end - 1].end]) };
}

function examplePair({ sentence }: Block, pair: Pair, entries: readonly BarEntry[], place: FileLine): ExamplePair {
  const words = tokenize(pair.question);
  const marks = entries.flatMap(({ firstWord = 0, endWord = 0 }): MarkedText['marks'] =>
    endWord > firstWord ? [[words[firstWord].start, words[endWord - 1].end]] : [],
  );
  const answers = pair.answers.map((answer) =>
    isPlaced(answer) ? tokensText(sentence, answer.tokens) : answer.source,
  );
  return { place, question: { text: pair.question, marks }, answer: answers.join(' / ') };
}

function isBehind({ chart, key }: BarName, survey: Survey): boolean {
  if (chart === 'coverage') return coverageBin(survey) === key;
  if (chart === 'answerLengths')
    return [...survey.counts[chart].keys()].some((length) => answerLengthBin(length) === key);
  if (chart !== 'pairsPerSentence') return survey.counts[chart].has(key);
  const [low, high = low] = key.split('–').map(Number);
  return low <= survey.pairs.length && survey.pairs.length <= high;
}

function exampleOf(sentence: CorpusSentence, survey: Survey, { chart, key }: BarName): Example {
  const { block } = sentence;
  const ofSentences = chart === 'coverage' || chart === 'pairsPerSentence';
  const isBar = (counted: string): boolean => (chart === 'answerLengths' ? answerLengthBin(counted) : counted) === key;
  const answered: number[] = [];
  const pairs = survey.pairs.flatMap((pair) => {
    const entries = ofSentences ? [] : barEntriesOf(block, pair).filter((one) => one.chart === chart && isBar(one.key));
    if (!ofSentences && entries.length === 0) return [];
    answered.push(...answerTokens(pair));
    return examplePair(block, pair, entries, lineOfPair(sentence, pair));
  });
  return {
    place: sentence.at,
    id: block.id,
    sentence: markedSentence(block.sentence, ofSentences ? survey.uncovered : answered),
    pairs,
  };
}

/** For each bar, up to `limit` of the sentences behind it, from one pass over the corpus. */
export async function examplesBehind(
  sentences: AsyncIterable<CorpusSentence>,
  selection: Selection,
  bars: readonly BarName[],
  limit: number,
): Promise<Examples[]> {
  const found = bars.map((): Examples => ({ examples: [], moreSentences: 0 }));
  for await (const sentence of sentences) {
    const survey = surveyOf(sentence.block, selection);
    bars.forEach((bar, at) => {
      if (!survey || !isBehind(bar, survey)) return;
      if (found[at].examples.length < limit) found[at].examples.push(exampleOf(sentence, survey, bar));
      else found[at].moreSentences++;
    });
  }
  return found;
}
