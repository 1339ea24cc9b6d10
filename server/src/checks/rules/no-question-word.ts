import { formsIn } from '../../text/align';
import { looksPast } from '../../text/forms';
import { QUESTION_WORDS } from '../../text/function-words';
import type { Sentence } from '../../text/sentence';
import { overlap } from '../../text/tokens';
import { areForms, isContent, wordsOf } from '../../text/words';
import { answerTokens } from '../../format/model';
import type { Check } from '../check';
import { replaceFix, rewordFix } from '../fixes/pair-edits';
import { askFor, requestAsQuestion } from '../fixes/requests';
import { typoDistance, withWord } from '../fixes/typos';

const TYPOS: Record<string, string | undefined> = { was: 'what', were: 'where', whats: "what's", whos: "who's" };

/** The question with a mistyped question word put right: "Whta closed?", or "Was was closed?" */
function respellings(sentence: Sentence, question: string): string[] {
  const words = wordsOf(question);
  return words.flatMap((word, at) => {
    const opens = at === 0;
    if (!opens && words[at + 1]?.key !== '?') return [];
    const known = opens && Object.hasOwn(TYPOS, word.key) ? TYPOS[word.key] : undefined;
    const unknown = isContent(word) && formsIn(sentence, word).length === 0;
    const meant = known
      ? [known]
      : [...QUESTION_WORDS].filter(
          (key) => unknown && typoDistance(word.key, key) <= (word.key.startsWith('wh') ? 2 : 1),
        );
    return meant.map((key) => withWord(question, at, opens ? key[0].toUpperCase() + key.slice(1) : key));
  });
}

/** A completion must still be the writer's question. */
function keepsWords(question: string, completion: string): boolean {
  const others = wordsOf(completion);
  return wordsOf(question).every((word) => !isContent(word) || others.some((other) => areForms(word, other)));
}

/** "The council closed what?" for a clause, and "What is the mayor's name?" for a phrase. */
function withWhat(sentence: Sentence, question: string): string {
  const bare = question.replace(/[ .?]+$/, '');
  const words = wordsOf(bare);
  const relative = words.findIndex(({ key }, at) => at > 0 && key === 'that');
  const isClause = words
    .slice(0, relative < 0 ? undefined : relative)
    .some(({ key, wordClass }) => (wordClass === 'auxiliary' && !/^(?:'s|being)$/.test(key)) || looksPast(key));
  const trailsOff = /^(?:preposition|determiner|conjunction)$/.test(words.at(-1)?.wordClass ?? 'determiner');
  if (isClause || trailsOff) return `${bare} what?`.trim();
  const isName = isContent(words[0]) && sentence.words.includes(words[0]);
  const article = isContent(words[0]) && !isName && words[1]?.key === 'of' ? 'the ' : '';
  return askFor(isName ? bare : article + bare[0].toLowerCase() + bare.slice(1));
}

export const noQuestionWord: Check = {
  code: 'no-question-word',
  severity: 'warning',
  find({ questions }, report) {
    for (let at = 0; at < questions.length; at++) {
      if (questions[at].kind !== 'statement') continue;
      report(questions[at].pair, 'This has no question word. Ask who, what, which, when, where, why or how.');
    }
  },
  async pairFixes({ block, suggester }, pair) {
    const respelt = respellings(block.sentence, pair.question).flatMap((text) => rewordFix(block, pair, text));
    if (respelt.length > 0) return respelt;
    const asked = requestAsQuestion(pair.question);
    if (asked) return rewordFix(block, pair, asked);
    const answer = answerTokens(pair);
    const completed = (await suggester.rewrites(pair))
      .filter(({ tokens }) => answer.length === 0 || overlap(tokens, answer))
      .filter(({ question }) => keepsWords(pair.question, question))
      .flatMap((other) =>
        answer.length > 0 ? rewordFix(block, pair, other.question) : replaceFix(block, pair, other),
      );
    if (completed.length > 0) return completed;
    const inPlace = withWhat(block.sentence, pair.question);
    return rewordFix(block, pair, (await suggester.fronted(inPlace)) ?? inPlace);
  },
};
