import type { Box, Figure, PlacedWord, TextBlock } from './model';
import { PORT_GAP } from './rows';

// A channel is the space above a row. An edge crosses one on a level run, with a leg at each end. An edge to a row
// beyond the next follows a trunk down the margin, which all such edges of its head share.

export interface End {
  x: number;
  /** Where its leg leads: down to a word, up to one of the row above, or nowhere. */
  leg?: { word: PlacedWord; goes: 'down' | 'up' };
}

export interface Run {
  channel: number;
  tail: End;
  tip: End;
  /** Those of its label, if it has one. */
  shapes?: readonly TextBlock[];
  /** Set when the channel is stacked. */
  y: number;
  label?: Box;
}

export interface Routes {
  /** For each edge, its runs from head to dependent. */
  edges: Run[][];
  root?: Run;
  /** Each run once, in the order that they are stacked, lowest first. */
  runs: Run[];
  /** The most trunks that lie side by side in a margin. */
  lanes: number;
}

interface Trunk {
  isLeft: boolean;
  /** The margin's end of each of its runs. */
  end: End;
  feeder: Run;
  channels: number[];
}

function endAt(word: PlacedWord, goes: 'down' | 'up'): End {
  return { x: word.x + word.width / 2, leg: { word, goes } };
}

export function isArc({ tail, tip }: Run): boolean {
  return tail.leg?.goes === 'down' && tip.leg?.goes === 'down';
}

/** Short trunks take the inner lanes. Returns how many lanes there are. */
function assignLanes(trunks: readonly Trunk[], width: number, margin: number): number {
  const extents = trunks.map((trunk) => ({
    trunk,
    top: Math.min(...trunk.channels),
    bottom: Math.max(...trunk.channels),
    lane: 0,
  }));
  extents.sort((a, b) => a.bottom - a.top - (b.bottom - b.top));
  extents.forEach((own, at) => {
    const beside = extents
      .slice(0, at)
      .filter(({ trunk, top, bottom }) => trunk.isLeft === own.trunk.isLeft && top <= own.bottom && own.top <= bottom);
    while (beside.some(({ lane }) => lane === own.lane)) own.lane++;
  });
  const lanes = Math.max(0, ...extents.map(({ lane }) => lane + 1));
  for (const { trunk, lane } of extents) {
    const inset = (margin * (lanes - lane - 0.7)) / (lanes + 0.5);
    trunk.end.x = trunk.isLeft ? inset : width - inset;
  }
  return lanes;
}

/** Spreads the legs that meet one side of a word, in the order in which they do not cross. */
function spreadPorts(runs: readonly Run[]): void {
  const sides = new Map<string, { end: End; word: PlacedWord; order: number }[]>();
  runs.forEach(({ tail, tip }, level) => {
    for (const [end, other] of [
      [tail, tip],
      [tip, tail],
    ]) {
      if (!end.leg) continue;
      const { word, goes } = end.leg;
      const nearness = goes === 'down' ? runs.length - level : level + 1;
      const key = `${word.word} ${goes}`;
      sides.set(key, [...(sides.get(key) ?? []), { end, word, order: Math.sign(other.x - end.x) * nearness }]);
    }
  });
  for (const ports of sides.values()) {
    const gap = Math.min(PORT_GAP, (ports[0].word.width - 6) / ports.length);
    ports.sort((a, b) => a.order - b.order).forEach(({ end }, at) => (end.x += (at - (ports.length - 1) / 2) * gap));
  }
}

export function routesOf(
  figure: Figure,
  rows: readonly PlacedWord[][],
  shapes: { edges: readonly TextBlock[][]; root: TextBlock },
  { width, margin }: { width: number; margin: number },
): Routes {
  const places: { word: PlacedWord; row: number }[] = [];
  rows.forEach((words, row) => words.forEach((word) => (places[word.word] = { word, row })));
  const isFar = ({ from, to }: { from: number; to: number }): boolean =>
    Math.abs(places[from].row - places[to].row) > 1;

  const trunks = new Map<number, Trunk>();
  const trunkOf = (head: number): Trunk => {
    const known = trunks.get(head);
    if (known) return known;
    const { word, row } = places[head];
    const ends = [
      word,
      ...figure.edges.filter((edge) => edge.from === head && isFar(edge)).map(({ to }) => places[to].word),
    ];
    const isLeft = ends.reduce((sum, { x, width: own }) => sum + x + own / 2, 0) / ends.length < width / 2;
    const end = { x: 0 };
    const trunk = {
      isLeft,
      end,
      feeder: { channel: row + 1, tail: endAt(word, 'up'), tip: end, y: 0 },
      channels: [row + 1],
    };
    trunks.set(head, trunk);
    return trunk;
  };

  const edges = figure.edges.map((edge, at): Run[] => {
    const [head, dependent] = [places[edge.from], places[edge.to]];
    const own = { shapes: shapes.edges[at], y: 0 };
    if (isFar(edge)) {
      const { feeder, end, channels } = trunkOf(edge.from);
      channels.push(dependent.row);
      return [feeder, { ...own, channel: dependent.row, tail: end, tip: endAt(dependent.word, 'down') }];
    }
    const channel = Math.max(head.row, dependent.row);
    const [tail, tip] = [head, dependent].map(({ word, row }) => endAt(word, row === channel ? 'down' : 'up'));
    return [{ ...own, channel, tail, tip }];
  });
  const lanes = assignLanes([...trunks.values()], width, margin);

  let root: Run | undefined;
  if (figure.root !== null) {
    const { word, row } = places[figure.root];
    const tip = endAt(word, 'down');
    root = { channel: row, tail: { x: tip.x }, tip, shapes: [shapes.root], y: 0 };
  }
  const byLength = (a: Run, b: Run): number => Math.abs(a.tip.x - a.tail.x) - Math.abs(b.tip.x - b.tail.x);
  const labelled = edges.map((runs) => runs[runs.length - 1]).sort(byLength);
  const feeders = [...trunks.values()].map(({ feeder }) => feeder).sort(byLength);
  const runs = [
    ...labelled.filter(isArc),
    ...(root ? [root] : []),
    ...labelled.filter((run) => !isArc(run)),
    ...feeders,
  ];
  spreadPorts(runs);
  if (root) root.tail.x = root.tip.x;
  return { edges, root, runs, lanes };
}
