import { tidySpaces } from '../text/fold';
import type { Sentence } from '../text/sentence';
import { inFile, InputError } from '../format/input-error';
import { newBlock } from '../format/model';
import type { TextFile } from '../job';
import type { Blocks, Converter, FoundBlock } from './conversion';
import { pennTokens, sentenceOfPenn } from './penn';
import { firstRows, printRow, tabRows } from './rows';

// The corpus's `sentences.tsv`: an id, a tab, and Penn-style tokens.

export type SentenceTable = Map<string, { line: number; tokens: string }>;

export function readSentenceTable({ name, text }: TextFile): SentenceTable {
  const table: SentenceTable = new Map();
  inFile(name, () => {
    for (const { line, cells } of tabRows(text)) {
      const [id, tokens] = [tidySpaces(cells[0]), cells[1]];
      const isSwapped = id.endsWith(' .') && !tokens?.includes(' ');
      if (!id || !tokens || isSwapped || cells.slice(2).some(Boolean)) {
        throw new InputError('Expected a sentence id, a tab, and tokens with spaces between them.', line);
      }
      const earlier = table.get(id);
      if (!earlier) table.set(id, { line, tokens });
      else if (earlier.tokens !== tokens) {
        throw new InputError(`Line ${earlier.line} gives the id "${id}" to a different sentence.`, line);
      }
    }
  });
  return table;
}

export function sentenceIn(table: SentenceTable, id: string, line: number): Sentence {
  const row = table.get(id);
  if (!row) throw new InputError(`The sentence table has no sentence "${id}".`, line);
  // A non-breaking space is part of a token, as in "1 1/2", unless the sentence has no other kind.
  return sentenceOfPenn(row.tokens.split(row.tokens.includes(' ') ? ' ' : /\s/).filter((token) => token.trim()));
}

function findSentences(file: TextFile): FoundBlock[] {
  const table = readSentenceTable(file);
  return Array.from(table, ([id, { line }]) => ({ line, build: () => newBlock(sentenceIn(table, id, line), { id }) }));
}

async function* writeSentenceTable(blocks: Blocks): AsyncIterable<string> {
  for await (const { id, sentence } of blocks) yield printRow([id, pennTokens(sentence).join(' ')]);
}

export const converter: Converter = {
  read: findSentences,
  write: writeSentenceTable,
  lacks: ['pairs', 'metadata'],
  recognises: ({ name, text }) =>
    /\.tsv$/i.test(name) && firstRows(text).every(({ cells }) => cells.filter(Boolean).length === 2),
};
