import { parseWords } from '../src/language/model';
import type { GoldTree } from './treebank';

/** Percentages of all tokens, punctuation included. LAS ignores subtypes, as the CoNLL 2018 measure does. */
export function scoreParser(trees: readonly GoldTree[]): Record<'tags' | 'UAS' | 'LAS', number> {
  const right = { tags: 0, UAS: 0, LAS: 0 };
  let total = 0;
  for (const gold of trees) {
    const { tags, heads, relations } = parseWords(gold.texts);
    total += heads.length;
    heads.forEach((head, token) => {
      if (tags[token] === gold.tags[token]) right.tags++;
      if (head !== gold.heads[token]) return;
      right.UAS++;
      if (relations[token].split(':')[0] === gold.relations[token].split(':')[0]) right.LAS++;
    });
  }
  const percent = (count: number): number => Number(((100 * count) / total).toFixed(1));
  return { tags: percent(right.tags), UAS: percent(right.UAS), LAS: percent(right.LAS) };
}
