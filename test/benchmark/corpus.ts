import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTsv } from '../../server/src/exchange/tsv';

export function corpusPath(name: string) {
  if (!process.env.QAMR_DATA)
    throw new Error('Set QAMR_DATA to the folder that holds qamr/full.tsv. See docs/benchmark.md.');
  return join(process.env.QAMR_DATA, 'qamr', name);
}

export function corpusBlocks(split: 'full' | 'filtered') {
  const file = (name: string) => ({ name, text: readFileSync(corpusPath(name), 'utf8') });
  return readTsv(file(`${split}.tsv`), file('sentences.tsv'));
}

export function percentile(values: readonly number[], share: number) {
  return [...values].sort((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];
}
