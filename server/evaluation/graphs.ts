// Scores both methods' graphs against the gold arcs, and describes their shape. docs/evaluation.md has the figures.
import { isChallenged } from '../src/corpus/status';
import { readArcs } from '../src/exchange/qasrl';
import type { Arc } from '../src/exchange/srl';
import { total } from '../src/figures';
import { answerTokens, type Block, pairsOf } from '../src/format/model';
import { induceGraph } from '../src/graph/induce/induce';
import { type Graph, GRAPH_METHODS, type GraphMethod } from '../src/graph/model';
import { collect, mapAhead } from '../src/job';
import { indicesOf, overlap, type Span } from '../src/text/tokens';
import { articleOf, type Figures, model, percentOf, readData, readSplit } from './files';
import { spanCounts } from './span-score';

const GOLD_FILES = { GS: 'qasrl-gs', Bank: 'qasrl-bank', QANom: 'qanom' };

/** Each sentence's arcs, by its id. */
type Gold = Map<string | undefined, Arc[]>;

interface Induced {
  block: Block;
  graph: Graph;
  /** The graph without the block's last unchallenged pair. */
  earlier: Graph;
}

/** The refined method's constants were chosen on the articles with an even number. */
function wasTunedOn(block: Block): boolean {
  return /[02468]$/.test(articleOf(block));
}

/** As an expert's file is: the first writer of each group of target words, and no validators. */
function withOneWriter(block: Block): Block {
  const groups = block.batches.map(({ targets }) => targets.map(({ tokens }) => tokens).join(' '));
  const batches = block.batches
    .filter((_, at) => groups.indexOf(groups[at]) === at)
    .map((batch) => ({ ...batch, pairs: batch.pairs.map((pair) => ({ ...pair, judgements: [] })) }));
  return { ...block, batches };
}

async function induced(block: Block, method: GraphMethod): Promise<Induced> {
  const last = pairsOf(block).findLast((pair) => !isChallenged(pair));
  const batches = block.batches.map((batch) => ({ ...batch, pairs: batch.pairs.filter((pair) => pair !== last) }));
  const graph = await induceGraph(block, method, model);
  return { block, graph, earlier: await induceGraph({ ...block, batches }, method, model) };
}

function f1(sentences: readonly Induced[], gold: Gold): number {
  const counts = sentences.map(({ block, graph }) => spanCounts(graph.edges, gold.get(block.id) ?? []));
  return (200 * total(counts, ({ matched }) => matched)) / total(counts, ({ arcs, edges }) => arcs + edges);
}

function isConnected({ nodes, edges }: Graph): boolean {
  const reached = new Set(nodes.slice(0, 1).map(({ span }) => span[0]));
  for (const start of reached) {
    for (const { from, to } of edges) if (from[0] === start || to[0] === start) reached.add(from[0]).add(to[0]);
  }
  return reached.size === nodes.length;
}

/** For each edge, whether one more pair takes it away. A node may split, so overlap is enough to keep it. */
function edgesLost({ graph, earlier }: Induced): boolean[] {
  const meet = (a: Span, b: Span): boolean => a[0] < b[1] && b[0] < a[1];
  return earlier.edges.map(({ from, to }) => !graph.edges.some((edge) => meet(edge.from, from) && meet(edge.to, to)));
}

/** The labelled edges with no end in the answer that the label's writer gave. */
function edgesOffAnswer({ block, graph }: Induced): number {
  const pairs = pairsOf(block);
  return graph.edges.filter(
    ({ from, to, label, pairs: [labelling] }) =>
      label !== null && !overlap([from, to].flatMap(indicesOf), answerTokens(pairs[labelling])),
  ).length;
}

function shapeOf(sentences: readonly Induced[]): Figures {
  const graphs = sentences.map(({ graph }) => graph);
  const placed = total(graphs, ({ edges }) => new Set(edges.flatMap(({ pairs }) => pairs)).size);
  return {
    'pairs on an edge': (100 * placed) / (placed + total(graphs, ({ unplaced }) => unplaced.length)),
    'edges that miss their answer': total(sentences, edgesOffAnswer),
    'edges labelled': percentOf(graphs.flatMap(({ edges }) => edges.map(({ label }) => label !== null))),
    'graphs connected': percentOf(graphs.map(isConnected)),
    'edges lost to one more pair': percentOf(sentences.flatMap(edgesLost)),
  };
}

export async function evaluate(): Promise<Figures> {
  const golds = Object.entries(GOLD_FILES).map(([name, file]): [string, Gold] => [
    name,
    new Map(readArcs(readData(`gold/${file}.jsonl`).text).map(({ id, arcs }) => [id, arcs])),
  ]);
  const full = await readSplit('full');
  const corpora = { filtered: await readSplit('filtered'), 'all pairs': full, 'one writer': full.map(withOneWriter) };
  const figures: Figures = {};
  for (const method of GRAPH_METHODS) {
    for (const [pairs, blocks] of Object.entries<Block[]>(corpora)) {
      const sentences = await collect(mapAhead(blocks, (block) => induced(block, method)));
      const note = (measure: string, value: number): number => (figures[`${method}, ${pairs}: ${measure}`] = value);
      for (const [name, gold] of golds) {
        note(`${name} F1`, f1(sentences, gold));
        if (method !== 'refined' || pairs !== 'filtered') continue;
        note(
          `${name} F1, articles tuned on`,
          f1(
            sentences.filter(({ block }) => wasTunedOn(block)),
            gold,
          ),
        );
        note(
          `${name} F1, other articles`,
          f1(
            sentences.filter(({ block }) => !wasTunedOn(block)),
            gold,
          ),
        );
      }
      for (const [measure, value] of Object.entries(shapeOf(sentences))) note(measure, value);
    }
  }
  return figures;
}
