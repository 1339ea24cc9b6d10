import { answerOf } from '../../format/answers';
import { newPair } from '../../format/model';
import type { WrittenBatch, WrittenBlock, WrittenPair } from '../../format/syntax';
import type { LanguageModel } from '../../language/model';
import type { Settings } from '../../settings';
import type { SuggestedPair } from '../../suggest/pairs/suggest';
import type { Finding } from '../finding';
import { checkBlock, checkMeaning } from '../index';

function asWritten(block: WrittenBlock, { question, tokens }: SuggestedPair, line: number): WrittenPair {
  const range = { line, start: 0, end: question.length };
  const answers = [{ ...answerOf(block.sentence, tokens), ...range }];
  const rest = { target: undefined, judgements: [], ruling: undefined, answersStart: range.end, lastLine: line };
  return { ...newPair(question), ...range, ...rest, answers };
}

/** The writer's own pairs, with the suggestions on new lines after the block's last. */
function withAdded(
  block: WrittenBlock,
  batch: WrittenBatch | undefined,
  suggestions: readonly SuggestedPair[],
): WrittenBlock {
  const added = suggestions.map((suggestion, at) => asWritten(block, suggestion, block.lines.length + at));
  const own = block.batches.filter(({ writer }) => writer === batch?.writer);
  const batches = [...own, { writer: batch?.writer, targets: [], pairs: added, comments: [] }];
  return { ...block, allowed: [], batches, pairs: batches.flatMap(({ pairs }) => pairs) };
}

function without<P>(findings: readonly Finding[], block: WrittenBlock, suggestions: readonly P[]): P[] {
  const faulty = new Set(
    findings.filter(({ severity }) => severity === 'error' || severity === 'warning').map(({ line }) => line),
  );
  return suggestions.filter((_, at) => !faulty.has(block.lines.length + at));
}

/** Suggested pairs that would draw no error or warning in a batch, and that do not repeat one another. */
export function vettedPairs<P extends SuggestedPair>(
  block: WrittenBlock,
  batch: WrittenBatch | undefined,
  suggestions: readonly P[],
  settings: Settings,
): P[] {
  // A project that does not flag repeats still does not want them suggested.
  const checks = { ...settings.checks, 'duplicate-question': undefined, 'redundant-question': undefined };
  return without(checkBlock(withAdded(block, batch, suggestions), { ...settings, checks }), block, suggestions);
}

/** The same, less those that the model finds to paraphrase a pair. */
export async function freshPairs<P extends SuggestedPair>(
  block: WrittenBlock,
  batch: WrittenBatch | undefined,
  suggestions: readonly P[],
  settings: Settings,
  model: LanguageModel,
): Promise<P[]> {
  const vetted = vettedPairs(block, batch, suggestions, settings);
  if (vetted.length === 0) return [];
  const checks = { 'answer-does-not-fit': 'off' } as const;
  return without(await checkMeaning(withAdded(block, batch, vetted), { ...settings, checks }, model), block, vetted);
}
