import { sameTokens } from '../english/tokens';
import { questionKey } from '../format/links';
import type { WrittenBlock, WrittenPair } from '../format/syntax';
import type { Check } from './check';
import { batchOf, verdictsOf } from './pair-edits';
import { additions, earlierPair, relatedTo, repeatFixes } from './repeats';

/** Whether removing the pair loses nothing at all. In another batch it is work on other targets. */
function isMereCopy(block: WrittenBlock, pair: WrittenPair, first: WrittenPair): boolean {
  const { answers, tags } = additions(pair, first);
  const batch = batchOf(block, pair);
  return (
    pair.answers.length > 0 &&
    answers.length + tags.length === 0 &&
    pair.number === undefined &&
    sameTokens(pair.target?.tokens ?? [], first.target?.tokens ?? []) &&
    batch.pairs.includes(first) &&
    batch.pairs.every((each) => verdictsOf(each).length === 0)
  );
}

export const duplicateQuestion: Check = {
  code: 'duplicate-question',
  find({ questionsByWriter }, report) {
    for (const questions of questionsByWriter) {
      const firstOfKey = new Map<string, WrittenPair>();
      for (let at = 0; at < questions.length; at++) {
        const { pair } = questions[at];
        const key = questionKey(pair.question);
        const first = firstOfKey.get(key);
        if (first)
          report(
            pair,
            'This question is already asked. Remove it, or merge its answers into the first.',
            relatedTo(first),
          );
        else firstOfKey.set(key, pair);
      }
    }
  },
  pairFixes({ block, finding }, pair) {
    const first = earlierPair(block, finding);
    return first
      ? repeatFixes(block, pair, first).map((fix) => ({ ...fix, safe: isMereCopy(block, pair, first) }))
      : [];
  },
  fixesAll: true,
};
