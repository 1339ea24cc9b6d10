declare module 'wink-lemmatizer' {
  export function noun(word: string): string;
  export function verb(word: string): string;
  export function adjective(word: string): string;
}

// These are imported with require: an ES import would copy each of their thousands of keys.
declare module 'wink-lexicon/src/*-exceptions.js' {
  const lemmaOfIrregularForm: Record<string, string | undefined>;
  export = lemmaOfIrregularForm;
}

declare module 'wink-lexicon/src/wn-words.js' {
  const entryOfLemma: Record<string, number | undefined>;
  export = entryOfLemma;
}

declare module 'wink-lexicon/src/wn-word-senses.js' {
  const sensesOfEntry: number[][];
  export = sensesOfEntry;
}

declare module 'wink-lexicon/src/wn-senses.js' {
  const nameOfSense: string[];
  export = nameOfSense;
}

declare module 'wink-lexicon/src/uncountable-nouns.js' {
  const isUncountable: Record<string, true | undefined>;
  export = isUncountable;
}

declare module 'wink-lexicon/src/lexicon.js' {
  const tagsOfWord: Record<string, string[] | undefined>;
  export = tagsOfWord;
}
