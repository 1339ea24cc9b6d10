import { coverageOf, openTargets } from '../corpus/coverage';
import { isFullyJudged } from '../corpus/opinions';
import { tokensText } from '../text/sentence';
import { counted } from '../figures';
import type { Document } from '../format/document';
import { isSheet } from '../format/model';
import type { WrittenBlock } from '../format/syntax';
import type { Settings } from '../settings';
import { tallyOf } from './tally';

const MOST_WORDS_NAMED = 5;

/** One line on what a sentence has and lacks. Where there are target words, only they count. */
export function coverageSummary(block: WrittenBlock): string {
  const { pairs, batches, sentence } = block;
  if (isSheet(block)) return `${pairs.filter(isFullyJudged).length} of ${pairs.length} questions judged`;
  const targets = batches.flatMap((batch) => batch.targets);
  const { content, uncovered } = coverageOf(block);
  const [unit, total, open] =
    targets.length > 0
      ? ['targets', targets.length, batches.flatMap((batch) => openTargets(block, batch)).map(({ tokens }) => tokens)]
      : ['words', content.length, uncovered.map((token) => [token])];
  const names = [...new Set(open.map((tokens) => tokensText(sentence, tokens)))];
  const left = `left: ${names.slice(0, MOST_WORDS_NAMED).join(', ')}${names.length > MOST_WORDS_NAMED ? ', …' : ''}`;
  const count = counted(pairs.length, 'pair');
  const covered =
    open.length === 0 ? `all ${total} ${unit} covered` : `${total - open.length} of ${total} ${unit} covered`;
  return [count, covered, ...(open.length > 0 && pairs.length > 0 ? [left] : [])].join(' · ');
}

export interface Progress {
  done: number;
  total: number;
  /** A sheet counts questions judged, and any other file sentences finished. */
  unit: 'sentences' | 'questions';
}

export function progressOf(document: Document, settings: Settings): Progress {
  const { sentences, sheetSentences, finished } = tallyOf(document, settings);
  if (sheetSentences === 0 || sheetSentences < sentences)
    return { done: finished, total: sentences, unit: 'sentences' };
  const pairs = document.entries.flatMap(({ block }) => block.pairs);
  return { done: pairs.filter(isFullyJudged).length, total: pairs.length, unit: 'questions' };
}
