import { formsIn } from '../english/align';
import { setOf } from '../english/function-words';
import type { Parse } from '../english/parser';
import { type Sentence, spanText } from '../english/sentence';
import { indicesOf, overlap, type Span } from '../english/tokens';
import { isContent, type Word, wordsOf } from '../english/words';
import { answerTokens, type Pair } from '../format/model';
import type { Advice, Check } from './check';
import { rewordFix } from './pair-edits';
import { slips, withWord } from './typos';

const PEOPLE = setOf('he him his she her someone somebody');
const PLURALS = setOf('they them their we us our these those');
const THINGS = setOf('it its this that something');
const POSSESSIVES = setOf('his her its their our');
const MODIFIER = /^(?:det|amod|compound|nummod|flat)/;
const NAMES_OFFERED = 4;

function usesSentence(sentence: Sentence, words: readonly Word[]): boolean {
  // Most questions copy a word as it stands, which is quicker to find than a form of one.
  for (let at = words.length - 1; at >= 0; at--) {
    if (isContent(words[at]) && sentence.words.includes(words[at])) return true;
  }
  return words.some((word) => formsIn(sentence, word).some(({ token }) => isContent(sentence.words[token])));
}

function corrections(sentence: Sentence, { question }: Pair): string[] {
  const meant = [...new Set(sentence.words.filter(isContent))];
  return wordsOf(question)
    .flatMap((word, at) =>
      isContent(word) ? meant.map((other) => ({ at, other, count: slips(word.key, other.key) })) : [],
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
      MODIFIER.test(relations[token] ?? '') && heads[token] >= span[0] && heads[token] < span[1];
    while (modifies(span[0] - 1)) span[0]--;
    while (modifies(span[1])) span[1]++;
    return [{ head, span }];
  });
}

/** The question with its first pronoun replaced by each phrase that it may stand for, likeliest first. */
function namings(sentence: Sentence, pair: Pair, advice: Advice): string[] {
  const words = wordsOf(pair.question);
  const at = words.findIndex(({ key }) => PEOPLE.has(key) || PLURALS.has(key) || THINGS.has(key));
  if (at < 0) return [];
  const { key } = words[at];
  const parse = advice.parse();
  const fit = (head: number): number => {
    const tag = parse.tags[head];
    const agrees = tag.endsWith('S') === PLURALS.has(key);
    return (
      4 * Number(agrees) +
      2 * Number(PEOPLE.has(key) === tag.startsWith('NNP')) +
      3 * Number(parse.relations[head].startsWith('nsubj'))
    );
  };
  const owns = POSSESSIVES.has(key) && (key !== 'her' || words[at + 1]?.wordClass === 'content');
  return nounPhrases(parse)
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
  find({ block: { sentence }, questions }, report) {
    // "It was there." has no content word to use.
    if (!sentence.words.some(isContent)) return;
    for (let at = 0; at < questions.length; at++) {
      if (usesSentence(sentence, questions[at].words)) continue;
      report(questions[at].pair, 'This question uses no content word of the sentence. Name what it is about.');
    }
  },
  pairFixes({ block, advice }, pair) {
    const questions = [...corrections(block.sentence, pair), ...namings(block.sentence, pair, advice)];
    return questions.flatMap((question) => rewordFix(block, pair, question));
  },
};
