import './graph.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Adornment, Drawing, FONTS, type Item, layoutOf } from '../../../server/src/graph/render/draw';
import type { Figure, Font, LayoutKind, Measure } from '../../../server/src/graph/layout/model';

interface FittedGraphProps {
  figure: Figure;
  kind?: LayoutKind;
  /** Scales the text. The drawing is laid out again, so it never needs a sideways scroll. */
  zoom?: number;
  adorn?: (item: Item) => Adornment;
}

/** Measures in the theme's font. It remembers widths, so make one for each layout. */
function newMeasure(): Measure {
  const { fontFamily } = getComputedStyle(document.body);
  const rulerFor = (font: Font): ((text: string) => number) => {
    const canvas = new OffscreenCanvas(0, 0).getContext('2d')!;
    canvas.font = `${FONTS[font].size}px ${fontFamily}`;
    canvas.textRendering = 'geometricPrecision';
    const widths = new Map<string, number>();
    return (text) => {
      let width = widths.get(text);
      if (width === undefined) widths.set(text, (width = canvas.measureText(text).width));
      return width;
    };
  };
  const rulers = { word: rulerFor('word'), label: rulerFor('label') };
  return (text, font) => rulers[font](text);
}

/** A figure, drawn to the width of its place on the page. */
export function FittedGraph({ figure, kind = 'arcs', zoom = 1, adorn }: FittedGraphProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = frame.current!;
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    setWidth(element.clientWidth);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  // Most keystrokes and all cursor moves within a block leave the figure as it was.
  const layout = useMemo(
    () => width > 0 && layoutOf(figure, kind, { width: width / zoom, measure: newMeasure() }),
    [JSON.stringify(figure), kind, width, zoom],
  );
  return (
    <div ref={frame} class={adorn ? 'graph live' : 'graph'}>
      {layout && (
        <svg viewBox={`0 0 ${layout.width} ${layout.height}`} role="group" aria-label="Graph of the sentence">
          <Drawing figure={figure} layout={layout} adorn={adorn} />
        </svg>
      )}
    </div>
  );
}
