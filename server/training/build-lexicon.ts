// Writes WordNet's single words and their classes in the form that english/lexicon.ts reads.
import entries = require('wink-lexicon/src/wn-words.js');
import { hashText } from '../src/english/hashing';
import { CLASSES } from '../src/english/lexicon';
import { sensesOf } from '../src/english/senses';
import { writeModel } from './files';

function bitsOf(lemma: string): number {
  const senses = sensesOf(lemma);
  return CLASSES.reduce(
    (bits, name, bit) => (senses.some((sense) => sense.startsWith(name)) ? bits | (1 << bit) : bits),
    0,
  );
}

const rows = Object.keys(entries)
  .filter((lemma) => !/[ _]/.test(lemma))
  .map((lemma) => [hashText(lemma), bitsOf(lemma)])
  .sort(([a], [b]) => a - b);
const view = new DataView(new ArrayBuffer(8 * rows.length));
rows.flat().forEach((value, at) => view.setInt32(4 * at, value, true));
writeModel('lexicon.bin', new Uint8Array(view.buffer));
