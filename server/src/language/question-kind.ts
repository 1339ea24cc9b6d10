import { looksPast } from '../text/forms';
import { setOf } from '../text/function-words';
import type { Sentence } from '../text/sentence';
import { isContent, type Word } from '../text/words';
import { questionWordAt } from './question';

/** A `statement` has no question word and does not invert: "The council closed?" */
export type QuestionKind = 'wh' | 'yes-no' | 'either-or' | 'statement';

const FINITE = setOf(`
  am is are was were do does did have has had can could will would shall should may might must ca wo sha ai
  isnt arent wasnt werent dont doesnt didnt havent hasnt hadnt cant couldnt wont wouldnt shouldnt`);
const TENSED = setOf('is are was were has does did');
const SUBJECTS = setOf('i you he she it we they there someone somebody anyone anybody');
/** Words that take a question as their object, as in "Did he say who left?" */
const EMBEDDING = setOf(`
  say tell know ask wonder explain decid show reveal state report mention learn find out see rememb understand
  discov determin announc describ indic specifi clear certain sure matter care idea`);
const PUZZLING = setOf('know wonder explain clear sure rememb understand idea');
const ADVERBS = setOf('when where why');
const CONFIRMING =
  /(?:, (?:right|correct|true|yes|no)|\b(?:yes (?:or|\/) no|yes\/no|true (?:or|\/) false))$|^true or false\b/;

function isQuestionWord(word: Word | undefined): boolean {
  return word?.wordClass === 'question-word';
}

function startsSubject(word: Word | undefined): boolean {
  return (
    word !== undefined && (word.wordClass === 'determiner' || word.wordClass === 'pronoun' || word.key === 'there')
  );
}

function isIn(stems: ReadonlySet<string>, word: Word | undefined): boolean {
  return word?.stems.some((stem) => stems.has(stem)) ?? false;
}

/** "Will Smith played?" opens with a name, and "Will Smith play?" with an auxiliary. */
function isName(sentence: Sentence, words: readonly Word[], at: number): boolean {
  const next = words[at + 1];
  if (!sentence.words.includes(words[at]) || startsSubject(next) || next === words[at]) return false;
  if (next.wordClass === 'preposition' || next.key === "'s" || next.key === ',') return true;
  const verb = words.slice(at + 1).find((word) => !/^\p{Lu}/u.test(word.text));
  if (!verb || verb.key === 'have' || verb.key === 'do') return false;
  return FINITE.has(verb.key) || looksPast(verb.key) || (isContent(verb) && /[^s]s$/.test(verb.key));
}

function inverts(sentence: Sentence, words: readonly Word[], at: number): boolean {
  if (at + 1 >= words.length || !FINITE.has(words[at].key)) return false;
  // "Was was shown?" and "Were do they live?" are slips for "What" and "Where".
  const [next, third] = [words[at + 1], words[at + 2] as Word | undefined];
  if (TENSED.has(next.key) || next.key === 'do' || (isContent(next) && third && TENSED.has(third.key))) return false;
  return !/^(?:Will|May)$/.test(words[at].text) || !isName(sentence, words, at);
}

/** Where an auxiliary opens the main clause, as in "In May, did it close?", or -1. */
function invertedAt(sentence: Sentence, words: readonly Word[]): number {
  const first = words.findIndex(({ wordClass, key }) => wordClass !== 'punctuation' && !/^(?:and|but|so)$/.test(key));
  if (first < 0 || inverts(sentence, words, first)) return first;
  const { wordClass, key } = words[first];
  const timeClause =
    key === 'when' && words[first + 2]?.key !== ',' && !/^(?:auxiliary|punctuation)$/.test(words[first + 1]?.wordClass);
  const introduces =
    timeClause || wordClass === 'preposition' || wordClass === 'conjunction' || /(?:ing|ly|day)$/.test(key);
  const asked = questionWordAt(words, timeClause ? first + 1 : first);
  for (let at = first + 1; at < (asked < 0 ? words.length : asked); at++) {
    if (!inverts(sentence, words, at)) continue;
    const next = words[at + 1].key === "n't" ? words[at + 2] : words[at + 1];
    const afterComma = words[at - 1].key === ',';
    if (afterComma && (introduces || SUBJECTS.has(next?.key))) return at;
    if (timeClause) {
      if (words[at - 1].key !== ',' && !words.slice(at).some((word) => word.key === ',')) return -1;
    } else if (introduces && /^d/.test(words[at].key) && startsSubject(next)) return at;
  }
  return -1;
}

