import { Corpus } from '../corpus/corpus';
import { coverageOf } from '../corpus/coverage';
import { type Count, statisticsOf } from '../analysis/statistics';
import { barEntriesOf } from '../analysis/survey';
import { highlightsFor } from '../editing/uses';
import { indicesOf } from '../text/tokens';
import type { Document, Entry } from '../format/document';
import { isDraftLine } from '../format/draft-line';
import { withDrafts } from '../format/drafts';
import { isSheet } from '../format/model';
import { lineRange, type Range, spanRange, type WrittenBlock } from '../format/syntax';
import { graphToShow } from '../graph/induce/induce';
import { edgesInOrder, figureOf } from '../graph/layout/figure';
import type { Checkpoint } from '../job';
import type { LanguageModel } from '../language/model';
import type { Charts, PanelChart, SentenceReply, SentenceView } from './sentence-view-model';
import type { Settings } from '../settings';

const MOST_FILE_BARS = 10;

async function sentenceCharts(block: WrittenBlock, firstLine: number): Promise<SentenceView['charts']> {
  const { pairs, externalQuestions, charts } = await statisticsOf([{ block }], {});
  const mentions = block.pairs.flatMap((pair) =>
    barEntriesOf(block, pair).map((mention) => ({ ...mention, line: firstLine + pair.line })),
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

async function viewOf({ block, firstLine }: Entry, settings: Settings, model: LanguageModel): Promise<SentenceView> {
  const inFile = ({ line, start, end }: Range): Range => ({ line: firstLine + line, start, end });
  const isBlind = isSheet(block);
  const written = isBlind ? { ...block, batches: [], pairs: [] } : block;
  const shown = isBlind ? written : withDrafts(block);
  const graph = await graphToShow(shown, settings.graphMethod, model);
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
      const { answers, questions } = highlightsFor(shown, { pair });
      return {
        range: inFile(lineRange(block.lines, pair.line)),
        lastLine: firstLine + pair.lastLine,
        highlights: { answers: answers.map(inFile), questions: questions.map(inFile) },
        text: shown.lines[pair.line].trim(),
        isDraft: isDraftLine(block.lines[pair.line]),
      };
    }),
    charts: await sentenceCharts(written, firstLine),
  };
}

/** The block at a line or, where that holds only comments, the sentence below it or else above. */
export async function viewSentence(
  document: Document,
  line: number,
  settings: Settings,
  model: LanguageModel,
): Promise<SentenceReply> {
  const index = document.indexAt(line);
  const { block } = document.entries[index];
  if (!block.sentenceRange && block.problems.length > 0) return { problem: block.problems[0].message };
  const entry = [index, index + 1, index - 1]
    .map((at) => document.entries[at] as Entry | undefined)
    .find((near) => near?.block.sentenceRange);
  return entry ? { view: await viewOf(entry, settings, model) } : {};
}

export async function chartFile(document: Document, checkpoint: Checkpoint): Promise<Charts> {
  const corpus = await Corpus.read([{ name: '', document }], checkpoint, { lenient: true });
  const { pairs, externalQuestions, charts } = await statisticsOf(corpus.sentences(checkpoint), {});
  const [externalPhrases, questionWords] = [charts.externalPhrases, charts.questionWords].map((bars) =>
    bars.slice(0, MOST_FILE_BARS),
  );
  return { pairs, externalQuestions, externalPhrases, questionWords };
}
