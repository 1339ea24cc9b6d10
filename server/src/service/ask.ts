import { tidySpaces } from '../text/fold';
import { sentenceOf } from '../text/sentence';
import { isChallenged } from '../corpus/status';
import { InputError } from '../format/input-error';
import { LIMITS, pastLimit } from '../format/limits';
import { splitLines } from '../format/lines';
import { isPlaced, pairsOf } from '../format/model';
import type { FileInput, TextFile } from '../job';
import { answersFrom, type Passage } from '../suggest/answers/corpus-answers';
import { indexSentences } from '../suggest/retrieval';
import { rulesFor } from '../suggest/rules/rule-file';
import type { Rule } from '../suggest/rules/rules';
import type { JobContext } from './context';
import { roundScore } from './suggest';

export interface AskInput {
  questions?: string[];
  /** A file with a question on each line. */
  questionFile?: FileInput;
  /** `.qamr` files, and text with a sentence a line. */
  files: FileInput[];
  /** The most answers for a question. */
  top: number;
}

export interface FoundAnswer {
  text: string;
  /** As its file has it. */
  sentence: string;
  score: number;
  file: string;
  /** Counts from 1. */
  line: number;
  /** Null if the reader found it with no rule. */
  rule: Rule | null;
  /** The question that an annotator gave this answer to, where that is how it was found. */
  written: string | null;
}

export interface Asked {
  question: string;
  answers: FoundAnswer[];
}

type Source = Pick<FoundAnswer, 'sentence' | 'file' | 'line'>;

function writtenLines({ name, text }: TextFile, what: string, limit: number): Source[] {
  return splitLines(text).flatMap((written, at) => {
    if (written.length > limit) throw new InputError(pastLimit(what, limit, 'characters'), at + 1, name);
    return written.trim() ? [{ sentence: written.trim(), file: name, line: at + 1 }] : [];
  });
}

/** One a line. */
function readQuestions(file: TextFile): string[] {
  const questions = writtenLines(file, 'This question', LIMITS.questionCharacters).map(({ sentence }) => sentence);
  if (questions.length === 0) throw new InputError('This file has no questions.', undefined, file.name);
  return questions;
}

/** Tokenised newswire spells its brackets out. */
function withBrackets(text: string): string {
  return text.replace(/-L[RSC]B-/g, '(').replace(/-R[RSC]B-/g, ')');
}

async function passagesIn(
  inputs: readonly FileInput[],
  context: JobContext,
): Promise<(Passage & { source: Source })[]> {
  const passages = new Map<string, Passage & { source: Source }>();
  const files = await context.list(inputs);
  const isQamr = (file: FileInput): boolean => /\.qamr$|^untitled:/i.test(typeof file === 'string' ? file : file.name);
  const corpus = await context.corpus(files.filter(isQamr), { lenient: true });
  for await (const { block, at } of corpus.isOnlySheets ? [] : corpus.sentences(context.checkpoint)) {
    const { sentence } = block;
    const pairs = pairsOf(block).flatMap((pair) => {
      const answer = isChallenged(pair) ? undefined : [...(pair.ruling?.answers ?? []), ...pair.answers].find(isPlaced);
      return answer ? { question: pair.question, tokens: answer.tokens } : [];
    });
    // A sentence that is repeated must not count as more evidence.
    if (!passages.has(sentence.text))
      passages.set(sentence.text, {
        ...sentence,
        pairs,
        source: { sentence: sentence.text, file: at.file, line: at.line + 1 },
      });
  }
  for (const file of files.filter((one) => !isQamr(one))) {
    for (const source of writtenLines(await context.read(file), 'This line', LIMITS.lineCharacters)) {
      const sentence = sentenceOf(withBrackets(source.sentence));
      if (sentence.tokens.length > LIMITS.sentenceTokens) {
        throw new InputError(pastLimit('This sentence', LIMITS.sentenceTokens, 'tokens'), source.line, source.file);
      }
      if (!passages.has(sentence.text)) passages.set(sentence.text, { ...sentence, pairs: [], source });
      await context.checkpoint(0, 1);
    }
  }
  if (passages.size === 0) throw new InputError('The corpus has no sentences, or only those of validation sheets.');
  return [...passages.values()];
}

export async function ask(
  { questions: typed = [], questionFile, files, top }: AskInput,
  context: JobContext,
): Promise<Asked[]> {
  const questions = [...typed, ...(questionFile === undefined ? [] : readQuestions(await context.read(questionFile)))];
  if (questions.some(({ length }) => length > LIMITS.questionCharacters)) {
    throw new InputError(pastLimit('The question', LIMITS.questionCharacters, 'characters'));
  }
  const passages = await passagesIn(files, context);
  const search = await indexSentences(passages, () => context.checkpoint(0, 1));
  const rules = await rulesFor(context.settings);
  const asked: Asked[] = [];
  for (const question of questions) {
    const found = await answersFrom(context.model, rules, search, passages.length, tidySpaces(withBrackets(question)));
    const answers = found.slice(0, top).map(({ text, passage, score, rule = null, written = null }): FoundAnswer => {
      const { sentence, file, line } = passage.source;
      return { text, sentence, score: roundScore(score), file, line, rule, written };
    });
    await context.checkpoint(asked.push({ question, answers }), questions.length);
  }
  return asked;
}
