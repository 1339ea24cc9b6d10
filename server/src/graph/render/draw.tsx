import type { ComponentChildren, JSX, SVGAttributes } from 'preact';
import { type Box, type Figure, type Font, FONTS, type Layout, type PlacedArrow, type Point } from '../layout/model';

// Shapes and class names only. The panel colours them with the theme, and svg.tsx for print.

export { layoutOf } from '../layout/layout';
export { FONTS } from '../layout/model';

/** A word or an edge of a figure. */
export interface Item {
  kind: 'word' | 'edge';
  index: number;
}

/** What the panel adds to an item. Only its main shape takes `attributes`, and not its line or its copies. */
export interface Adornment {
  classes: string;
  title: string;
  attributes: SVGAttributes<SVGGElement>;
}

interface DrawingProps {
  figure: Figure;
  layout: Layout;
  adorn?: (item: Item) => Adornment;
}

const CORNER_RADIUS = 7;
const ARROWHEAD = { length: 6, halfWidth: 2.8 };

function round(value: number): number {
  return Math.round(value * 10) / 10;
}

function at([x, y]: Point): string {
  return `${round(x)} ${round(y)}`;
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

function towards(from: Point, to: Point, length: number): Point {
  const share = length / (distance(from, to) || 1);
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** The line with its corners rounded, and the head at its tip. */
function arrowPaths(points: readonly Point[]): { line: string; head: string } {
  const tip = points[points.length - 1];
  const base = towards(tip, points[points.length - 2], ARROWHEAD.length);
  const shaft = [...points.slice(0, -1), base];
  const bends = shaft.slice(1, -1).map((corner, before) => {
    const [from, to] = [shaft[before], shaft[before + 2]];
    const radius = Math.min(CORNER_RADIUS, distance(from, corner) / 2, distance(corner, to) / 2);
    return `L${at(towards(corner, from, radius))}Q${at(corner)} ${at(towards(corner, to, radius))}`;
  });
  const [dx, dy] = [base[1] - tip[1], tip[0] - base[0]].map((part) => (part * ARROWHEAD.halfWidth) / ARROWHEAD.length);
  return {
    line: `M${at(shaft[0])}${bends.join('')}L${at(base)}`,
    head: `M${at(tip)}L${at([base[0] + dx, base[1] + dy])}L${at([base[0] - dx, base[1] - dy])}Z`,
  };
}

function arrow({ points }: PlacedArrow, isTarget: boolean): JSX.Element {
  const { line, head } = arrowPaths(points);
  return (
    <>
      {isTarget && <path class="reach" d={line} />}
      <path class="line" d={line} />
      <path class="head" d={head} />
    </>
  );
}

function boxed({ x, y, width, height, lines }: Box, font: Font): JSX.Element {
  const { size, lineHeight } = FONTS[font];
  const firstBaseline = y + (height - (lines.length - 1) * lineHeight) / 2 + 0.35 * size;
  return (
    <>
      <rect x={round(x)} y={round(y)} width={width} height={height} rx={lines.length > 0 ? 4 : height / 2} />
      {lines.length === 0 && <path class="plus" d={`M${at([x + width / 2, y + height / 2])}m-3.5 0h7m-3.5 -3.5v7`} />}
      {lines.map((line, row) => (
        <text
          x={round(x + width / 2)}
          y={round(firstBaseline + row * lineHeight)}
          font-size={size}
          text-anchor="middle"
        >
          {line}
        </text>
      ))}
    </>
  );
}

function classNames(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}

/** The contents of an `svg` element. Lines come first, so that none is drawn over text. */
export function Drawing({ figure, layout, adorn }: DrawingProps): JSX.Element {
  const group = (
    item: Item,
    classes: string,
    colour: number | undefined,
    isMain: boolean,
    shapes: ComponentChildren,
  ): JSX.Element => {
    const adornment = adorn?.(item);
    return (
      <g
        class={classNames(classes, colour !== undefined && `colour-${colour}`, adornment?.classes)}
        data-kind={adornment && item.kind}
        data-index={adornment && item.index}
        {...(adornment && (isMain ? adornment.attributes : { 'aria-hidden': true }))}
      >
        {adornment?.title && <title>{adornment.title}</title>}
        {shapes}
      </g>
    );
  };
  const isMissing = (edge: number): boolean => figure.edges[edge].label === null;
  return (
    <>
      <g>
        {layout.edges.map(({ edge, colour, ...placed }) =>
          group(
            { kind: 'edge', index: edge },
            classNames('edge', isMissing(edge) && 'missing'),
            colour,
            false,
            arrow(placed, !!adorn),
          ),
        )}
      </g>
      {layout.root && (
        <g class="root">
          {arrow(layout.root, false)}
          {boxed(layout.root.label, 'label')}
        </g>
      )}
      <g>
        {layout.words.map(({ word, copy, colour, ...box }) => {
          const classes = classNames(
            'word',
            figure.words[word].isNode && 'node',
            word === figure.root && 'top',
            copy === 'reference' && copy,
          );
          return group({ kind: 'word', index: word }, classes, colour, !copy, boxed(box, 'word'));
        })}
      </g>
      <g>
        {layout.edges
          .filter(({ edge }) => adorn ?? !isMissing(edge))
          .map(({ edge, colour, label }) =>
            group(
              { kind: 'edge', index: edge },
              classNames('label', isMissing(edge) && 'missing'),
              colour,
              true,
              boxed(label, 'label'),
            ),
          )}
      </g>
    </>
  );
}
