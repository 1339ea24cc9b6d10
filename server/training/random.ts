import { mix } from '../src/english/hashing';

/** Numbers from 0 up to 1, the same on every run. */
export function seededRandom(seed: number): () => number {
  let count = 0;
  return () => (mix(mix(seed, count++), seed) >>> 0) / 2 ** 32;
}

export function shuffled<Item>(items: readonly Item[], random: () => number): Item[] {
  return items
    .map((item) => ({ item, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}
