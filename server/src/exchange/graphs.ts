import { GRAPH_FORMATS, type GraphFormat } from '../graph/formats';
import { induceGraph } from '../graph/induce';
import type { LayoutKind } from '../graph/layout-model';
import type { GraphMethod, SentenceGraph } from '../graph/model';
import { type JobResult, type Pace, type TextFile, uniqueIds } from '../job';
import type { Settings } from '../settings';
import { type BlockChoice, chosenBlocks } from './chosen-blocks';
import { printDot } from './dot';
import { NOT_IN_A_ROLE, printPenman } from './penman';
import { printTikz, TIKZ_HEADER } from './tikz';

export interface GraphExport extends BlockChoice {
  format: GraphFormat;
  /** The project's, if not given. */
  method?: GraphMethod;
  /** How an SVG is drawn. */
  layout?: LayoutKind;
  /** One file for each sentence. */
  split?: boolean;
}

function printJsonLine({ id, sentence, graph }: SentenceGraph): string {
  const tokens = sentence.tokens.map(({ text }) => text);
  const nodes = graph.nodes.map(({ span }) => span);
  const edges = graph.edges.map(({ from, to, label, pairs }) => ({ from, to, label, pairs }));
  return `${JSON.stringify({ id, tokens, root: graph.root, nodes, edges, unplaced: graph.unplaced })}\n`;
}

const PRINTERS: Record<GraphFormat, (graphs: SentenceGraph[], layout?: LayoutKind) => string | Promise<string>> = {
  jsonl: (graphs) => graphs.map(printJsonLine).join(''),
  dot: (graphs) => graphs.map(printDot).join('\n'),
  tikz: (graphs) => [TIKZ_HEADER, ...graphs.map(printTikz)].join('\n'),
  penman: (graphs) => graphs.map(printPenman).join('\n'),
  svg: async (graphs, layout) => (await import('../graph/svg')).graphsSvg(graphs, layout),
};

async function chosenGraphs(choice: BlockChoice, method: GraphMethod, pace: Pace): Promise<SentenceGraph[]> {
  const entries = await chosenBlocks(choice, pace);
  const graphs: SentenceGraph[] = [];
  for (const [at, { id, entry }] of entries.entries()) {
    graphs.push({ id, sentence: entry.block.sentence, graph: induceGraph(entry.block, method) });
    await pace(at, entries.length);
  }
  return graphs;
}

function lossesOf(graphs: readonly SentenceGraph[], format: GraphFormat): string[] {
  if (format !== 'penman') return [];
  const changed = graphs.flatMap(({ graph }) => graph.edges).filter(({ label }) => label?.match(NOT_IN_A_ROLE)).length;
  return changed > 0
    ? [`Questions that lost one of " ( ) / : ~ # \\, which a PENMAN role cannot hold: ${changed}.`]
    : [];
}

export async function exportGraphs(input: GraphExport, pace: Pace, settings: Settings): Promise<JobResult> {
  const { format, layout, method = settings.graphMethod } = input;
  const graphs = await chosenGraphs(input, method, pace);
  const messages = lossesOf(graphs, format);
  if (!input.split) return { output: await PRINTERS[format](graphs, layout), messages };
  // Some disks ignore letter case, so the names are made unique without it.
  const names = uniqueIds(graphs.map(({ id }) => ({ id: id.toLowerCase().replace(/[^\p{L}\p{N}-]+/gu, '_') })));
  const files: TextFile[] = [];
  for (const [at, graph] of graphs.entries()) {
    files.push({
      name: `${names[at]}.${GRAPH_FORMATS[format].extension}`,
      text: await PRINTERS[format]([graph], layout),
    });
  }
  return { files, messages };
}
