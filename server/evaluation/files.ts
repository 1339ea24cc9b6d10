import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readModelsWith } from '../src/english/models';
import type { TextFile } from '../src/job';

const MODELS = join(__dirname, '..', 'models');

readModelsWith((name) => readFileSync(join(MODELS, name)));

/** A file of the public data, which QAMR_DATA names the folder of. */
export function readData(name: string): TextFile {
  const folder = process.env.QAMR_DATA;
  if (!folder) throw new Error('Set QAMR_DATA to the folder that holds qamr/, ud-ewt/ and trec/.');
  return { name, text: readFileSync(join(folder, name), 'utf8') };
}

export function writeModel(name: string, content: string | Int8Array | Uint8Array, folder = MODELS): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), content);
}
