import { formsIn } from '../english/align';
import { type Sentence, spanText } from '../english/sentence';
import { isContent, type Word, wordsOf } from '../english/words';
import { typeFits, wholeAmount } from './answer-types';
import { type Clues, cluesOf, Use } from './clues';
import { type RankedSpan, type Ranker, rankSpans } from './ranker';
import type { Search } from './retrieval';
import { applyRules, confidenceOf, framesOf, type Rule, type Rules } from './rules';

// Rule execution: answers a question from many sentences.

export interface CorpusAnswer {
  text: string;
  /** The one that supports it best. */
  sentence: Sentence;
  /** From 0 to 1: its share of the evidence, scaled by how much of the question the best sentence has. */
  score: number;
  /** The whole rule that reaches it or, failing that, the best single path. */
  rule?: Rule;
}

export const SENTENCES_READ = 30;
/** The higher, the less a sentence counts that lacks some of the question's words. */
const COVERAGE_POWER = 3;
/** Below 1, a sentence's runners-up count for more than the ranker thinks. */
const SCORE_POWER = 0.7;
/** An answer that repeats the question's words says nothing new. */
const REPEATS_QUESTION = 0.02;
const UNKNOWN_WORD_WEIGHT = 2;
const NAME_WEIGHT = 2;
const LONGEST_BRIEF_ANSWER = 4;

function ruleReaching(rules: Rules, { sentence, reading }: Clues, head: number): Rule | undefined {
  const [whole, ...singles] = framesOf(reading).map((frame) => applyRules(rules, sentence, frame).at(head));
  return whole ?? singles.sort((a, b) => confidenceOf(b) - confidenceOf(a)).at(0);
}

/** The share of the question's content words that a sentence has, the rare ones and the names counting most. */
function coverageBy(words: readonly Word[], search: Search, corpusSize: number): (sentence: Sentence) => number {
  const weights = words.map((word) => {
    const found = search([word], 'OR').length;
    return found === 0
      ? UNKNOWN_WORD_WEIGHT
      : Math.log(1 + corpusSize / found) * (/^\p{Lu}/u.test(word.text) ? NAME_WEIGHT : 1);
  });
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return (sentence) =>
    weights.reduce((sum, weight, at) => sum + (formsIn(sentence, words[at]).length > 0 ? weight : 0), 0) / total;
}

/** What speaks for the answers that have one head word. */
interface Support {
  evidence: number;
  best: RankedSpan & { clues: Clues };
}

function addSupport(byHead: Map<string, Support>, head: string, { evidence, best }: Support): void {
  const old = byHead.get(head) ?? { evidence: 0, best };
  byHead.set(head, { evidence: old.evidence + evidence, best: best.score > old.best.score ? best : old.best });
}

function supportIn(ranker: Ranker, clues: Clues, weight: number): Map<string, Support> {
  const { sentence, use, asked, fresh } = clues;
  const fits = typeFits(clues).map((fit, token) => fit * (use[token] === Use.none ? 1 : REPEATS_QUESTION));
  const byHead = new Map<string, Support>();
  for (const { span, head, score } of rankSpans(ranker, clues, fits)) {
    const contentWords = asked[span[1]] - asked[span[0]] + fresh[span[1]] - fresh[span[0]];
    const brevity = 1 / (1 + Math.max(0, contentWords - LONGEST_BRIEF_ANSWER)) ** 3;
    const best = { span, head, clues, score: score * weight * brevity };
    addSupport(byHead, sentence.words[head].stems[0], { evidence: score, best });
  }
  return byHead;
}

/** Best first. Answers with the same head word add up, so that what several sentences say wins. */
export function answersFrom(ranker: Ranker, search: Search, corpusSize: number, question: string): CorpusAnswer[] {
  const words = wordsOf(question).filter(isContent);
  const coverage = coverageBy(words, search, corpusSize);
  const groups = new Map<string, Support>();
  let bestCoverage = 0;
  for (const { sentence } of search(words, 'OR').slice(0, SENTENCES_READ)) {
    const covered = coverage(sentence);
    const weight = covered ** COVERAGE_POWER;
    bestCoverage = Math.max(bestCoverage, covered);
    for (const [head, { evidence, best }] of supportIn(ranker, cluesOf(sentence, question), weight)) {
      addSupport(groups, head, { evidence: evidence ** SCORE_POWER * weight, best });
    }
  }
  const ranked = [...groups.values()].filter(({ evidence }) => evidence > 0).sort((a, b) => b.evidence - a.evidence);
  const total = ranked.reduce((sum, { evidence }) => sum + evidence, 0);
  return ranked.map(({ evidence, best: { clues, span, head } }) => ({
    text: spanText(clues.sentence, wholeAmount(clues, span)),
    sentence: clues.sentence,
    score: (bestCoverage * evidence) / total,
    rule: ruleReaching(ranker.rules, clues, head),
  }));
}
