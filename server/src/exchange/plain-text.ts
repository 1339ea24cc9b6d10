import { sentenceOf } from '../text/sentence';
import { splitSentences } from './split-sentences';
import { splitLines } from '../format/lines';
import { newBlock } from '../format/model';
import type { TextFile } from '../job';
import type { Converter, FoundBlock } from './conversion';
import { pennTokensIn, sentenceOfPenn } from './penn';

/** The name of a path or a URI, without its folders and extension. */
export function stemOf(name: string): string {
  const last = name.slice(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
  const decoded = /^[\w-]{2,}:/.test(name) ? decodeURIComponent(last) : last;
  return decoded.replace(/(?<=.)\.\w+$/, '').replace(/\s+/g, '-');
}

/** Sentences are named after their file, as `harbour-3`. Pasted text has no name, and gets no ids. */
export function findPlainText({ name, text }: TextFile): FoundBlock[] {
  const lines = splitLines(text).map((line) => {
    const tokens = pennTokensIn(line);
    return tokens ? sentenceOfPenn(tokens).text : line;
  });
  const stem = stemOf(name);
  return splitSentences(lines).map((found, at) => ({
    line: found.line + 1,
    build: () => newBlock(sentenceOf(found.text), { id: stem ? `${stem}-${at + 1}` : undefined }),
  }));
}

export const converter: Converter = { read: findPlainText };
