import assert from 'node:assert/strict';
import { CompareWriters, ListPairs, ShowTeam } from '../../server/src/protocol/team';
import { scratch } from '../support/files';
import { type Client, startClient } from '../support/lsp';
import { file, filled, HEAD, sheetsFor } from '../unit/team/support';

const ana = file('ana.qamr', ...HEAD, '@ana:', 'Who closed the bridge? - The council', 'When? - after a storm');
const chi = file('chi.qamr', ...HEAD, '@chi:', 'Who closed it? - council');

describe('a team through the protocol', () => {
  const clients: Client[] = [];
  after(() => clients.forEach((client) => client.stop()));
  async function start(...files: { name: string; text: string }[]) {
    const folder = scratch(Object.fromEntries(files.map(({ name, text }) => [name, text])));
    const client = await startClient({ folders: [folder] });
    clients.push(client);
    return { client, folder };
  }

  it("joins the workspace's files, unsaved changes included", async () => {
    const [sheet] = await sheetsFor([ana]);
    const { client } = await start(ana, chi, sheet);
    client.open(sheet.name, filled(sheet, '!invalid').text);
    const uri = client.open(ana.name, ana.text);
    const { agreement } = await client.request(ShowTeam, { uri, onlyThisFile: false });
    assert.deepEqual([agreement.progress.pairs, agreement.classes.invalid], [3, 1]);
    assert.equal((await client.request(ShowTeam, { uri, onlyThisFile: true })).agreement.progress.pairs, 2);
    const { pairs } = await client.request(ListPairs, {
      uri,
      onlyThisFile: false,
      subject: { kind: 'judged', key: 'ben' },
      limit: 9,
    });
    assert.deepEqual(
      pairs.map(({ place }) => place),
      [3, 4].map((line) => ({ file: uri, line })),
    );
    const compared = await client.request(CompareWriters, { uri, line: 3, writers: [] });
    assert.deepEqual(
      compared?.sides.map(({ writer }) => writer),
      ['ana', 'chi'],
    );
  });

  it('shows the same on a sheet whatever the task files beside it say', async () => {
    const [sheet] = await sheetsFor([ana]);
    const other = file('ana.qamr', ...HEAD, '@ana:', 'Who closed the bridge? - old', 'When? - the old bridge');
    const text = sheet.text.replace(/:$/gm, ': ');
    const seenBeside = async (task: typeof ana) => {
      const { client, folder } = await start(task);
      await client.diagnostics(client.open(task.name, task.text));
      const uri = client.open(sheet.name, text);
      const subject = { kind: 'written', key: 'ana' } as const;
      await assert.rejects(
        client.request(ListPairs, { uri, onlyThisFile: false, subject, limit: 9 }),
        /not shown beside/,
      );
      await assert.rejects(client.request(ShowTeam, { uri, onlyThisFile: false }), /not shown beside/);
      await assert.rejects(client.request(CompareWriters, { uri, line: 1, writers: [] }), /not shown beside/);
      const asking = { input: { questions: ['When?'], files: [task], top: 1 }, settingsUri: uri };
      await assert.rejects(client.send('qamr/ask', asking), /not shown beside/);
      const textDocument = { uri };
      const diagnostics = await client.diagnostics(uri);
      const seen: unknown[] = [diagnostics];
      for (const method of ['codeLens', 'documentSymbol']) {
        seen.push(await client.send(`textDocument/${method}`, { textDocument }));
      }
      const range = { start: { line: 0, character: 0 }, end: { line: 99, character: 0 } };
      seen.push(await client.send('textDocument/semanticTokens/range', { textDocument, range }));
      for (const [line, own] of text.split('\n').entries()) {
        for (const character of [Math.min(6, own.length), own.length]) {
          const position = { line, character };
          const context = { diagnostics, includeDeclaration: true, triggerKind: 1 };
          const params = { textDocument, position, range: { start: position, end: position }, context };
          for (const method of ['completion', 'inlineCompletion', 'hover', 'definition', 'references', 'codeAction']) {
            seen.push(await client.send(`textDocument/${method}`, params));
          }
        }
      }
      return JSON.stringify(seen, null, 1)
        .replaceAll(folder, '')
        .replace(/"resultId": .*/g, '');
    };
    const seen = await seenBeside(ana);
    assert.match(seen, /missing-judgement/);
    assert.equal(seen, await seenBeside(other));
  });
});
