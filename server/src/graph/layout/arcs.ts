import { stackChannel } from './channels';
import type { Figure, Layout, PlacedArrow, Point, Room } from './model';
import { type End, isArc, routesOf, type Run } from './routes';
import { rowsOf } from './rows';
import { labelShapes } from './text';

/** Room for the outline of a focused box. */
export const BORDER = 3;
const LANE_WIDTH = 6;
const COLOURS = 4;
/** Below a row: where there are arcs, room for an arrowhead that points up at it. */
const ROW_GAP = { arcs: 14, plain: 4 };

function arrowAlong(runs: readonly Run[]): PlacedArrow {
  const foot = ({ x, leg }: End): Point[] => (leg ? [[x, leg.word.y + (leg.goes === 'up' ? leg.word.height : 0)]] : []);
  const points = runs.flatMap(({ tail, tip, y }): Point[] => [...foot(tail), [tail.x, y], [tip.x, y], ...foot(tip)]);
  return { points, label: runs[runs.length - 1].label! };
}

/** Figure 5's drawing: labelled arcs over the sentence, which is wrapped to the width. */
export function layoutArcs(figure: Figure, { width, measure }: Room): Layout {
  const shapes = {
    edges: figure.edges.map(({ label }) => labelShapes(label, measure)),
    root: labelShapes('ROOT', measure)[0],
  };
  const routeWithin = (
    margin: number,
  ): ReturnType<typeof routesOf> & { margin: number; rows: ReturnType<typeof rowsOf> } => {
    const rows = rowsOf(figure, shapes.edges, { width: width - 2 * margin, measure });
    for (const word of rows.flat()) word.x += margin;
    return { ...routesOf(figure, rows, shapes, { width, margin }), margin, rows };
  };
  // Only the rows tell how many trunks the margins must hold.
  const trial = routeWithin(BORDER);
  const routes = trial.lanes === 0 ? trial : routeWithin(Math.min((trial.lanes + 1.5) * LANE_WIDTH, width / 12));
  const { rows, margin } = routes;

  let y = BORDER;
  for (let channel = 0; channel <= rows.length; channel++) {
    const runs = routes.runs.filter((run) => run.channel === channel);
    if (channel > 0 && channel < rows.length) y += figure.edges.length > 0 ? ROW_GAP.arcs : ROW_GAP.plain;
    if (channel === rows.length && runs.length > 0) y += ROW_GAP.arcs;
    y = stackChannel(runs, [margin, width - margin], y);
    const row = rows.at(channel) ?? [];
    const height = Math.max(0, ...row.map((word) => word.height));
    for (const word of row) word.y = y + (height - word.height) / 2;
    y += height;
  }

  const travellers = figure.edges.filter((_, edge) => !routes.edges[edge].every(isArc)).map(({ from }) => from);
  const colours = new Map([...new Set(travellers)].sort((a, b) => a - b).map((head, at) => [head, at % COLOURS]));
  return {
    width,
    height: y + BORDER,
    words: rows
      .flat()
      .map((word) => ({ ...word, colour: colours.get(word.word) }))
      .sort((a, b) => a.word - b.word),
    edges: routes.edges.map((runs, edge) => ({
      ...arrowAlong(runs),
      edge,
      colour: colours.get(figure.edges[edge].from),
    })),
    root: routes.root && arrowAlong([routes.root]),
  };
}
