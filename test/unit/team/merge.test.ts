import assert from 'node:assert/strict';
import type { TextFile } from '../../../server/src/job';
import { changed, file, filled, HEAD, merged, sheetsFor } from './support';

const WHO = 'Who closed the bridge? - The council';
const WHAT = 'What was closed? - the old bridge';
const taskOf = (...lines: string[]) => file('ana.qamr', ...HEAD, '@ana: council, closed', ...lines);
const task = taskOf(WHO, WHAT);
const corpus = (...lines: string[]) => taskOf(...lines).text;

/** Also checks that the order of the files does not matter, and that merging again changes nothing. */
async function settled(...files: TextFile[]) {
  const result = await merged(...files);
  assert.deepEqual(await merged(...files.toReversed()), result);
  const output = { name: 'corpus.qamr', text: result.text };
  assert.equal((await merged(output, ...files)).text, result.text);
  assert.equal((await merged(output)).text, result.text);
  return result;
}

describe('merge', () => {
  let blank: TextFile;
  let sheet: TextFile;
  before(async () => {
    [blank] = await sheetsFor([task]);
    sheet = filled(blank, 'bridge', 'council');
  });

  it('puts judgements under their pairs, and shows those still to come', async () => {
    assert.deepEqual(await settled(task, filled(blank, '!invalid')), {
      text: corpus(WHO, '  > ben:', WHAT, '  > ben: !invalid'),
      conflicts: [],
    });
  });

  it('follows pairs that were reordered, added, retyped or given another answer', async () => {
    const later = taskOf('How old? - old', 'what was  closed - bridge', WHO);
    assert.deepEqual(await settled(later, sheet), {
      text: corpus('How old? - old', 'what was closed - bridge', '  > ben: bridge', WHO, '  > ben: council'),
      conflicts: [],
    });
  });

  it('keeps as a comment the judgement of a question that changed, until the question is back', async () => {
    const { text, conflicts } = await settled(taskOf(WHO, 'What closed? - The council'), sheet);
    const note = '# conflict: not merged: What was closed? > ben: bridge';
    assert.equal(text, corpus(WHO, '  > ben: council', 'What closed? - The council', note));
    assert.match(conflicts.join(), /^ben\.qamr:4: The question has been changed or removed/);
    const mended = changed({ name: 'c', text }, 'What closed? - The council', WHAT);
    assert.equal((await settled(mended, sheet)).text, corpus(WHO, '  > ben: council', WHAT, '  > ben: bridge'));
  });

  it('attaches nothing after the sentence changed, even in letter case', async () => {
    for (const word of ['big storm', 'Storm']) {
      const { text, conflicts } = await settled(changed(task, 'storm', word), sheet);
      assert.doesNotMatch(text, /^ +>/m);
      assert.equal(text.match(/^# conflict: not merged/gm)?.length, 2);
      assert.match(conflicts[1], /^ben\.qamr:6: The sentence has changed/);
    }
    const fix = (own: TextFile) => changed(own, 'the old bridge after', 'the old bridge before');
    assert.deepEqual((await settled(fix(task), fix(sheet))).conflicts, []);
  });

  it('keeps both versions of a sentence on which writers differ', async () => {
    const other = file('chi.qamr', HEAD[0], 'A council closed it.', '@chi:', 'Who closed it? - A council');
    const { text, conflicts } = await settled(task, other, sheet);
    assert.equal(text, `${other.text}\n${corpus(WHO, '  > ben: council', WHAT, '  > ben: bridge')}`);
    assert.deepEqual(
      conflicts.map((line) => line.split(' The sentence "s1" differs')[0]),
      ['ana.qamr:2:', 'chi.qamr:2:'],
    );
  });

  it("does not give a judgement to another writer's same question", async () => {
    const other = file('chi.qamr', ...HEAD, '@chi: council, closed', WHO);
    assert.ok((await settled(task, other, sheet)).text.endsWith(`@chi: council, closed\n${WHO}\n`));
    const alone = await settled(other, sheet);
    assert.doesNotMatch(alone.text, /^ +>/m);
    assert.match(alone.conflicts[0], /None of the files has this batch/);
  });

  it('tells repeated questions apart by order, and gives up when their number changed', async () => {
    const twice = taskOf('What? - bridge', WHO, 'What? - storm');
    const judged = filled((await sheetsFor([twice]))[0], 'bridge', '!redundant What?[1]', '!redundant What?[2]');
    const expected = ['What? - bridge', '  > ben: bridge', WHO, '  > ben: !redundant What?[2]', 'What? - storm'];
    assert.equal((await settled(twice, judged)).text, corpus(...expected, '  > ben: !redundant What?[1]'));
    const { text, conflicts } = await settled(taskOf(WHO, 'What? - storm'), judged);
    assert.match(
      text,
      /What\? - storm\n# conflict: not merged: What\? > ben: !redundant What\?\[1\]\n.*ben: bridge\n$/,
    );
    assert.equal(conflicts.length, 3);
  });

  it("keeps everyone's comments, and rulings through a later merge", async () => {
    const commented = file(
      'ana.qamr',
      '# Source',
      ...HEAD,
      '# Mine',
      '@ana: council, closed',
      '# Sure',
      WHO,
      WHAT,
      '# End',
    );
    const remarked = changed(changed(sheet, 'Who closed', '# Easy\nWho closed'), '  > ben: bridge', '  # Hm\n$&');
    const first = await settled(commented, remarked);
    assert.deepEqual(first.text.match(/# (?!id).*/g), ['# Source', '# Mine', '# Sure', '# Easy', '# Hm', '# End']);
    const ruled = changed({ name: 'c', text: first.text }, '> ben: council', '$&\n  >> lead: council');
    assert.deepEqual(await settled(ruled, commented, remarked), { text: ruled.text, conflicts: [] });
  });

  it("takes a validator's second thought, and keeps the first", async () => {
    const earlier = { name: 'c', text: (await merged(task, sheet)).text };
    const { text, conflicts } = await settled(earlier, changed(sheet, 'ben: council', 'ben: !invalid'));
    const note = '# conflict: another version has > ben: council';
    assert.equal(text, corpus(note, WHO, '  > ben: !invalid', WHAT, '  > ben: bridge'));
    assert.equal(conflicts.length, 1);
    assert.deepEqual(await settled(earlier, blank), { text: earlier.text, conflicts: [] });
  });

  it('reports how a task file differs from an earlier merge, and loses neither', async () => {
    const earlier = { name: 'c', text: (await merged(task, sheet)).text };
    const { text, conflicts } = await settled(earlier, taskOf('Who closed the bridge? - storm', 'How old? - old'));
    const note = '# conflict: another version has the answer storm';
    assert.equal(text, corpus(note, WHO, '  > ben: council', WHAT, '  > ben: bridge', 'How old? - old'));
    assert.match(conflicts.join('\n'), /^ana\.qamr:3: .*also has "What was closed\?".*\nana\.qamr:4: The answer to/);
  });

  it("takes an answer on a sheet's question line as the validator's", async () => {
    const { text } = await settled(task, changed(blank, 'What was closed?', '$& - bridge'));
    assert.equal(text, corpus(WHO, '  > ben:', WHAT, '  > ben: bridge'));
  });

  it('reads files with CRLF, a BOM and other spellings of an answer as the same', async () => {
    const saved = ({ name, text }: TextFile) => ({ name, text: `\uFEFF${text.replaceAll('\n', '\r\n')}` });
    assert.deepEqual(await merged(saved(task), saved(sheet)), await merged(task, sheet));
    assert.deepEqual((await settled(task, changed(task, 'The council\n', '"the council".\n'))).conflicts, []);
  });

  it("keeps each file's order of sentences, and otherwise that of the ids", async () => {
    const withIds = (...ids: string[]) => file(ids.join(), ...ids.map((id) => `# id = ${id}\nIt rained.\n`));
    const order = async (...files: TextFile[]) => (await settled(...files)).text.match(/(?<=id = ).*/g)!.join(' ');
    assert.equal(await order(withIds('s10'), withIds('s2', 's11')), 's2 s10 s11');
    assert.equal(await order(withIds('z', 'm'), withIds('m', 'a')), 'z m a');
    assert.equal(await order(withIds('c', 'b', 'a'), withIds('a', 'c', 'd')), 'a c b d');
  });

  it('refuses sheets alone, and a file with a line that cannot be read', async () => {
    await assert.rejects(merged(sheet), /only sheets/);
    await assert.rejects(merged(task, changed(sheet, 'ben: bridge', 'ben: !wrong')), /ben\.qamr:5: Expected an answer/);
    await assert.rejects(merged(task, file('notes.qamr', '# Only a remark')), /notes\.qamr.*no sentence/);
  });
});
