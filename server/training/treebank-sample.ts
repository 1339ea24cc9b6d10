// Writes NLTK's Penn Treebank sample as files for `qamr compare`: ptb.qamr, propbank.conll and nombank.conll.
// Usage: QAMR_DATA=… npx tsx server/training/treebank-sample.ts NLTK_DATA OUTPUT_FOLDER
// The sample is for non-commercial use only. Keep what this writes out of the project.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTsv } from '../src/exchange/tsv';
import { printBlocks } from '../src/format/print';

interface Tree {
  tag: string;
  parent?: Tree;
  /** Its leaves that are words, as token indices. */
  tokens: number[];
}

interface TreebankSentence {
  /** The empty elements too, which the banks' pointers count. */
  leaves: Tree[];
  words: { text: string; tag: string }[];
}

const [nltk, folder] = process.argv.slice(2);
const corpora = join(nltk, 'corpora');
const linesOf = (path: string): string[] => readFileSync(path, 'utf8').split('\n').filter(Boolean);

function readTrees(path: string): TreebankSentence[] {
  const sentences: TreebankSentence[] = [];
  let open: Tree | undefined;
  for (const [, tag, text] of readFileSync(path, 'utf8').matchAll(/\(([^\s()]*)(?: ([^\s()]+))?|\)/g)) {
    if (tag === undefined) {
      open = open?.parent;
      continue;
    }
    if (!open) sentences.push({ leaves: [], words: [] });
    open = { tag, parent: open, tokens: [] };
    if (text === undefined) continue;
    const { leaves, words } = sentences[sentences.length - 1];
    leaves.push(open);
    if (tag === '-NONE-') continue;
    for (let tree: Tree | undefined = open; tree; tree = tree.parent) tree.tokens.push(words.length);
    words.push({ text: text.replaceAll('\\', ''), tag });
  }
  return sentences;
}

function tokensAt({ leaves }: TreebankSentence, pointer: string): number[] {
  const [leaf, height] = pointer.split(':').map(Number);
  let tree = leaves[leaf];
  for (let step = 0; step < height; step++) tree = tree.parent ?? tree;
  return tree.tokens;
}

/** One proposition's column, as CoNLL-2005 writes it: a relative pronoun is `R-`, and a further piece is `C-`. */
function roleColumn(sentence: TreebankSentence, predicateLeaf: string, labels: readonly string[]): string[] {
  const opens = sentence.words.map(() => '');
  const closes = sentence.words.map(() => '');
  const mark = (role: string, tokens: readonly number[]): void => {
    opens[tokens[0]] += `(${role}`;
    closes[tokens[tokens.length - 1]] += ')';
  };
  const pieces: [role: string, tokens: number[]][] = [['V', tokensAt(sentence, `${predicateLeaf}:0`)]];
  for (const label of labels) {
    const [, pointers, name] = /^([^-]+)-(ARGM-\w+|\w+)/.exec(label) ?? [];
    if (name === 'rel') continue;
    const spans = pointers
      .split(/[*,;]/)
      .map((pointer) => tokensAt(sentence, pointer))
      .filter(({ length }) => length > 0);
    const isRelative = ([first]: number[]): boolean => spans.length > 1 && sentence.words[first].tag.startsWith('W');
    for (const span of spans.filter(isRelative)) pieces.push([`R-${name}`, span]);
    const others = spans.filter((span) => !isRelative(span)).sort((a, b) => a[0] - b[0]);
    others.forEach((span, at) => pieces.push([at > 0 ? `C-${name}` : name, span]));
  }
  for (const piece of pieces.sort((a, b) => b[1].length - a[1].length)) mark(...piece);
  return opens.map((opened, token) => `${opened}*${closes[token]}`);
}

function printConll(sentences: ReadonlyMap<string, TreebankSentence>, bank: string): string {
  const columns = new Map<string, string[][]>();
  for (const line of linesOf(join(corpora, bank))) {
    const [file, tree, leaf, ...rest] = line.split(' ');
    const id = `PTB:${file.slice('wsj/'.length).toUpperCase()}:${tree}`;
    const sentence = sentences.get(id);
    if (!sentence) continue;
    const labels = rest.filter((field) => /^\d+:\d/.test(field));
    columns.set(id, [...(columns.get(id) ?? []), roleColumn(sentence, leaf, labels)]);
  }
  const tables = [...sentences].flatMap(([id, { words }]) => {
    const roles = columns.get(id);
    if (!roles) return [];
    return words
      .map(({ text, tag }, token) => `${[text, tag, ...roles.map((role) => role[token])].join('\t')}\n`)
      .join('');
  });
  return tables.join('\n');
}

const rows = linesOf(join(process.env.QAMR_DATA ?? '.', 'qamr', 'ptb-filtered.tsv'));
const idOf = (row: string): string => row.split('\t', 1)[0];
const sentences = new Map<string, TreebankSentence>();
for (const id of new Set(rows.map(idOf))) {
  const [, file, tree] = /\/(.*):(\d+)$/.exec(id) ?? [];
  const path = join(corpora, 'treebank', 'combined', file.toLowerCase());
  if (existsSync(path)) sentences.set(id, readTrees(path)[Number(tree)]);
}
const table = [...sentences].map(([id, { words }]) => `${id}\t${words.map(({ text }) => text).join(' ')}`);
const blocks = readTsv(
  { name: 'ptb-filtered.tsv', text: rows.filter((row) => sentences.has(idOf(row))).join('\n') },
  { name: 'sentences', text: table.join('\n') },
);
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, 'ptb.qamr'), printBlocks(blocks));
writeFileSync(join(folder, 'propbank.conll'), printConll(sentences, 'propbank/prop.txt'));
writeFileSync(join(folder, 'nombank.conll'), printConll(sentences, 'nombank.1.0/nombank.1.0'));
