import type { Sentence } from './sentence';
import { isContent, Likeness, likenessOf, type Word, wordsOf } from './words';

export interface Match {
  token: number;
  likeness: Likeness;
}

/** A question's words, and for each the sentence token that it stands for, or -1. */
export interface Alignment {
  words: Word[];
  tokens: number[];
}

const knownMatches = new WeakMap<Sentence, Map<Word, Match[]>>();

/** Every token of the sentence that is a form of the word, from left to right. */
export function formsIn(sentence: Sentence, word: Word): readonly Match[] {
  let known = knownMatches.get(sentence);
  if (!known) knownMatches.set(sentence, (known = new Map<Word, Match[]>()));
  let matches = known.get(word);
  if (matches) return matches;
  known.set(word, (matches = []));
  for (let token = 0; token < sentence.words.length; token++) {
    const likeness = likenessOf(word, sentence.words[token]);
    if (likeness !== Likeness.none) matches.push({ token, likeness });
  }
  return matches;
}

/** A word that is repeated more often than this has only its first occurrences weighed, to bound the work. */
const MOST_FORMS_WEIGHED = 12;
const LONGEST_RUN_COUNTED = 4;

/**
 * The one aligner. Content words and personal pronouns take their best form in the sentence; where there are
 * several, the one in the longest copied run, outside the answer, and near the rest of the pair. Other words align
 * only as part of a copied run, as "the" does in "the board".
 */
export function align(sentence: Sentence, question: string, answer: readonly number[] = []): Alignment {
  // An alignment is kept for each pair, and a copy has no room to spare.
  const words = wordsOf(question).slice();
  const tokens = words.map(() => -1);
  const undecided: number[] = [];
  words.forEach((word, at) => {
    if (!isContent(word) && word.wordClass !== 'pronoun') return;
    const matches = formsIn(sentence, word);
    if (matches.length === 1) tokens[at] = matches[0].token;
    else if (matches.length > 1) undecided.push(at);
  });

  const copied = (at: number, token: number, step: number): number => {
    let length = 0;
    while (length < LONGEST_RUN_COUNTED) {
      const offset = step * (length + 1);
      const word = words[at + offset] as Word | undefined;
      if (!word || word.stems[0] !== sentence.words[token + offset]?.stems[0]) break;
      length++;
    }
    return length;
  };
  for (const at of undecided) {
    const anchors = [...tokens.filter((token) => token >= 0), ...answer];
    let best = -Infinity;
    let chosen = -1;
    for (const { token, likeness } of formsIn(sentence, words[at]).slice(0, MOST_FORMS_WEIGHED)) {
      const distance = anchors.reduce(
        (least, anchor) => Math.min(least, Math.abs(anchor - token)),
        sentence.words.length,
      );
      const score =
        2 * likeness +
        1.5 * (copied(at, token, -1) + copied(at, token, 1)) -
        (answer.includes(token) ? 2.5 : 0) -
        (tokens.includes(token) ? 4 : 0) -
        distance / sentence.words.length;
      if (score > best) [best, chosen] = [score, token];
    }
    tokens[at] = chosen;
  }

  const extendRun = (at: number, step: number): void => {
    const token = tokens[at - step] + step;
    if (tokens[at] >= 0 || tokens[at - step] < 0 || words[at].wordClass === 'question-word') return;
    if (words[at].key === sentence.words[token]?.key && words[at].key !== '?') tokens[at] = token;
  };
  for (let at = words.length - 2; at >= 0; at--) extendRun(at, -1);
  for (let at = 1; at < words.length; at++) extendRun(at, 1);
  return { words, tokens };
}
