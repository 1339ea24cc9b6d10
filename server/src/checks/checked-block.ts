import { questionKind } from '../language/question-kind';
import { wordsOf } from '../text/words';
import { answerTokens, isSheet } from '../format/model';
import type { Range, WrittenAnswer, WrittenBlock, WrittenPair } from '../format/syntax';
import type { Settings } from '../settings';
import type { Question, CheckedBlock } from './check';

// This runs for every pair of a file as it opens, mostly before the compiler has warmed up, so it keeps to plain loops.

function addDoubtful(answers: readonly WrittenAnswer[], doubtful: WrittenAnswer[]): void {
  for (let at = 0; at < answers.length; at++) {
    if (answers[at].ambiguous || answers[at].tokens.length === 0) doubtful.push(answers[at]);
  }
}

function addDoubtfulOfPair({ answers, target, judgements, ruling }: WrittenPair, doubtful: WrittenAnswer[]): void {
  addDoubtful(answers, doubtful);
  if (target && (target.ambiguous || target.tokens.length === 0)) doubtful.push(target);
  for (let at = 0; at < judgements.length; at++) addDoubtful(judgements[at].answers, doubtful);
  if (ruling) addDoubtful(ruling.answers, doubtful);
}

export function checkedBlockOf(block: WrittenBlock, settings: Settings): CheckedBlock {
  const { sentence } = block;
  const onSheet = isSheet(block);
  // Each fault is reported once: a line that was misread draws only its syntax error.
  const misread = new Set(block.problems.map((problem) => problem.line));
  const questions: Question[] = [];
  const byWriter = new Map<string | undefined, Question[]>();
  const doubtful: WrittenAnswer[] = [];
  for (const { writer, targets, pairs } of block.batches) {
    const own = byWriter.get(writer) ?? [];
    byWriter.set(writer, own);
    addDoubtful(targets, doubtful);
    for (let at = 0; at < pairs.length; at++) {
      const pair = pairs[at];
      addDoubtfulOfPair(pair, doubtful);
      if (onSheet || misread.has(pair.line)) continue;
      const words = wordsOf(pair.question);
      const question = { pair, words, kind: questionKind(sentence, words, answerTokens(pair)) };
      questions.push(question);
      own.push(question);
    }
  }
  const doubtfulAnswers = doubtful.filter((answer) => !misread.has(answer.line));
  return { block, settings, questions, questionsByWriter: [...byWriter.values()], doubtfulAnswers };
}

/** The doubtful answer that a finding lies in. */
export function doubtfulAnswerAt(block: WrittenBlock, { line, start }: Range): WrittenAnswer | undefined {
  const doubtful: WrittenAnswer[] = [];
  for (const batch of block.batches) addDoubtful(batch.targets, doubtful);
  for (const pair of block.pairs) addDoubtfulOfPair(pair, doubtful);
  return doubtful.find((answer) => answer.line === line && answer.start <= start && start < answer.end);
}
