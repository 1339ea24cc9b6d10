import { openTargets } from '../../corpus/coverage';
import { INDENT } from '../../format/print';
import { type Check, quoted } from '../check';
import { newPairFixes } from '../fixes/new-pairs';

export const openTarget: Check = {
  code: 'open-target',
  severity: 'warning',
  find({ block, questions }, report) {
    let first = 0;
    for (const batch of block.batches) {
      const own =
        questions.length === block.pairs.length ? questions.slice(first, first + batch.pairs.length) : undefined;
      first += batch.pairs.length;
      for (const target of openTargets(block, batch, own)) {
        report(target, `The target word ${quoted(target.source)} has no pair. Write one that contains it.`);
      }
    }
  },
  fixes(context) {
    const { block, finding } = context;
    const batch = block.batches.find(({ header }) => header?.line === finding.line);
    const target = batch?.targets.find(({ start }) => start === finding.start);
    return target ? newPairFixes(context, batch, target.tokens[0], [`${INDENT}:target ${target.source}`]) : [];
  },
};
