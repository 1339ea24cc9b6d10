import type { Span } from '../../text/tokens';

/** A node of the graph, or one token that is in no node. */
export interface FigureWord {
  span: Span;
  text: string;
  isNode: boolean;
  /** No space comes before it, as with a comma. */
  isAttached: boolean;
}

export interface FigureEdge {
  /** Indices into `words`. */
  from: number;
  to: number;
  label: string | null;
}

/** A sentence and its graph, as much as a drawing needs. Edges are in the order of the words that they point to. */
export interface Figure {
  words: FigureWord[];
  edges: FigureEdge[];
  root: number | null;
}

export const LAYOUT_KINDS = ['arcs', 'layers'] as const;
export type LayoutKind = (typeof LAYOUT_KINDS)[number];

export const FONTS = {
  word: { size: 14, lineHeight: 18 },
  label: { size: 11, lineHeight: 13 },
} as const;

export type Font = keyof typeof FONTS;

/** The width of a line of text. */
export type Measure = (text: string, font: Font) => number;

export interface Room {
  width: number;
  measure: Measure;
}

export type Point = [x: number, y: number];

/** Lines of text and the size of their box, padding included. */
export interface TextBlock {
  lines: string[];
  width: number;
  height: number;
}

export interface Box extends TextBlock {
  x: number;
  y: number;
}

export interface PlacedWord extends Box {
  word: number;
  /** Layers copy a node from the sentence. A `reference` stands for a copy elsewhere, which has its edges. */
  copy?: 'node' | 'reference';
  colour?: number;
}

export interface PlacedArrow {
  /** Corners, from tail to tip. */
  points: Point[];
  /** A missing relation's has no lines. */
  label: Box;
}

export interface PlacedEdge extends PlacedArrow {
  edge: number;
  /** Shared by a node and the edges that leave it, where some must be followed to another row. */
  colour?: number;
}

/** No box overlaps another, and all lie within the size. */
export interface Layout {
  width: number;
  height: number;
  words: PlacedWord[];
  edges: PlacedEdge[];
  root?: PlacedArrow;
}
