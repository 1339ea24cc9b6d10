declare module 'wink-lexicon/src/wn-words.js' {
  const entryOfLemma: Record<string, number | undefined>;
  export default entryOfLemma;
}

declare module 'wink-lexicon/src/wn-word-senses.js' {
  const sensesOfEntry: number[][];
  export default sensesOfEntry;
}

declare module 'wink-lexicon/src/wn-senses.js' {
  const nameOfSense: string[];
  export default nameOfSense;
}

declare module 'wink-lexicon/src/uncountable-nouns.js' {
  const isUncountable: Record<string, true | undefined>;
  export default isUncountable;
}

declare module 'wink-lexicon/src/lexicon.js' {
  const tagsOfWord: Record<string, string[] | undefined>;
  export default tagsOfWord;
}
