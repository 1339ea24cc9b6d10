import { spanText } from '../english/sentence';
import type { Span } from '../english/tokens';
import type { GraphEdge, SentenceGraph } from '../graph/model';

export const TIKZ_HEADER =
  '% Put \\usepackage[T1]{fontenc} and \\usepackage{tikz-dependency} in the preamble, and \\input this file.\n';

const ESCAPES: Record<string, string | undefined> = {
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '"': '\\textquotedbl{}',
  '`': '\\textasciigrave{}',
  // tikz-dependency takes \& for the end of a word, and a bracket after it for an option.
  '&': '\\symbol{38}',
  '[': '{[}',
};

function latex(text: string): string {
  return text
    .replace(/[\\^~<>|"`&[{}$#%_]/g, (special) => ESCAPES[special] ?? `\\${special}`)
    .replace(/([-,'])(?=\1)/g, '$1{}')
    .replace(/\p{Cc}/gu, ' ');
}

// Widths are estimated in characters of the sentence's font.
const COLUMN_GAP = 2.5;
const LABEL_CHARACTER = 0.75;
const LEVEL_HEIGHT_EX = 3.5;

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

/** A `dependency` environment of the tikz-dependency package, which drew the paper's Figure 5. */
export function printTikz(drawn: SentenceGraph): string {
  const { id, sentence, graph } = drawn;
  const columns = columnsOf(drawn);
  const texts = columns.map((span) => spanText(sentence, span));
  const places = new Map<number, { column: number; centre: number }>();
  let left = 0;
  columns.forEach(([token], at) => {
    places.set(token, { column: at + 1, centre: left + texts[at].length / 2 });
    left += texts[at].length + COLUMN_GAP;
  });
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
    `% ${id.replace(/[\p{Cc}^]/gu, ' ')}`,
    '\\begin{dependency}',
    '  \\begin{deptext}[column sep=0.2cm]',
    `    ${texts.map(latex).join(' \\& ')} \\\\`,
    '  \\end{deptext}',
    ...commands.map((command) => `  ${command}`),
    '\\end{dependency}\n',
  ].join('\n');
}
