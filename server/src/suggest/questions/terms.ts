import { tokenize } from '../../english/tokens';
import { align } from '../../english/align';
import { baseOf } from '../../english/inflect';
import { canBeVerb, sensesOf, usualTagsOf } from '../../english/senses';
import { type Sentence, sentenceOf } from '../../english/sentence';
import { wordOf, type WordClass } from '../../english/words';
import { analyse } from './analysis';
import { isName, isVerb, type Node, nodesOf } from './nodes';

/** A word of a typed question. Parses of questions are poor, so its tag is the sentence's wherever that has the word. */
export interface Term extends Node {
  wordClass: WordClass;
  /** The sentence's form of it. */
  source?: Node;
}

/** Gives words the letter case that they have in the sentence, and undoes shouting. */
function recased(sentence: Sentence, question: string): string {
  const { nodes } = analyse(sentence);
  const { words, tokens } = align(sentence, question);
  const isShouted = !/\p{Ll}/u.test(question);
  return tokenize(question)
    .map(({ text, start }, at, all) => {
      const source = nodes[tokens[at]] as Node | undefined;
      const isCopy =
        source?.key === words[at].key &&
        source.isContent &&
        (source.token > 0 || isName(source) || (at > 0 && text === source.text));
      const own = text.toLowerCase() === 'i' ? 'I' : isShouted ? text.toLowerCase() : text;
      return question.slice(all[at - 1]?.end ?? 0, start) + (isCopy ? source.text : own);
    })
    .join('');
}

/** Whether the dictionary allows a word the class that the tagger gave it. */
function isPossible(node: Node): boolean {
  const usual = usualTagsOf(node.key);
  return (
    !node.isContent || isName(node) || usual.length === 0 || usual.some((tag) => tag.startsWith(node.tag.slice(0, 2)))
  );
}

/** The words of a question, without its closing punctuation. */
export function termsOf(sentence: Sentence, question: string): Term[] {
  const asked = sentenceOf(recased(sentence, question));
  const { nodes } = analyse(sentence);
  const { tokens } = align(sentence, asked.text);
  const terms = nodesOf(asked).map((node): Term => {
    const source = nodes[tokens[node.token]] as Node | undefined;
    // A capital that the writer keeps inside a question marks a name, which the sentence's first word cannot show.
    const isKeptName =
      source?.token === 0 &&
      node.token > 0 &&
      node.isContent &&
      /^\p{Lu}/u.test(node.text) &&
      !sensesOf(node.key).some((sense) => sense.startsWith('adj'));
    const tagged = [...(source?.key === node.key ? [source] : []), node].find(isPossible);
    const isNamedThere =
      source !== undefined &&
      source.token > 0 &&
      source.text === node.text &&
      /^\p{Lu}/u.test(node.text) &&
      source.tag === 'MD';
    const tag = isKeptName || isNamedThere ? 'NNP' : (tagged?.tag ?? usualTagsOf(node.key)[0]);
    return Object.assign(node, { tag, source, wordClass: wordOf(node.text).wordClass });
  });
  return terms.slice(0, terms.findLastIndex(({ key }) => !/^[?!.]$/.test(key)) + 1);
}

export function actsAsVerb(term: Term): boolean {
  const { source, key } = term;
  return (
    isVerb(term) || (source !== undefined && isVerb(source) && isPossible(source) && canBeVerb(baseOf(key) ?? key))
  );
}

export function sourcesOf(terms: readonly Term[]): number[] {
  return terms.flatMap(({ source, isContent }) => (source && isContent ? [source.token] : []));
}
