import { parseSentence } from '../english/parser';
import type { Sentence } from '../english/sentence';
import { overlap } from '../english/tokens';
import { headOf } from '../english/tree';
import type { Settings } from '../settings';
import { bestOf, pairsWeighedBy, type SuggestedPair } from './pairs';
import { analyse } from './questions/analysis';
import { completions, embeddedQuestions } from './questions/completion';
import type { Draft } from './questions/draft';
import { fronted } from './questions/fronting';
import { tokensOf } from './questions/nodes';
import { coreOf, likeliestAlternative } from './questions/polar';
import { guessedPair, restatedPairs } from './questions/restatement';
import { isAuxiliary, readDeclarative, readInverted } from './questions/statement';
import { sourcesOf, type Term, termsOf } from './questions/terms';

const MOST_PAIRS = 4;
/** Longer than any real question. It bounds the work on a pasted paragraph. */
const LONGEST_QUESTION = 300;
const LEAST_KEPT = 0.4;
/** Lower than for a suggestion that nobody asked for: an error needs a fix. */
const LEAST_TRUST_IN_A_FIX = 0.6;
const LONG_ANSWER = 8;
const ASKED_FOR_BONUS = 0.3;

/** How much of a draft the question already says, and how much of the question the draft keeps. */
function likeness({ named, answer, about, head, trust }: Draft, mentioned: readonly number[]): number {
  const own = tokensOf([...named.filter(({ isContent }) => isContent), head]);
  const used = tokensOf([...named, ...answer]);
  const kept = mentioned.filter((token) => used.includes(token)).length / Math.max(1, mentioned.length);
  const said = own.filter((token) => mentioned.includes(token)).length / own.length;
  // Below the writer's own words, which score up to 1.
  return kept < LEAST_KEPT || trust < LEAST_TRUST_IN_A_FIX
    ? 0
    : (answer.length > LONG_ANSWER || !mentioned.includes(about.token) ? 0.6 : 0.75) * kept * (0.5 + said / 2);
}

/** The questions that the line nearly is, with the writer's answer where the line does not already hold it. */
function nearlyAsked(
  sentence: Sentence,
  terms: readonly Term[],
  answer: readonly number[],
  settings: Settings,
): SuggestedPair[] {
  const isOpen = answer.length > 0 && !overlap(answer, sourcesOf(terms));
  const head = isOpen ? analyse(sentence).nodes[headOf(parseSentence(sentence), answer)] : undefined;
  const isPolar = isAuxiliary(terms[0]);
  return (isPolar ? embeddedQuestions(terms) : completions(terms, head)).flatMap((question) => {
    if (isOpen && !isPolar) return [{ question, tokens: [...answer], score: 1 }];
    return guessedPair(sentence, question, settings).map(({ tokens, score }) => ({
      question,
      tokens: overlap(tokens, answer) ? [...answer] : tokens,
      score: score + ASKED_FOR_BONUS,
    }));
  });
}

/**
 * Wh-questions, with their answers, to take the place of a yes/no question, an either-or question or a line with no
 * question word. Best first. `answer` is the writer's, and may be empty.
 */
export function whQuestionsFor(
  sentence: Sentence,
  question: string,
  answer: readonly number[],
  settings: Settings,
): SuggestedPair[] {
  const typed = question.length <= LONGEST_QUESTION ? termsOf(sentence, question) : [];
  const terms = coreOf(typed);
  if (terms.length === 0) return [];
  const completed = nearlyAsked(sentence, terms, answer, settings);
  const { terms: words = [], chosen = [] } = likeliestAlternative(terms) ?? {};
  const said = completed.length > 0 ? undefined : (readInverted(words) ?? readDeclarative(words));
  const restated = said ? restatedPairs(sentence, said, words, settings) : [];
  const mentioned = sourcesOf(terms).length > 0 ? sourcesOf(terms) : answer;
  const written = pairsWeighedBy(sentence, (draft) => likeness(draft, mentioned), settings);
  const wanted = [...answer, ...sourcesOf(chosen)];
  const pairs = [...completed, ...restated, ...written].map((pair) => {
    const share = pair.tokens.filter((token) => wanted.includes(token)).length / pair.tokens.length;
    return { ...pair, score: (pair.score + (share >= 0.3 ? ASKED_FOR_BONUS : 0)) / (1 + 2 * ASKED_FOR_BONUS) };
  });
  const best = bestOf(pairs);
  const asksAgain = ({ question: own, tokens }: SuggestedPair, at: number): boolean =>
    best
      .slice(0, at)
      .some((other) => overlap(other.tokens, tokens) && other.question.split(' ')[0] === own.split(' ')[0]);
  return best.filter((pair, at) => pair.score >= best[0].score / 2 && !asksAgain(pair, at)).slice(0, MOST_PAIRS);
}

/** The same question with its question word first, or nothing if English has no such form. */
export function frontQuestionWord(sentence: Sentence, question: string): string | undefined {
  const moved = question.length <= LONGEST_QUESTION ? fronted(termsOf(sentence, question)) : undefined;
  return moved === question ? undefined : moved;
}
