import { openTargets } from '../analysis/coverage';
import { INDENT } from '../format/print';
import { type Check, quoted } from './check';
import { newPairFixes } from './new-pairs';

export const openTarget: Check = {
  code: 'open-target',
  find({ block }, report) {
    for (const batch of block.batches) {
      for (const target of openTargets(block, batch)) {
        report(target, `The target word ${quoted(target.source)} has no pair. Write one that contains it.`);
      }
    }
  },
  fixes(site) {
    const { block, finding } = site;
    const batch = block.batches.find(({ header }) => header?.line === finding.line);
    const target = batch?.targets.find(({ start }) => start === finding.start);
    return target ? newPairFixes(site, batch, target.tokens[0], [`${INDENT}:target ${target.source}`]) : [];
  },
};
