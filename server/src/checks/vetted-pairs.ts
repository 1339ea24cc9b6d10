import { answerOf } from '../format/answers';
import { isSheet, newPair } from '../format/model';
import type { WrittenBatch, WrittenBlock, WrittenPair } from '../format/syntax';
import type { Settings } from '../settings';
import { type SuggestedPair, suggestPairs } from '../suggest/pairs';
import { checkBlock } from './index';

/** A validator's judgement must be their own, so a sheet has no suggestions. */
export function suggestsIn(block: WrittenBlock, settings: Settings): boolean {
  return settings.suggestions && !isSheet(block);
}

function asWritten(block: WrittenBlock, { question, tokens }: SuggestedPair, line: number): WrittenPair {
  const range = { line, start: 0, end: question.length };
  const answers = [{ ...answerOf(block.sentence, tokens), ...range }];
  const rest = { target: undefined, judgements: [], ruling: undefined, answersStart: range.end, lastLine: line };
  return { ...newPair(question), ...range, ...rest, answers };
}

/** Suggested pairs that would draw no error or warning in a batch, and that do not repeat one another. */
export function vettedPairs(
  block: WrittenBlock,
  batch: WrittenBatch | undefined,
  focus: { token: number; other?: number },
  settings: Settings,
): SuggestedPair[] {
  if (!suggestsIn(block, settings)) return [];
  const suggestions = suggestPairs(block.sentence, focus, settings);
  const firstLine = block.lines.length;
  const added = suggestions.map((suggestion, at) => asWritten(block, suggestion, firstLine + at));
  const own = block.batches.filter(({ writer }) => writer === batch?.writer);
  const batches = [...own, { writer: batch?.writer, targets: [], pairs: added, comments: [] }];
  const findings = checkBlock({ ...block, batches, pairs: batches.flatMap(({ pairs }) => pairs) }, settings);
  const faulty = new Set(
    findings.filter(({ severity }) => severity === 'error' || severity === 'warning').map(({ line }) => line),
  );
  return suggestions.filter((_, at) => !faulty.has(firstLine + at));
}
