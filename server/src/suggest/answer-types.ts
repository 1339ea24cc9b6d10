import { nounClassesOf } from '../english/lexicon';
import type { Span } from '../english/tokens';
import { isContent } from '../english/words';
import { type Clues, focusWord, Use } from './clues';
import { type Form, formOf } from './word-kinds';

// An annotator's question always has its answer in the sentence, so the ranker never learns to doubt the sentence.
// A search of a whole corpus must, and the plainest reason is an answer of the wrong type.

interface AnswerType {
  /** Tested on the question's opening and its focus word, as in "what year" or "how many people". */
  asks: RegExp;
  /** How well each form fits, from 0 to 1. */
  forms: Partial<Record<Form, number>>;
}

const TYPES: AnswerType[] = [
  { asks: /^(?:what|which) .*\b(?:year|decade)$/, forms: { year: 1 } },
  {
    asks: /^when|^(?:what|which) .*\b(?:date|day|month|time|century|period)$/,
    forms: { year: 1, date: 0.5, time: 0.1 },
  },
  { asks: /^how many/, forms: { number: 1 } },
  { asks: /^how long/, forms: { number: 1, time: 1 } },
  {
    asks: /^how (?:much|old|far|often|fast|tall|high|big|large|deep|wide|heavy|hot|cold)|^what .*\b(?:age|amount|cost|number|percent|percentage|population|price|rate|revenue|size|speed|value)$/,
    forms: { number: 1, currency: 1, time: 0.2 },
  },
  { asks: /^(?:who|where)|\bname$/, forms: { name: 1, word: 0.05 } },
];
const ANY_THING: AnswerType['forms'] = { name: 1, word: 0.5, number: 0.1 };
const NAMED_THING: AnswerType['forms'] = { name: 1, word: 0.1 };
const WRONG_FORM = 0.005;
const WRONG_CLASS = 0.2;

/** The noun that says what is wanted: "city" in "Which city…" and in "What is the largest city of…". */
function wantedNoun({ reading, parse }: Clues): string {
  const { words, wh } = reading;
  let at = focusWord(reading, parse.tags);
  if (at < 0 && /^(?:what|which) is/.test(reading.pattern)) {
    at = wh + 2;
    while (words[at]?.wordClass === 'determiner') at++;
    while (at + 1 < words.length && (isContent(words[at + 1]) || words[at + 1].key === "'s")) at++;
  }
  return at >= 0 && at < words.length ? words[at].key : '';
}

/** For each token, from 0 to 1, how well an answer that it heads fits the type that the question asks for. */
export function typeFits(clues: Clues): number[] {
  const { sentence, parse, reading } = clues;
  const noun = wantedNoun(clues);
  const asks = `${reading.words
    .slice(Math.max(reading.wh, 0))
    .slice(0, 2)
    .map(({ key }) => key)
    .join(' ')} ${noun}`.trim();
  const classes = /^who/.test(asks)
    ? ['noun.person']
    : /^where/.test(asks)
      ? ['noun.location', 'noun.object']
      : nounClassesOf(noun);
  const isNamed = !reading.opening.endsWith('kind') && classes.some((name) => /person|location/.test(name));
  const type = TYPES.find((one) => one.asks.test(asks));
  const forms = type?.forms ?? (isNamed ? NAMED_THING : ANY_THING);
  return sentence.words.map((word, token) => {
    const form = formOf(word, parse.tags[token]);
    const fit = forms[form] ?? WRONG_FORM;
    if (form !== 'name' && form !== 'word') return fit;
    if (!parse.tags[token].startsWith('NN')) return fit * WRONG_CLASS;
    const own = nounClassesOf(word.key);
    if (classes.length === 0 || own.some((name) => classes.includes(name))) return fit;
    // WordNet knows most places, but few people.
    return own.length === 0 ? fit * (classes.includes('noun.person') ? 1 : Math.sqrt(WRONG_CLASS)) : fit * WRONG_CLASS;
  });
}

/** An answer read away from its sentence needs the whole amount: "$ 4 million", and "150 miles" for "How far". */
export function wholeAmount({ sentence, parse, reading, use }: Clues, [start, end]: Span): Span {
  const isAmount = (token: number): boolean =>
    token in sentence.words && /^(?:number|currency)$/.test(formOf(sentence.words[token], parse.tags[token]));
  while (isAmount(start) && isAmount(start - 1)) start--;
  while (isAmount(end - 1) && isAmount(end)) end++;
  const hasUnit = isAmount(end - 1) && parse.heads[end - 1] === end && use[end] === Use.none;
  return [start, hasUnit && /^how (?!many)/.test(reading.opening) ? end + 1 : end];
}
