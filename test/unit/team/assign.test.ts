import assert from 'node:assert/strict';
import fc from 'fast-check';
import { sentenceOf } from '../../../server/src/text/sentence';
import { noCheckpoint } from '../../../server/src/job';
import { assign, type Assignment } from '../../../server/src/team/assign';
import { targetGroups } from '../../../server/src/team/targets';
import { blocksOf } from '../../support/blocks';
import { file, HEAD, merged } from './support';

const sentences = (count: number) =>
  file('raw.qamr', ...Array.from({ length: count }, (_, at) => `Team ${at} won ${'big '.repeat(at % 9)}prizes.\n`));
const deal = (given: Partial<Assignment>) =>
  assign({ files: [file('a.qamr', ...HEAD)], writers: ['ana'], perGroup: 1, ...given }, noCheckpoint);

describe('assign', () => {
  it('groups content words in order, by threes and fours', () => {
    const sizes = (words: number) =>
      targetGroups(sentenceOf(`It is ${'the cat '.repeat(words)}.`)).map((group) => group.length);
    assert.deepEqual([0, 1, 4, 5, 6, 7, 9, 13].map(sizes), [
      [],
      [1],
      [4],
      [3, 2],
      [3, 3],
      [4, 3],
      [3, 3, 3],
      [4, 3, 3, 3],
    ]);
    assert.deepEqual(targetGroups(sentenceOf(HEAD[1])), [
      [1, 2, 4],
      [5, 8],
    ]);
  });

  it('writes a task with an id, the comments, and marks on repeated words, but no earlier pairs', async () => {
    const source = file(
      'dir/news.qamr',
      '# From the radio',
      'Dogs bite dogs.',
      'What bites? - Dogs[1]',
      '',
      'So it is.',
    );
    const { files, messages } = await deal({ files: [source] });
    assert.deepEqual(files, [
      file('ana.qamr', '# From the radio', '# id = news-1', 'Dogs bite dogs.', '@ana: Dogs[1], bite, dogs[2]'),
    ]);
    assert.equal(messages[1], 'Skipped for having no content word: news-2.');
  });

  it('splits a text file into sentences', async () => {
    const { files } = await deal({ files: [file('news.txt', 'Owls hunt. Mice hide.')] });
    assert.deepEqual(
      blocksOf(files![0].text).map(({ id, sentence }) => `${id} ${sentence.text}`),
      ['news-1 Owls hunt.', 'news-2 Mice hide.'],
    );
  });

  it('deals whole sentences', async () => {
    assert.deepEqual((await deal({ wholeSentences: true })).files, [file('ana.qamr', ...HEAD, '@ana:')]);
  });

  it('gives each group to N writers, evenly, whatever the order of the names', async () => {
    const names = fc.shuffledSubarray(['ana', 'ben', 'chi', 'dee', 'eli'], { minLength: 1 });
    const dealing = fc.asyncProperty(names, fc.nat(), fc.integer({ min: 5, max: 12 }), async (writers, pick, count) => {
      const given = { files: [sentences(count)], writers, perGroup: 1 + (pick % writers.length) };
      const { files } = await deal(given);
      assert.deepEqual((await deal({ ...given, writers: writers.toReversed() })).files, files);
      const loads = files!.map(({ text }) => text.match(/^@/gm)!.length);
      assert.equal(loads.length, writers.length);
      assert.ok(Math.max(...loads) - Math.min(...loads) <= 1);
      const blocks = blocksOf((await merged(...files!)).text);
      assert.deepEqual(
        blocks.map(({ id }) => id),
        Array.from({ length: count }, (_, at) => `raw-${at + 1}`),
      );
      for (const { sentence, batches } of blocks) {
        const dealt = batches.map(({ targets }) => targets.flatMap(({ tokens }) => tokens));
        assert.deepEqual(
          dealt,
          targetGroups(sentence).flatMap((group) => Array(given.perGroup).fill(group)),
        );
      }
    });
    await fc.assert(dealing, { numRuns: 40 });
  });

  it('keeps any name as text, in a file name that is safe', async () => {
    const writers = ['../up', 'a/b', 'a:b', 'NUL', 'Zoë K'];
    const { files } = await deal({ writers, perGroup: 5, wholeSentences: true });
    assert.deepEqual(
      files!.map(({ name }) => name),
      ['_._up.qamr', 'NUL_.qamr', 'Zoë_K.qamr', 'a_b.qamr', 'a_b-2.qamr'],
    );
    assert.deepEqual(
      files!.map(({ text }) => blocksOf(text)[0].batches[0].writer),
      writers.toSorted(),
    );
  });

  it('says what is wrong with a request', async () => {
    await assert.rejects(deal({ writers: [' '] }), /at least one writer/);
    await assert.rejects(deal({ writers: ['ana', 'Ana'] }), /named twice/);
    await assert.rejects(deal({ perGroup: 2 }), /needs 2 writers/);
    await assert.rejects(deal({ perGroup: 0 }), /1 or more/);
    await assert.rejects(deal({ files: [file('a.qamr', 'So it is.')] }), /no sentence with a content word/);
  });
});
