import { total } from '../figures';
import { InputError } from '../format/input-error';
import { placeOf } from '../format/metadata';
import type { Block } from '../format/model';
import { drawFor } from './draw';

export const SPLITS = ['train', 'validation', 'test'] as const;
export type Split = (typeof SPLITS)[number];

/** The percentages in a text such as "80/10/10". */
export function readShares(text: string): number[] {
  const shares = text.split('/').map((share) => (/^\s*\d+(?:\.\d+)?\s*$/.test(share) ? Number(share) : NaN));
  if (shares.length === SPLITS.length && Math.abs(total(shares, Number) - 100) < 1e-6) return shares;
  throw new InputError(`"${text}" is no partition. Give three percentages that add up to 100, such as 80/10/10.`);
}

/** A sentence with no document is drawn by its text, since an id such as `s7` changes when the corpus grows. */
export function splitOf(block: Block, shares: readonly number[], seed: number): Split {
  let left = 100 * drawFor(placeOf(block).document || block.sentence.text, seed);
  return SPLITS.find((_, at) => (left -= shares[at]) < 0) ?? 'train';
}
