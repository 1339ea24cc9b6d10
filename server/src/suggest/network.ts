import { type Features, MOST_FEATURES } from '../english/hashing';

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

  /** Sets `sum` to the sum of the first `count` rows. This is the hot loop: local totals double its speed. */
  sumRows(sum: Float32Array, rows: Int32Array, count = rows.length): Float32Array {
    const { weights } = this;
    for (let unit = 0; unit < ROW; unit += 8) {
      // prettier-ignore
      let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
      for (let index = 0; index < count; index++) {
        const at = rows[index] * ROW + unit;
        a += weights[at];
        b += weights[at + 1];
        c += weights[at + 2];
        d += weights[at + 3];
        e += weights[at + 4];
        f += weights[at + 5];
        g += weights[at + 6];
        h += weights[at + 7];
      }
      sum[unit] = a;
      sum[unit + 1] = b;
      sum[unit + 2] = c;
      sum[unit + 3] = d;
      sum[unit + 4] = e;
      sum[unit + 5] = f;
      sum[unit + 6] = g;
      sum[unit + 7] = h;
    }
    return sum;
  }

  private sumFeatures(sum: Float32Array, { hashes, length }: Features): Float32Array {
    let count = 0;
    for (let at = 0; at < length; at++) {
      knownRows[count] = this.rowOf(hashes[at]);
      if (knownRows[count] > 0) count++;
    }
    return this.sumRows(sum, knownRows, count);
  }

  output(sum: Float32Array): number {
    let score = sum[HIDDEN];
    for (let unit = 0; unit < HIDDEN; unit++) if (sum[unit] > 0) score += sum[unit] * this.weights[unit];
    return score;
  }

  probabilities({ shared, options, features }: Choice): number[] {
    const base = this.sumFeatures(sharedSum, shared());
    const scores: number[] = [];
    let summed = 0;
    for (const parts of options) {
      for (let at = 0; at < parts.length; at++) {
        for (; summed <= parts[at]; summed++)
          this.sumFeatures((partSums[summed] ??= new Float32Array(ROW)), features(summed));
        const [before, own] = [at === 0 ? base : optionSum, partSums[parts[at]]];
        for (let unit = 0; unit < ROW; unit++) optionSum[unit] = before[unit] + own[unit];
      }
      scores.push(this.output(optionSum));
    }
    return softmax(scores);
  }
}

// Scratch space, since making a typed array costs more than filling one.
const knownRows = new Int32Array(MOST_FEATURES);
const sharedSum = new Float32Array(ROW);
const optionSum = new Float32Array(ROW);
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
