import { bestClass, type Features, slotOf, weightCount } from '../src/english/hashing';

/** An averaged perceptron over hashed features. */
export class Perceptron {
  readonly weights: Float32Array;
  /** Each change times the moment that it was made, from which the average follows. */
  private readonly timed: Float64Array;
  private moment = 1;

  constructor(hashBits: number) {
    this.weights = new Float32Array(weightCount(hashBits));
    this.timed = new Float64Array(this.weights.length);
  }

  tick(): void {
    this.moment++;
  }

  update({ hashes, length }: Features, index: number, change: number): void {
    for (let at = 0; at < length; at++) {
      const slot = slotOf(this.weights, hashes[at]) + index;
      this.weights[slot] += change;
      this.timed[slot] += change * this.moment;
    }
  }

  /** Learns from one example, and returns what it guessed. */
  learn(features: Features, classes: number, right: number): number {
    const guess = bestClass(this.weights, features, classes);
    if (guess !== right) {
      this.update(features, right, 1);
      this.update(features, guess, -1);
    }
    this.tick();
    return guess;
  }

  /** Starts again from nothing, while the average goes on: several short runs generalise better than a long one. */
  restart(): void {
    this.weights.forEach((weight, slot) => (this.timed[slot] -= weight * this.moment));
    this.weights.fill(0);
  }

  /** The average weights, scaled to fit bytes. */
  finish(): Int8Array {
    const average = this.weights.map((weight, slot) => weight - this.timed[slot] / this.moment);
    const largest = average.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0);
    return new Int8Array(average.map((weight) => Math.round((127 * weight) / largest)));
  }
}
