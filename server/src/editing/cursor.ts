import { tokenize } from '../text/tokens';
import { alignmentOf } from '../format/alignment';
import type { Position } from '../format/edits';
import { verdictsOf } from '../format/model';
import {
  pairAt,
  questionRange,
  type Range,
  spanRange,
  type WrittenAnswer,
  type WrittenBlock,
  type WrittenJudgement,
  type WrittenPair,
} from '../format/syntax';

/** What the cursor is on. Positions in this folder count lines from the block's first. */
export interface Cursor {
  /** A sentence token, or the one that the question word under the cursor stands for. */
  token?: number;
  pair?: WrittenPair;
  judgement?: WrittenJudgement;
  /** An answer or a target word. */
  answer?: WrittenAnswer;
  /** The word or answer itself. */
  range?: Range;
}

function touches({ line, start, end }: Range, position: Position): boolean {
  return line === position.line && start <= position.character && position.character <= end;
}

/** Between two tokens with no space, a word wins over punctuation. */
function wordTouching(ranges: readonly Range[], isPunctuation: (index: number) => boolean, position: Position): number {
  const word = ranges.findLastIndex((range, index) => touches(range, position) && !isPunctuation(index));
  return word >= 0 ? word : ranges.findLastIndex((range) => touches(range, position));
}

const knownTokenRanges = new WeakMap<WrittenBlock, Range[]>();

export function tokenRanges(block: WrittenBlock): readonly Range[] {
  let ranges = knownTokenRanges.get(block);
  if (!ranges)
    knownTokenRanges.set(
      block,
      (ranges = block.sentence.tokens.map((_, token) => spanRange(block, [token, token + 1]))),
    );
  return ranges;
}

export function questionWordRanges(block: WrittenBlock, pair: WrittenPair): Range[] {
  return tokenize(pair.question).map(({ start, end }) => questionRange(block, pair, start, end));
}

export function cursorAt(block: WrittenBlock, position: Position): Cursor {
  if (position.line === block.sentenceRange?.line) {
    const ranges = tokenRanges(block);
    const token = wordTouching(ranges, (index) => block.sentence.words[index].wordClass === 'punctuation', position);
    return token < 0 ? {} : { token, range: ranges[token] };
  }
  const pair = pairAt(block, position.line);
  const judgement = pair && verdictsOf(pair).find(({ line }) => line === position.line);
  const answers = pair
    ? [...(judgement ?? pair).answers, ...(pair.target ? [pair.target] : [])]
    : block.batches.flatMap((batch) => batch.targets);
  const answer = answers.find((written) => touches(written, position));
  if (answer || !pair || !touches(pair, position)) return { pair, judgement, answer, range: answer };
  const { words, tokens } = alignmentOf(block.sentence, pair);
  const ranges = questionWordRanges(block, pair);
  const word = wordTouching(ranges, (index) => words[index].wordClass === 'punctuation', position);
  return { pair, token: tokens[word] >= 0 ? tokens[word] : undefined, range: ranges[word] };
}
