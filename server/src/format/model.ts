import type { Sentence } from '../text/sentence';

// What a file means. `syntax.ts` adds where each part was written.

/** A set of the sentence's tokens. Make one with `answerOf`, `unplacedAnswer` or `readAnswer`. */
export interface Answer {
  /** As written in a file, with its marks and escapes. */
  source: string;
  /** Ascending. Empty when the words are not in the sentence. */
  tokens: readonly number[];
  /** The words occur more than once and carry no mark, so `tokens` is the first occurrence. */
  ambiguous: boolean;
}

export interface Commented {
  /** The comments above it, and any lines that could not be read, exactly as written. */
  comments: string[];
}

/** `pending` is a line on a validation sheet that is not filled in yet. */
export type Verdict = 'answered' | 'invalid' | 'redundant' | 'pending';

export interface Judgement extends Commented {
  judge: string;
  verdict: Verdict;
  answers: Answer[];
  /** The other question of a `redundant` verdict, as written. See `links.ts`. */
  link?: string;
}

export interface Pair extends Commented {
  /** With tidy spaces and no escapes. */
  question: string;
  /** Alternatives, the writer's own first. None while the pair is work in progress. */
  answers: Answer[];
  /** The target word that the pair was written for. */
  target?: Answer;
  /** Its index in the writer's work on this group, where that is not one more than the last. See `pairNumbers`. */
  number?: number;
  /** Phenomenon tags, such as CO. */
  tags: string[];
  /** The codes of checks that are switched off for it. */
  allowed: string[];
  judgements: Judgement[];
  /** The adjudicator's decision. The judgements stay beside it. */
  ruling?: Judgement;
}

/** One writer's work on one group of target words. A solo annotator's block is one batch with no writer. */
export interface Batch extends Commented {
  writer?: string;
  /** On a validation sheet, in place of the writer and targets: the key that leads a merge back to the batch. */
  sheetKey?: string;
  targets: Answer[];
  pairs: Pair[];
}

export interface Block extends Commented {
  id?: string;
  sentence: Sentence;
  /** The codes of checks that are switched off for the whole block. */
  allowed: string[];
  batches: Batch[];
  /** The comments after the last pair. */
  closingComments: string[];
}

export function newPair(question: string, answers: Answer[] = [], rest: Partial<Pair> = {}): Pair {
  return { question, answers, tags: [], allowed: [], judgements: [], comments: [], ...rest };
}

export function newBatch(rest: Partial<Batch> = {}): Batch {
  return { targets: [], pairs: [], comments: [], ...rest };
}

export function newBlock(sentence: Sentence, rest: Partial<Block> = {}): Block {
  return { sentence, allowed: [], batches: [], comments: [], closingComments: [], ...rest };
}

export function pairsOf<P extends Pair>(block: { batches: readonly { pairs: readonly P[] }[] }): P[] {
  const pairs: P[] = [];
  for (const batch of block.batches) for (const pair of batch.pairs) pairs.push(pair);
  return pairs;
}

/** Each pair's index in its writer's work: column 3 of the corpus. */
export function pairNumbers(batch: Batch): number[] {
  let last = -1;
  return batch.pairs.map((pair) => (last = pair.number ?? last + 1));
}

/** A pair's judgements and its ruling. */
export function verdictsOf<J extends Judgement>({ judgements, ruling }: { judgements: J[]; ruling?: J }): J[] {
  return ruling ? [...judgements, ruling] : judgements;
}

/** The writer's answers, then the validators'. */
export function everyAnswer({ answers, judgements }: Pair): Answer[] {
  return [...answers, ...judgements.flatMap((judgement) => judgement.answers)];
}

export function isPlaced(answer: Answer): boolean {
  return answer.tokens.length > 0;
}

/** The tokens of the writer's first answer that is in the sentence. */
export function answerTokens(pair: Pair): readonly number[] {
  return pair.answers.find(isPlaced)?.tokens ?? [];
}

/** The wording that the paper's filter keeps. */
export function opensWithQuestionWord(question: string): boolean {
  return /^(?:who|what|when|where|why|how|which|whose) /i.test(question);
}

export function isSheet(block: Block): boolean {
  return block.batches.some((batch) => batch.sheetKey !== undefined);
}
