import { spansOf } from '../text/tokens';
import { alignmentOf } from '../format/alignment';
import { type Range, spanRange, type WrittenBlock, type WrittenPair } from '../format/syntax';
import { type Cursor, questionWordRanges } from './cursor';

/** Ranges to light up, by the part that they play. */
export interface Highlights {
  answers: Range[];
  questions: Range[];
}

export function rangesOfTokens(block: WrittenBlock, tokens: readonly number[]): Range[] {
  return spansOf([...new Set(tokens)].sort((a, b) => a - b)).map((span) => spanRange(block, span));
}

/** The question words and answers that stand for a sentence token. */
export function usesOf(block: WrittenBlock, token: number): Highlights {
  return {
    answers: block.pairs.flatMap((pair) => pair.answers.filter((answer) => answer.tokens.includes(token))),
    questions: block.pairs.flatMap((pair) => {
      const { tokens } = alignmentOf(block.sentence, pair);
      return tokens.includes(token) ? questionWordRanges(block, pair).filter((_, word) => tokens[word] === token) : [];
    }),
  };
}

export function pairsUsing(block: WrittenBlock, token: number): WrittenPair[] {
  const { answers, questions } = usesOf(block, token);
  const lines = new Set([...answers, ...questions].map(({ line }) => line));
  return block.pairs.filter(({ line }) => lines.has(line));
}

/** On a pair, its words in the sentence. On a sentence word, its uses in the pairs. */
export function highlightsFor(block: WrittenBlock, { pair, judgement, answer, token }: Cursor): Highlights {
  if (!pair && token !== undefined) return usesOf(block, token);
  const shown = answer ?? (judgement ?? pair)?.answers.at(0);
  const asked = pair ? alignmentOf(block.sentence, pair).tokens : [];
  return {
    answers: rangesOfTokens(block, shown?.tokens ?? []),
    questions: rangesOfTokens(
      block,
      asked.filter((aligned) => aligned >= 0 && !shown?.tokens.includes(aligned)),
    ),
  };
}
