import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CodeAction, PublishDiagnosticsParams } from 'vscode-languageserver';
import { applyEdits } from '../../server/src/format/edits';
import { ACCEPT_MOVES, AtCursor, CHECK_WORKSPACE } from '../../server/src/protocol/annotation';
import { scratch } from '../support/files';
import { type Client, type ClientOptions, startClient } from '../support/lsp';

const GOOD = 'Ana left.\nWho left? - Ana\n';
const YES_NO = 'Ana left.\nDid Ana leave? - left\n';
const at = (line: number, character: number) => ({ line, character });

describe('diagnostics through the protocol', () => {
  let client: Client;
  const start = async (options?: ClientOptions) => (client = await startClient(options));
  const codes = async (uri: string) => (await client.diagnostics(uri)).map(({ code }) => code);
  const published = (wanted: (params: PublishDiagnosticsParams) => boolean) =>
    new Promise<PublishDiagnosticsParams>((resolve) =>
      client.connection.onNotification(
        'textDocument/publishDiagnostics',
        (params) => void (wanted(params) && resolve(params)),
      ),
    );
  const actions = (uri: string, line: number, only?: string[]) =>
    client.send<CodeAction[]>('textDocument/codeAction', {
      textDocument: { uri },
      range: { start: at(line, 0), end: at(line, 0) },
      context: { diagnostics: [], only },
    });
  afterEach(() => client.stop());

  it('match the final text after a burst of edits, pushed with its version', async () => {
    await start({ capabilities: {} });
    const typed = 'Did Ana leave? - Ben';
    const last = published(({ version }) => version === typed.length + 1);
    const uri = client.open('a.qamr', GOOD);
    [...typed].forEach((key, column) => client.edit(uri, at(2, column), at(2, column), key));
    assert.deepEqual((await last).diagnostics.map(({ code }) => code).sort(), [
      'answer-not-in-sentence',
      'yes-no-question',
    ]);
  });

  it('find an error on the last line of a long file, and say how many are left out', async () => {
    await start();
    const uri = client.open('a.qamr', `${'Ana left early.\nWho left - Ana\n\n'.repeat(3000)}${YES_NO}`);
    const [notice, ...shown] = await client.diagnostics(uri);
    assert.equal(shown.length, 200);
    assert.match(notice.message as string, /^5,801 more problems/);
    assert.equal(shown.find(({ code }) => code === 'yes-no-question')?.range.start.line, 9001);

    await client.request(AtCursor, { uri, position: at(6001, 0) });
    const near = (await client.diagnostics(uri)).filter(({ range }) => [6000, 6001].includes(range.start.line));
    assert.deepEqual(near.map(({ code }) => code).sort(), ['missing-question-mark', 'uncovered-word']);
  });

  it('link a repeated id to the first, and clear when it is renamed', async () => {
    await start();
    const uri = client.open('a.qamr', `# id = a\n${GOOD}\n# id = a\n${GOOD}`);
    const [repeat] = await client.diagnostics(uri);
    assert.deepEqual(
      [repeat.code, repeat.range.start.line, repeat.relatedInformation?.[0].location.range.start.line],
      ['duplicate-id', 4, 0],
    );
    client.edit(uri, at(0, 8), at(0, 8), 'b');
    assert.deepEqual(await codes(uri), []);
  });

  it("follow each folder's project file as it changes, and an unsaved file takes the first's", async () => {
    const folders = [scratch({ 'qamr.json': '{ "checks": { "yes-no-question": "off" } }' }), scratch()];
    await start({ folders });
    const uris = ['deep/a.qamr', 'untitled:Untitled-1', `file://${folders[1]}/b.qamr`].map((name) =>
      client.open(name, YES_NO),
    );
    assert.deepEqual(await Promise.all(uris.map(codes)), [[], [], ['yes-no-question']]);
    rmSync(join(folders[0], 'qamr.json'));
    await client.connection.sendNotification('workspace/didChangeWatchedFiles', {
      changes: [{ uri: client.uriOf('qamr.json'), type: 3 }],
    });
    assert.deepEqual(await codes(uris[0]), ['yes-no-question']);
  });

  it('name the fault in a project file, and go on with the defaults', async () => {
    await start({ folders: [scratch({ 'qamr.json': '{\n  "checks": { "yes-no": "off" }\n}' })] });
    const shown = new Promise<{ message: string }>((resolve) =>
      client.connection.onNotification('window/showMessage', resolve),
    );
    assert.deepEqual(await codes(client.open('a.qamr', YES_NO)), ['yes-no-question']);
    assert.match((await shown).message, /^qamr\.json:2: "checks\.yes-no" is not a setting/);
  });

  it('show for stored files on request, and go when a file is mended or deleted', async () => {
    const folder = scratch({ 'a.qamr': YES_NO, 'b.qamr': YES_NO });
    await start({ folders: [folder] });
    const found = published(({ uri }) => uri.endsWith('b.qamr'));
    await client.send('workspace/executeCommand', { command: CHECK_WORKSPACE });
    assert.equal((await found).diagnostics[0].code, 'yes-no-question');
    writeFileSync(join(folder, 'a.qamr'), GOOD);
    rmSync(join(folder, 'b.qamr'));
    for (const uri of [client.uriOf('a.qamr'), client.uriOf('b.qamr')]) {
      const next = published((params) => params.uri === uri);
      await client.connection.sendNotification('workspace/didChangeWatchedFiles', { changes: [{ uri, type: 2 }] });
      assert.deepEqual((await next).diagnostics, []);
    }
  });

  it('have fixes that keep line endings, and a fix-all that changes no meaning', async () => {
    await start();
    const text = `${GOOD}\nBen sang.\nWho sang - Ben\nDid Ben sing? - sang\n`.replaceAll('\n', '\r\n');
    const uri = client.open('a.qamr', text);
    assert.deepEqual(
      (await actions(uri, 0)).filter(({ kind }) => kind !== 'quickfix'),
      [],
    );
    const [fixAll] = await actions(uri, 0, ['source.fixAll']);
    assert.equal(applyEdits(text, fixAll.edit!.changes![uri]), text.replace('sang -', 'sang? -'));
    const allow = (await actions(uri, 5)).at(-1)!;
    assert.equal(applyEdits(text, allow.edit!.changes![uri]), `${text}  :allow yes-no-question\r\n`);
  });

  it('flag an answer that an edit moved, until it is moved back or accepted', async () => {
    await start();
    const uri = client.open('a.qamr', `${GOOD}\nA dog bit a dog.\nWhat was bitten? - dog[2]\n`);
    client.edit(uri, at(3, 0), at(3, 0), 'My dog saw ');
    assert.ok((await codes(uri)).includes('moved-answer'));
    const [back, ...others] = await actions(uri, 4);
    assert.deepEqual(back.edit!.changes![uri], [{ range: { start: at(4, 19), end: at(4, 25) }, newText: 'dog[3]' }]);
    await client.send(
      'workspace/executeCommand',
      others.find(({ command }) => command?.command === ACCEPT_MOVES)!.command,
    );
    assert.ok(!(await codes(uri)).includes('moved-answer'));
  });
});
