import assert from 'node:assert/strict';
import type { TextFile } from '../../../server/src/job';
import { changed, file, filled, HEAD, merged, sheetsFor } from './support';

const WHO = 'Who closed the bridge? - The council';
const WHAT = 'What was closed? - the old bridge';
const taskOf = (...lines: string[]) => file('ana.qamr', ...HEAD, '@ana: council, closed', ...lines);
const task = taskOf(WHO, WHAT);
const corpus = (...lines: string[]) => taskOf(...lines).text;

const standing = (text: string) => text.replace(/^# displaced: .*\n/gm, '');
const displacedIn = (text: string) => text.match(/(?<=^# displaced: ).*/gm);

/** Also checks that the order of the files does not matter, and that merging again changes nothing. */
async function settled(...files: TextFile[]) {
  const result = await merged(...files);
  assert.deepEqual(await merged(...files.toReversed()), result);
  const { corpus: output, text, conflicts } = result;
  const inputs = files.filter(({ name }) => name !== output.name);
  assert.equal((await merged(output, ...inputs)).text, text);
  assert.equal((await merged(output)).text, text);
  return { text, conflicts };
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

  it('sets aside the judgement of a question that changed, until the question is back', async () => {
    const reworded = taskOf(WHO, 'What closed? - The council');
    const { text, corpus: stored, conflicts } = await merged(reworded, sheet);
    assert.deepEqual([displacedIn(text), conflicts], [['What was closed?', '  > ben: bridge'], []]);
    assert.equal(standing(text), corpus(WHO, '  > ben: council', 'What closed? - The council'));
    assert.equal(
      standing((await settled(stored, task)).text),
      corpus(WHO, '  > ben: council', WHAT, '  > ben: bridge'),
    );
  });

  it('carries judgements to a corrected sentence, and changes no real word of a question', async () => {
    const { text, conflicts } = await settled(changed(task, 'council closed', 'council closes'), sheet);
    assert.deepEqual(conflicts, []);
    assert.ok(
      text.endsWith(
        `closes the old bridge after a storm.\n@ana: council, closes\n${WHO}\n  > ben: council\n${WHAT}\n  > ben: bridge\n`,
      ),
      text,
    );
  });

  it('keeps different sentences that share an id, and says so', async () => {
    const other = file('chi.qamr', HEAD[0], 'A council closed it.', '@chi:', 'Who closed it? - A council');
    const { text, conflicts } = await settled(task, other, sheet);
    assert.equal(text, `${corpus(WHO, '  > ben: council', WHAT, '  > ben: bridge')}\n${other.text}`);
    assert.deepEqual(
      conflicts.map((line) => line.split(' Another sentence has the id "s1"')[0]),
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

  it('tells repeated questions apart by order, and keeps the verdict when a copy is removed', async () => {
    const twice = taskOf('What? - bridge', WHO, 'What? - storm');
    const judged = filled((await sheetsFor([twice]))[0], 'bridge', '!redundant What?[1]', '!redundant What?[2]');
    const expected = ['What? - bridge', '  > ben: bridge', WHO, '  > ben: !redundant What?[2]', 'What? - storm'];
    assert.equal((await settled(twice, judged)).text, corpus(...expected, '  > ben: !redundant What?[1]'));
    const { text } = await settled(taskOf('What? - bridge', WHO), judged);
    assert.equal(standing(text), corpus('What? - bridge', '  > ben: bridge', WHO, '  > ben: !redundant What?'));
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
    const { corpus: earlier, text: before } = await merged(task, sheet);
    const { text, conflicts } = await settled(earlier, changed(sheet, 'ben: council', 'ben: !invalid'));
    assert.equal(standing(text), corpus(WHO, '  > ben: !invalid', WHAT, '  > ben: bridge'));
    assert.deepEqual([displacedIn(text), conflicts], [['Who closed the bridge?', '  > ben: council'], []]);
    assert.deepEqual(await settled(earlier, blank), { text: before, conflicts: [] });
  });

  it('gives a returning question the verdict that its validator gave last', async () => {
    const without = (await merged((await merged(task, sheet)).corpus, taskOf(WHAT))).corpus;
    const rethought = (await merged(without, changed(sheet, 'ben: council', 'ben: !invalid'))).corpus;
    const { text } = await settled(rethought, task);
    assert.equal(standing(text), corpus(WHO, '  > ben: !invalid', WHAT, '  > ben: bridge'));
  });

  it('leaves out a judgement that the lead deleted, until its validator is asked again', async () => {
    const cleared = changed((await merged(task, sheet)).corpus, '  > ben: council\n', '');
    assert.doesNotMatch((await settled(cleared, task, sheet)).text, /ben: council/);
    const [again] = await sheetsFor([cleared, task, sheet]);
    assert.match((await settled(cleared, sheet, again)).text, /council\n {2}> ben:\n/);
    assert.match((await settled(cleared, sheet, filled(again, 'council'))).text, /council\n {2}> ben: council\n/);
  });

  it("takes a task file as its writer's latest word, where the corpus has no record", async () => {
    const earlier = { name: 'corpus.qamr', text: (await merged(task, sheet)).text };
    const { text } = await settled(earlier, taskOf('Who closed the bridge? - storm', 'How old? - old'));
    assert.equal(standing(text), corpus('Who closed the bridge? - storm', '  > ben: council', 'How old? - old'));
    assert.deepEqual(displacedIn(text), [WHAT, '  > ben: bridge', WHO]);
  });

  it("takes an answer on a sheet's question line as the validator's", async () => {
    const { text } = await settled(task, changed(blank, 'What was closed?', '$& - bridge'));
    assert.equal(text, corpus(WHO, '  > ben:', WHAT, '  > ben: bridge'));
  });

  it('reads files with CRLF, a BOM and other spellings of an answer as the same, and keeps CRLF', async () => {
    const saved = ({ name, text }: TextFile) => ({ name, text: `\uFEFF${text.replaceAll('\n', '\r\n')}` });
    const { corpus: plain } = await merged(task, sheet);
    assert.equal((await merged(saved(task), saved(sheet))).corpus.text, plain.text.replaceAll('\n', '\r\n'));
    assert.equal((await merged(saved(plain), task, sheet)).corpus.text, plain.text.replaceAll('\n', '\r\n'));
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
