import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { splitSentences } from '../src/exchange/split-sentences';

// Sentence boundary F1. Each paragraph's sentences are joined with a space and split again.

type Paragraph = string[];

function prose(name: string): Paragraph[] {
  const text = readFileSync(join(__dirname, 'data', `prose-${name}.txt`), 'utf8');
  return text
    .trim()
    .split(/(?:\r?\n){2}/)
    .map((paragraph) => paragraph.split(/\r?\n/));
}

function treebankParagraphs(path: string): Paragraph[] {
  return readFileSync(path, 'utf8')
    .split(/^# new(?:par|doc)\b/m)
    .map((paragraph) => Array.from(paragraph.matchAll(/^# text = (.*)/gm), ([, text]) => text));
}

/** Where each sentence ends, in characters other than spaces. The end of the paragraph is given, so it is left out. */
function boundaries(sentences: readonly string[]): number[] {
  let end = 0;
  return sentences.slice(0, -1).map((sentence) => (end += sentence.replace(/\s/g, '').length));
}

function boundaryF1(paragraphs: readonly Paragraph[]): number {
  let [right, all] = [0, 0];
  for (const paragraph of paragraphs) {
    const gold = boundaries(paragraph);
    const found = boundaries(splitSentences([paragraph.join(' ')]).map(({ text }) => text));
    right += found.filter((end) => gold.includes(end)).length;
    all += gold.length + found.length;
  }
  return (2 * right) / all;
}

/** The rules were written for `prose-science.txt` and `prose-law.txt`, so those two give no figure. */
// eslint-disable-next-line @typescript-eslint/require-await -- every evaluation has this signature
export async function evaluate(): Promise<Record<string, number>> {
  const data = process.env.QAMR_DATA;
  return {
    scienceF1: boundaryF1(prose('science-held-out')),
    lawF1: boundaryF1(prose('law-held-out')),
    ...(data && { ewtDevF1: boundaryF1(treebankParagraphs(join(data, 'ud-ewt', 'en_ewt-ud-dev.conllu'))) }),
  };
}
