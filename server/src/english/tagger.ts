import { fold } from './fold';
import { bestClass, Features, hashText, type Weights } from './hashing';
import { partsOfSpeech } from './lexicon';

/** The Penn Treebank's tags, as the English Web Treebank uses them. */
export const TAGS = (
  "NN NNS NNP NNPS VB VBD VBG VBN VBP VBZ MD JJ JJR JJS RB RBR RBS RP IN TO DT PDT CD CC PRP PRP$ POS EX WDT WP WP$ WRB . , : `` '' " +
  '-LRB- -RRB- HYPH $ SYM NFP UH FW LS ADD AFX GW XX'
).split(' ');

/** The hashed properties of a word's spelling. */
export interface Spelling {
  word: number;
  shape: number;
  prefixes: number[];
  suffixes: number[];
  /** What follows its last hyphen. */
  lastPart: number;
  /** What WordNet says it can be. */
  partsOfSpeech: number;
}

export function spellingOf(text: string): Spelling {
  const word = fold(text).replace(/\d/g, '0');
  const shape = text
    .replace(/\p{Lu}/gu, 'X')
    .replace(/[\p{Ll}\p{Lo}\p{M}]+/gu, 'x')
    .replace(/\d/g, '0')
    .replace(/XX+/g, 'XX')
    .replace(/0{5,}/g, '00000');
  return {
    word: hashText(word),
    shape: hashText(fold(shape) === "''" ? '"' : shape),
    prefixes: [1, 2, 3].map((length) => hashText(word.slice(0, length))),
    suffixes: [1, 2, 3, 4, 5].map((length) => hashText(word.slice(-length))),
    lastPart: hashText(word.slice(word.lastIndexOf('-') + 1)),
    partsOfSpeech: partsOfSpeech(word.slice(word.lastIndexOf('-') + 1)),
  };
}

const EDGE: Spelling = { word: 0, shape: 0, prefixes: [], suffixes: [0, 0, 0], lastPart: 0, partsOfSpeech: -1 };
const features = new Features();

/** `tags` holds those of the words before `at`. The result is reused by the next call. */
export function tagFeatures(spellings: readonly Spelling[], tags: readonly number[], at: number): Features {
  const near = (offset: number): Spelling => spellings[at + offset] ?? EDGE;
  const { word, shape, prefixes, suffixes, lastPart } = spellings[at];
  const [before, after] = [near(-1), near(1)];
  const [tag1, tag2] = [at > 0 ? tags[at - 1] : -1, at > 1 ? tags[at - 2] : -1];
  features.clear().add(0).add(word).add(word, shape).add(lastPart).add(shape, Math.min(at, 1));
  for (const prefix of prefixes) features.add(prefix);
  for (const suffix of suffixes) features.add(suffix);
  features.add(tag1).add(tag1, tag2).add(tag1, word).add(tag1, suffixes[1]).add(tag1, shape).add(tag2, before.word);
  features.add(before.word).add(near(-2).word).add(after.word).add(near(2).word);
  features.add(before.word, word).add(word, after.word).add(suffixes[1], after.word).add(tag1, after.word);
  features.add(before.suffixes[2]).add(after.suffixes[2]).add(after.suffixes[1], after.shape).add(word, after.shape);
  const [can, nextCan] = [spellings[at].partsOfSpeech, after.partsOfSpeech];
  features.add(can, shape, Math.min(at, 1)).add(can, suffixes[1]).add(can, tag1).add(can, nextCan).add(nextCan);
  features.add(word, nextCan).add(can, after.word).add(can, before.word).add(nextCan, near(2).partsOfSpeech);
  return features.add(before.shape, shape, after.shape).add(shape, suffixes[2]);
}

/** Tags from left to right. The results index `TAGS`. */
export function tagWords(
  weights: Weights,
  spellings: readonly Spelling[],
  knownTags: readonly (string | undefined)[] = [],
): number[] {
  const tags: number[] = [];
  for (let at = 0; at < spellings.length; at++) {
    const known = TAGS.indexOf(knownTags[at] ?? '');
    tags.push(known >= 0 ? known : bestClass(weights, tagFeatures(spellings, tags, at), TAGS.length));
  }
  return tags;
}
