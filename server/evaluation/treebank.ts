import { tokenize } from '../src/text/tokens';
import { depthOf } from '../src/language/tree';
import { readData } from './files';

export interface GoldTree {
  texts: string[];
  tags: string[];
  heads: number[];
  relations: string[];
  /** The sentence as written. */
  text: string;
}

export function readTreebank(split: 'train' | 'dev'): GoldTree[] {
  const blocks = readData(`ud-ewt/en_ewt-ud-${split}.conllu`).text.trim().split('\n\n');
  return blocks.map((block) => {
    const rows = block.split('\n').flatMap((line) => (/^\d+\t/.test(line) ? [line.split('\t')] : []));
    return {
      texts: rows.map((row) => row[1]),
      tags: rows.map((row) => row[4]),
      heads: rows.map((row) => Number(row[6]) - 1),
      relations: rows.map((row) => row[7]),
      text: /^# text = (.*)/m.exec(block)?.[1] ?? '',
    };
  });
}

/** Joins the words that our tokeniser keeps together, such as the three of "stone-built". */
export function withOurTokens(tree: GoldTree): GoldTree {
  const ours = tokenize(tree.text);
  const groups: number[][] = [];
  let end = 0;
  const groupOf = tree.texts.map((text, word) => {
    const start = tree.text.indexOf(text, end);
    const joins = start === end && ours.some((token) => token.start < start && start < token.end);
    if (start >= 0) end = start + text.length;
    if (joins) groups[groups.length - 1].push(word);
    else groups.push([word]);
    return groups.length - 1;
  });
  const tops = groups.map((group) => group.reduce((a, b) => (depthOf(tree, b) < depthOf(tree, a) ? b : a)));
  return {
    texts: groups.map((group) => group.map((word) => tree.texts[word]).join('')),
    tags: tops.map((top, at) => (groups[at].length > 1 && tree.relations[top] === 'amod' ? 'JJ' : tree.tags[top])),
    heads: tops.map((top) => groupOf[tree.heads[top]] ?? -1),
    relations: tops.map((top) => tree.relations[top]),
    text: tree.text,
  };
}
