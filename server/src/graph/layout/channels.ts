import type { Box, TextBlock } from './model';
import { isArc, type Run } from './routes';
import { LABEL_MARGIN } from './rows';

// Stacks the runs of one channel. Each lies above all the earlier ones that it overlaps, so no two labels can meet.

/** Below the lowest label, for an arrowhead. */
const CLEARANCE = 9;
const LINE_GAP = 7;
const LABEL_GAP = 4;
/** The least of a label that lies on its own run. */
const GRIP = 3;
const MOST_LEGS_TRIED = 10;
/** In pixels of distance from where the label is wanted. */
const COST = { hiddenLeg: 1000, hiddenCorner: 200, tightLeg: 20, height: 6, overhang: 1.5 };

type Interval = [left: number, right: number];

function extentOf({ tail, tip }: Run): Interval {
  return [Math.min(tail.x, tip.x), Math.max(tail.x, tip.x)];
}

/** Where legs pass a run's height: down from the higher runs, and up from the lower. */
function legsPassing(runs: readonly Run[], level: number): number[] {
  return runs.flatMap(({ tail, tip }, other) =>
    [tail, tip].filter(({ leg }) => other !== level && leg?.goes === (other > level ? 'down' : 'up')).map(({ x }) => x),
  );
}

function countUnder(xs: readonly number[], left: number, width: number, margin: number): number {
  let count = 0;
  for (const x of xs) if (left - margin < x && x < left + width + margin) count++;
  return count;
}

/**
 * A label is short, hides no leg and, if it can, not the corners of its own run. An arc's is centred, and one that
 * comes from another row stands near the word that it points to.
 */
function placeLabel(run: Run, shapes: readonly TextBlock[], legs: readonly number[], [least, most]: Interval): Box {
  const corners = extentOf(run);
  const [left, right] = corners;
  const lines = [...legs, ...corners];
  const wanted = isArc(run) ? (left + right) / 2 : run.tip.x;
  const nearLegs = legs.toSorted((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted)).slice(0, MOST_LEGS_TRIED);
  const fitting = shapes.filter(({ width }, at) => width <= most - least || at === shapes.length - 1);
  const options = fitting.flatMap((shape) => {
    const { width, height } = shape;
    const beside = (x: number, gap: number): number[] => [x + gap, x - gap - width];
    const places = [
      wanted - width / 2,
      (left + right - width) / 2,
      ...[left, right].flatMap((corner) => beside(corner, 2 * LABEL_MARGIN)),
      ...[left, right, ...nearLegs].flatMap((leg) => beside(leg, LABEL_MARGIN)),
      ...nearLegs.flatMap((leg) => beside(leg, 2)),
    ];
    return places.map((place) => {
      const x = Math.max(least, Math.min(Math.max(left + GRIP - width, Math.min(place, right - GRIP)), most - width));
      const cost =
        COST.hiddenLeg * countUnder(legs, x, width, 1) +
        COST.tightLeg * countUnder(lines, x, width, LABEL_MARGIN - 1) +
        (isArc(run) ? COST.hiddenLeg : COST.hiddenCorner) * Math.min(1, countUnder(corners, x, width, 2)) +
        COST.overhang * (Math.max(0, left - x) + Math.max(0, x + width - right)) +
        COST.height * height +
        Math.abs(x + width / 2 - wanted);
      return { cost, shape, x };
    });
  });
  const { shape, x } = options.reduce((best, option) => (option.cost < best.cost ? option : best));
  return { ...shape, x, y: 0 };
}

/** Places the runs, lowest first, and their labels within `bounds`, below `top`. Returns the channel's bottom. */
export function stackChannel(runs: readonly Run[], bounds: Interval, top: number): number {
  const skyline: { left: number; right: number; height: number }[] = [];
  const heightOver = ([from, to]: Interval, margin: number): number =>
    skyline.reduce(
      (most, { left, right, height }) => (left < to + margin && from - margin < right ? Math.max(most, height) : most),
      CLEARANCE,
    );

  const heights = runs.map((run, level) => {
    const [left, right] = extentOf(run);
    const label = (run.label = run.shapes && placeLabel(run, run.shapes, legsPassing(runs, level), bounds));
    let height = heightOver([left, right], 1) + LINE_GAP;
    if (label) {
      height = Math.max(height, heightOver([label.x, label.x + label.width], LABEL_GAP) + LABEL_GAP + label.height / 2);
      skyline.push({ left: label.x, right: label.x + label.width, height: height + label.height / 2 });
    }
    skyline.push({ left, right, height });
    return height;
  });

  const bottom = top + Math.ceil(Math.max(0, ...skyline.map(({ height }) => height)));
  runs.forEach((run, level) => {
    run.y = bottom - heights[level];
    if (run.label) run.label.y = run.y - run.label.height / 2;
  });
  return bottom;
}
