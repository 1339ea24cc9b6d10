import { tidySpaces } from '../english/fold';
import { type Sentence, sentenceOf } from '../english/sentence';
import { Document } from '../format/document';
import { InputError } from '../format/input-error';
import { LIMITS, pastLimit } from '../format/limits';
import { splitLines } from '../format/lines';
import { isSheet } from '../format/model';
import type { Pace, TextFile } from '../job';
import type { Settings } from '../settings';
import { rankerFor } from './answers';
import { answersFrom } from './corpus-answers';
import { indexSentences } from './retrieval';
import type { Rule } from './rules';
import { roundScore } from './unanswered';

export interface AskInput {
  questions: string[];
  /** `.qamr` files, and text with a sentence a line. */
  corpus: TextFile[];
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
  /** Null if the ranker found it with no rule. */
  rule: Rule | null;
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
export function readQuestions(file: TextFile): string[] {
  const questions = writtenLines(file, 'This question', LIMITS.questionCharacters).map(({ sentence }) => sentence);
  if (questions.length === 0) throw new InputError('This file has no questions.', undefined, file.name);
  return questions;
}

/** Tokenised newswire spells its brackets out. */
function withBrackets(text: string): string {
  return text.replace(/-L[RSC]B-/g, '(').replace(/-R[RSC]B-/g, ')');
}

export async function sourcesOf(corpus: readonly TextFile[], pace: Pace): Promise<Map<Sentence, Source>> {
  const sources = new Map<Sentence, Source>();
  // Task files repeat a sentence for each writer, which must not count as more evidence.
  const seen = new Set<string>();
  const add = (sentence: Sentence, source: Source): void => {
    if (sentence.tokens.length > LIMITS.sentenceTokens) {
      throw new InputError(pastLimit('This sentence', LIMITS.sentenceTokens, 'tokens'), source.line, source.file);
    }
    if (!seen.has(sentence.text)) sources.set(sentence, source);
    seen.add(sentence.text);
  };
  for (const [done, file] of corpus.entries()) {
    const isQamr = /\.qamr$|^untitled:/i.test(file.name);
    for (const { block, firstLine } of isQamr ? new Document(file.text).entries : []) {
      const { sentence, sentenceRange } = block;
      if (sentenceRange && !isSheet(block)) {
        add(sentence, { sentence: sentence.text, file: file.name, line: firstLine + sentenceRange.line + 1 });
      }
      await pace(done, corpus.length);
    }
    for (const source of isQamr ? [] : writtenLines(file, 'This line', LIMITS.lineCharacters)) {
      add(sentenceOf(withBrackets(source.sentence)), source);
      await pace(done, corpus.length);
    }
  }
  if (sources.size === 0) throw new InputError('The corpus has no sentences, or only those of validation sheets.');
  return sources;
}

export async function ask({ questions, corpus, top }: AskInput, pace: Pace, settings: Settings): Promise<Asked[]> {
  const sources = await sourcesOf(corpus, pace);
  const search = await indexSentences([...sources.keys()], pace);
  const asked: Asked[] = [];
  for (const question of questions) {
    if (question.length > LIMITS.questionCharacters) {
      throw new InputError(pastLimit('The question', LIMITS.questionCharacters, 'characters'));
    }
    const found = answersFrom(rankerFor(settings), search, sources.size, tidySpaces(withBrackets(question)));
    const answers = found.slice(0, top).map(({ text, sentence, score, rule }): FoundAnswer => {
      const { sentence: written, file, line } = sources.get(sentence) as Source;
      return { text, sentence: written, score: roundScore(score), file, line, rule: rule ?? null };
    });
    asked.push({ question, answers });
    await pace(asked.length, questions.length);
  }
  return asked;
}
