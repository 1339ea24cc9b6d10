import type { ComponentChildren, JSX, TargetedKeyboardEvent } from 'preact';

// Styled by bar-chart.css.

export interface Bar {
  /** Unique in its chart, and its label unless it has one. */
  key: string;
  label?: string;
  count: number;
  /** Drawn lighter and striped. `markedMeans` says why. */
  marked?: boolean;
}

export interface BarChartProps {
  title: string;
  /** One line under the title. */
  summary?: string;
  bars: readonly Bar[];
  /** Shows each count as a share of this too. */
  total?: number;
  /** The legend of the marked bars. */
  markedMeans?: string;
  /** Shown when there are no bars. */
  empty?: string;
  /** Makes each bar a button. The chart is one tab stop, and the arrow keys move through it. */
  onSelect?: (key: string) => void;
  /** What a bar opens below itself: the `selected` one or, on a page with no script and no `onSelect`, any. */
  detail?: (key: string) => ComponentChildren;
  selected?: string;
  /** Goes below the bars. */
  children?: ComponentChildren;
}

const STEPS: Record<string, number | undefined> = { ArrowDown: 1, ArrowUp: -1, End: Infinity, Home: -Infinity };

function moveFocus(event: TargetedKeyboardEvent<HTMLButtonElement>): void {
  const step = STEPS[event.key];
  if (step === undefined) return;
  event.preventDefault();
  const buttons = [...(event.currentTarget.closest('.bars')?.querySelectorAll<HTMLElement>('button.bar') ?? [])];
  buttons[Math.max(0, Math.min(buttons.length - 1, buttons.indexOf(event.currentTarget) + step))].focus();
}

export function BarChart(props: BarChartProps): JSX.Element {
  const { title, summary, bars, total, markedMeans, empty, onSelect, detail, selected, children } = props;
  const longest = bars.reduce((most, { count }) => Math.max(most, count), 1);
  const tabStop = bars.find(({ key }) => key === selected) ?? bars.at(0);

  const row = (bar: Bar): JSX.Element => {
    const { key, label = key, count, marked } = bar;
    const cells = (
      <>
        <bdi class="bar-label" title={label}>
          {label}
        </bdi>
        <span class="bar-track" role={marked ? 'img' : undefined} aria-label={marked ? markedMeans : undefined}>
          <span
            class={marked ? 'bar-fill marked' : 'bar-fill'}
            style={{ width: `${((100 * count) / longest).toFixed(1)}%` }}
          />
        </span>{' '}
        <span class="bar-count">{count.toLocaleString('en')}</span>{' '}
        {total ? <span class="bar-share">{((100 * count) / total).toFixed(1)}%</span> : null}
      </>
    );
    if (onSelect) {
      const isOpen = detail && key === selected;
      return (
        <>
          <button
            type="button"
            class="bar"
            tabIndex={bar === tabStop ? 0 : -1}
            aria-expanded={isOpen}
            onClick={() => onSelect(key)}
            onKeyDown={moveFocus}
          >
            {cells}
          </button>
          {isOpen && detail(key)}
        </>
      );
    }
    if (!detail) return <div class="bar">{cells}</div>;
    return (
      <details>
        <summary class="bar">{cells}</summary>
        {detail(key)}
      </details>
    );
  };

  return (
    <section class="bar-chart" aria-label={title}>
      <h3>{title}</h3>
      {summary && bars.length > 0 && <p class="bar-note">{summary}</p>}
      {bars.length === 0 && <p class="bar-note">{empty ?? 'None yet.'}</p>}
      <ul class="bars">
        {bars.map((bar) => (
          <li key={bar.key}>{row(bar)}</li>
        ))}
      </ul>
      {markedMeans && bars.some(({ marked }) => marked) && (
        <p class="bar-note">
          <span class="bar-fill marked bar-swatch" /> {markedMeans}
        </p>
      )}
      {children}
    </section>
  );
}
