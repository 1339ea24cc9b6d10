import { isContent, wordsOf } from '../text/words';
import { alignmentOf } from '../format/alignment';
import { questionKey } from '../format/links';
import { isChallenged } from '../corpus/status';
import type { LanguageModel } from '../language/model';
import { type Block, type Pair, pairsOf } from '../format/model';
import { printAnswers } from '../format/print';
import { graphToShow } from '../graph/induce/induce';
import { figureOf } from '../graph/layout/figure';
import type { Figure } from '../graph/layout/model';
import type { GraphMethod } from '../graph/model';
import { likeness } from '../corpus/opinions';
import { type CorpusSentence, lineOfPair } from '../corpus/corpus';
import type { FileLine } from '../corpus/files';

export interface ShownPair {
  question: string;
  answer: string;
  isRejected: boolean;
  place: FileLine;
}

export interface SideBySide {
  sentence: string;
  /** Everyone who has written a pair for the sentence. */
  writers: string[];
  /** Two, or none if there are not two writers. */
  sides: { writer: string; figure: Figure }[];
  /** Pairs that ask the same thing share a row, and come first. */
  rows: [ShownPair | null, ShownPair | null][];
}

/** Above 0 for the same question, or for overlapping answers to questions about some of the same words. */
function resemblance({ sentence }: Block, a: Pair, b: Pair): number {
  const [own, other] = [a, b].map((pair) => {
    const words = wordsOf(pair.question);
    return alignmentOf(sentence, pair).tokens.filter((token, at) => token >= 0 && isContent(words[at]));
  });
  const shared = own.filter((token) => other.includes(token)).length / Math.max(1, own.length, other.length);
  return (
    Number(questionKey(a.question) === questionKey(b.question)) + shared * likeness('tokenF1', a.answers, b.answers)
  );
}

function aligned(block: Block, left: readonly Pair[], right: readonly Pair[]): [Pair?, Pair?][] {
  const candidates = left
    .flatMap((a) => right.map((b) => ({ a, b, score: resemblance(block, a, b) })))
    .filter(({ score }) => score > 0)
    .sort((x, y) => y.score - x.score);
  const partners = new Map<Pair, Pair>();
  for (const { a, b } of candidates) if (!partners.has(a) && !partners.has(b)) partners.set(a, b).set(b, a);
  const [ownLeft, ownRight] = [left, right].map((pairs) => pairs.filter((pair) => !partners.has(pair)));
  return [
    ...left.filter((pair) => partners.has(pair)).map((pair): [Pair, Pair?] => [pair, partners.get(pair)]),
    ...ownLeft.map((pair): [Pair, undefined] => [pair, undefined]),
    ...ownRight.map((pair): [undefined, Pair] => [undefined, pair]),
  ];
}

/** Shows the `wanted` writers if the sentence has them, and otherwise those with most pairs. */
export async function sideBySide(
  merged: CorpusSentence,
  wanted: readonly string[],
  method: GraphMethod,
  model: LanguageModel,
): Promise<SideBySide> {
  const { block } = merged;
  const { sentence } = block;
  const workOf = (writer: string): Block => ({
    ...block,
    batches: block.batches.filter((batch) => batch.writer === writer),
  });
  const writers = [...new Set(block.batches.flatMap(({ writer, pairs }) => (pairs.length > 0 && writer) || []))].sort(
    (a, b) => pairsOf(workOf(b)).length - pairsOf(workOf(a)).length,
  );
  if (writers.length < 2) return { sentence: sentence.text, writers, sides: [], rows: [] };
  const two = [...new Set([...wanted.filter((writer) => writers.includes(writer)), ...writers])].slice(0, 2);
  const [left, right] = two.map(workOf);
  const shown = (pair?: Pair): ShownPair | null =>
    pair
      ? {
          question: pair.question,
          answer: printAnswers(pair.answers),
          isRejected: isChallenged(pair),
          place: lineOfPair(merged, pair),
        }
      : null;
  return {
    sentence: sentence.text,
    writers,
    sides: await Promise.all(
      [left, right].map(async (work, at) => ({
        writer: two[at],
        figure: figureOf(sentence, await graphToShow(work, method, model)),
      })),
    ),
    rows: aligned(block, pairsOf(left), pairsOf(right)).map(([a, b]) => [shown(a), shown(b)]),
  };
}
