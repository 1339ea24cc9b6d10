import assert from 'node:assert/strict';
import type { TextEdit } from 'vscode-languageserver';
import { applyEdits } from '../../server/src/format/edits';
import { type Client, startClient } from '../support/lsp';

const BLOCK = 'The bridge closed.\nWhat closed  - the bridge\n';
const BLOCKS = 2000;
const TEXT = Array<string>(BLOCKS).fill(BLOCK).join('\n');
const START = { line: 0, character: 0 };

describe('formatting and fixing a long file', () => {
  let client: Client;
  before(async () => (client = await startClient({ initializationOptions: { suggestions: { enabled: false } } })));
  after(() => client.stop());

  const format = (uri: string) => client.send<TextEdit[]>('textDocument/formatting', { textDocument: { uri } });
  const fixAll = async (uri: string): Promise<TextEdit[]> => {
    const [action] = await client.send('textDocument/codeAction', {
      textDocument: { uri },
      range: { start: START, end: START },
      context: { diagnostics: [], only: ['source.fixAll'] },
    });
    return action?.edit.changes[uri] ?? [];
  };

  for (const [name, rewrite, line] of [
    ['formatting', format, 'What closed - The bridge'],
    ['fix-all', fixAll, 'What closed?  - the bridge'],
  ] as const) {
    it(`${name} lets other requests through, and gives no edit for a text that has since changed`, async () => {
      const uri = client.open(`${name}.qamr`, TEXT);
      const other = client.open(`${name}-other.qamr`, BLOCK);
      await rewrite(other);
      const stale = rewrite(uri);
      await client.diagnostics(other);
      client.edit(uri, START, START, '# A note.\n');
      assert.deepEqual(await stale, []);

      const lines = applyEdits(`# A note.\n${TEXT}`, await rewrite(uri)).split('\n');
      assert.equal(lines.filter((text) => text === line).length, BLOCKS);
    });

    it(`${name} finds a fault or a conflict that comes into a block that was clean`, async () => {
      const uri = client.open(`${name}-clean.qamr`, 'The bridge closed.\nWhat closed? - The bridge\n');
      assert.deepEqual(await rewrite(uri), []);
      client.edit(uri, { line: 1, character: 11 }, { line: 1, character: 12 }, ' ');
      assert.equal((await rewrite(uri)).length, 1);
      client.edit(uri, { line: 2, character: 0 }, { line: 2, character: 0 }, '\nIt rained.\n=======\n');
      assert.deepEqual(await rewrite(uri), []);
    });
  }
});
