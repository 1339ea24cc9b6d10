import MiniSearch, { type SearchOptions } from 'minisearch';
import type { Sentence } from '../text/sentence';
import { isContent, type Word } from '../text/words';
import type { Checkpoint } from '../job';

export interface Candidate<S> {
  sentence: S;
  /** BM25. */
  relevance: number;
}

/** The sentences that have forms of these words, best first: of any of them, or of all. */
export type Search<S = Sentence> = (words: readonly Word[], combineWith: 'OR' | 'AND') => Candidate<S>[];

function termsOf(words: readonly Word[]): string {
  // The last stem of an irregular form is that of its base, so "took" meets "take".
  return words.flatMap((word) => (isContent(word) ? word.stems.slice(-1) : [])).join(' ');
}

export async function indexSentences<S extends Sentence>(
  sentences: readonly S[],
  checkpoint: Checkpoint,
): Promise<Search<S>> {
  const terms: Pick<SearchOptions, 'tokenize'> = { tokenize: (text) => text.split(/[ -]/) };
  const index = new MiniSearch<{ id: number; terms: string }>({ fields: ['terms'], ...terms });
  for (const [id, { words }] of sentences.entries()) {
    index.add({ id, terms: termsOf(words) });
    await checkpoint(id, sentences.length);
  }
  return (words, combineWith) =>
    index
      .search(termsOf(words), { combineWith })
      .map(({ id, score }) => ({ sentence: sentences[id as number], relevance: score }));
}
