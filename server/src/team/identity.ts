import { fold } from '../english/fold';
import { hashText, mix } from '../english/hashing';
import type { Sentence } from '../english/sentence';
import { groupBy } from '../figures';
import { questionKey } from '../format/links';
import { type Answer, type Batch, type Block, isPlaced, type Pair } from '../format/model';

// What makes a sentence, a batch or a pair the same one in two files.

/** Equal for sentences with the same tokens, whatever the shape of their quotes or the encoding of their accents. */
export function wordingOf({ words }: Sentence): string {
  return words.map(({ text, key }) => (text === text.toLowerCase() ? key : key.toUpperCase())).join('\t');
}

/** Equal for answers that mean the same tokens, however they are written. */
export function meaningOf(answers: readonly Answer[]): string {
  return answers.map((answer) => (isPlaced(answer) ? answer.tokens.join(' ') : `"${fold(answer.source)}`)).join('/');
}

/** For each batch: its targets, its writer and, if a block repeats both, which time this is. */
export function batchIdentities(batches: readonly Batch[]): string[] {
  const seen = new Map<string, number>();
  return batches.map(({ targets, writer = '' }) => {
    const identity = `${meaningOf(targets)}\t${writer.normalize()}`;
    const repeat = seen.get(identity) ?? 0;
    seen.set(identity, repeat + 1);
    return `${identity}\t${repeat}`;
  });
}

const DIGEST_LENGTH = 10;

/** Stands for a batch on a sheet. It depends on no answer, and differs from one sentence to the next. */
export function digestOf({ id, sentence }: Block, batchIdentity: string): string {
  const text = `${id?.normalize() ?? wordingOf(sentence)}\n${batchIdentity}`;
  const halves = [text, [...text].reverse().join('')].map((half) => mix(hashText(half), text.length) >>> 0);
  return halves
    .map((half) =>
      half
        .toString(36)
        .padStart(7, '0')
        .slice(-DIGEST_LENGTH / 2),
    )
    .join('');
}

/** The `seat` says whether this is the batch's first validator or a later one, so that judgements keep their order. */
export function sheetKeyOf(digest: string, seat: number): string {
  return digest + seat.toString(36);
}

export function readSheetKey(key: string): { digest: string; seat: number } {
  return { digest: key.slice(0, DIGEST_LENGTH), seat: parseInt(key.slice(DIGEST_LENGTH), 36) || 0 };
}

export function byQuestion<P extends Pair>(pairs: readonly P[]): Map<string, P[]> {
  return groupBy(pairs, ({ question }) => questionKey(question));
}

/** Matches the first pair with a signature to the first other with it, the second to the second, and so on. */
export function matchInOrder<P extends Pair>(
  own: readonly P[],
  others: readonly Pair[],
  signatureOf: (pair: Pair) => string,
): Map<P, Pair> {
  const free = groupBy(others, signatureOf);
  const matches = new Map<P, Pair>();
  for (const pair of own) {
    const match = free.get(signatureOf(pair))?.shift();
    if (match) matches.set(pair, match);
  }
  return matches;
}
