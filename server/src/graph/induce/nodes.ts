import type { Sentence } from '../../text/sentence';
import type { Span } from '../../text/tokens';
import { isContent, type Word } from '../../text/words';
import type { Mention } from './mentions';

export function standsAlone(word: Word): boolean {
  return isContent(word) || word.wordClass === 'pronoun';
}

/**
 * Step 1 of section 4.2. Cutting the sentence wherever a question's copied words or an answer start or stop leaves
 * the minimal spans. One of nothing but stop words is a node only where it is all that an answer has.
 */
export function minimalSpans(sentence: Sentence, mentions: readonly Mention[]): Span[] {
  const { words } = sentence;
  const isCut = new Uint8Array(words.length + 1);
  const isMeaningful = new Uint8Array(words.length);
  /** Says whether any of the tokens can stand alone. */
  const mark = (tokens: readonly number[]): boolean => {
    let hasMeaning = false;
    tokens.forEach((token, at) => {
      if (token < 0) return;
      if (token === 0 || tokens[at - 1] !== token - 1) isCut[token] = 1;
      if (tokens[at + 1] !== token + 1) isCut[token + 1] = 1;
      if (!standsAlone(words[token])) return;
      isMeaningful[token] = 1;
      hasMeaning = true;
    });
    return hasMeaning;
  };
  for (const { aligned, answers } of mentions) {
    mark(aligned);
    if (!mark(answers[0])) for (const token of answers[0]) isMeaningful[token] = 1;
  }
  const bounds = [...isCut.keys()].filter((bound) => isCut[bound]);
  return bounds.slice(1).flatMap((bound, at): Span[] => {
    let [start, end] = [bounds[at], bound];
    while (start < end && words[start].wordClass === 'punctuation') start++;
    while (start < end && words[end - 1].wordClass === 'punctuation') end--;
    return isMeaningful.subarray(start, end).includes(1) ? [[start, end]] : [];
  });
}

/** Finds the nodes that hold some tokens, as ascending indices into `spans`. */
export function nodeFinder(spans: readonly Span[]): (tokens: readonly number[]) => number[] {
  const nodeOfToken: (number | undefined)[] = [];
  spans.forEach(([start, end], node) => {
    for (let token = start; token < end; token++) nodeOfToken[token] = node;
  });
  return (tokens) => {
    const nodes: number[] = [];
    let isAscending = true;
    for (const token of tokens) {
      const node = token < 0 ? undefined : nodeOfToken[token];
      if (node === undefined || node === nodes.at(-1)) continue;
      isAscending &&= nodes.length === 0 || nodes[nodes.length - 1] < node;
      nodes.push(node);
    }
    return isAscending ? nodes : [...new Set(nodes)].sort((a, b) => a - b);
  };
}
