import TinyQueue from 'tinyqueue';

// A merge must not depend on the order of its inputs, so every order here comes from their content.

export function byText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

let collator: Intl.Collator | undefined;

/** As people sort names and ids: "s2" comes before "s10". */
export function naturally(a: string, b: string): number {
  return (collator ??= new Intl.Collator('en', { numeric: true })).compare(a, b) || byText(a, b);
}

function longestFirst(lists: readonly (readonly string[])[]): (readonly string[])[] {
  return lists
    .filter((list) => list.length > 0)
    .sort((a, b) => b.length - a.length || byText(a.join('\n'), b.join('\n')));
}

/** Each key with the number of times that it has come before, which makes it unique. */
export function numbered(keys: readonly string[]): string[] {
  const seen = new Map<string, number>();
  return keys.map((key) => {
    const repeat = seen.get(key) ?? 0;
    seen.set(key, repeat + 1);
    return `${key}\t${repeat}`;
  });
}

/** The longest list, then what the others add. A line is repeated only as often as one list repeats it. */
export function unite(lists: readonly (readonly string[])[]): string[] {
  if (lists.every(({ length }) => length === 0)) return [];
  const [first = [], ...others] = longestFirst(lists);
  const united = [...first];
  if (others.length === 0) return united;
  const places = new Set(numbered(first));
  for (const list of others) {
    for (const [at, place] of numbered(list).entries()) {
      if (!places.has(place)) united.push(list[at]);
      places.add(place);
    }
  }
  return united;
}

/**
 * Every key of the lists, once. A list that has them all sets the order. Otherwise each list keeps its own order,
 * `compare` settles what they leave open, and the longest list settles a contradiction.
 */
export function interleave(lists: readonly (readonly string[])[], compare: (a: string, b: string) => number): string[] {
  const ranked = longestFirst(lists.map((list) => [...new Set(list)]));
  const remaining = new Set(ranked.flat());
  if (ranked[0]?.length === remaining.size) return [...ranked[0]];

  const followers = new Map<string, string[]>([...remaining].map((key) => [key, []]));
  const awaited = new Map<string, number>();
  for (const list of ranked) {
    list.slice(1).forEach((key, at) => {
      followers.get(list[at])?.push(key);
      awaited.set(key, (awaited.get(key) ?? 0) + 1);
    });
  }
  const ready = new TinyQueue(
    [...remaining].filter((key) => !awaited.has(key)),
    compare,
  );
  const inTurn = remaining.values();
  const order: string[] = [];
  while (remaining.size > 0) {
    const next = ready.pop() ?? inTurn.next().value ?? '';
    if (!remaining.delete(next)) continue;
    order.push(next);
    for (const key of followers.get(next) ?? []) {
      awaited.set(key, (awaited.get(key) ?? 0) - 1);
      if (awaited.get(key) === 0) ready.push(key);
    }
  }
  return order;
}
