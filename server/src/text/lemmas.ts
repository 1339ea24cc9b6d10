import type * as WordNet from './wordnet';

let loaded: typeof WordNet | undefined;

/** The first call loads WordNet, so no check may call this or anything that does. */
export function wordnet(): typeof WordNet {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- an import would load WordNet at start-up
  return (loaded ??= require('./wordnet') as typeof WordNet);
}

/** The dictionary form of a lower-case word. */
export function lemmaOf(word: string, partOfSpeech: 'noun' | 'verb' | 'adjective'): string {
  return wordnet()[partOfSpeech](word);
}
