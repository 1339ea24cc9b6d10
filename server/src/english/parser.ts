import { asWeights, type Weights } from './hashing';
import { readModel } from './models';
import { labelArcs } from './relations';
import type { Sentence } from './sentence';
import { spellingOf, TAGS, tagWords } from './tagger';
import { attachWords } from './transitions';

/** A projective tree with one root. Each list has an item for each token. `tree.ts` walks it. */
export interface Parse {
  /** Penn Treebank tags. */
  tags: string[];
  /** -1 for the root. */
  heads: number[];
  /** Universal Dependencies relations, from `RELATIONS`. */
  relations: string[];
}

let shipped: Record<'tagger' | 'parser' | 'relations', Weights> | undefined;

/** Takes time in proportion to the number of words. The first call loads the models. A known tag is kept. */
export function parseWords(texts: readonly string[], knownTags: readonly (string | undefined)[] = []): Parse {
  shipped ??= {
    tagger: asWeights(readModel('tagger.bin')),
    parser: asWeights(readModel('parser.bin')),
    relations: asWeights(readModel('relations.bin')),
  };
  const spellings = texts.map(spellingOf);
  const words = { spellings, tags: tagWords(shipped.tagger, spellings, knownTags) };
  const heads = attachWords(shipped.parser, words);
  return { tags: words.tags.map((tag) => TAGS[tag]), heads, relations: labelArcs(shipped.relations, words, heads) };
}

const parses = new WeakMap<Sentence, Parse>();

/** An edit to a block makes a new Sentence of the same words, which need not be parsed again. */
let last: { key: string; parse: Parse } | undefined;

export function parseSentence(sentence: Sentence): Parse {
  let parse = parses.get(sentence);
  if (parse) return parse;
  const texts = sentence.tokens.map((token) => token.text);
  const key = texts.join('\n');
  parse = last?.key === key ? last.parse : parseWords(texts);
  last = { key, parse };
  parses.set(sentence, parse);
  return parse;
}
