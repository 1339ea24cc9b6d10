import type { Features } from '../src/english/hashing';
import { type Choice, HIDDEN, Network, ROW, softmax } from '../src/suggest/network';
import { seededRandom, shuffled } from './random';

/** A choice with its features written out: the shared ones, and then each part's. */
export interface Example {
  features: Int32Array;
  /** Where each list ends in `features`. */
  ends: number[];
  options: number[][];
  /** How many people chose each option. */
  votes: number[];
  /** The number of its sentence. */
  sentence: number;
}

export function exampleOf(choice: Choice, votes: number[], sentence: number): Example {
  const all: number[] = [];
  const append = ({ hashes, length }: Features): number => {
    for (let at = 0; at < length; at++) all.push(hashes[at]);
    return all.length;
  };
  const { shared, options, features } = choice;
  const ends = [append(shared())];
  for (let part = 0, last = Math.max(...options.flat()); part <= last; part++) ends.push(append(features(part)));
  return { features: Int32Array.from(all), ends, options, votes, sentence };
}

/** A feature of fewer sentences would only learn those sentences. */
const LEAST_SENTENCES = 10;
const EPOCHS = 4;
const LEARNING_RATE = 0.008;
const DROPOUT = 0.3;
/** Most options are plainly wrong, and skipping them makes training several times faster. */
const SMALLEST_GRADIENT = 0.005;
/** How fast the weights that skip the hidden layer learn, relative to the others. */
const DIRECT_RATE = 0.5;
/** At 0 the network imitates every person. At 1 it is content to match any one of them. */
const SHARPNESS = 0.8;
const FIRST_SQUARE = 0.03;
const FIRST_SPREAD = 0.06;
const FIRST_OUTPUT_WEIGHT = 0.4;

/** Examples come sentence by sentence. */
function commonFeatures(examples: readonly Example[]): Int32Array {
  const seen = new Map<number, { sentences: number; last: number }>();
  for (const { features, sentence } of examples) {
    for (const hash of features) {
      const count = seen.get(hash);
      if (!count) seen.set(hash, { sentences: 1, last: sentence });
      else if (count.last !== sentence) [count.sentences, count.last] = [count.sentences + 1, sentence];
    }
  }
  return Int32Array.from([
    0,
    ...[...seen].flatMap(([hash, { sentences }]) => (sentences >= LEAST_SENTENCES ? [hash] : [])),
  ]);
}

/** AdaGrad, with one rate for each row, on the cross-entropy with people's choices. */
class Learner {
  private readonly squares: Float32Array;
  private readonly lists: Float32Array[] = [];
  private readonly sums: Float32Array[] = [];
  private readonly gradient = new Float32Array(ROW);

  constructor(
    private readonly network: Network,
    private readonly random: () => number,
  ) {
    this.squares = new Float32Array(network.hashes.length).fill(FIRST_SQUARE);
  }

  private descend(rows: Int32Array | number[], gradient: Float32Array): void {
    const { weights } = this.network;
    let square = 0;
    for (let unit = 0; unit < ROW; unit++) square += (gradient[unit] * gradient[unit]) / ROW;
    for (const row of rows) {
      const rate = LEARNING_RATE / Math.sqrt((this.squares[row] += square));
      for (let unit = 0; unit < ROW; unit++) weights[row * ROW + unit] -= rate * gradient[unit];
    }
  }

  learn({ features, ends, options, votes }: Example): void {
    const { network, gradient } = this;
    // A dropped feature is dropped from every option, as an unseen one would be.
    const salt = (this.random() * 2 ** 32) | 1;
    const rows = features.map((hash) => (Math.imul(hash, salt) >>> 0 < DROPOUT * 2 ** 32 ? 0 : network.rowOf(hash)));
    const rowsOfList = ends.map((end, list) => rows.subarray(list === 0 ? 0 : ends[list - 1], end).filter(Boolean));
    const lists = rowsOfList.map((own, list) => network.sumRows((this.lists[list] ??= new Float32Array(ROW)), own));
    const sums = options.map((parts, option) => {
      const sum = (this.sums[option] ??= new Float32Array(ROW));
      sum.set(lists[0]);
      for (const part of parts) for (let unit = 0; unit < ROW; unit++) sum[unit] += lists[part + 1][unit];
      return sum;
    });
    const chances = softmax(sums.map((sum) => network.output(sum)));
    const targets = targetsOf(votes, chances);
    const output = new Float32Array(ROW);
    const gradients = new Map<number, Float32Array>();
    chances.forEach((chance, option) => {
      const error = chance - targets[option];
      if (Math.abs(error) < SMALLEST_GRADIENT) return;
      const sum = sums[option];
      for (let unit = 0; unit < HIDDEN; unit++) {
        gradient[unit] = sum[unit] > 0 ? error * network.weights[unit] : 0;
        output[unit] += error * Math.max(sum[unit], 0);
      }
      gradient[HIDDEN] = error * DIRECT_RATE;
      for (const list of [0, ...options[option].map((part) => part + 1)]) {
        const total = gradients.get(list) ?? lists[list].fill(0);
        for (let unit = 0; unit < ROW; unit++) total[unit] += gradient[unit];
        gradients.set(list, total);
      }
    });
    for (const [list, total] of gradients) this.descend(rowsOfList[list], total);
    this.descend([0], output);
  }
}

/** People's choices, leaning to those that the network already finds likely. */
function targetsOf(votes: readonly number[], chances: readonly number[]): number[] {
  const weights = votes.map((count, option) => count && count * (chances[option] + 1e-9) ** SHARPNESS);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

export function trainNetwork(examples: readonly Example[]): Network {
  const random = seededRandom(1711);
  const hashes = commonFeatures(examples);
  const weights = new Float32Array(hashes.length * ROW).map((_, at) =>
    at < ROW ? (at % 2 ? 1 : -1) * FIRST_OUTPUT_WEIGHT : (random() - 0.5) * FIRST_SPREAD,
  );
  const network = new Network(hashes, weights);
  const learner = new Learner(network, random);
  for (let epoch = 0; epoch < EPOCHS; epoch++) for (const example of shuffled(examples, random)) learner.learn(example);
  // Every feature is present from now on.
  for (let at = ROW; at < weights.length; at++) weights[at] *= 1 - DROPOUT;
  return network;
}
