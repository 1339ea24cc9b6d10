import { contentTokens, type Sentence } from '../text/sentence';

const LARGEST_GROUP = 4;

/** Shares of `amount` that differ by one at most, the larger first. */
export function evenShares(amount: number, parts: number): number[] {
  return Array.from({ length: parts }, (_, at) => Math.ceil((amount - at) / parts));
}

/** The content words in order, in groups of three or four. Only one, two or five words leave a smaller group. */
export function targetGroups(sentence: Sentence): number[][] {
  const words = contentTokens(sentence);
  return evenShares(words.length, Math.ceil(words.length / LARGEST_GROUP)).map((size) => words.splice(0, size));
}
