import { wordnet } from './lemmas';

/** The broad classes of a lemma's senses, such as `noun.person`. */
export function sensesOf(lemma: string): string[] {
  return wordnet().senses(lemma);
}

/** A compound such as "co-write" goes by its last part. The word list has nothing shorter than three letters. */
export function canBeVerb(lemma: string): boolean {
  return /^(?:be|do|go)$/.test(lemma) || sensesOf(lemma.replace(/^.+-/, '')).some((sense) => sense.startsWith('verb'));
}

/** The Penn tags of a lower-case word, the usual one first. None for a name, which WordNet does not tell apart. */
export function usualTagsOf(word: string): string[] {
  return wordnet().tags(word.replace(/^.+-/, ''));
}
