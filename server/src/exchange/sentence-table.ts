import { inFile, InputError } from '../format/input-error';
import type { TextFile } from '../job';
import { tabRows } from './rows';

/** The Penn-style tokens of each sentence id. */
export function readSentenceTable({ name, text }: TextFile): Map<string, string[]> {
  return inFile(name, () => {
    const table = new Map<string, string[]>();
    for (const { line, cells } of tabRows(text)) {
      const [id, sentence, ...rest] = cells;
      if (!id || !sentence || rest.some(Boolean)) {
        throw new InputError('Expected a sentence id, a tab, and tokens with spaces between them.', line);
      }
      const tokens = sentence.split(' ').filter((token) => token.trim());
      if (table.has(id) && table.get(id)?.join(' ') !== tokens.join(' ')) {
        throw new InputError(`An earlier, different sentence also has the id "${id}".`, line);
      }
      table.set(id, tokens);
    }
    return table;
  });
}