/** Whether a question word opens a clause of its own, rather than standing where the answer would. */
function isEmbedded(words: readonly Word[], at: number): boolean {
  const { key } = words[at];
  const before = words[at - 1].wordClass === 'pronoun' ? words[at - 2] : words[at - 1];
  const rest = words.slice(at + 1, at + 8).filter((word) => word.wordClass !== 'punctuation');
  if (rest.length === 0) return isIn(PUZZLING, before) || (key === 'why' && isIn(EMBEDDING, before));
  if (!isQuestionWord(words[at]) || words[at + 1].key === ',') return false;
  if (startsSubject(rest[0]) || TENSED.has(rest[0].key)) return true;
  if (rest[0].wordClass === 'preposition') return rest[0].key === 'to' && isIn(EMBEDDING, before);
  if (key === 'who' || ADVERBS.has(key) || isIn(EMBEDDING, before)) return true;
  const afterNoun = isContent(words[at - 1]) || words[at - 1].key === ',';
  return rest.some((word) => SUBJECTS.has(word.key) || FINITE.has(word.key)) || (afterNoun && looksPast(rest[0].key));
}

/** "Could last for what?" only leaves out its subject. */
function asksInPlace(words: readonly Word[], auxiliary: number): boolean {
  const next = words[auxiliary + 1];
  const lacksSubject =
    isQuestionWord(next) ||
    next.wordClass === 'auxiliary' ||
    (isContent(next) && /ed$/.test(next.text) && next.text === next.key);
  for (let at = questionWordAt(words, auxiliary); at >= 0; at = questionWordAt(words, at + 1)) {
    if ((lacksSubject && at <= auxiliary + 3) || !isEmbedded(words, at)) return true;
  }
  return false;
}

/** "It closed, didn't it?" */
function endsInTag(words: readonly Word[]): boolean {
  const keys = words.map((word) => word.key);
  while (/^[?!.]$/.test(keys.at(-1) ?? '')) keys.pop();
  const tag = keys.slice(keys.lastIndexOf(',') + 1).filter((key) => key !== "n't" && key !== 'not');
  if (keys.includes(',') && tag.length === 2 && FINITE.has(tag[0]) && SUBJECTS.has(tag[1]))
    return questionWordAt(words.slice(0, 2)) < 0;
  if (keys.at(-2) === "n't" && SUBJECTS.has(keys[keys.length - 1]) && questionWordAt(words) < 0) return true;
  return CONFIRMING.test(keys.join(' '));
}

/** "Which is older, the bridge or the road?" lists its own answer, where "Who met Ann, Bo or Cy?" may not. */
function listsAnswer(sentence: Sentence, words: readonly Word[], from: number, answer: readonly number[]): boolean {
  const options = words.slice(from);
  const head = answer.map((token) => sentence.words[token]).findLast(isContent);
  return options.some((word) => word.key === 'or') && options.some((word) => word.key === head?.key);
}

function offersChoice(words: readonly Word[], auxiliary: number): boolean {
  return words.some(
    (word, at) => at > auxiliary && word.key === 'or' && !/^(?:not|no|so|more|less)$/.test(words[at + 1]?.key),
  );
}

export function questionKind(sentence: Sentence, words: readonly Word[], answer: readonly number[]): QuestionKind {
  let pause = -1;
  for (let at = 1; at < words.length - 1 && pause < 0; at++) {
    if (words[at].wordClass === 'punctuation' && ',:?--'.includes(words[at].key)) pause = at;
  }
  if (pause < 0 && isQuestionWord(words[0])) return 'wh';
  if (pause < 0 && words.length > 0 && isContent(words[0]) && !FINITE.has(words[0].key) && questionWordAt(words) >= 0)
    return 'wh';

  if (endsInTag(words)) return 'yes-no';
  const auxiliary = invertedAt(sentence, words);
  if (auxiliary >= 0 && !asksInPlace(words, auxiliary)) return offersChoice(words, auxiliary) ? 'either-or' : 'yes-no';
  const asked = questionWordAt(words);
  if (asked < 0) return listsAnswer(sentence, words, 0, answer) ? 'either-or' : 'statement';
  return pause > asked && listsAnswer(sentence, words, pause, answer) ? 'either-or' : 'wh';
}
