import assert from 'node:assert/strict';
import fc from 'fast-check';
import { anyFile } from '../support/arbitraries';
import { scratch } from '../support/files';
import { type Client, startClient } from '../support/lsp';

const TEXT = `# id = zoo-1
Zoë 👩‍🔬 fed the *lion* after the lion woke.
Who fed the lion? - Zoë
What animal woke? - the lion
What is [marked](command:x) <b>fed</b>? - lion[1]
Who woke?
`;
const at = (line: number, character: number) => ({ line, character });
const SENTENCE = TEXT.split('\n')[1];

describe('editor features through the protocol', () => {
  let client: Client;
  let textDocument: { uri: string };
  const ask = (method: string, params = {}) => client.send(`textDocument/${method}`, { textDocument, ...params });
  const texts = (found: { range: { start: { line: number; character: number }; end: { character: number } } }[]) =>
    found.map(
      ({ range: { start, end } }) =>
        `${start.line}: ${TEXT.split('\n')[start.line].slice(start.character, end.character)}`,
    );
  before(async () => {
    client = await startClient({
      folders: [scratch({ 'stored/other.qamr': '# id = quay-7\nA crane lifted the boat.\n' })],
    });
    textDocument = { uri: client.open('a.qamr', TEXT) };
  });
  after(() => client.stop());

  it('goes from an answer to its span, and from a word to its uses', async () => {
    assert.deepEqual(texts(await ask('definition', { position: at(3, 22) })), ['1: the lion']);
    const position = at(1, SENTENCE.indexOf('woke'));
    assert.deepEqual(texts(await ask('references', { position, context: { includeDeclaration: true } })), [
      '1: woke',
      '3: woke',
      '5: woke',
    ]);
    assert.deepEqual(texts(await ask('documentHighlight', { position: at(3, 0) })), ['1: the lion', '1: woke']);
  });

  it("shows a word's node, score and pairs in a hover, with their text as text", async () => {
    const { contents } = await ask('hover', { position: at(1, SENTENCE.indexOf('fed')) });
    assert.match(contents.value, /^\*\*fed\*\* · \w+ · predicate score 1\.00/);
    assert.ok(contents.value.includes(String.raw`\[marked\]\(command\:x\) \<b\>`));
  });

  it('tells sentence words from external phrases', async () => {
    const { data } = await ask('semanticTokens/range', { range: { start: at(3, 0), end: at(3, 99) } });
    const { tokenTypes } = client.initialized.capabilities.semanticTokensProvider.legend;
    assert.deepEqual(
      [data.slice(0, 3), tokenTypes[data[3]], data.slice(5, 8), tokenTypes[data[8]]],
      [[3, 5, 6], 'externalPhrase', [0, 7, 4], 'sentenceWord'],
    );
  });

  it('outlines, folds and sums up a sentence', async () => {
    const [symbol] = await ask('documentSymbol');
    assert.deepEqual(
      [symbol.name, symbol.detail, symbol.range.start.line, symbol.children.length],
      [SENTENCE, 'zoo-1', 1, 4],
    );
    assert.deepEqual(await ask('foldingRange'), [{ startLine: 1, endLine: 5 }]);
    const [lens] = await ask('codeLens');
    assert.match((await client.send('codeLens/resolve', lens)).command.title, /^4 pairs · all 5 words covered$/);
  });

  it('finds a sentence in a stored file by its words or its id', async () => {
    for (const query of ['boat crane', 'QUAY-7']) {
      const found = await client.send('workspace/symbol', { query });
      assert.deepEqual(
        found.map(({ location }: { location: { uri: string } }) => location.uri),
        [client.uriOf('stored/other.qamr')],
      );
    }
  });

  it('shows the first suggestion as ghost text', async () => {
    const [first] = (await ask('completion', { position: at(5, 9) })).items;
    const [ghost] = await ask('inlineCompletion', { position: at(5, 9), context: { triggerKind: 1 } });
    assert.match(ghost.insertText, /^\? - (Zoë|.*lion)/);
    assert.equal(ghost.insertText, first.textEdit.newText);
  });

  it('closes the space before a question mark', async () => {
    const uri = client.open('b.qamr', 'Ana left.\nWho left ?');
    const edits = await ask('onTypeFormatting', { textDocument: { uri }, position: at(1, 10), ch: '?', options: {} });
    assert.deepEqual(edits, [{ range: { start: at(1, 8), end: at(1, 9) }, newText: '' }]);
  });

  it('closes the space before a possessive', async () => {
    const uri = client.open('c.qamr', "Ana's dog left.\nWhat did Ana 's ");
    const edits = await ask('onTypeFormatting', { textDocument: { uri }, position: at(1, 16), ch: ' ', options: {} });
    assert.deepEqual(edits, [{ range: { start: at(1, 12), end: at(1, 13) }, newText: '' }]);
  });

  it('refuses an unknown command, and any request after shutting down', async () => {
    const other = await startClient();
    try {
      await assert.rejects(other.send('workspace/executeCommand', { command: 'nope' }), { code: -32602 });
      await other.connection.sendRequest('shutdown');
      await assert.rejects(other.send('workspace/symbol', { query: '' }), { code: -32600 });
    } finally {
      other.stop();
    }
  });

  it('answers every request at any place in any text', async () => {
    const methods =
      'completion inlineCompletion hover definition references documentHighlight codeAction semanticTokens/range documentSymbol formatting diagnostic';
    await fc.assert(
      fc.asyncProperty(anyFile, fc.nat(12), fc.nat(30), async (text, line, character) => {
        const uri = client.open('fuzz.qamr', text);
        const position = at(line, character);
        const params = {
          uri,
          textDocument: { uri },
          position,
          range: { start: position, end: position },
          context: {},
          move: 'growLeft',
          line,
          suggest: true,
        };
        for (const method of methods.split(' ')) await assert.doesNotReject(ask(method, params));
        for (const method of ['atCursor', 'moveAnswer', 'nextUnfinished', 'newPairs'])
          await assert.doesNotReject(client.send(`qamr/${method}`, params));
      }),
    );
  });
});
