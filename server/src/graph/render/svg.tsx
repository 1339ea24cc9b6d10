import { renderToString } from 'preact-render-to-string';
import { Drawing } from './draw';
import { layoutOf } from '../layout/layout';
import { figureOf } from '../layout/figure';
import { FONTS, type LayoutKind } from '../layout/model';
import { estimateWidth } from '../layout/widths';
import type { SentenceGraph } from '../model';

/** A line of a paper, at a size that can still be read. */
const WIDEST = 960;
const MARGIN = 12;
const CAPTION_HEIGHT = 24;
const GRAPH_GAP = 28;

/** Black on white, with colours that colour-blind readers can tell apart. */
const STYLE = `
text { fill: #1f1f1f; unicode-bidi: plaintext }
.edge, .label, .node, .root { color: #616161 }
.colour-0 { color: #0072b2 } .colour-1 { color: #d55e00 } .colour-2 { color: #aa4499 } .colour-3 { color: #00875f }
.line { fill: none; stroke: currentColor }
.missing .line { stroke-dasharray: 4 3 }
.head { fill: currentColor }
.word rect { fill: none }
.node rect { fill: #f3f3f3; stroke: currentColor }
.label rect { fill: #fff; stroke: currentColor; stroke-opacity: 0.5 }
.reference { opacity: 0.6 }
.root rect { fill: #fff }
.caption, .root text { fill: #616161 }
`;

/** What no XML file may hold, even escaped. */
const NOT_IN_XML = /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

/** One picture with each graph below the last, and its id above it if there are several. */
export function graphsSvg(graphs: readonly SentenceGraph[], kind: LayoutKind = 'arcs'): string {
  const captionHeight = graphs.length > 1 ? CAPTION_HEIGHT : 0;
  let [right, top] = [0, MARGIN];
  const drawings = graphs.map(({ id, sentence, graph }, at) => {
    const figure = figureOf(sentence, graph);
    const layout = layoutOf(figure, kind, { width: WIDEST, measure: estimateWidth });
    const boxes = [
      ...layout.words,
      ...[...layout.edges, ...(layout.root ? [layout.root] : [])].map(({ label }) => label),
    ];
    for (const { x, width } of boxes) right = Math.max(right, x + width);
    for (const [x] of layout.edges.flatMap(({ points }) => points)) right = Math.max(right, x);
    if (captionHeight) right = Math.max(right, estimateWidth(id, 'label'));
    const y = top + captionHeight + (at > 0 ? GRAPH_GAP : 0);
    top = y + layout.height;
    return (
      <g transform={`translate(${MARGIN} ${y})`}>
        <title>{sentence.text}</title>
        {captionHeight > 0 && (
          <text class="caption" y={-CAPTION_HEIGHT / 2} font-size={FONTS.label.size}>
            {id}
          </text>
        )}
        <Drawing figure={figure} layout={layout} />
      </g>
    );
  });
  const [width, height] = [Math.ceil(right) + 2 * MARGIN, Math.ceil(top) + MARGIN];
  const picture = (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      font-family="Arial, Helvetica, sans-serif"
    >
      <style>{STYLE}</style>
      <rect width={width} height={height} fill="#fff" />
      {drawings}
    </svg>
  );
  // The renderer writes HTML, which allows "]]>" in text. XML does not.
  return `${renderToString(picture).replace(NOT_IN_XML, '\uFFFD').replaceAll(']]>', ']]&gt;')}\n`;
}
