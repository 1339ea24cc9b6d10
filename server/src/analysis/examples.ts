import { type Sentence, tokensText } from '../english/sentence';
import { spansOf, tokenize } from '../english/tokens';
import { answerTokens, type Block, isPlaced, type Pair } from '../format/model';
import type { Pace } from '../job';
import { answerLengthBin, type BlockSource, type Chart, sentenceBins, type SurveyedSentence } from './statistics';
import { type Mention, mentionsOf } from './survey';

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

export interface ExamplePair<Place> {
  place: Place;
  /** Its marks are the words that put it in the bar. */
  question: MarkedText;
  answer: string;
}

export interface Example<Place> {
  place: Place;
  id?: string;
  /** Its marks are the answers of `pairs` or, behind a bar of sentences, the words that no pair covers. */
  sentence: MarkedText;
  pairs: ExamplePair<Place>[];
}

export interface Examples<Place> {
  examples: Example<Place>[];
  /** The sentences behind the bar that `examples` leaves out. */
  moreSentences: number;
}

export interface ExampleQuery<Source, Place> extends BarName {
  /** The most sentences to give. */
  limit: number;
  /** Where a pair stands, or without one its sentence. */
  placeOf: (source: Source, pair?: Pair) => Place;
}

function markedSentence({ text, tokens }: Sentence, marked: readonly number[]): MarkedText {
  const spans = spansOf([...new Set(marked)].sort((a, b) => a - b));
  return { text, marks: spans.map(([start, end]) => [tokens[start].start, tokens[end - 1].end]) };
}

function examplePair<Place>(
  { sentence }: Block,
  pair: Pair,
  mentions: readonly Mention[],
  place: Place,
): ExamplePair<Place> {
  const words = tokenize(pair.question);
  const marks = mentions.flatMap(({ firstWord = 0, endWord = 0 }): MarkedText['marks'] =>
    endWord > firstWord ? [[words[firstWord].start, words[endWord - 1].end]] : [],
  );
  const answers = pair.answers.map((answer) =>
    isPlaced(answer) ? tokensText(sentence, answer.tokens) : answer.source,
  );
  return { place, question: { text: pair.question, marks }, answer: answers.join(' / ') };
}

export async function examplesBehind<Source extends BlockSource, Place>(
  sentences: readonly SurveyedSentence<Source>[],
  { chart, key, limit, placeOf }: ExampleQuery<Source, Place>,
  pace: Pace,
): Promise<Examples<Place>> {
  const ofSentences = chart === 'coverage' || chart === 'pairsPerSentence';
  const isBar = (counted: string): boolean => (chart === 'answerLengths' ? answerLengthBin(counted) : counted) === key;
  const bins = sentenceBins(sentences);
  const behind = sentences.filter((sentence) =>
    ofSentences
      ? bins[chart](sentence) === key
      : sentence.parts.some(({ survey: { counts } }) =>
          chart === 'answerLengths' ? [...counts[chart].keys()].some(isBar) : counts[chart].has(key),
        ),
  );
  const examples: Example<Place>[] = [];
  for (const { parts, uncovered } of behind.slice(0, limit)) {
    await pace(examples.length, limit);
    const answered: number[] = [];
    const pairs = parts.flatMap(({ source, survey }) =>
      survey.pairs.flatMap((pair) => {
        const mentions = ofSentences
          ? []
          : mentionsOf(source.block, pair).filter((one) => one.chart === chart && isBar(one.key));
        if (!ofSentences && mentions.length === 0) return [];
        answered.push(...answerTokens(pair));
        return examplePair(source.block, pair, mentions, placeOf(source, pair));
      }),
    );
    const [{ source }] = parts;
    const sentence = markedSentence(source.block.sentence, ofSentences ? uncovered : answered);
    examples.push({ place: placeOf(source), id: source.block.id, sentence, pairs });
  }
  return { examples, moreSentences: behind.length - examples.length };
}
