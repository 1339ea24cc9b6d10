import { coverageOf } from '../analysis/coverage';
import { type Count, statisticsOf } from '../analysis/statistics';
import { mentionsOf } from '../analysis/survey';
import { lightsFor } from '../editing/uses';
import { indicesOf } from '../english/tokens';
import type { Document, Entry } from '../format/document';
import { isSheet } from '../format/model';
import { lineRange, type Range, spanRange, type WrittenBlock } from '../format/syntax';
import { induceGraph } from '../graph/induce';
import { edgesInOrder, figureOf } from '../graph/layout-figure';
import { type Pace, unpaced } from '../job';
import type { Charts, PanelChart, SentenceReply, SentenceView } from '../protocol/panel';
import type { Settings } from '../settings';

const MOST_FILE_BARS = 10;

async function sentenceCharts(block: WrittenBlock, firstLine: number): Promise<SentenceView['charts']> {
  const { pairs, externalQuestions, charts } = await statisticsOf([{ block }], {}, unpaced);
  const mentions = block.pairs.flatMap((pair) =>
    mentionsOf(block, pair).map((mention) => ({ ...mention, line: firstLine + pair.line })),
  );
  const barsOf = (chart: PanelChart): (Count & { lines: number[] })[] =>
    charts[chart].map((bar) => {
      const behind = mentions.filter((mention) => mention.chart === chart && mention.key === bar.key);
      return { ...bar, lines: [...new Set(behind.map(({ line }) => line))] };
    });
  return {
    pairs,
    externalQuestions,
    externalPhrases: barsOf('externalPhrases'),
    questionWords: barsOf('questionWords'),
  };
}

async function viewOf({ block, firstLine }: Entry, settings: Settings): Promise<SentenceView> {
  const inFile = ({ line, start, end }: Range): Range => ({ line: firstLine + line, start, end });
  const isBlind = isSheet(block);
  const shown = isBlind ? { ...block, batches: [], pairs: [] } : block;
  const graph = induceGraph(shown, settings.graphMethod);
  const figure = figureOf(block.sentence, graph);
  const { content, uncovered } = coverageOf(shown);
  const scores = new Map(graph.nodes.map(({ span, predicateScore }) => [span[0], predicateScore]));
  return {
    id: block.id,
    line: firstLine + (block.sentenceRange?.line ?? 0),
    isSheet: isBlind,
    figure,
    words: figure.words.map(({ span, isNode }) => ({
      range: inFile(spanRange(block, span)),
      token: indicesOf(span).findLast((token) => content.includes(token)) ?? span[0],
      predicateScore: scores.get(span[0]),
      isUncovered: !isBlind && !isNode && uncovered.includes(span[0]),
    })),
    edgePairs: edgesInOrder(graph).map(({ pairs }) => pairs),
    unplaced: graph.unplaced,
    pairs: shown.pairs.map((pair) => {
      const { answers, questions } = lightsFor(block, { pair });
      return {
        range: inFile(lineRange(block.lines, pair.line)),
        lastLine: firstLine + pair.lastLine,
        lights: { answers: answers.map(inFile), questions: questions.map(inFile) },
        text: block.lines[pair.line].trim(),
      };
    }),
    charts: await sentenceCharts(shown, firstLine),
  };
}

/** The block at a line or, where that holds only comments, the sentence below it or else above. */
export async function viewSentence(document: Document, line: number, settings: Settings): Promise<SentenceReply> {
  const index = document.indexAt(line);
  const { block } = document.entries[index];
  if (!block.sentenceRange && block.problems.length > 0) return { problem: block.problems[0].message };
  const entry = [index, index + 1, index - 1]
    .map((at) => document.entries[at] as Entry | undefined)
    .find((near) => near?.block.sentenceRange);
  return entry ? { view: await viewOf(entry, settings) } : {};
}

export async function chartFile(document: Document, pace: Pace): Promise<Charts> {
  // Typing goes on meanwhile, and changes the document's own list.
  const { pairs, externalQuestions, charts } = await statisticsOf([...document.entries], {}, pace);
  const [externalPhrases, questionWords] = [charts.externalPhrases, charts.questionWords].map((bars) =>
    bars.slice(0, MOST_FILE_BARS),
  );
  return { pairs, externalQuestions, externalPhrases, questionWords };
}
