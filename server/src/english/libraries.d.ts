declare module 'wink-lemmatizer' {
  export function noun(word: string): string;
  export function verb(word: string): string;
  export function adjective(word: string): string;
}

declare module 'wink-lexicon/src/*-exceptions.js' {
  const lemmaOfIrregularForm: Record<string, string | undefined>;
  export default lemmaOfIrregularForm;
}
