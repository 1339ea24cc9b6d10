import { sentenceOf } from '../text/sentence';
import { splitSentences } from './split-sentences';
import { splitLines } from '../format/lines';
import { fieldOn, withMetadata, withPlace } from '../format/metadata';
import { type Block, newBlock } from '../format/model';
import { groupBy } from '../figures';
import { STANDARD_INPUT, type TextFile } from '../job';
import type { Converter, FoundBlock } from './conversion';
import { pennTokensIn, sentenceOfPenn } from './penn';

/** The name of a path or a URI, without its extension, and with as many of its folders as asked for. */
export function stemOf(name: string, folders = 0): string {
  const last = name
    .split(/[/\\]/)
    .slice(-1 - folders)
    .join('/');
  const decoded = /^[\w-]{2,}:/.test(name) ? decodeURIComponent(last) : last;
  return decoded.replace(/(?<=.)\.\w+$/, '').replace(/\s+/g, '-');
}

/** Each file's stem. Files that share one are told apart by their folders. */
export function documentNames(files: readonly string[]): string[] {
  const names = files.map((file) => (file === STANDARD_INPUT ? '' : stemOf(file)));
  for (const same of groupBy(files.keys(), (at) => names[at]).values()) {
    const areApart = (): boolean => new Set(same.map((at) => names[at])).size === same.length;
    for (let folders = 1; !areApart() && folders < files[same[0]].split(/[/\\]/).length; folders++) {
      for (const at of same) names[at] = stemOf(files[at], folders);
    }
  }
  return names;
}

/**
 * Sentences are named after their file, as `harbour-3`. Pasted text has no name, and gets no ids. Any `# key = value`
 * lines at the top are metadata for every sentence.
 */
export function findPlainText({ name, text, document = '' }: TextFile & { document?: string }): FoundBlock[] {
  const written = splitLines(text);
  const start = written.findIndex((line) => line.trim() && !fieldOn(line.trim()));
  if (start < 0) return [];
  const fields = Object.fromEntries(
    written
      .slice(0, start)
      .map((line) => fieldOn(line.trim()))
      .filter((field) => field !== undefined),
  );
  const lines = written.slice(start).map((line) => {
    const tokens = pennTokensIn(line);
    return tokens ? sentenceOfPenn(tokens).text : line;
  });
  const stem = document || stemOf(name);
  return splitSentences(lines).map((found, at) => ({
    line: start + found.line + 1,
    build: (): Block => {
      const block = newBlock(sentenceOf(found.text), { id: stem ? `${stem}-${at + 1}` : undefined });
      const own = Object.keys(fields).length > 0 ? (fields.document ?? document) : '';
      return withMetadata(withPlace(block, { document: own, position: own ? at + 1 : 0 }), fields);
    },
  }));
}

export const converter: Converter = { read: findPlainText };
