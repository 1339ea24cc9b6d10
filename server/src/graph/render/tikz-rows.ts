import { layoutOf } from '../layout/layout';
import { figureOf } from '../layout/figure';
import { type Box, type Font, FONTS, type PlacedArrow } from '../layout/model';
import { estimateWidth } from '../layout/widths';
import type { SentenceGraph } from '../model';
import { latex } from './latex';

/** In points. Shrunk to the 345 of LaTeX's article class, a question is still in 6-point type. */
const WIDTH = 620;
const BASE_FONT_SIZE = 10;

function at(x: number, y: number): string {
  return `(${x.toFixed(1)},${y.toFixed(1)})`;
}

function boxed({ x, y, width, height, lines }: Box, font: Font, style?: string): string[] {
  const { size, lineHeight } = FONTS[font];
  const firstBaseline = y + (height - (lines.length - 1) * lineHeight) / 2 + 0.35 * size;
  return [
    ...(style ? [`\\path[${style}, rounded corners=3pt] ${at(x, y)} rectangle ${at(x + width, y + height)};`] : []),
    ...lines.map(
      (line, row) =>
        `\\node[anchor=base, scale=${size / BASE_FONT_SIZE}] at ${at(x + width / 2, firstBaseline + row * lineHeight)} {${latex(line)}};`,
    ),
  ];
}

function arrow({ points, label }: PlacedArrow): string {
  const dashed = label.lines.length === 0 ? ', dashed' : '';
  return `\\draw[-latex, rounded corners=3pt${dashed}] ${points.map((point) => at(...point)).join(' -- ')};`;
}

/** The panel's wrapped arcs as TikZ commands, since tikz-dependency can only set a sentence on one row. */
export function rowCommands({ sentence, graph }: SentenceGraph): string[] {
  const figure = figureOf(sentence, graph);
  const { words, edges, root } = layoutOf(figure, 'arcs', { width: WIDTH, measure: estimateWidth });
  const arrows = root ? [...edges, root] : edges;
  return [
    `\\begin{scope}[x=1pt, y=-1pt, inner sep=0pt, font=\\sffamily\\fontsize{${BASE_FONT_SIZE}}{12}\\selectfont]`,
    ...arrows.map(arrow),
    ...words.flatMap((box) => boxed(box, 'word', figure.words[box.word].isNode ? 'draw, fill=black!5' : undefined)),
    ...arrows.flatMap(({ label }) => (label.lines.length > 0 ? boxed(label, 'label', 'draw=gray, fill=white') : [])),
    '\\end{scope}',
  ];
}
