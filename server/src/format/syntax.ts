import type { Span } from '../text/tokens';
import { sourceColumns } from './escapes';
import { kindOf } from './lines';
import type { Answer, Batch, Block, Judgement, Pair } from './model';

// Where the parts of a block were written. Lines count from the block's first, so a block can move unchanged.

/** UTF-16 columns on one line of a block. */
export interface Range {
  line: number;
  start: number;
  end: number;
}

export interface WrittenAnswer extends Answer, Range {}

/** Its range is the trimmed line. */
export interface WrittenJudgement extends Judgement, Range {
  answers: WrittenAnswer[];
  /** The column after the judge's name and colon. */
  verdictStart: number;
}

/** Its range is the question. */
export interface WrittenPair extends Pair, Range {
  answers: WrittenAnswer[];
  /** The column after the separator, or -1 if there is none. */
  answersStart: number;
  /** The last of its property and judgement lines, or its own. */
  lastLine: number;
  target?: WrittenAnswer;
  judgements: WrittenJudgement[];
  ruling?: WrittenJudgement;
}

export interface WrittenBatch extends Batch {
  /** Its `@` line, which a solo annotator's batch lacks. */
  header?: Range;
  targets: WrittenAnswer[];
  pairs: WrittenPair[];
}

export type ProblemKind =
  | 'limit'
  | 'no-sentence'
  | 'runs-on'
  | 'title'
  | 'wrapped'
  | 'soft-break'
  | 'labelled-answer'
  | 'no-separator'
  | 'tokens-mismatch'
  | 'conflict-marker'
  | 'unreadable';

/** Something that the parser could not read. The `syntax` check reports it. */
export interface Problem extends Range {
  kind: ProblemKind;
  message: string;
}

export interface WrittenBlock extends Block {
  lines: readonly string[];
  idRange?: Range;
  /** The `# tokens = …` line, if there is one. */
  tokensLine?: number;
  /** Missing in a block of nothing but comments, and in one that is past a limit. */
  sentenceRange?: Range;
  batches: WrittenBatch[];
  /** The pairs of every batch. */
  pairs: WrittenPair[];
  /** The last line that is not blank. */
  lastLine: number;
  problems: Problem[];
}

const sentenceColumns = new WeakMap<WrittenBlock, number[]>();

/** Where a span of tokens stands on the sentence's line. */
export function spanRange(block: WrittenBlock, [first, last]: Readonly<Span>): Range {
  const { line, start, end } = block.sentenceRange ?? { line: 0, start: 0, end: 0 };
  const from = block.sentence.tokens[first].start;
  const to = block.sentence.tokens[last - 1].end;
  if (end - start === block.sentence.text.length) return { line, start: start + from, end: start + to };
  let columns = sentenceColumns.get(block);
  if (!columns) sentenceColumns.set(block, (columns = sourceColumns(block.lines[line].slice(start, end), false)));
  return { line, start: start + columns[from], end: start + columns[to] };
}

/** Where the characters `[from, to)` of a pair's question stand on its line. */
export function questionRange(block: WrittenBlock, pair: WrittenPair, from: number, to: number): Range {
  const { line, start, end } = pair;
  if (end - start === pair.question.length) return { line, start: start + from, end: start + to };
  const columns = sourceColumns(block.lines[line].slice(start, end), true);
  return { line, start: start + columns[from], end: start + columns[to] };
}

/** A line without its indentation and trailing spaces. */
export function lineRange(lines: readonly string[], line: number): Range {
  const end = lines[line].trimEnd().length;
  return { line, start: end - lines[line].trim().length, end };
}

/** Among items in the order of their lines, the index of the last that starts on or above a line, or else 0. */
export function lastStartingBy<Item>(items: readonly Item[], line: number, startOf: (item: Item) => number): number {
  let low = 0;
  for (let high = items.length - 1; low < high;) {
    const middle = (low + high + 1) >> 1;
    if (startOf(items[middle]) <= line) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The pair that a line belongs to: its own line, or one of its properties or judgements. */
export function pairAt(block: WrittenBlock, line: number): WrittenPair | undefined {
  const pair = block.pairs.at(lastStartingBy(block.pairs, line, (each) => each.line));
  return pair && pair.line <= line && line <= pair.lastLine ? pair : undefined;
}

export function batchOf(block: WrittenBlock, pair: WrittenPair): WrittenBatch {
  return block.batches[lastStartingBy(block.batches, pair.line, ({ header }) => header?.line ?? 0)];
}

/** The line below which a new pair goes: the batch's last or, with no batch, the block's last that is no comment. */
export function lastLineOf(block: WrittenBlock, batch: WrittenBatch | undefined): number {
  const last = batch?.pairs.at(-1)?.lastLine ?? batch?.header?.line;
  return last ?? block.lines.findLastIndex((line) => !['blank', 'comment'].includes(kindOf(line.trim())));
}
