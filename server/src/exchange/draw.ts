import { hash } from '../corpus/sheet-keys';

/**
 * A number from 0 up to 1 that depends on nothing but the key and the seed, so that adding to a corpus changes no
 * earlier draw. One round of the hash leaves names such as "doc-1" and "doc-2" correlated.
 */
export function drawFor(key: string, seed: number): number {
  return (hash(String(hash(key.normalize(), seed)), seed) >>> 0) / 2 ** 32;
}
