import { formsIn } from '../../text/align';
import { setOf } from '../../text/function-words';
import type { Parse } from '../../language/model';
import { type Sentence, spanText } from '../../text/sentence';
import { indicesOf, overlap, type Span } from '../../text/tokens';
import { isContent, type Word, wordsOf } from '../../text/words';
import { answerTokens, type Pair } from '../../format/model';
import type { Suggester, Check } from '../check';
import { rewordFix } from '../fixes/pair-edits';
import { typoDistance, withWord } from '../fixes/typos';

/** Function words with a meaning of their own, as in "What is it below?" */
const RELATING = setOf(`
  above across after against along among around before behind below beside between beyond despite during inside
  near outside over through toward towards under until within without few many more most same other both`);
/** The forms of each personal pronoun. */
const PERSONS = [
  'he him his himself',
  'she her hers herself',
  'it its itself',
  'they them their theirs themselves',
].map(setOf);
const DEMONSTRATIVES = setOf('this these those');
const SPEAKERS = setOf('i me my we us our you your');
const PEOPLE = setOf('he him his she her someone somebody');
const PLURALS = setOf('they them their these those');
const THINGS = setOf('it its this that something');
const POSSESSIVES = setOf('his her its their');
const MODIFIER = /^(?:det|amod|compound|nummod|flat)/;
const NAMES_OFFERED = 4;
/** Enough to join "starved" to "starvation", and not "start" to "starve". */
const ROOT = { leastLetters: 5, longestEnding: 3 };

function usesSentence(sentence: Sentence, words: readonly Word[]): boolean {
  // Most questions copy a word as it stands, which is quicker to find than a form of one.
  for (let at = words.length - 1; at >= 0; at--) {
    if (isContent(words[at]) && sentence.words.includes(words[at])) return true;
  }
  return (
    words.some((word) => formsIn(sentence, word).some(({ token }) => isTelling(sentence, token))) ||
    words.some((word, at) => sentence.words.some((_, token) => standsFor(word, at, sentence, token))) ||
    joinsTwo(words, sentence.words) ||
    joinsTwo(sentence.words, words)
  );
}

/** The ways to point at a token that the aligner does not know. */
function standsFor(word: Word, at: number, sentence: Sentence, token: number): boolean {
  const other = sentence.words[token];
  if (isContent(word))
    return isContent(other) && (shareRoot(word.key, other.key) || abbreviates(word, sentence, token));
  // Only a name has a capital after the first word, as in "Can" and "AI".
  if (word.key === other.key && word.wordClass !== 'punctuation' && /^\p{Lu}/u.test(other.text)) {
    const follows = token > 0 && sentence.words[token - 1].wordClass !== 'punctuation';
    if (follows || (at > 0 && word.text === other.text)) return true;
  }
  return PERSONS.some((forms) => forms.has(word.key) && forms.has(other.key)) && isTelling(sentence, token);
}

function shareRoot(a: string, b: string): boolean {
  const length = Math.max(ROOT.leastLetters, Math.min(a.length, b.length) - ROOT.longestEnding);
  return /^\p{L}/u.test(a) && a.length >= length && b.startsWith(a.slice(0, length));
}

/** "US" for "United States". */
function abbreviates({ text }: Word, { words }: Sentence, token: number): boolean {
  const initials = [...text.replaceAll('.', '')];
  return (
    initials.length > 1 &&
    initials.every((letter, at) => /\p{Lu}/u.test(letter) && words[token + at]?.text[0] === letter)
  );
}

/** Whether one side has "rainforest" where the other has "rain forest". */
function joinsTwo(joined: readonly Word[], apart: readonly Word[]): boolean {
  const compounds = joined.filter(isContent).map((word) => word.key);
  return apart.some(({ key }, at) =>
    compounds.some((whole) => whole[0] === key[0] && whole === key + apart[at + 1]?.key),
  );
}

