import { sameTokens } from '../../text/tokens';
import { type Answer, isPlaced } from '../../format/model';
import { pairAt, type WrittenBlock, type WrittenPair } from '../../format/syntax';
import type { Finding, Fix } from '../finding';
import { addAnswers, addToList, removeFix } from './pair-edits';

// What duplicate and redundant questions share: each repeats an earlier pair, which its finding is related to.

export function earlierPair(block: WrittenBlock, { related }: Finding): WrittenPair | undefined {
  return related && pairAt(block, related.line);
}

export function relatedTo({ line, start, end }: WrittenPair): Finding['related'] {
  return { line, start, end, message: 'The earlier question.' };
}

/** The answers and tags that `first` lacks. */
export function additions(pair: WrittenPair, first: WrittenPair): { answers: Answer[]; tags: string[] } {
  const same = (a: Answer, b: Answer): boolean =>
    isPlaced(a) ? sameTokens(a.tokens, b.tokens) : a.source === b.source;
  return {
    answers: pair.answers.filter((answer) => !first.answers.some((other) => same(answer, other))),
    tags: pair.tags.filter((tag) => !first.tags.includes(tag)),
  };
}

/** Merging comes first where removing would lose something. */
export function repeatFixes(block: WrittenBlock, pair: WrittenPair, first: WrittenPair): Fix[] {
  const removals = removeFix(block, pair, first);
  const { answers, tags } = additions(pair, first);
  const moved = [
    ...(answers.length > 0 ? [addAnswers(block, first, answers)] : []),
    ...(tags.length > 0 ? [addToList(block, first.line, 'tags', tags)] : []),
  ];
  const title = `Merge the ${answers.length > 0 ? 'answers' : 'tags'} into the earlier pair`;
  const merges = moved.length > 0 ? removals.map(({ edits }) => ({ title, edits: [...moved, ...edits] })) : [];
  return [...merges, ...removals];
}
