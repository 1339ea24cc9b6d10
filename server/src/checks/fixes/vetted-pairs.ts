import { answerOf } from '../../format/answers';
import { newPair } from '../../format/model';
import type { WrittenBatch, WrittenBlock, WrittenPair } from '../../format/syntax';
import type { Settings } from '../../settings';
import type { SuggestedPair } from '../../suggest/pairs/suggest';
import { checkBlock } from '../index';

function asWritten(block: WrittenBlock, { question, tokens }: SuggestedPair, line: number): WrittenPair {
  const range = { line, start: 0, end: question.length };
  const answers = [{ ...answerOf(block.sentence, tokens), ...range }];
  const rest = { target: undefined, judgements: [], ruling: undefined, answersStart: range.end, lastLine: line };
  return { ...newPair(question), ...range, ...rest, answers };
}

/** Suggested pairs that would draw no error or warning in a batch, and that do not repeat one another. */
export function vettedPairs<P extends SuggestedPair>(
  block: WrittenBlock,
  batch: WrittenBatch | undefined,
  suggestions: readonly P[],
  settings: Settings,
): P[] {
  const firstLine = block.lines.length;
  const added = suggestions.map((suggestion, at) => asWritten(block, suggestion, firstLine + at));
  const own = block.batches.filter(({ writer }) => writer === batch?.writer);
  const batches = [...own, { writer: batch?.writer, targets: [], pairs: added, comments: [] }];
  // A project that does not flag repeats still does not want them suggested.
  const checks = { ...settings.checks, 'duplicate-question': undefined, 'redundant-question': undefined };
  const findings = checkBlock(
    { ...block, allowed: [], batches, pairs: batches.flatMap(({ pairs }) => pairs) },
    { ...settings, checks },
  );
  const faulty = new Set(
    findings.filter(({ severity }) => severity === 'error' || severity === 'warning').map(({ line }) => line),
  );
  return suggestions.filter((_, at) => !faulty.has(firstLine + at));
}
