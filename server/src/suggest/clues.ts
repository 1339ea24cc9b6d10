import { formsIn } from '../english/align';
import { type Features, hashText, mix } from '../english/hashing';
import { type Parse, parseSentence } from '../english/parser';
import type { Sentence } from '../english/sentence';
import { isContent } from '../english/words';
import { type Path, pathsOf } from './paths';
import { literalOf, type Reading, readQuestion } from './patterns';
import { classHashes, type Traits, traitsOf } from './traits';

/** A constituent of the question, as a place in the sentence to measure from. */
interface Anchor {
  token: number;
  kind: number;
  /** Its kind and its neighbours in the pattern. */
  slot: number;
  paths: Path[];
}

/** What a question says about where its answer is. Texts are hashed. */
export interface Clues {
  sentence: Sentence;
  parse: Parse;
  traits: Traits[];
  reading: Reading;
  anchors: Anchor[];
  opening: number;
  /** The opening and what follows it: "what did", "who VERB". */
  frame: number;
  /** The pattern's last item, which shows a gap after a preposition or "do". */
  ending: number;
  /** A preposition that is stranded or stands before the question word, or 0. */
  preposition: number;
  /** The noun that names the answer's type, as in "which city", its token or -1, and its WordNet classes. */
  focus: { word: number; token: number; classes: number[] };
  /** The tokens of the aligned words that stand nearest to the answer's place in the question, or -1. */
  lastBefore: number;
  firstAfter: number;
  /** For each token: 0 if the question lacks it, 1 for another occurrence of a question's word, and more if aligned. */
  use: number[];
  /** How many content words before each token are aligned, and how many are not. */
  asked: number[];
  fresh: number[];
  /** How many verbs and punctuation marks stand before each token. */
  breaks: number[];
}

export const Use = { none: 0, elsewhere: 1, reworded: 2, copied: 3 } as const;

function usesOf(sentence: Sentence, { words, tokens }: Reading): number[] {
  const use = sentence.words.map((): number => Use.none);
  for (const word of words) {
    if (isContent(word)) for (const { token } of formsIn(sentence, word)) use[token] = Use.elsewhere;
  }
  tokens.forEach((token, at) => {
    if (token >= 0) use[token] = words[at].key === sentence.words[token].key ? Use.copied : Use.reworded;
  });
  return use;
}

function runningCounts(counted: readonly boolean[]): number[] {
  const counts = [0];
  counted.forEach((isCounted, at) => counts.push(counts[at] + Number(isCounted)));
  return counts;
}

/** The last word of the noun phrase after "which", "what kind of" or "how many", or -1. */
export function focusWord({ words, tokens, wh }: Reading, tags: readonly string[]): number {
  if (wh < 0 || !/^(?:what|which|whose|how)$/.test(words[wh].key)) return -1;
  let at = wh + 1;
  const literal = (index: number): string => (index < words.length ? literalOf(words[index]) : '');
  if (literal(at) === 'kind' && literal(at + 1) === 'of') at += 2;
  else if (/^(?:many|much)$/.test(literal(at))) at++;
  const isNoun = (index: number): boolean =>
    index < words.length &&
    isContent(words[index]) &&
    !(tags[tokens[index]]?.startsWith('VB') ?? words[index].key.endsWith('ed'));
  if (!isNoun(at)) return -1;
  while (isNoun(at + 1)) at++;
  return at;
}

export function cluesOf(sentence: Sentence, question: string): Clues {
  const parse = parseSentence(sentence);
  const reading = readQuestion(sentence, question);
  const { words, tokens, wh } = reading;
  const paths = pathsOf(sentence.words, parse);
  const items = reading.pattern.split(' ');
  const whItem = wh < 0 ? -1 : items.indexOf(literalOf(words[wh]));
  const opening = mix(hashText(reading.opening), Number(wh > 1));
  const last = words.findLast((word) => word.wordClass !== 'punctuation');
  const preposition = [wh > 0 ? words[wh - 1] : undefined, last].find((word) => word?.wordClass === 'preposition');
  const focus = focusWord(reading, parse.tags);
  const use = usesOf(sentence, reading);
  const aligned = (from: number, to?: number): number[] => tokens.slice(from, to).filter((token) => token >= 0);
  return {
    sentence,
    parse,
    traits: traitsOf(sentence),
    reading,
    anchors: reading.constituents.map(({ kind, token, before, after }) => ({
      token,
      kind: hashText(kind),
      slot: hashText(`${before} ${kind} ${after}`),
      paths: paths.from(token),
    })),
    opening,
    frame: mix(opening, hashText(items[whItem + reading.opening.split(' ').length] ?? '')),
    ending: hashText(items[items.length - 1]),
    preposition: preposition ? hashText(preposition.key) : 0,
    focus:
      focus < 0
        ? { word: 0, token: -1, classes: [] }
        : { word: hashText(words[focus].stems[0]), token: tokens[focus], classes: classHashes(words[focus]) },
    lastBefore: (wh > 1 ? aligned(0, wh) : aligned(0)).at(-1) ?? -1,
    firstAfter: aligned(wh + 1).at(0) ?? -1,
    use,
    breaks: runningCounts(
      sentence.words.map((word, token) => word.wordClass === 'punctuation' || parse.tags[token].startsWith('VB')),
    ),
    asked: runningCounts(sentence.words.map((word, token) => isContent(word) && use[token] > Use.elsewhere)),
    fresh: runningCounts(sentence.words.map((word, token) => isContent(word) && use[token] <= Use.elsewhere)),
  };
}

/** Small numbers as they are, and larger ones ever more coarsely. */
export function bucket(value: number): number {
  const size = Math.abs(value);
  return Math.sign(value) * (size < 5 ? size : size < 7 ? 5 : size < 11 ? 6 : size < 18 ? 7 : 8);
}

const MOST_WORDS = 20;

/** The features of the question alone. */
export function addQuestionFeatures(f: Features, clues: Clues): Features {
  const { opening, frame, ending, preposition, focus, reading, anchors } = clues;
  f.from(1000).add(0).add(opening).add(frame).add(ending).add(frame, ending).add(preposition).add(focus.word);
  f.add(hashText(reading.pattern))
    .add(opening, Number(focus.token >= 0))
    .add(anchors.length);
  for (const sense of focus.classes) f.from(1020).add(sense);
  reading.words.slice(0, MOST_WORDS).forEach((word, at) => {
    if (reading.tokens[at] < 0) f.from(1030).add(hashText(word.stems[0]));
  });
  return f;
}
