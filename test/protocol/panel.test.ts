import assert from 'node:assert/strict';
import { gapAt, glowAt, lightsOf } from '../../client/src/webview/items';
import { ChartFile, ViewSentence } from '../../server/src/protocol/panel';
import { type Client, startClient } from '../support/lsp';

const TEXT = [
  '# Notes.',
  '',
  '# id = gulls',
  'Hungry 👩‍🔬 gulls stole chips from tourists yesterday.',
  'Who stole chips? - gulls',
  'What kind of gulls? - Hungry',
  '  :tags IMP',
  'What kind of thief stole something from tourists? - gulls',
  '',
  'Rain fell.',
  'What happened? - Rain fell',
].join('\n');

describe('the panel’s requests', () => {
  let client: Client;
  before(async () => (client = await startClient()));
  after(() => client.stop());

  const viewAt = async (uri: string, line: number) => (await client.request(ViewSentence, { uri, line })).view!;

  it('gives a block’s figure, with the place of each word and pair in the file', async () => {
    const view = await viewAt(client.open('places.qamr', TEXT), 6);
    assert.deepEqual([view.id, view.line], ['gulls', 3]);
    const lines = TEXT.split('\n');
    assert.deepEqual(
      view.words.map(({ range }) => lines[range.line].slice(range.start, range.end)),
      view.figure.words.map(({ text }) => text),
    );
    assert(view.figure.words.some(({ text }, at) => text === 'yesterday' && view.words[at].isUncovered));
    const edge = view.figure.edges.findIndex(({ label }) => label === 'What kind of gulls?');
    assert.deepEqual(
      view.edgePairs[edge].map((pair) => view.pairs[pair].range.line),
      [5],
    );
  });

  it('ties a pair’s lines to its arc and words, and back', async () => {
    const view = await viewAt(client.open('highlights.qamr', TEXT), 3);
    const texts = (words: number[]) => words.map((word) => view.figure.words[word].text);
    const glow = glowAt(view, { line: 6, character: 0 });
    assert.deepEqual(
      glow.edges.map((edge) => view.figure.edges[edge].label),
      ['What kind of gulls?'],
    );
    assert.deepEqual([texts(glow.asked), texts(glow.answered)], [['gulls'], ['Hungry']]);
    assert.deepEqual(lightsOf(view, { kind: 'edge', index: glow.edges[0] }), {
      answers: [{ line: 3, start: 0, end: 6 }],
      questions: [
        { line: 3, start: 13, end: 18 },
        { line: 5, start: 0, end: 28 },
      ],
    });
    assert.deepEqual(texts(glowAt(view, { line: 3, character: 20 }).asked), ['stole']);
  });

  it('names the tokens for the pair that would fill a missing relation', async () => {
    const text = 'Engineers came and found cracks.\nWho came? - Engineers\nWhat did the engineers find? - cracks';
    const view = await viewAt(client.open('gap.qamr', text), 0);
    const gaps = view.figure.edges.map((_, index) => gapAt(view, { kind: 'edge', index }));
    assert.deepEqual(gaps, [undefined, { token: 0, other: 3 }, undefined]);
  });

  it('charts the sentence, with the lines behind each bar, and the file', async () => {
    const uri = client.open('charts.qamr', TEXT);
    const { charts } = await viewAt(uri, 3);
    assert.deepEqual(charts.externalPhrases[0], { key: 'kind', count: 2, typesAnswer: true, lines: [5, 7] });
    assert.deepEqual(
      charts.questionWords.map(({ key, lines }) => [key, lines]),
      [
        ['what', [5, 7]],
        ['who', [4]],
      ],
    );
    const file = (await client.request(ChartFile, { uri }))!;
    assert.deepEqual([file.pairs, file.externalQuestions], [4, 3]);
    assert.deepEqual(
      file.externalPhrases.map(({ key }) => key),
      ['kind', 'happened', 'thief'],
    );
  });

  it('follows an edit', async () => {
    const uri = client.open('edit.qamr', 'She laughed.\n');
    assert.deepEqual((await viewAt(uri, 0)).figure.edges, []);
    client.edit(uri, { line: 1, character: 0 }, { line: 1, character: 0 }, 'Who laughed? - She');
    assert.deepEqual((await viewAt(uri, 0)).figure.edges, [{ from: 1, to: 0, label: 'Who laughed?' }]);
  });

  it('shows a sheet’s sentence and nothing else', async () => {
    const view = await viewAt(
      client.open('sheet.qamr', 'Gulls stole chips.\n@? k1\nWho stole chips?\n  > ben: Gulls'),
      2,
    );
    assert(view.isSheet);
    assert.deepEqual([view.pairs, view.figure.edges, view.charts.questionWords], [[], [], []]);
    assert(view.figure.words.every(({ isNode }, at) => !isNode && !view.words[at].isUncovered));
  });

  it('takes the first sentence for the comments above it, and says why where there is none', async () => {
    assert.equal((await viewAt(client.open('top.qamr', TEXT), 0)).id, 'gulls');
    assert.deepEqual(await client.request(ViewSentence, { uri: client.open('empty.qamr', ''), line: 9 }), {});
    assert.deepEqual(await client.request(ViewSentence, { uri: client.uriOf('gone.qamr'), line: 0 }), {});
    const { problem } = await client.request(ViewSentence, {
      uri: client.open('long.qamr', 'a '.repeat(1001)),
      line: 0,
    });
    assert.match(problem!, /more than 1,000 tokens/);
  });
});
