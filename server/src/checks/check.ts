import type { Parse } from '../english/parser';
import type { QuestionShape } from '../english/question-shape';
import type { Word } from '../english/words';
import type { Document, Entry } from '../format/document';
import type { Range, WrittenAnswer, WrittenBatch, WrittenBlock, WrittenPair } from '../format/syntax';
import type { Code, Settings } from '../settings';
import type { SuggestedPair } from '../suggest/pairs';
import type { Finding, Fix } from './finding';

/** A pair, with what several checks need to know of its question. */
export interface Question {
  pair: WrittenPair;
  words: Word[];
  shape: QuestionShape;
}

/** A block, read once for all checks. */
export interface Subject {
  block: WrittenBlock;
  settings: Settings;
  /** None on a validation sheet, where a finding on a question would steer its judgement. */
  questions: Question[];
  /** The same questions, a list for each writer. */
  questionsByWriter: Question[][];
  /** The answers and targets, anyone's, that are ambiguous or not in the sentence. */
  doubtfulAnswers: WrittenAnswer[];
}

export type Report = (range: Range, message: string, related?: Finding['related']) => void;

/** What the models offer for a sentence. It is passed in, so that checking never loads them. */
export interface Advice {
  /** Best first. None where suggestions are off. */
  answers(question: string): number[][];
  /** From 0 to 1. All 0 where suggestions are off. */
  scores(question: string, answers: number[][]): number[];
  /** None where suggestions are off. */
  pairsAbout(token: number, batch: WrittenBatch | undefined): SuggestedPair[];
  whQuestions(pair: WrittenPair): SuggestedPair[];
  fronted(question: string): string | undefined;
  parse(): Parse;
}

/** A finding, and everything around it that a fix may need. */
export interface Site {
  document: Document;
  entry: Entry;
  block: WrittenBlock;
  finding: Finding;
  advice: Advice;
}

export interface Check {
  code: Code;
  find(subject: Subject, report: Report): void;
  /** Best first, in the block's positions. `fixes.ts` tries each, and drops any that does not work. */
  fixes?(site: Site): Fix[];
  /** For a check whose findings all lie within a pair. */
  pairFixes?(site: Site, pair: WrittenPair): Fix[];
  /** Some of its fixes are safe, and it needs no advice to find them. */
  fixesAll?: true;
}

/** Shortens a user's text for a message or a title. */
export function quoted(text: string): string {
  return `"${text.length > 80 ? `${text.slice(0, 77).replace(/[\uD800-\uDBFF]$/, '')}…` : text}"`;
}
