import type { LanguageModel, Parse } from '../language/model';
import type { QuestionKind } from '../language/question-kind';
import type { Word } from '../text/words';
import type { Document, Entry } from '../format/document';
import type { Range, WrittenAnswer, WrittenBatch, WrittenBlock, WrittenPair } from '../format/syntax';
import type { CheckDefault, Settings } from '../settings';
import type { Focus, SuggestedPair } from '../suggest/pairs/suggest';
import type { Finding, Fix } from './finding';

/** A pair, with what several checks need to know of its question. */
export interface Question {
  pair: WrittenPair;
  words: Word[];
  kind: QuestionKind;
}

/** A block, read once for all checks. */
export interface CheckedBlock {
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

/** What the model offers for a block. It is passed in, so that checking never loads the model. */
export interface Suggester {
  /** Best first. None where suggestions are off. */
  answers(question: string): Promise<number[][]>;
  /** From 0 to 1. All 0 where suggestions are off. */
  scores(question: string, answers: number[][]): Promise<number[]>;
  /** Pairs that the batch's writer does not have yet. None where suggestions are off. */
  pairsAbout(focus: Focus, batch: WrittenBatch | undefined): Promise<SuggestedPair[]>;
  /** The sentence's own pairs that come closest to one that is no wh-question. */
  rewrites(pair: WrittenPair): Promise<SuggestedPair[]>;
  fronted(question: string): Promise<string | undefined>;
  parse(): Promise<Parse | undefined>;
}

/** A finding, and everything around it that a fix may need. */
export interface FixContext {
  document: Document;
  entry: Entry;
  block: WrittenBlock;
  finding: Finding;
  suggester: Suggester;
}

/** To add a check, write one of these in `rules/` and list it in `index.ts`. */
export interface Check extends CheckDefault {
  /** It runs on every keystroke. */
  find?(checked: CheckedBlock, report: Report): void;
  /** It needs the model, so it runs in the background and for `check --meaning`. */
  findMeaning?(checked: CheckedBlock, report: Report, model: LanguageModel): Promise<void>;
  /** Best first, in the block's positions. `fixes.ts` tries each, and drops any that does not work. */
  fixes?(context: FixContext): Fix[] | Promise<Fix[]>;
  /** For a check whose findings all lie within a pair. */
  pairFixes?(context: FixContext, pair: WrittenPair): Fix[] | Promise<Fix[]>;
  /** For a check whose fixes need no model. Fix-all applies those that are safe. */
  plainFixes?(context: Omit<FixContext, 'suggester'>): Fix[];
}

/** Shortens a user's text for a message or a title. */
export function quoted(text: string): string {
  return `"${text.length > 80 ? `${text.slice(0, 77).replace(/[\uD800-\uDBFF]$/, '')}…` : text}"`;
}
