import { hashText, mix } from '../english/hashing';
import { nounClassesOf } from '../english/lexicon';
import { type Parse, parseSentence } from '../english/parser';
import type { Sentence } from '../english/sentence';
import { childrenOf, subtreeSpan } from '../english/tree';
import { isContent, type Word } from '../english/words';
import { pathsOf } from './paths';
import { literalOf } from './patterns';
import { formOf } from './word-kinds';

/** What the ranker knows of a token before it sees a question. Texts are hashed. */
export interface Traits {
  word: number;
  /** A function word itself, and otherwise its tag. */
  outline: number;
  /** Coarser still: the words of a noun phrase are all alike, and so are verbs. */
  link: number;
  tag: number;
  relation: number;
  /** The relation with its preposition. */
  label: number;
  marker: number;
  form: number;
  classes: number[];
  /** The kinds of dependents that it has. */
  dependents: number;
  determiner: number;
  isContent: boolean;
  /** Punctuation, articles and linking words almost never head an answer. */
  canHead: boolean;
  /** Its subtree, without the preposition, conjunction and punctuation at the edges. */
  start: number;
  end: number;
}

/** Stands for what is beyond the sentence's ends, or above its root. */
export const NO_TOKEN: Traits = {
  ...{ word: 0, outline: 0, link: 0, tag: 0, relation: 0, label: 0, marker: 0, form: 0, dependents: 0, determiner: 0 },
  ...{ classes: [], isContent: false, canHead: false, start: 0, end: 0 },
};

const TELLING_DEPENDENTS = ['nsubj', 'cop', 'obj', 'conj', 'appos', 'nummod', 'flat', 'compound', 'amod', 'nmod'];
const LINKING = /^(?:punct|case|mark|cc|cop|aux|aux:pass)$/;
const MOST_CLASSES = 6;

export function isArticle({ key }: Word): boolean {
  return key === 'the' || key === 'a' || key === 'an';
}

export function classHashes(word: Word): number[] {
  return nounClassesOf(word.key).slice(0, MOST_CLASSES).map(hashText);
}

function describe({ words }: Sentence, parse: Parse): Traits[] {
  const { tags, relations } = parse;
  const { labels, markers } = pathsOf(words, parse);
  return words.map((word, token) => {
    const children = childrenOf(parse, token);
    const has = (relation: string): number => Number(children.some((child) => relations[child] === relation));
    let [start, end] = subtreeSpan(parse, token);
    while (start < token && /^(?:case|mark|cc|punct|fixed)$/.test(relations[start])) start++;
    while (end > token + 1 && /^(?:case|punct)$/.test(relations[end - 1])) end--;
    return {
      word: hashText(word.stems[0]),
      outline: hashText(isContent(word) ? tags[token] : word.key),
      link: hashText(
        /^(?:NN|JJ|DT|CD|PRP)/.test(tags[token]) ? 'N' : isContent(word) ? tags[token][0] : literalOf(word),
      ),
      tag: hashText(tags[token]),
      relation: hashText(relations[token]),
      label: hashText(labels[token]),
      marker: markers[token] < 0 ? 0 : hashText(words[markers[token]].key),
      form: hashText(formOf(word, tags[token])),
      classes: tags[token].startsWith('NN') ? classHashes(word) : [],
      dependents: TELLING_DEPENDENTS.map(has).reduce(mix),
      determiner: hashText(words[children.find((child) => relations[child] === 'det') ?? -1]?.key ?? ''),
      isContent: isContent(word),
      canHead: isContent(word) || !(LINKING.test(relations[token]) || isArticle(word)),
      start,
      end,
    };
  });
}

const traitsOfParse = new WeakMap<Parse, Traits[]>();

export function traitsOf(sentence: Sentence): Traits[] {
  const parse = parseSentence(sentence);
  let traits = traitsOfParse.get(parse);
  if (!traits) traitsOfParse.set(parse, (traits = describe(sentence, parse)));
  return traits;
}
