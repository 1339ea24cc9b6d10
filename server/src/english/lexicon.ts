import { hashText } from './hashing';
import { readModel } from './models';

// WordNet's word classes as bits in a hashed table. WordNet itself takes ten times as long to load as all our models.

export const CLASSES = (
  'verb adj adv noun.person noun.location noun.group noun.time noun.quantity noun.Tops noun.act noun.animal ' +
  'noun.artifact noun.attribute noun.body noun.cognition noun.communication noun.event noun.feeling noun.food ' +
  'noun.motive noun.object noun.phenomenon noun.plant noun.possession noun.process noun.relation noun.shape ' +
  'noun.state noun.substance'
).split(' ');

const VERB = 1;
const NOUNS = ~0b111;

/** Pairs of a lemma's hash and its classes, in order of hash. */
let table: DataView | undefined;

function classesOfLemma(lemma: string): number {
  if (!table) {
    const bytes = readModel('lexicon.bin');
    table = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }
  const hash = hashText(lemma);
  for (let low = 0, high = table.byteLength / 8; low < high;) {
    const middle = (low + high) >> 1;
    const found = table.getInt32(8 * middle, true);
    if (found === hash) return table.getInt32(8 * middle + 4, true);
    if (found < hash) low = middle + 1;
    else high = middle;
  }
  return 0;
}

const INFLECTIONS: [ending: RegExp, replacement: string, classes: number][] = [
  [/(?<!s)s$/, '', NOUNS | VERB],
  [/(?<=[sxzho])es$/, '', NOUNS | VERB],
  [/ies$/, 'y', NOUNS | VERB],
  [/ied$/, 'y', VERB],
  [/(?:ed|ing)$/, '', VERB],
  [/(?:ed|ing)$/, 'e', VERB],
  [/(.)\1(?:ed|ing)$/, '$1', VERB],
];

function classesOfBases(word: string): number {
  let found = 0;
  for (const [ending, replacement, classes] of INFLECTIONS) {
    if (ending.test(word)) found |= classesOfLemma(word.replace(ending, replacement)) & classes;
  }
  return found;
}

/** A number for the parts of speech that a folded word can be, as it stands and as an inflection. */
export function partsOfSpeech(word: string): number {
  const coarse = (classes: number): number => (classes & ~NOUNS) | (classes & NOUNS ? 8 : 0);
  return coarse(classesOfLemma(word)) | (coarse(classesOfBases(word)) << 4);
}

/** The classes of a folded noun's senses, such as `noun.person`. */
export function nounClassesOf(word: string): string[] {
  const classes = (classesOfLemma(word) | classesOfBases(word)) & NOUNS;
  return CLASSES.filter((_, bit) => classes & (1 << bit));
}
