import { spanText } from '../../text/sentence';
import type { Span } from '../../text/tokens';
import type { GraphEdge, SentenceGraph } from '../model';
import { CHARACTER_MACRO, latex } from './latex';
import { rowCommands } from './tikz-rows';

/** `\qamrfit` shrinks a picture that is wider than the line or taller than the page. */
export const TIKZ_HEADER = String.raw`% Put \usepackage[T1]{fontenc} and \usepackage{tikz-dependency} in the preamble, and \input this file.
${CHARACTER_MACRO}
\def\qamrfit#1{\noindent\resizebox*{!}{\ifdim\totalheight>.9\textheight.9\textheight\else\totalheight\fi}{%
  \resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{#1}}\par\medskip}
`;

// Widths are estimated in characters of the sentence's font.
const COLUMN_GAP = 2.5;
const LABEL_CHARACTER = 0.75;
const LEVEL_HEIGHT_EX = 3.5;
/** A line of LaTeX's article class holds about 75, and a row shrunk to three quarters can still be read. */
const LONGEST_ROW = 100;

/** The sentence as columns: each node is one, and so is each token outside a node. */
function columnsOf({ sentence, graph }: SentenceGraph): Span[] {
  const nodeAt = new Map(graph.nodes.map(({ span }) => [span[0], span]));
  const columns: Span[] = [];
  for (let token = 0; token < sentence.tokens.length; token = columns[columns.length - 1][1]) {
    columns.push(nodeAt.get(token) ?? [token, token + 1]);
  }
  return columns;
}

/** Puts each edge above the shorter ones that its arc or label would touch, which tikz-dependency does not. */
function stacked(edges: readonly GraphEdge[], centreOf: (node: Span) => number): { edge: GraphEdge; level: number }[] {
  const placed = edges
    .map((edge) => {
      const [from, to] = [centreOf(edge.from), centreOf(edge.to)];
      const length = Math.abs(from - to);
      const width = Math.max(length, LABEL_CHARACTER * (edge.label?.length ?? 0));
      return { edge, length, left: (from + to - width) / 2, right: (from + to + width) / 2, level: 1 };
    })
    .sort((a, b) => a.length - b.length);
  placed.forEach((arc, at) => {
    for (const below of placed.slice(0, at)) {
      if (below.left < arc.right && arc.left < below.right) arc.level = Math.max(arc.level, below.level + 1);
    }
  });
  // High arcs come first, so that their legs pass behind the labels below.
  return placed.sort((a, b) => b.level - a.level);
}

/** The commands of the tikz-dependency package, which drew the paper's Figure 5, if the sentence fits on one row. */
function oneRowCommands(drawn: SentenceGraph): string[] | undefined {
  const { sentence, graph } = drawn;
  const columns = columnsOf(drawn);
  const texts = columns.map((span) => spanText(sentence, span));
  const places = new Map<number, { column: number; centre: number }>();
  let left = 0;
  columns.forEach(([token], at) => {
    places.set(token, { column: at + 1, centre: left + texts[at].length / 2 });
    left += texts[at].length + COLUMN_GAP;
  });
  if (left > LONGEST_ROW) return undefined;
  const placeOf = ([token]: Span): { column: number; centre: number } => places.get(token)!;

  const arcs = stacked(graph.edges, (node) => placeOf(node).centre);
  const height = (level: number): string => `edge height=${level * LEVEL_HEIGHT_EX}ex`;
  const commands = arcs.map(({ edge: { from, to, label }, level }) => {
    const missing = label === null ? ', hide label, edge style={dashed}' : '';
    return `\\depedge[${height(level)}${missing}]{${placeOf(from).column}}{${placeOf(to).column}}{${latex(label ?? '')}}`;
  });
  if (graph.root)
    commands.unshift(`\\deproot[${height((arcs.at(0)?.level ?? 0) + 1.5)}]{${placeOf(graph.root).column}}{ROOT}`);
  return [
    '\\begin{deptext}[column sep=0.2cm]',
    `  ${texts.map(latex).join(' \\& ')} \\\\`,
    '\\end{deptext}',
    ...commands,
  ];
}

export function printTikz(drawn: SentenceGraph): string {
  return [
    `% ${drawn.id.replace(/[\p{Cc}^]/gu, ' ')}`,
    '\\qamrfit{\\begin{dependency}',
    ...(oneRowCommands(drawn) ?? rowCommands(drawn)).map((command) => `  ${command}`),
    '\\end{dependency}}\n',
  ].join('\n');
}
