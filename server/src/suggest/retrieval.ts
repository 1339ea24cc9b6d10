import MiniSearch, { type SearchOptions } from 'minisearch';
import type { Sentence } from '../english/sentence';
import { isContent, type Word } from '../english/words';
import type { Pace } from '../job';

export interface Candidate {
  sentence: Sentence;
  /** BM25. */
  relevance: number;
}

/** The sentences that have forms of these words, best first: of any of them, or of all. */
export type Search = (words: readonly Word[], combineWith: 'OR' | 'AND') => Candidate[];

function termsOf(words: readonly Word[]): string {
  // The last stem of an irregular form is that of its base, so "took" meets "take".
  return words.flatMap((word) => (isContent(word) ? word.stems.slice(-1) : [])).join(' ');
}

export async function indexSentences(sentences: readonly Sentence[], pace: Pace): Promise<Search> {
  const terms: Pick<SearchOptions, 'tokenize'> = { tokenize: (text) => text.split(/[ -]/) };
  const index = new MiniSearch<{ id: number; terms: string }>({ fields: ['terms'], ...terms });
  for (const [id, { words }] of sentences.entries()) {
    index.add({ id, terms: termsOf(words) });
    await pace(id, sentences.length);
  }
  return (words, combineWith) =>
    index
      .search(termsOf(words), { combineWith })
      .map(({ id, score }) => ({ sentence: sentences[id as number], relevance: score }));
}
