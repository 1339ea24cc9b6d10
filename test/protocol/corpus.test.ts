import assert from 'node:assert/strict';
import { applyEdits } from '../../server/src/format/edits';
import {
  BarExamples,
  CorpusStatistics,
  PairTags,
  PasteSentences,
  ShowNeighbours,
  TagPair,
} from '../../server/src/protocol/corpus';
import { scratch } from '../support/files';
import { type Client, startClient } from '../support/lsp';

describe('corpus requests', () => {
  let client: Client;
  before(async () => {
    const folder = scratch({
      'task.qamr':
        '# id = g\nGulls followed.\n@ben:\nWhat birds followed? - Gulls\n\n# document = sea\n# id = sea-1\nA ferry left.\n\n# document = sea\n# after = Nobody slept.\n# id = sea-2\nIt rolled.\n',
      'sheet.qamr': '# id = g\nGulls followed.\n@? k1\nWhat birds followed?\n  > chi:\n',
    });
    client = await startClient({ folders: [folder] });
  });
  after(() => client.stop());

  it('counts a file as it is typed, or the workspace, and leads from a bar to its lines', async () => {
    const uri = client.open('open.qamr', 'Terns dived.\n');
    const count = (workspace: boolean) => client.request(CorpusStatistics, { uri, workspace, bars: 5 });
    assert.equal((await count(false)).statistics.pairs, 0);
    client.edit(uri, { line: 1, character: 0 }, { line: 1, character: 0 }, 'Which birds dived? - Terns');
    const { statistics, writers, files } = await count(true);
    assert.deepEqual(
      [statistics.charts.externalPhrases, writers, files],
      [[{ key: 'birds', count: 2, typesAnswer: true }], ['ben'], 3],
    );
    const rare = await client.request(CorpusStatistics, {
      uri,
      bars: 0,
      open: { chart: 'questionWords', key: 'which' },
    });
    assert.deepEqual(Object.values(rare.statistics.charts).flat(), [{ key: 'which', count: 1 }]);
    const { examples } = await client.request(BarExamples, {
      uri,
      workspace: true,
      chart: 'externalPhrases',
      key: 'birds',
      limit: 5,
    });
    assert.deepEqual(
      examples.map(({ pairs }) => pairs[0].place),
      [
        { file: uri, line: 1 },
        { file: client.uriOf('task.qamr'), line: 3 },
      ],
    );
  });

  it("shows no writer's answer from a validation sheet", async () => {
    const uri = client.uriOf('sheet.qamr');
    const { examples } = await client.request(BarExamples, {
      uri,
      workspace: true,
      chart: 'questionWords',
      key: 'what',
      limit: 5,
    });
    assert.deepEqual(
      examples.map(({ sentence, pairs }) => [sentence.marks, pairs[0].answer]),
      [[[], '']],
    );
  });

  it("finds a sentence's neighbours in other files, from a sheet too, and in no other document", async () => {
    const around = async (text: string) => {
      const found = await client.request(ShowNeighbours, { uri: client.open('untitled:n', text), line: 0 });
      return [found?.before, found?.after];
    };
    assert.deepEqual(await around('# id = sea-2\nIt rolled.\n@? k2\n\nGulls slept.'), [
      'A ferry left.',
      'Nobody slept.',
    ]);
    assert.deepEqual(await around('# document = bay\nRex ran.\n\n# document = hill\nAda hid.'), [undefined, undefined]);
    assert.deepEqual(await around('Rex ran.\n\nAda hid.'), [undefined, 'Ada hid.']);
  });

  it('adds, changes and removes tags', async () => {
    const withTags = (tags: string) => `Rex ran.\r\nWho ran? - Rex\r\n  :target ran\r\n${tags}  # sure\r\n  > ben: Rex`;
    const tag = async (before: string, tags: string[]) =>
      applyEdits(
        withTags(before),
        await client.request(TagPair, { uri: client.open('untitled:t', withTags(before)), line: 2, tags }),
      );
    assert.equal(await tag('', ['CO', 'my tag']), withTags('  :tags CO, my\\ tag\r\n'));
    assert.equal(await tag(':tags CO\r\n:tags IMP\r\n', ['SYN']), withTags('  :tags SYN\r\n'));
    assert.equal(await tag('  :tags OWN\r\n', []), withTags(''));
    assert.deepEqual((await client.request(PairTags, { uri: 'untitled:t', line: 1 }))?.offered.slice(-2), [
      'INF',
      'OWN',
    ]);
    assert.equal(await client.request(PairTags, { uri: 'untitled:t', line: 0 }), null);
  });

  it('pastes sentences between blocks, never inside one', async () => {
    const paste = async (text: string) => {
      const edit = await client.request(PasteSentences, {
        input: { uri: client.open('untitled:p', text), line: 0, text: 'It rained. Why?' },
      });
      return applyEdits(text, [edit!]);
    };
    assert.equal(await paste(''), 'It rained.\n\n\\Why?\n');
    assert.equal(
      await paste('Rex ran.\nWho? - Rex\n\nEnd.\n'),
      'Rex ran.\nWho? - Rex\n\nIt rained.\n\n\\Why?\n\nEnd.\n',
    );
  });
});