/** A content word, or another that points to one place in the sentence as well as any word could. */
function isTelling({ words }: Sentence, token: number): boolean {
  const { key } = words[token];
  if (isContent(words[token]) || RELATING.has(key) || SPEAKERS.has(key)) return true;
  // "There is" is a predicate that has no content word.
  if (key === 'there') return true;
  // With no word before it to stand for, a pronoun is the sentence's only name for someone.
  const isPronoun =
    words[token].wordClass === 'pronoun' || (DEMONSTRATIVES.has(key) && words[token + 1]?.wordClass !== 'content');
  return isPronoun && !words.slice(0, token).some(isContent);
}

function corrections(sentence: Sentence, { question }: Pair): string[] {
  const meant = [...new Set(sentence.words.filter(isContent))];
  return wordsOf(question)
    .flatMap((word, at) =>
      isContent(word) ? meant.map((other) => ({ at, other, count: typoDistance(word.key, other.key) })) : [],
    )
    .filter(({ count }) => count < Infinity)
    .sort((a, b) => a.count - b.count)
    .slice(0, NAMES_OFFERED)
    .map(({ at, other }) => withWord(question, at, other.text));
}

/** Each noun with its determiner, its adjectives and the rest of its name. */
function nounPhrases({ tags, heads, relations }: Parse): { head: number; span: Span }[] {
  return tags.flatMap((tag, head) => {
    if (!tag.startsWith('NN') || MODIFIER.test(relations[head])) return [];
    const span: Span = [head, head + 1];
    const modifies = (token: number): boolean =>
      tags[token] === 'POS'
        ? token < head
        : (MODIFIER.test(relations[token] ?? '') || relations[token] === 'nmod:poss') &&
          heads[token] >= span[0] &&
          heads[token] < span[1];
    while (modifies(span[0] - 1)) span[0]--;
    while (modifies(span[1])) span[1]++;
    return [{ head, span }];
  });
}

/** The question with its first pronoun replaced by each phrase that it may stand for, likeliest first. */
async function namings(sentence: Sentence, pair: Pair, suggester: Suggester): Promise<string[]> {
  const words = wordsOf(pair.question);
  const at = words.findIndex(({ key }) => PEOPLE.has(key) || PLURALS.has(key) || THINGS.has(key));
  if (at < 0) return [];
  const { key } = words[at];
  const parse = await suggester.parse();
  if (!parse) return [];
  const fit = (head: number): number =>
    2 * Number(PEOPLE.has(key) === parse.tags[head].startsWith('NNP')) +
    3 * Number(parse.relations[head].startsWith('nsubj'));
  const owns = POSSESSIVES.has(key) && (key !== 'her' || words[at + 1]?.wordClass === 'content');
  return nounPhrases(parse)
    .filter(({ head }) => parse.tags[head].endsWith('S') === PLURALS.has(key))
    .filter(({ span }) => !overlap(indicesOf(span), answerTokens(pair)))
    .sort((a, b) => fit(b.head) - fit(a.head))
    .slice(0, NAMES_OFFERED)
    .map(({ span }) => {
      const text = spanText(sentence, span);
      const name =
        span[0] === 0 && at > 0 && !parse.tags[0].startsWith('NNP') ? text[0].toLowerCase() + text.slice(1) : text;
      return withWord(pair.question, at, owns ? `${name}'${name.endsWith('s') ? '' : 's'}` : name);
    });
}

export const noSentenceWord: Check = {
  code: 'no-sentence-word',
  severity: 'warning',
  find({ block: { sentence }, questions }, report) {
    // "It was there." has no content word to use.
    if (!sentence.words.some(isContent)) return;
    for (let at = 0; at < questions.length; at++) {
      if (usesSentence(sentence, questions[at].words)) continue;
      report(questions[at].pair, 'This question uses no content word of the sentence. Name what it is about.');
    }
  },
  async pairFixes({ block, suggester }, pair) {
    const questions = [...corrections(block.sentence, pair), ...(await namings(block.sentence, pair, suggester))];
    return questions.flatMap((question) => rewordFix(block, pair, question));
  },
};
