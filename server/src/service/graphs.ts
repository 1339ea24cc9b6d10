import { GRAPH_FORMATS, type GraphFormat } from '../graph/formats';
import { induceGraph } from '../graph/induce/induce';
import type { LayoutKind } from '../graph/layout/model';
import type { Span } from '../text/tokens';
import type { Graph, GraphMethod, SentenceGraph } from '../graph/model';
import { refuseFaulty } from '../corpus/files';
import { InputError } from '../format/input-error';
import { collect, type FileInput, type JobResult, mapAhead, type TextFile, uniqueIds } from '../job';
import type { JobContext } from './context';
import { printDot } from '../graph/render/dot';
import { NOT_IN_A_ROLE, printPenman } from '../graph/render/penman';
import { printTikz, TIKZ_HEADER } from '../graph/render/tikz';

export interface GraphExport {
  files: FileInput[];
  /** Only the sentences with these ids. */
  ids?: string[];
  /** Only the sentence whose block holds this line of the one file, from 0. */
  line?: number;
  format: GraphFormat;
  /** The project's, if not given. */
  method?: GraphMethod;
  /** How an SVG is drawn. */
  layout?: LayoutKind;
  /** One file for each sentence. */
  split?: boolean;
}

/** A line of `graph --format jsonl`. Spans are `[start, end)` in `tokens`. */
export interface GraphRecord extends Pick<Graph, 'root' | 'edges' | 'unplaced'> {
  id: string;
  tokens: string[];
  nodes: Span[];
}

function printJsonLine({ id, sentence, graph }: SentenceGraph): string {
  const tokens = sentence.tokens.map(({ text }) => text);
  const nodes = graph.nodes.map(({ span }) => span);
  const edges = graph.edges.map(({ from, to, label, pairs }) => ({ from, to, label, pairs }));
  return `${JSON.stringify({ id, tokens, root: graph.root, nodes, edges, unplaced: graph.unplaced } satisfies GraphRecord)}\n`;
}

const PRINTERS: Record<GraphFormat, (graphs: SentenceGraph[], layout?: LayoutKind) => string | Promise<string>> = {
  jsonl: (graphs) => graphs.map(printJsonLine).join(''),
  dot: (graphs) => graphs.map(printDot).join('\n'),
  tikz: (graphs) => [TIKZ_HEADER, ...graphs.map(printTikz)].join('\n'),
  penman: (graphs) => graphs.map(printPenman).join('\n'),
  svg: async (graphs, layout) => (await import('../graph/render/svg')).graphsSvg(graphs, layout),
};

/** Only the chosen sentences need to be readable. */
async function chosenGraphs({ files, ids, line, method }: GraphExport, context: JobContext): Promise<SentenceGraph[]> {
  const corpus = await context.corpus(files, { lenient: ids !== undefined || line !== undefined });
  const unknown = ids?.find((id) => !corpus.ids.includes(id));
  const [{ name, copies, strayBlocks }] = corpus.files;
  const atLine = line === undefined ? undefined : (copies.findLast((copy) => copy.line <= line) ?? copies.at(0));
  // What was asked for may be in a block that could not be read.
  for (const stray of strayBlocks) {
    const holdsLine =
      line !== undefined && stray.line <= line && (!atLine || atLine.line < stray.line || line < atLine.line);
    if (unknown !== undefined || holdsLine) refuseFaulty(stray.block, stray);
  }
  if (unknown !== undefined)
    throw new InputError(`No sentence has the id "${unknown}".`, undefined, corpus.files.length > 1 ? undefined : name);
  const sentences = corpus.sentences(context.checkpoint, {
    strict: true,
    only: (id, own) => (!ids || ids.includes(id)) && (!atLine || own.includes(atLine)),
  });
  return collect(
    mapAhead(sentences, async ({ id, block }) => ({
      id,
      sentence: block.sentence,
      graph: await induceGraph(block, method ?? context.settings.graphMethod, context.model),
    })),
  );
}

function lossesOf(graphs: readonly SentenceGraph[], format: GraphFormat): string[] {
  if (format !== 'penman') return [];
  const changed = graphs.flatMap(({ graph }) => graph.edges).filter(({ label }) => label?.match(NOT_IN_A_ROLE)).length;
  return changed > 0
    ? [`Questions that lost one of " ( ) / : ~ # \\, which a PENMAN role cannot hold: ${changed}.`]
    : [];
}

export async function exportGraphs(input: GraphExport, context: JobContext): Promise<JobResult> {
  const { format, layout } = input;
  const graphs = await chosenGraphs(input, context);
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
