export function percentile(values: readonly number[], share: number) {
  return [...values].sort((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];
}

export async function timed(work: () => unknown) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function rounded(value: number) {
  return value >= 20 ? Math.round(value).toLocaleString('en') : value.toFixed(1);
}

/** `count` of the items, spread over the whole list and visited out of order. */
export function spread<Item>(items: readonly Item[], count: number) {
  return Array.from({ length: count }, (_, at) => items[Math.floor((((at * 17) % count) * items.length) / count)]);
}

/** A Markdown table, filled a cell at a time. */
export class Table {
  private readonly rows = new Map<string, Map<string, string>>();

  private readonly columns = new Set<string>();

  constructor(private readonly title: string) {}

  set(row: string, column: string, value: number | string) {
    this.columns.add(column);
    if (!this.rows.has(row)) this.rows.set(row, new Map());
    this.rows.get(row)!.set(column, typeof value === 'number' ? rounded(value) : value);
  }

  print() {
    const line = (cells: string[]) => `| ${cells.join(' | ')} |`;
    const body = [...this.rows].map(([row, cells]) =>
      line([row, ...[...this.columns].map((column) => cells.get(column) ?? '')]),
    );
    console.log(
      [line([this.title, ...this.columns]), `|---|${'--:|'.repeat(this.columns.size)}`, ...body, ''].join('\n'),
    );
  }
}
