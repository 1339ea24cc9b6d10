import { layoutArcs } from './arcs';
import { layoutLayers } from './layers';
import type { Figure, Layout, LayoutKind, Room } from './model';

/** Holds the widest label between two words. A narrower panel scales the drawing down. */
const LEAST_WIDTH = 260;

const LAYOUTS = { arcs: layoutArcs, layers: layoutLayers };

/** The one layout, for the panel and for exported files. */
export function layoutOf(figure: Figure, kind: LayoutKind, room: Room): Layout {
  return LAYOUTS[kind](figure, { ...room, width: Math.max(room.width, LEAST_WIDTH) });
}
