import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { Document } from '../src/format/document';
import type { WrittenBlock } from '../src/format/syntax';
import type { TextFile } from '../src/job';
import { nodeEnvironment } from '../src/node/environment';
import { serviceOn } from '../src/service/service';
import { DEFAULT_SETTINGS } from '../src/settings';

/** Each measure's figure. `floors.json` says how far each may move. */
export type Figures = Record<string, number>;

const environment = { ...nodeEnvironment(), settingsFor: () => Promise.resolve(DEFAULT_SETTINGS) };
/** The shipped, quantised model, as the product runs it. */
export const { model } = environment;
export const service = serviceOn(environment);

/** A file of the public data, which QAMR_DATA names the folder of. */
export function readData(name: string): TextFile {
  const folder = process.env.QAMR_DATA;
  if (!folder) throw new Error('Set QAMR_DATA to the folder that holds qamr/, gold/, ud-ewt/ and trec/.');
  return { name, text: readFileSync(join(folder, name), 'utf8') };
}

export function blocksOf(text: string): WrittenBlock[] {
  return new Document(text).sentenceEntries().map(({ block }) => block);
}

/** A file of the project's own model-written sentences. */
export function readOwn(name: string): WrittenBlock[] {
  return blocksOf(readFileSync(join(__dirname, 'data', name), 'utf8'));
}

/** The development split of the QAMR corpus. */
export async function readSplit(name: 'full' | 'filtered'): Promise<WrittenBlock[]> {
  const { output = '' } = await service.import({
    files: [readData(`qamr/${name}.tsv`)],
    from: 'tsv',
    sentences: readData('qamr/sentences.tsv'),
  });
  return blocksOf(output);
}

/** An id ends in the numbers of its paragraph and sentence. */
export function articleOf({ id = '' }: { id?: string }): string {
  return id.replace(/:\d+:\d+$/, '');
}

/** The fifth of the articles that neither the model nor the rules were trained on, as in `training/corpora.py`. */
export function isHeldOut(block: { id?: string }): boolean {
  return crc32(articleOf(block)) % 5 === 0;
}

export function percentOf(items: readonly (boolean | number)[]): number {
  return (100 * items.reduce<number>((sum, item) => sum + Number(item), 0)) / items.length;
}
