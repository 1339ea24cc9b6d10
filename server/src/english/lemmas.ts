import type * as Lemmatizer from 'wink-lemmatizer';

/** The dictionary form of a lower-case word. The first call loads WordNet, so no check may call this. */
export function lemmaOf(word: string, partOfSpeech: 'noun' | 'verb' | 'adjective'): string {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- an import would load WordNet at start-up
  return (require('wink-lemmatizer') as typeof Lemmatizer)[partOfSpeech](word);
}
