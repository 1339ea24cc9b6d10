import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Registration } from 'vscode-languageserver';
import { scratch } from '../support/files';
import { type Client, startClient } from '../support/lsp';

const YES_NO = 'The council closed the bridge.\nDid the council close the bridge? - closed\n';
const START = { line: 1, character: 0 };

describe('clients that differ from VS Code', () => {
  let client: Client;
  afterEach(() => client.stop());
  const codes = async (uri: string) => (await client.diagnostics(uri)).map(({ code }) => code);

  it('may spell one URI in two ways', async () => {
    client = await startClient();
    const [opened, edited] = ['file:///C:/Corpus/caf%C3%A9 (1).qamr', 'file:///c%3A/Corpus/café%20%281%29.qamr'];
    client.open(opened, YES_NO);
    assert.ok((await codes(edited)).includes('yes-no-question'));
    client.edit(edited, START, { line: 1, character: 99 }, 'Who closed the bridge? - The council');
    assert.deepEqual(await codes(opened), []);
  });

  it('get commands if they take no code action literals', async () => {
    client = await startClient({ capabilities: { workspace: { applyEdit: true } } });
    const uri = client.open('a.qamr', YES_NO);
    const range = { start: START, end: START };
    const [action] = await client.send('textDocument/codeAction', {
      textDocument: { uri },
      range,
      context: { diagnostics: [] },
    });
    assert.deepEqual(Object.keys(action), ['title', 'command', 'arguments']);
    let applied = '';
    client.connection.onRequest('workspace/applyEdit', ({ edit }) => ({
      applied: !!(applied = edit.changes[uri][0].newText),
    }));
    await client.send('workspace/executeCommand', action);
    assert.match(applied, /the bridge\?|council close\?/);
  });

  it('get colours for the whole file only if they take no ranges', async () => {
    const semanticTokens = { tokenTypes: [], tokenModifiers: [], formats: [] };
    for (const range of [true, false]) {
      client = await startClient({
        capabilities: { textDocument: { semanticTokens: { ...semanticTokens, requests: { range, full: true } } } },
      });
      assert.equal(client.initialized.capabilities.semanticTokensProvider.full, !range);
      if (range) client.stop();
    }
    const { data } = await client.send('textDocument/semanticTokens/full', {
      textDocument: { uri: client.open('a.qamr', YES_NO) },
    });
    assert.deepEqual(data.slice(0, 3), [1, 8, 7]);
  });

  it('are asked to watch a project file above the opened folder', async () => {
    const root = scratch({ 'qamr.json': '{}', 'tasks/a.qamr': '' });
    const didChangeWatchedFiles = { dynamicRegistration: true, relativePatternSupport: true };
    client = await startClient({
      folders: [join(root, 'tasks')],
      capabilities: { textDocument: { diagnostic: {} }, workspace: { didChangeWatchedFiles } },
    });
    const patterns: unknown[] = [];
    client.connection.onRequest('client/registerCapability', ({ registrations }: { registrations: Registration[] }) => {
      patterns.push(registrations[0].registerOptions.watchers[0].globPattern);
    });
    const uri = client.open('a.qamr', YES_NO);
    assert.ok((await codes(uri)).includes('yes-no-question'));
    assert.ok(patterns.some((one) => (one as { baseUri?: string }).baseUri?.endsWith(root.split(/[\\/]/).at(-1)!)));

    writeFileSync(join(root, 'qamr.json'), '{"checks": {"yes-no-question": "off"}}');
    const changes = [{ uri: pathToFileURL(join(root, 'qamr.json')).href, type: 2 }];
    await client.connection.sendNotification('workspace/didChangeWatchedFiles', { changes });
    assert.ok(!(await codes(uri)).includes('yes-no-question'));
  });
});
