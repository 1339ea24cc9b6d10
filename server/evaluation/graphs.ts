// Scores both methods' graphs against the gold arcs, and describes their shape.
// Usage: QAMR_DATA=… npx tsx server/training/evaluate-graphs.ts [development]
// The refined method's constants are chosen by these scores. The argument keeps to every other sentence.
import { indicesOf, overlap } from '../src/text/tokens';
import { readArcs } from '../src/exchange/qasrl';
import { readTsv } from '../src/exchange/tsv';
import { percent } from '../src/figures';
import { answerTokens, type Block, isAccepted, pairsOf } from '../src/format/model';
import { induceGraph } from '../src/graph/induce/induce';
import { type Graph, type GraphEdge, GRAPH_METHODS, type GraphMethod } from '../src/graph/model';
import { readData } from './files';
import { spanCounts } from './span-score';

const GOLD = ['qasrl-gs', 'qasrl-bank', 'qanom'].map((name) => {
  const sentences = readArcs(readData(`gold/${name}.jsonl`).text);
  return { name, arcs: new Map(sentences.map(({ id, arcs }) => [id, arcs])) };
});

/** As an expert's file is: the first writer of each group of target words, and no validators. */
function withOneWriter(block: Block): Block {
  const groups = block.batches.map(({ targets }) => targets.map(({ tokens }) => tokens).join(' '));
  const batches = block.batches
    .filter((_, at) => groups.indexOf(groups[at]) === at)
    .map((batch) => ({ ...batch, pairs: batch.pairs.map((pair) => ({ ...pair, judgements: [] })) }));
  return { ...block, batches };
}

const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);

function spanScores(blocks: readonly Block[], method: GraphMethod): Record<string, string> {
  const scores = GOLD.map(({ name, arcs }) => {
    const counts = blocks.map((block) => spanCounts(induceGraph(block, method).edges, arcs.get(block.id) ?? []));
    const f1 = (2 * sum(counts.map(({ matched }) => matched))) / sum(counts.map((count) => count.arcs + count.edges));
    return [name, percent(f1)] as const;
  });
  return Object.fromEntries(scores);
}

function isConnected({ nodes, edges }: Graph): boolean {
  const reached = new Set(nodes.slice(0, 1).map(({ span }) => span[0]));
  for (const start of reached) {
    for (const { from, to } of edges) if (from[0] === start || to[0] === start) reached.add(from[0]).add(to[0]);
  }
  return reached.size === nodes.length;
}

/** The edges that are lost when a block's last accepted pair is added. A node may split, so overlap is enough. */
function edgesMoved(block: Block, method: GraphMethod): number {
  const last = pairsOf(block).findLast(isAccepted);
  const batches = block.batches.map((batch) => ({ ...batch, pairs: batch.pairs.filter((pair) => pair !== last) }));
  const meet = (a: GraphEdge['to'], b: GraphEdge['to']): boolean => a[0] < b[1] && b[0] < a[1];
  const after = induceGraph(block, method).edges;
  return induceGraph({ ...block, batches }, method).edges.filter(
    ({ from, to }) => !after.some((edge) => meet(edge.from, from) && meet(edge.to, to)),
  ).length;
}

/** The labelled edges with no end in the answer that the label's writer gave. */
function edgesOffAnswer(block: Block, method: GraphMethod): number {
  const pairs = pairsOf(block);
  return induceGraph(block, method).edges.filter(({ from, to, label, pairs: [labelling] }) => {
    return label !== null && !overlap([from, to].flatMap(indicesOf), answerTokens(pairs[labelling]));
  }).length;
}

function shapeOf(blocks: readonly Block[], method: GraphMethod): Record<string, string> {
  const graphs = blocks.map((block) => induceGraph(block, method));
  const edges = graphs.flatMap((graph) => graph.edges);
  const placed = sum(graphs.map((graph) => new Set(graph.edges.flatMap(({ pairs }) => pairs)).size));
  return {
    'pairs placed': percent(placed / (placed + sum(graphs.map(({ unplaced }) => unplaced.length)))),
    'off the answer': String(sum(blocks.map((block) => edgesOffAnswer(block, method)))),
    labelled: percent(edges.filter(({ label }) => label !== null).length / edges.length),
    connected: percent(graphs.filter(isConnected).length / graphs.length),
    'moved by a pair': percent(sum(blocks.map((block) => edgesMoved(block, method))) / edges.length),
  };
}

const corpus = readTsv(readData('qamr/full.tsv'), readData('qamr/sentences.tsv'));
const table: Record<string, Record<string, string>> = {};
const filtered = readTsv(readData('qamr/filtered.tsv'), readData('qamr/sentences.tsv'));
const corpora = { 'all writers': corpus, filtered, 'one writer': corpus.map(withOneWriter) };
for (const [writers, blocks] of Object.entries(corpora)) {
  const halves = {
    development: blocks.filter((_, at) => at % 2 === 0),
    'other half': blocks.filter((_, at) => at % 2 === 1),
    all: blocks,
  };
  for (const method of GRAPH_METHODS) {
    for (const [half, chosen] of Object.entries(halves).filter(([name]) => name === (process.argv[2] ?? name))) {
      table[`${method}, ${writers}, ${half}`] = { ...spanScores(chosen, method), ...shapeOf(chosen, method) };
    }
  }
}
console.table(table);
