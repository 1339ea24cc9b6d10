// Scores the shipped tagger and parser on the English Web Treebank's development split, punctuation included.
import { parseWords } from '../src/english/parser';
import { type GoldTree, readTreebank, withOurTokens } from './treebank';

function score(trees: readonly GoldTree[]): Record<string, string> {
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
  return Object.fromEntries(Object.entries(right).map(([name, count]) => [name, ((100 * count) / total).toFixed(1)]));
}

const dev = readTreebank('dev');
console.table({ 'our tokens': score(dev.map(withOurTokens)), "the treebank's tokens": score(dev) });
