import { align, type Alignment } from '../text/align';
import type { Sentence } from '../text/sentence';
import { answerTokens, type Pair } from './model';

const alignments = new WeakMap<Pair, Alignment>();

/** The alignment of a pair's question, worked out once for checks, graphs and statistics. */
export function alignmentOf(sentence: Sentence, pair: Pair): Alignment {
  let alignment = alignments.get(pair);
  if (!alignment) alignments.set(pair, (alignment = align(sentence, pair.question, answerTokens(pair))));
  return alignment;
}
