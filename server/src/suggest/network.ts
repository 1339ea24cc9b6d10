import type { Features } from '../english/hashing';

/** Units in the hidden layer. A feature's row has a weight for each, and a last one that goes straight to the score. */
export const HIDDEN = 31;
export const ROW = HIDDEN + 1;

/**
 * Scores options with one hidden layer, whose input is the sum of their features' rows. Row 0 holds the output
 * weights. `table` finds a feature's row by open addressing: a hash at each even index, and its row after it.
 */
export class Network {
  private readonly table: Int32Array;

  /** `hashes` names the feature of each row. */
  constructor(
    readonly hashes: Int32Array,
    readonly weights: Float32Array,
  ) {
    this.table = new Int32Array(2 ** (Math.ceil(Math.log2(hashes.length + 1)) + 2));
    for (let row = 1; row < hashes.length; row++) this.table.set([hashes[row], row], this.placeOf(hashes[row]));
  }

  private placeOf(hash: number): number {
    const { table } = this;
    const mask = table.length - 2;
    let at = hash & mask;
    while (table[at + 1] !== 0 && table[at] !== hash) at = (at + 2) & mask;
    return at;
  }

  /** 0 for a feature that was too rare to learn. */
  rowOf(hash: number): number {
    return this.table[this.placeOf(hash) + 1];
  }

  addRow(sum: Float32Array, row: number): void {
    const { weights } = this;
    for (let unit = 0, at = row * ROW; unit < ROW; unit += 4, at += 4) {
      sum[unit] += weights[at];
      sum[unit + 1] += weights[at + 1];
      sum[unit + 2] += weights[at + 2];
      sum[unit + 3] += weights[at + 3];
    }
  }

  addFeatures(sum: Float32Array, { hashes, length }: Features): Float32Array {
    for (let at = 0; at < length; at++) {
      const row = this.rowOf(hashes[at]);
      if (row > 0) this.addRow(sum, row);
    }
    return sum;
  }

  output(sum: Float32Array): number {
    let score = sum[HIDDEN];
    for (let unit = 0; unit < HIDDEN; unit++) if (sum[unit] > 0) score += sum[unit] * this.weights[unit];
    return score;
  }

  probabilities({ shared, options, features }: Choice): number[] {
    const base = this.addFeatures(new Float32Array(ROW), shared());
    const sum = new Float32Array(ROW);
    const scores: number[] = [];
    let summed = 0;
    for (const parts of options) {
      sum.set(base);
      for (const part of parts) {
        for (; summed <= part; summed++)
          this.addFeatures((partSums[summed] ??= new Float32Array(ROW)).fill(0), features(summed));
        const own = partSums[part];
        for (let unit = 0; unit < ROW; unit++) sum[unit] += own[unit];
      }
      scores.push(this.output(sum));
    }
    return softmax(scores);
  }
}

const partSums: Float32Array[] = [];

/** Options to choose among. Each call for features may reuse the last one's result. */
export interface Choice {
  /** The features that every option has. */
  shared: () => Features;
  /** Each option's parts, numbered from 0. Options may share a part, as spans share a start. */
  options: number[][];
  features: (part: number) => Features;
}

export function softmax(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - best));
  const total = odds.reduce((sum, one) => sum + one, 0);
  return odds.map((one) => one / total);
}

/** A stored row is its feature's hash, a scale, and a byte for each weight. */
const STORED_ROW = 8 + ROW;

export function encodeNetwork({ hashes, weights }: Network): Uint8Array {
  const view = new DataView(new ArrayBuffer(hashes.length * STORED_ROW));
  hashes.forEach((hash, row) => {
    const own = weights.subarray(row * ROW, (row + 1) * ROW);
    const scale = Math.max(...own.map(Math.abs)) / 127;
    view.setInt32(row * STORED_ROW, hash, true);
    view.setFloat32(row * STORED_ROW + 4, scale, true);
    own.forEach((weight, unit) => view.setInt8(row * STORED_ROW + 8 + unit, Math.round(weight / scale)));
  });
  return new Uint8Array(view.buffer);
}

export function decodeNetwork(bytes: Uint8Array): Network {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const hashes = new Int32Array(bytes.length / STORED_ROW);
  const weights = new Float32Array(hashes.length * ROW);
  for (let row = 0; row < hashes.length; row++) {
    hashes[row] = view.getInt32(row * STORED_ROW, true);
    const scale = view.getFloat32(row * STORED_ROW + 4, true);
    for (let unit = 0; unit < ROW; unit++)
      weights[row * ROW + unit] = scale * view.getInt8(row * STORED_ROW + 8 + unit);
  }
  return new Network(hashes, weights);
}
