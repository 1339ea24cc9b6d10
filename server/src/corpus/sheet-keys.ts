import { fold } from '../text/fold';
import type { Sentence } from '../text/sentence';
import { type Answer, type Batch, type Block, isPlaced } from '../format/model';
import { numbered } from './order';

// A sheet names each batch by a key. Sheets that are out must still merge, so nothing here may ever change a value.

const DIGEST_LENGTH = 10;
/** Starts the keys of a qualification sheet. */
export const TEST_PREFIX = 'test_';

/** FNV-1a of the text, mixed with a seed. */
export function hash(text: string, seed: number): number {
  let fnv = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) fnv = Math.imul(fnv ^ text.charCodeAt(at), 0x01000193);
  const mixed = Math.imul((Math.imul(fnv, 0x9e3779b1) + seed) | 0, 0x85ebca6b);
  return mixed ^ (mixed >>> 15);
}

/** Up to six letters and digits that stand for a text. */
export function fingerprint(text: string, length: number): string {
  let digits = '';
  // `toString(36)` is several times slower on a number past 2 ** 31.
  for (let rest = hash(text, text.length) >>> 0; digits.length < length; rest = Math.floor(rest / 36))
    digits = '0123456789abcdefghijklmnopqrstuvwxyz'[rest % 36] + digits;
  return digits;
}

/** Equal for sentences with the same tokens, whatever the shape of their quotes or the encoding of their accents. */
export function wordingOf({ words }: Sentence): string {
  return words.map(({ text, key }) => (text === text.toLowerCase() ? key : key.toUpperCase())).join('\t');
}

/** Equal for answers that are the same tokens, however they are written. */
export function answersKey(answers: readonly Answer[]): string {
  return answers.map((answer) => (isPlaced(answer) ? answer.tokens.join(' ') : `"${fold(answer.source)}`)).join('/');
}

/** For each batch: its targets, its writer and, if a block repeats both, which time this is. */
export function batchIdentities(batches: readonly Pick<Batch, 'targets' | 'writer'>[]): string[] {
  return numbered(batches.map(({ targets, writer = '' }) => `${answersKey(targets)}\t${writer.normalize()}`));
}

/** What stands for each batch on a sheet. It depends on no answer, and differs from one sentence to the next. */
export function digestsOf(
  { id, sentence }: Pick<Block, 'id' | 'sentence'>,
  batches: Parameters<typeof batchIdentities>[0],
): string[] {
  const name = id?.normalize() ?? wordingOf(sentence);
  return batchIdentities(batches).map((identity) => {
    const text = `${name}\n${identity}`;
    return [text, [...text].reverse().join('')].map((half) => fingerprint(half, DIGEST_LENGTH / 2)).join('');
  });
}

/** The `seat` says whether this is the batch's first validator or a later one, so that judgements keep their order. */
export function sheetKeyOf(digest: string, seat: number): string {
  return digest + seat.toString(36);
}

export function readSheetKey(written: string): { digest: string; seat: number } {
  const key = written.startsWith(TEST_PREFIX) ? written.slice(TEST_PREFIX.length) : written;
  return { digest: key.slice(0, DIGEST_LENGTH), seat: parseInt(key.slice(DIGEST_LENGTH), 36) || 0 };
}
