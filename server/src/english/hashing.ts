// Features are hashed integers that index one array of weights, so a model needs no decoding when it loads.

/** FNV-1a. Stored models depend on it and on `mix`. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

export function mix(a: number, b: number): number {
  const hash = Math.imul((Math.imul(a, 0x9e3779b1) + b) | 0, 0x85ebca6b);
  return hash ^ (hash >>> 15);
}

export const MOST_FEATURES = 256;

/** A reusable list of features. A feature's place in the list names its template, so add them in a fixed order. */
export class Features {
  readonly hashes = new Int32Array(MOST_FEATURES);
  length = 0;
  private template = 0;

  clear(): this {
    this.length = 0;
    return this.from(0);
  }

  /** Numbers the next templates from here. A part that is optional or repeated starts with this. */
  from(template: number): this {
    this.template = template;
    return this;
  }

  add(a: number, b = 0, c = 0, d = 0): this {
    this.hashes[this.length++] = mix(mix(mix(mix(++this.template, a), b), c), d);
    return this;
  }
}

/** Bytes when read from a model, and floats while training. */
export type Weights = Int8Array | Float32Array;

const MOST_CLASSES = 64;

/** A feature's weights, one for each class, start at its slot. */
export function slotOf(weights: Weights, hash: number): number {
  return hash & (weights.length - MOST_CLASSES - 1);
}

export function weightCount(hashBits: number): number {
  return 2 ** hashBits + MOST_CLASSES;
}

const scores = new Float32Array(MOST_CLASSES);

export function bestClass(weights: Weights, features: Features, classes: number): number {
  scores.fill(0);
  for (let at = 0; at < features.length; at++) {
    const slot = slotOf(weights, features.hashes[at]);
    for (let index = 0; index < classes; index++) scores[index] += weights[slot + index];
  }
  let best = 0;
  for (let index = 1; index < classes; index++) if (scores[index] > scores[best]) best = index;
  return best;
}

export function asWeights(bytes: Uint8Array): Int8Array {
  return new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
}
