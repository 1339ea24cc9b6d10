import { scaleLinear } from 'd3-scale';
import type { JSX } from 'preact';
import { type Recall } from '../analysis/compare/model';
import { CURVE_NOTE } from '../analysis/compare/notes';
import { percent } from '../figures';

// Styled by comparison.css.

const [WIDTH, HEIGHT] = [280, 190];
const MARGIN = { left: 40, right: 22, top: 20, bottom: 38 };
const MOST_LABELLED_POINTS = 6;

/** Figure 6: recall against the number of writers. */
export function RecallCurve({ recall: { resource, curve } }: { recall: Recall }): JSX.Element {
  const x = scaleLinear([1, curve.length], [MARGIN.left + 18, WIDTH - MARGIN.right]);
  const y = scaleLinear([0, 1], [HEIGHT - MARGIN.bottom, MARGIN.top]);
  const readings = curve.map((share, at) => `${percent(share)} with ${at + 1}`);
  return (
    <section class="recall-curve">
      <h3>Recall by number of writers</h3>
      <p class="bar-note">{CURVE_NOTE}</p>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${resource} recall: ${readings.join(', ')}`}>
        {y.ticks(5).map((share) => (
          <g transform={`translate(0 ${y(share)})`}>
            <line x1={MARGIN.left} x2={WIDTH} />
            <text x={MARGIN.left - 6} dy="0.32em" text-anchor="end">
              {Math.round(100 * share)}%
            </text>
          </g>
        ))}
        <polyline points={curve.map((share, at) => `${x(at + 1)},${y(share)}`).join(' ')} />
        {curve.map((share, at) => (
          <g transform={`translate(${x(at + 1)} 0)`} text-anchor="middle">
            <title>{readings[at]}</title>
            <circle cy={y(share)} r="3.5" />
            {(curve.length <= MOST_LABELLED_POINTS || at === 0 || at === curve.length - 1) && (
              <text class="reading" y={y(share) - 8}>
                {percent(share)}
              </text>
            )}
            <text y={y(0) + 15}>{at + 1}</text>
          </g>
        ))}
        <text x={(MARGIN.left + WIDTH) / 2} y={HEIGHT - 5} text-anchor="middle">
          Writers for each group of target words
        </text>
      </svg>
    </section>
  );
}
