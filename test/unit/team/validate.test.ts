import assert from 'node:assert/strict';
import { blocksOf } from '../../support/blocks';
import { service } from '../../support/service';
import { changed, file, filled, HEAD, merged, sheetsFor } from './support';

const WHO = 'Who closed the bridge? - The council';
const WHAT = 'What was closed? - the old bridge';
const task = file('tasks/ana.qamr', ...HEAD, '@ana: council, closed', WHO, WHAT);
const keyless = (text: string) => text.replace(/^@\? \w+$/gm, '@?');

describe('validate', () => {
  it('makes a sheet of nothing but the sentence and its sorted questions', async () => {
    const [sheet] = await sheetsFor([task]);
    const expected = file('', ...HEAD, '@?', 'What was closed?', '  > ben:', 'Who closed the bridge?', '  > ben:');
    assert.equal(keyless(sheet.text), expected.text);
  });

  it('makes the very same sheet whatever the answers, order, comments, properties and judgements', async () => {
    const other = file(
      'x.qamr',
      '# the council did it',
      ...HEAD,
      '  :allow uncovered-word',
      '# by ana',
      '@ana: council, closed',
      '# a bridge',
      'What was closed? - bridge / old',
      '  :target closed',
      '  :number 7',
      '  :tags CO',
      '  :allow redundant-question',
      '  >> lead: bridge',
      'Who closed the bridge? - a storm',
      '# done',
    );
    assert.deepEqual(await sheetsFor([other]), await sheetsFor([task]));
    const judged = changed(task, WHO, `${WHO}\n  > chi: council`);
    assert.equal(
      keyless((await sheetsFor([judged], ['ben', 'chi']))[0].text),
      keyless((await sheetsFor([task]))[0].text),
    );
  });

  it('gives each batch to two others by turns, and one writer a different key on each sentence', async () => {
    const team = ['ana', 'ben', 'chi', 'dee'];
    const tasks = team.map((writer) =>
      file(writer, ...Array.from({ length: 9 }, (_, at) => `# id = s${at}\n${HEAD[1]}\n@${writer}:\n${WHO}\n`)),
    );
    const { files } = await service.validate({ files: tasks, perBatch: 2 });
    const loads = files!.map(({ text }) => text.match(/^@/gm)!.length);
    assert.ok(loads.length === 4 && Math.max(...loads) - Math.min(...loads) <= 2, String(loads));
    assert.equal(new Set(files!.flatMap(({ text }) => text.match(/^@\? \w{10}/gm)!)).size, 36);
    for (const { writer, pairs } of blocksOf((await merged(...tasks, ...files!)).text).flatMap(
      (block) => block.batches,
    )) {
      assert.equal(new Set([writer, ...pairs[0].judgements.map(({ judge }) => judge)]).size, 3);
    }
  });

  it('never asks the writer, in any letter case', async () => {
    await assert.rejects(sheetsFor([task], ['Ana', 'ben']), /A batch by ana needs 2 validators besides its writer/);
  });

  it('asks only what is new in a later round, on a sheet with a new name', async () => {
    const first = filled((await sheetsFor([task]))[0], 'bridge', 'council');
    await assert.rejects(sheetsFor([task, first]), /already has 1 validator/);
    const grown = changed(task, WHAT, `${WHAT}\nHow old? - old\nWhen?`);
    const { files, messages } = await service.validate({
      files: [grown, first],
      validators: ['ben', 'chi'],
      perBatch: 1,
    });
    assert.deepEqual(
      files!.map(({ name, text }) => [name, keyless(text)]),
      [['ben-2.qamr', file('', ...HEAD, '@?', 'How old?', '  > ben:').text]],
    );
    assert.match(messages[1], /no answer yet: 1 question/);
    const { text, conflicts } = await merged(grown, first, filled(files![0], '!invalid'));
    assert.deepEqual(conflicts, []);
    assert.deepEqual(text.match(/> .*/g), ['> ben: council', '> ben: bridge', '> ben: !invalid']);
  });

  it('asks a newcomer about judged questions only when told to', async () => {
    const judged = file('key.qamr', ...HEAD, '@ana:', WHO, '  > ben: council');
    await assert.rejects(sheetsFor([judged], ['dee']), /already has/);
    const { files } = await service.validate({ files: [judged], validators: ['dee'], perBatch: 1, afresh: true });
    assert.equal(keyless(files![0].text), file('', ...HEAD, '@?', 'Who closed the bridge?', '  > dee:').text);
  });

  it('says when nothing is written yet', async () => {
    await assert.rejects(sheetsFor([file('t', ...HEAD, '@ana: council')]), /no finished pairs/);
  });
});
