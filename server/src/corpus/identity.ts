import { distance } from 'fastest-levenshtein';
import { groupBy } from '../figures';
import type { Sentence } from '../text/sentence';
import { areForms, isContent } from '../text/words';
import type { BlockCopy, IndexedFile } from './files';
import { misspellings } from './merge/corrections';
import { byText, interleave, naturally } from './order';

// The one place that decides which blocks are the same sentence.

/** Every file's block for one sentence. */
export interface SentenceCopies {
  id?: string;
  copies: BlockCopy[];
  /** Another sentence has the same id. */
  sharesId: boolean;
}

/** A correction changes up to this share of a sentence's characters. Unrelated sentences differ in over half. */
const MOST_CORRECTED = 0.3;
/** Comparing wordings is quadratic, and an id that has more is a counter that many files restart. */
const MOST_WORDINGS_COMPARED = 12;

export function areClose(wording: string, other: string): boolean {
  return distance(wording, other) <= MOST_CORRECTED * Math.max(wording.length, other.length);
}

/** How many content words stand in the place of others, where spelling does not explain it. */
function wordsReplaced(a: BlockCopy, b: BlockCopy): number {
  const [one, other] = [a.read().sentence, b.read().sentence];
  const onlyIn = ({ words }: Sentence, rest: Sentence): number =>
    words.filter((word) => isContent(word) && !rest.words.some((same) => areForms(same, word))).length;
  return Math.min(onlyIn(one, other), onlyIn(other, one)) - Math.abs(misspellings(one) - misspellings(other));
}

/**
 * Two wordings under one id are a sentence and its correction if they are close, belong to a team's files, and do not
 * stand in the same file. One word may be replaced, if the files show which wording came first.
 */
function isCorrection(a: readonly BlockCopy[], b: readonly BlockCopy[]): boolean {
  const isShared = ({ isTeamWork, kind }: BlockCopy): boolean => isTeamWork || kind === 'merge';
  // Version 1.0 merged a correction as a second sentence, so a merge may hold both.
  const files = new Set(b.map(({ file }) => file));
  const isTwice = a.some(({ file, kind }) => kind !== 'merge' && files.has(file));
  if (isTwice || ![...a, ...b].some(isShared) || !areClose(a[0].wording, b[0].wording)) return false;
  const areEquals =
    a.some(({ file }) => files.has(file)) ||
    (a.length === b.length && [...a, ...b].every(({ kind }) => kind === 'work'));
  return wordsReplaced(a[0], b[0]) <= (areEquals ? 0 : 1);
}

function sentencesWithId(copies: readonly BlockCopy[]): BlockCopy[][] {
  const wordings = [...groupBy(copies, ({ wording }) => wording)]
    .sort(([a], [b]) => byText(a, b))
    .map(([, same]) => same);
  if (wordings.length > MOST_WORDINGS_COMPARED) return wordings;
  const sentences: BlockCopy[][] = [];
  for (const same of wordings) {
    const corrected = sentences.find((sentence) => isCorrection(sentence, same));
    if (corrected) corrected.push(...same);
    else sentences.push(same);
  }
  return sentences;
}

/** A file that has the same sentence twice, with no id, keeps both. */
function sentencesWithoutId(copies: readonly BlockCopy[]): BlockCopy[][] {
  const seen = new Map<string, number>();
  const keyOf = ({ file, wording, kind }: BlockCopy): string => {
    const repeat = kind === 'sheet' ? 0 : (seen.get(`${file}\n${wording}`) ?? 0);
    seen.set(`${file}\n${wording}`, repeat + 1);
    return `${repeat}\n${wording}`;
  };
  return [...groupBy(copies, keyOf).values()];
}

/** The sentences of some files. Each file's order is kept, and the order of the files does not matter. */
export function sentencesOf(files: readonly IndexedFile[]): SentenceCopies[] {
  const lists = files.map(({ copies }) => copies.filter(({ kind }) => kind !== 'test'));
  // A block with no id takes that of the same sentence in another file, if there is just one.
  for (const same of groupBy(lists.flat(), ({ wording }) => wording).values()) {
    const named = same.filter(({ id }) => id !== undefined);
    if (named.length === same.length || new Set(named.map(({ id }) => id)).size !== 1) continue;
    const files = new Set(named.map(({ file }) => file));
    for (const copy of same) if (!files.has(copy.file)) copy.id = named[0].id;
  }

  const byKey = new Map<string, SentenceCopies>();
  const keyOfCopy = new Map<BlockCopy, string>();
  for (const [id, all] of groupBy(lists.flat(), (copy) => copy.id)) {
    const sentences = id === undefined ? sentencesWithoutId(all) : sentencesWithId(all);
    for (const copies of sentences) {
      copies.sort((a, b) => byText(a.file, b.file) || a.line - b.line);
      const sharesId = id !== undefined && sentences.length > 1;
      // Where ids cannot order the sentences, those of one file stay together.
      const key = id === undefined || sharesId ? `${copies[0].file}\t${copies[0].line}\t` : id;
      byKey.set(key, { id, copies, sharesId });
      for (const copy of copies) keyOfCopy.set(copy, key);
    }
  }
  const keys = lists.map((copies) => copies.map((copy) => keyOfCopy.get(copy) as string));
  return interleave(keys, naturally).map((key) => byKey.get(key) as SentenceCopies);
}
