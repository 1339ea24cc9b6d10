import { coverageOf } from '../../corpus/coverage';
import { isSheet } from '../../format/model';
import { spanRange } from '../../format/syntax';
import { type Check, quoted } from '../check';
import { newPairFixes } from '../fixes/new-pairs';

export const uncoveredWord: Check = {
  code: 'uncovered-word',
  severity: 'hint',
  find({ block, questions }, report) {
    // A line that may be a title is not yet a sentence to cover.
    if (isSheet(block) || block.problems.some(({ line }) => line === block.sentenceRange?.line)) return;
    const known = questions.length === block.pairs.length ? questions : undefined;
    for (const token of coverageOf(block, known).uncovered) {
      const message = `${quoted(block.sentence.tokens[token].text)} is in no pair. Ask a question about it.`;
      report(spanRange(block, [token, token + 1]), message);
    }
  },
  fixes(context) {
    const { block, finding } = context;
    const token = block.sentence.tokens.findIndex((_, at) => spanRange(block, [at, at + 1]).start === finding.start);
    return token < 0 ? [] : newPairFixes(context, block.batches.at(-1), token);
  },
};
