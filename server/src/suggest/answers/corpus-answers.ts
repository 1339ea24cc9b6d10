import { type LanguageModel, parsed } from '../../language/model';
import { analyseQuestion } from '../../language/question';
import { contrast, sameMeaning } from '../../language/question-meaning';
import { headOf } from '../../language/tree';
import { formsIn } from '../../text/align';
import { type Sentence, tokensText } from '../../text/sentence';
import { areForms, isContent, type Word, wordsOf } from '../../text/words';
import type { Search } from '../retrieval';
import type { Rule, Rules } from '../rules/rules';
import { typeFits } from './answer-types';
import { rankAnswers, type SuggestedAnswer } from './answers';

// Answers a question from many sentences.

/** A sentence, with the pairs that annotators have written about it. */
export interface Passage extends Sentence {
  pairs: { question: string; tokens: readonly number[] }[];
}

export interface CorpusAnswer<P> {
  text: string;
  /** The one that supports it best. */
  passage: P;
  /** From 0 to 1: its share of the evidence, scaled by how much of the question the best sentence has. */
  score: number;
  rule?: Rule;
  /** The question that an annotator gave this answer to. */
  written?: string;
}

// The first six were set with TREC's training questions in view, and the rest by judgement.
export const SENTENCES_READ = 20;
/** The higher, the less a sentence counts that lacks some of the question's words. */
const COVERAGE_POWER = 3;
/** Below 1, a sentence's runners-up count for more than the reader thinks. */
const SCORE_POWER = 0.7;
const UNKNOWN_WORD_WEIGHT = 2;
const NAME_WEIGHT = 2;
const LONGEST_BRIEF_ANSWER = 4;
/** A question from outside is worded unlike its sentence, so the reader's doubt only lowers an answer so far. */
const LEAST_BELIEF = 0.3;
/** A person's answer to the same question outweighs all that the reader makes of the sentence. */
const WRITTEN_WEIGHT = 2;
const SAME_QUESTION = 0.93;
/** An answer with less of the evidence is not listed. */
const LEAST_SHARE = 0.01;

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
  best: SuggestedAnswer & { sentence: Passage; written?: string };
}

function addSupport(byHead: Map<string, Support>, head: string, { evidence, best }: Support): void {
  const old = byHead.get(head) ?? { evidence: 0, best };
  byHead.set(head, { evidence: old.evidence + evidence, best: best.score > old.best.score ? best : old.best });
}

/** The annotators' pairs that ask the same, in the same or other words. */
async function pairsAsking(model: LanguageModel, { pairs }: Passage, question: string): Promise<Passage['pairs']> {
  const asked = analyseQuestion(wordsOf(question));
  const same: Passage['pairs'] = [];
  for (const pair of pairs) {
    const other = analyseQuestion(wordsOf(pair.question));
    const sharesWord = other.content.some((word) => asked.content.some((own) => areForms(own, word)));
    if (other.questionWord !== asked.questionWord || !sharesWord || contrast(asked, other)) continue;
    if (sameMeaning(asked, other, false) || (await model.compare(asked.words, other.words)) > SAME_QUESTION)
      same.push(pair);
  }
  return same;
}

async function supportIn(
  model: LanguageModel,
  rules: Rules,
  own: Passage,
  question: string,
  coverage: number,
): Promise<Map<string, Support>> {
  const [sentence, scores] = await Promise.all([parsed(model, own), model.scoreSpans(own.words, wordsOf(question))]);
  const weight = coverage ** COVERAGE_POWER * Math.max(LEAST_BELIEF, 1 - scores.unanswerable);
  const fits = typeFits(sentence, question);
  const byHead = new Map<string, Support>();
  for (const answer of rankAnswers(sentence, question, scores, rules)) {
    const length = answer.tokens.filter((token) => isContent(own.words[token])).length;
    const evidence = answer.score * fits[answer.head];
    const score = (evidence * weight) / (1 + Math.max(0, length - LONGEST_BRIEF_ANSWER)) ** 3;
    addSupport(byHead, own.words[answer.head].stems[0], { evidence, best: { ...answer, sentence: own, score } });
  }
  for (const { question: written, tokens } of await pairsAsking(model, own, question)) {
    const head = headOf(sentence.parse, tokens);
    const rule = byHead.get(own.words[head].stems[0])?.best.rule;
    const best = { tokens: [...tokens], head, rule, sentence: own, written, score: WRITTEN_WEIGHT * weight };
    addSupport(byHead, own.words[head].stems[0], { evidence: WRITTEN_WEIGHT, best });
  }
  for (const support of byHead.values()) support.evidence = support.evidence ** SCORE_POWER * weight;
  return byHead;
}

/** Best first. Answers with the same head word add up, so that what several sentences say wins. */
export async function answersFrom<P extends Passage>(
  model: LanguageModel,
  rules: Rules,
  search: Search<P>,
  corpusSize: number,
  question: string,
): Promise<CorpusAnswer<P>[]> {
  const words = wordsOf(question).filter(isContent);
  const coverage = coverageBy(words, search, corpusSize);
  const sentences = search(words, 'OR')
    .slice(0, SENTENCES_READ)
    .map(({ sentence }) => sentence);
  const groups = new Map<string, Support>();
  for (const byHead of await Promise.all(
    sentences.map((one) => supportIn(model, rules, one, question, coverage(one))),
  )) {
    for (const [head, support] of byHead) addSupport(groups, head, support);
  }
  const ranked = [...groups.values()].filter(({ evidence }) => evidence > 0).sort((a, b) => b.evidence - a.evidence);
  const total = ranked.reduce((sum, { evidence }) => sum + evidence, 0);
  const likely = ranked.filter(({ evidence }) => evidence >= LEAST_SHARE * total);
  return (likely.length > 0 ? likely : ranked).map(({ evidence, best: { sentence, tokens, rule, written } }) => ({
    text: tokensText(sentence, tokens),
    passage: sentence as P,
    written,
    score: (Math.max(...sentences.map(coverage)) * evidence) / total,
    rule,
  }));
}
