import type { ParsedSentence } from '../../language/model';
import { analyseQuestion, type QuestionAnalysis } from '../../language/question';
import { formsIn } from '../../text/align';
import { lemmaOf } from '../../text/lemmas';
import { sensesOf } from '../../text/senses';
import { isContent, wordsOf } from '../../text/words';
import { type Form, formOf } from './word-kinds';

// The reader learned from questions whose sentence answers them. A search of a whole corpus also meets sentences that
// do not, and the plainest sign of one is an answer of the wrong type.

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

/** An answer that repeats the question's words says nothing new. */
const REPEATS_QUESTION = 0.02;

const nounClassesOf = (key: string): string[] =>
  sensesOf(lemmaOf(key, 'noun')).filter((sense) => sense.startsWith('noun'));

/** The noun that says what is wanted: "city" in "Which city…" and in "What is the largest city of…". */
function wantedNoun({ words, asked, questionWord }: QuestionAnalysis): string {
  if (!/^(?:what|which)$/.test(questionWord)) return '';
  let at = asked + (/^(?:is|was|are|were|'s)$/.test(words[asked + 1]?.key) ? 2 : 1);
  while (words[at]?.wordClass === 'determiner' || /^(?:kind|type|sort|of)$/.test(words[at]?.key)) at++;
  while (
    at + 1 < words.length &&
    (words[at + 1].key === "'s" || (isContent(words[at + 1]) && !words[at + 1].key.endsWith('ed')))
  )
    at++;
  return at < words.length && isContent(words[at]) ? words[at].key : '';
}

/** For each token, from 0 to 1, how well an answer that it heads fits the type that the question asks for. */
export function typeFits(sentence: ParsedSentence, question: string): number[] {
  const { tags } = sentence.parse;
  const analysis = analyseQuestion(wordsOf(question));
  const noun = wantedNoun(analysis);
  const opening = analysis.words.slice(Math.max(analysis.asked, 0)).slice(0, 2);
  const asks = [...opening.map(({ key }) => key), noun].join(' ').trim();
  const classes = /^who/.test(asks)
    ? ['noun.person']
    : /^where/.test(asks)
      ? ['noun.location', 'noun.object']
      : nounClassesOf(noun);
  const isNamed = !/^what (?:kind|type|sort)/.test(asks) && classes.some((name) => /person|location/.test(name));
  const forms = TYPES.find((one) => one.asks.test(asks))?.forms ?? (isNamed ? NAMED_THING : ANY_THING);
  const repeated = new Set(analysis.content.flatMap((word) => formsIn(sentence, word).map(({ token }) => token)));
  return sentence.words.map((word, token) => {
    // "150 miles" is an amount, though its head is a word.
    const isAmount = tags[token - 1] === 'CD' && forms.number === 1;
    const form = isAmount ? 'number' : formOf(word, tags[token]);
    const fit = (forms[form] ?? WRONG_FORM) * (repeated.has(token) && !isAmount ? REPEATS_QUESTION : 1);
    if (form !== 'name' && form !== 'word') return fit;
    if (!tags[token].startsWith('NN')) return fit * WRONG_CLASS;
    const own = nounClassesOf(word.key);
    if (classes.length === 0 || own.some((name) => classes.includes(name))) return fit;
    // WordNet knows most places, but few people.
    return own.length === 0 ? fit * (classes.includes('noun.person') ? 1 : Math.sqrt(WRONG_CLASS)) : fit * WRONG_CLASS;
  });
}
