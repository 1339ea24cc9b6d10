import tagsOfWord = require('wink-lexicon/src/lexicon.js');
import names = require('wink-lexicon/src/wn-senses.js');
import sensesOfEntry = require('wink-lexicon/src/wn-word-senses.js');
import entries = require('wink-lexicon/src/wn-words.js');

// Everything that needs WordNet's word list. It is a bundle of its own, loaded on first use.

export { adjective, noun, verb } from 'wink-lemmatizer';

export function senses(lemma: string): string[] {
  const entry = entries[lemma];
  return entry === undefined ? [] : sensesOfEntry[entry].map((sense) => names[sense]);
}

export function tags(word: string): string[] {
  return tagsOfWord[word] ?? [];
}
