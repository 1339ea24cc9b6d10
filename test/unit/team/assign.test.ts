import assert from 'node:assert/strict';
import fc from 'fast-check';
import type { TextFile } from '../../../server/src/job';
import { sentenceOf } from '../../../server/src/text/sentence';
import { targetGroups } from '../../../server/src/team/targets';
import { blocksOf } from '../../support/blocks';
import { service } from '../../support/service';
import { changed, file, HEAD, merged } from './support';

const sentences = (count: number) =>
  file('raw.qamr', ...Array.from({ length: count }, (_, at) => `Team ${at} won ${'big '.repeat(at % 9)}prizes.\n`));
const deal = (given: Partial<Parameters<typeof service.assign>[0]>) =>
  service.assign({ files: [file('a.qamr', ...HEAD)], writers: ['ana'], perGroup: 1, ...given });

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
    const writers = ['../up', 'a/b', 'a:b', 'NUL', 'Zoë K', 'aux.b', 'con'];
    const { files } = await deal({ writers, perGroup: 7, wholeSentences: true });
    assert.deepEqual(
      files!.map(({ name }) => name),
      ['_._up.qamr', 'NUL_.qamr', 'Zoë_K.qamr', 'a_b.qamr', 'a_b-2.qamr', 'aux_b.qamr', 'con_.qamr'],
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

describe('assign, to a folder that has task files', () => {
  const batchesIn = (files: TextFile[]) => files.map(({ text }) => text.match(/^@/gm)?.length ?? 0);
  const folderAfter = async (existing: TextFile[], count: number, writers: string[], perGroup = 1) => {
    const { files } = await deal({ files: [sentences(count)], existing, writers, perGroup, wholeSentences: true });
    return [...new Map([...existing, ...files!].map((one) => [one.name, one])).values()];
  };
  const work = (task: TextFile) => changed(task, /^@.*/gm, '$&\n1) Who won?   - Team');

  it('adds new sentences below the work as it was typed, for those who have least left', async () => {
    const [ana, ben] = await folderAfter([], 4, ['ana', 'ben']);
    const done = changed(work(ana), /\n/g, '\r\n');
    const folder = await folderAfter([done, ben], 8, ['Ana', 'ben']);
    assert.deepEqual(batchesIn(folder), [5, 3]);
    assert.ok(folder[0].text.startsWith(`${done.text}\r\n# id`) && !/[^\r]\n/.test(folder[0].text));
    assert.deepEqual(await folderAfter(folder, 8, ['ana', 'ben']), folder);
  });

  it('gives a new writer a share of the blank batches, which the corpus then has once', async () => {
    const [ana, ben] = await folderAfter([], 12, ['ana', 'ben']);
    const before = [work(ana), changed(ben, /@ben:\n$/, '$&Who?\n')];
    const folder = await folderAfter(before, 12, ['ana', 'ben', 'chi']);
    assert.deepEqual(batchesIn(folder), [6, 3, 3]);
    assert.deepEqual(folder[0], before[0]);
    assert.ok(folder[1].text.endsWith('@ben:\nWho?\n'));
    const { corpus } = await merged((await merged(...before)).corpus, ...folder);
    assert.deepEqual(batchesIn([corpus]), [12]);
  });

  it('deals a sentence once, though it was corrected or has moved, and adds writers to it when asked', async () => {
    const source = file('raw.txt', 'Owls hunt mise at night. Dogs bark.');
    const [ana] = (await deal({ files: [source] })).files!;
    const existing = [changed(ana, /mise/g, 'mice')];
    assert.deepEqual((await deal({ files: [source], existing })).files, []);
    const grown = await deal({ files: [changed(source, 'Dogs', 'Cats purr. Dogs')], existing });
    assert.equal(grown.files![0].text, `${existing[0].text}\n# id = raw-2-2\nCats purr.\n@ana: Cats, purr\n`);
    const doubled = await deal({ files: [source], existing, writers: ['ana', 'ben'], perGroup: 2 });
    assert.deepEqual(doubled.files, [{ name: 'ben.qamr', text: existing[0].text.replaceAll('@ana', '@ben') }]);
  });

  it('replaces no file that is not a task file', async () => {
    const { files } = await deal({ existing: [file('tasks/ana.qamr', 'Owls hunt.', 'What hunts? - Owls')] });
    assert.equal(files![0].name, 'ana-2.qamr');
  });

  it('keeps each group with N writers, and every pair, however the team and the text grow', async () => {
    const round = fc.tuple(fc.nat(4), fc.nat(2), fc.nat(4));
    const growing = fc.asyncProperty(
      fc.array(round, { maxLength: 4 }),
      fc.constantFrom(1, 2),
      async (rounds, perGroup) => {
        let [folder, count, size]: [TextFile[], number, number] = [[], 1, 2];
        for (const [more, joining, worker] of rounds) {
          const files = [sentences((count += more))];
          const writers = [...'abcdefghij'].slice(0, (size += joining));
          const pairs = folder
            .map(({ text }) => text)
            .join()
            .split('Who won?').length;
          const dealt = await deal({ files, existing: folder, writers, perGroup });
          folder = [...new Map([...folder, ...dealt.files!].map((one) => [one.name, one])).values()];
          const { text } = await merged(...folder);
          assert.equal(text.split('Who won?').length, pairs);
          assert.equal(blocksOf(text).length, count);
          for (const { sentence, batches } of blocksOf(text)) {
            assert.equal(batches.length, perGroup * targetGroups(sentence).length);
            assert.equal(
              new Set(batches.map(({ writer, targets }) => writer! + targets[0].tokens)).size,
              batches.length,
            );
          }
          folder = folder.map((one, at) =>
            at === worker ? { ...one, text: one.text.replace(/^@.*/m, '$&\nWho won? - Team') } : one,
          );
        }
      },
    );
    await fc.assert(growing, { numRuns: 60 });
  });
});
