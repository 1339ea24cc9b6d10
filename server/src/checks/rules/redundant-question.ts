import { analyseQuestion, type QuestionAnalysis } from '../../language/question';
import type { LanguageModel } from '../../language/model';
import { areParaphrases, sameMeaning } from '../../language/question-meaning';
import type { Sentence } from '../../text/sentence';
import { sameTokens } from '../../text/tokens';
import { isContent } from '../../text/words';
import { answerTokens, type Pair } from '../../format/model';
import type { WrittenPair } from '../../format/syntax';
import { type Check, type Question, quoted, type Report } from '../check';
import { duplicatesAmong } from './duplicate-question';
import { earlierPair, relatedTo, repeatFixes } from '../fixes/repeats';

/** Comparing every two would be quadratic. No writer in the corpus has half as many pairs on one sentence. */
const EARLIER_PAIRS_COMPARED = 200;

/** The content tokens of a pair's answers, ascending, or all their tokens if none is a content word. */
function answerCore(sentence: Sentence, pair: Pair): readonly number[] {
  const tokens =
    pair.answers.length > 1
      ? [...new Set(pair.answers.flatMap((answer) => answer.tokens))].sort((a, b) => a - b)
      : answerTokens(pair);
  if (tokens.length < 2) return tokens;
  const core: number[] = [];
  for (let at = 0; at < tokens.length; at++) if (isContent(sentence.words[tokens[at]])) core.push(tokens[at]);
  return core.length > 0 ? core : tokens;
}

/** `overlap` in linear time, for ascending tokens. */
function meet(a: readonly number[], b: readonly number[]): boolean {
  if (a.length === 0 || b.length === 0 || a[0] > b[b.length - 1] || b[0] > a[a.length - 1]) return false;
  for (let inA = 0, inB = 0; inA < a.length && inB < b.length;) {
    if (a[inA] === b[inB]) return true;
    if (a[inA] < b[inB]) inA++;
    else inB++;
  }
  return false;
}

function reportRepeat(pair: WrittenPair, first: WrittenPair, report: Report): void {
  report(pair, `This asks the same as ${quoted(first.question)} Remove it, or merge the two.`, relatedTo(first));
}

function findAmong(sentence: Sentence, questions: readonly Question[], report: Report): void {
  const cores: (readonly number[])[] = [];
  let duplicates: ReadonlyMap<Pair, Pair> | undefined;
  const meanings = new Array<QuestionAnalysis | undefined>(questions.length);
  for (let at = 0; at < questions.length; at++) {
    const { pair, words, kind } = questions[at];
    const core = kind === 'wh' || kind === 'statement' ? answerCore(sentence, pair) : [];
    cores.push(core);
    for (let earlier = Math.max(0, at - EARLIER_PAIRS_COMPARED); earlier < at; earlier++) {
      if (!meet(core, cores[earlier])) continue;
      const own = (meanings[at] ??= analyseQuestion(words));
      const other = (meanings[earlier] ??= analyseQuestion(questions[earlier].words));
      if (!sameMeaning(own, other, sameTokens(core, cores[earlier]))) continue;
      // The same words again are a duplicate, which has its own check.
      if ((duplicates ??= duplicatesAmong(questions)).has(pair)) break;
      reportRepeat(pair, questions[earlier].pair, report);
      break;
    }
  }
}

/** Finds what the word lists cannot: the same answer to a question in other words. */
async function findParaphrases(
  sentence: Sentence,
  all: readonly Question[],
  report: Report,
  model: LanguageModel,
): Promise<void> {
  const reported = new Set<unknown>(duplicatesAmong(all).keys());
  findAmong(sentence, all, (pair) => reported.add(pair));
  const questions = all.filter(({ kind }) => kind === 'wh');
  const cores = questions.map(({ pair }) => answerCore(sentence, pair));
  for (const [at, { pair, words }] of questions.entries()) {
    for (let earlier = Math.max(0, at - EARLIER_PAIRS_COMPARED); earlier < at && !reported.has(pair); earlier++) {
      if (cores[at].length === 0 || !sameTokens(cores[at], cores[earlier])) continue;
      if (!(await areParaphrases(model, sentence, analyseQuestion(words), analyseQuestion(questions[earlier].words))))
        continue;
      reportRepeat(pair, questions[earlier].pair, report);
      reported.add(pair);
    }
  }
}

export const redundantQuestion: Check = {
  code: 'redundant-question',
  severity: 'warning',
  find({ block, questionsByWriter }, report) {
    for (const questions of questionsByWriter) findAmong(block.sentence, questions, report);
  },
  async findMeaning({ block, questionsByWriter }, report, model) {
    for (const questions of questionsByWriter) await findParaphrases(block.sentence, questions, report, model);
  },
  pairFixes({ block, finding }, pair) {
    const first = earlierPair(block, finding);
    return first ? repeatFixes(block, pair, first) : [];
  },
};
