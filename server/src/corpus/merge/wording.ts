import type { Sentence } from '../../text/sentence';
import { groupBy } from '../../figures';
import type { BlockCopy } from '../files';
import { byText } from '../order';
import { fingerprint } from '../sheet-keys';
import { misspellings } from './corrections';

export interface WordingChoice {
  sentence: Sentence;
  /** One sentence for each wording that some file has. */
  wordings: Sentence[];
  /** Those that have as good a claim, which makes a conflict. */
  rivals: Sentence[];
}

export const wordingKey = (wording: string): string => fingerprint(wording, 4);

/**
 * The wording that stands, where files differ. One that the last merge did not see is a correction. With no record of
 * that merge, the correction is the better spelt one, or else the one that sheets and the corpus do not yet have.
 */
export function chooseWording(
  copies: readonly (BlockCopy & { block: { sentence: Sentence } })[],
  seen: ReadonlySet<string>,
): WordingChoice {
  const versions = [...groupBy(copies, ({ wording }) => wording)].map(([wording, same]) => {
    // Copies can differ in the shape of their quotes.
    const [{ block }] = same.toSorted(
      (a, b) =>
        Number(a.kind === 'sheet') - Number(b.kind === 'sheet') || byText(a.block.sentence.text, b.block.sentence.text),
    );
    const count = (...kinds: string[]): number => same.filter(({ kind }) => kinds.includes(kind)).length;
    return { sentence: block.sentence, isSeen: seen.has(wordingKey(wording)), count };
  });
  const wordings = versions.map(({ sentence }) => sentence);
  if (versions.length === 1) return { sentence: wordings[0], wordings, rivals: [] };

  // Lower comes first.
  const ranksOf = ({ sentence, isSeen, count }: (typeof versions)[number]): number[] =>
    seen.size > 0
      ? [Number(isSeen), isSeen ? -count('merge') : 0]
      : [misspellings(sentence), count('sheet', 'merge', 'outline'), count('work')];
  const compare = (a: number[], b: number[]): number => a.map((rank, at) => rank - b[at]).find(Boolean) ?? 0;
  const [best, ...others] = versions
    .map((version) => ({ ...version, ranks: ranksOf(version) }))
    .sort(
      (a, b) =>
        compare(a.ranks, b.ranks) ||
        b.sentence.text.length - a.sentence.text.length ||
        byText(a.sentence.text, b.sentence.text),
    );
  const rivals = others.filter(({ ranks }) => compare(ranks, best.ranks) === 0);
  return { sentence: best.sentence, wordings, rivals: rivals.map(({ sentence }) => sentence) };
}
