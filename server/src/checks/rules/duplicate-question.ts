import { fold } from '../../text/fold';
import { questionKey } from '../../format/links';
import { type Answer, verdictsOf } from '../../format/model';
import type { WrittenBatch, WrittenBlock, WrittenPair } from '../../format/syntax';
import type { Word } from '../../text/words';
import { batchOf, pairAt } from '../../format/syntax';
import type { Check, Question } from '../check';
import { additions, earlierPair, relatedTo, repeatFixes } from '../fixes/repeats';

const judgedBatches = new WeakMap<WrittenBatch, boolean>();

function isJudged(batch: WrittenBatch): boolean {
  const judged = judgedBatches.get(batch) ?? batch.pairs.some((pair) => verdictsOf(pair).length > 0);
  judgedBatches.set(batch, judged);
  return judged;
}

/** Whether removing the pair loses nothing at all. In another batch it is work on other targets. */
function isMereCopy(block: WrittenBlock, pair: WrittenPair, first: WrittenPair): boolean {
  const { answers, tags } = additions(pair, first);
  const batch = batchOf(block, pair);
  const tidy = ({ question }: WrittenPair): string => fold(question).replace(/[ ?]+$/, '');
  const isAmbiguous = ({ ambiguous }: Answer): boolean => ambiguous;
  return (
    pair.answers.length > 0 &&
    answers.length + tags.length === 0 &&
    pair.lastLine === pair.line &&
    tidy(pair) === tidy(first) &&
    (!first.answers.some(isAmbiguous) || pair.answers.some(isAmbiguous)) &&
    batchOf(block, first) === batch &&
    !isJudged(batch)
  );
}

/**
 * A number that is equal for questions with the same `questionKey`, and far cheaper: the length of that key and
 * its middle character.
 */
function fingerprint(words: readonly Word[]): number {
  let length = 0;
  for (let at = 0; at < words.length; at++) if (words[at].key !== '?') length += words[at].key.length;
  let middle = length >> 1;
  for (let at = 0; at < words.length; at++) {
    const { key } = words[at];
    if (key === '?') continue;
    if (middle < key.length) return (length << 16) | key.charCodeAt(middle);
    middle -= key.length;
  }
  return 0;
}

/** Each of a writer's pairs that repeats an earlier question, and the first pair to ask it. */
export function duplicatesAmong(questions: readonly Question[]): Map<WrittenPair, WrittenPair> {
  const duplicates = new Map<WrittenPair, WrittenPair>();
  const prints: number[] = [];
  const firstOfKey = new Map<string, WrittenPair>();
  for (let at = 0; at < questions.length; at++) {
    const { pair, words } = questions[at];
    prints.push(fingerprint(words));
    const alike = prints.indexOf(prints[at]);
    if (alike === at) continue;
    firstOfKey.set(questionKey(questions[alike].pair.question), questions[alike].pair);
    const key = questionKey(pair.question);
    const first = firstOfKey.get(key);
    if (first) duplicates.set(pair, first);
    else firstOfKey.set(key, pair);
  }
  return duplicates;
}

export const duplicateQuestion: Check = {
  code: 'duplicate-question',
  severity: 'warning',
  find({ questionsByWriter }, report) {
    for (const questions of questionsByWriter) {
      duplicatesAmong(questions).forEach((first, pair) => {
        report(
          pair,
          'This question is already asked. Remove it, or merge its answers into the first.',
          relatedTo(first),
        );
      });
    }
  },
  plainFixes({ block, finding }) {
    const [pair, first] = [pairAt(block, finding.line), earlierPair(block, finding)];
    return pair && first
      ? repeatFixes(block, pair, first).map((fix) => ({ ...fix, safe: isMereCopy(block, pair, first) }))
      : [];
  },
};
