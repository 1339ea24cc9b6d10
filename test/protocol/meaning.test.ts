import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { LinesInView } from '../../server/src/protocol/annotation';
import { type Client, startClient } from '../support/lsp';

const WRONG = 'The council closed the bridge after a storm.\nWho closed the bridge? - a storm\n';

describe('meaning checks over the protocol', () => {
  let client: Client;
  before(async () => (client = await startClient()));
  after(() => client.stop());

  const misfits = async (uri: string) =>
    (await client.diagnostics(uri)).filter(({ code }) => code === 'answer-does-not-fit');
  const awaited = async (uri: string, count = 1) => {
    while ((await misfits(uri)).length < count) await setTimeout(50);
    return misfits(uri);
  };

  it("flags a wrong answer after a pause, and offers the reader's", async () => {
    const uri = client.open('wrong.qamr', WRONG);
    const diagnostics = await awaited(uri);
    const [fix] = await client.send('textDocument/codeAction', {
      textDocument: { uri },
      range: diagnostics[0].range,
      context: { diagnostics },
    });
    assert.match(fix.title, /The council/);

    client.edit(uri, diagnostics[0].range.start, diagnostics[0].range.end, 'The council');
    assert.deepEqual(await misfits(uri), []);
  });

  it('checks the blocks in view, and others once they are scrolled to', async () => {
    const blocks = Array.from({ length: 100 }, (_, at) => WRONG.replace('a storm.', `a storm in ${1900 + at}.`));
    const uri = client.open('long.qamr', blocks.join('\n'));
    await client.request(LinesInView, { uri, first: 0, last: 1 });
    assert.deepEqual(
      (await awaited(uri)).map(({ range }) => range.start.line),
      [1],
    );
    await client.request(LinesInView, { uri, first: 297, last: 298 });
    assert.deepEqual(
      (await awaited(uri, 2)).map(({ range }) => range.start.line),
      [1, 298],
    );
  });
});
