/** SQuAD's normal form: lower case, with no punctuation or articles. */
export function normalWords(text: string): string[] {
  return text
    .toLowerCase()
    .replace(/[!-/:-@[-`{-~]/g, '')
    .split(/\s+/)
    .filter((word) => !/^(?:a|an|the|)$/.test(word));
}

export function isExact(guess: readonly string[], gold: readonly string[]): boolean {
  return guess.join(' ') === gold.join(' ');
}

export function f1(guess: readonly string[], gold: readonly string[]): number {
  const left = [...gold];
  const shared = guess.filter((word) => left.includes(word) && left.splice(left.indexOf(word), 1)).length;
  return shared === 0 ? 0 : (2 * shared) / (guess.length + gold.length);
}
