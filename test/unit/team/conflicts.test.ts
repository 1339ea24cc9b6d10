import assert from 'node:assert/strict';
import { fixesFor } from '../../../server/src/checks/fixes/fixes';
import { checkBlock } from '../../../server/src/checks/index';
import { Document } from '../../../server/src/format/document';
import { applyEdits } from '../../../server/src/format/edits';
import type { TextFile } from '../../../server/src/job';
import { DEFAULT_SETTINGS } from '../../../server/src/settings';
import { decisionEdits, disputesIn, majorityOn, stepReview } from '../../../server/src/team/adjudicate';
import { model, service } from '../../support/service';
import { changed, file, filled, HEAD, merged, sheetsFor } from './support';

const WHO = 'Who closed the bridge? - The council';
const task = file('ana.qamr', ...HEAD, '@ana:', WHO, 'When? - after a storm');
const answering = (own: TextFile, answer: string) => changed(own, '- The council', `- ${answer}`);
const copy = (own: TextFile) => ({ ...own, name: `copy of ${own.name}` });

/** For the corpus and the sheet of a first round: the next files, and what each of the two fixes leaves. */
const CONFLICTS: Record<string, (corpus: TextFile, sheet: TextFile) => [TextFile[], RegExp, RegExp]> = {
  'an answer that both sides changed': (corpus) => [
    [answering(corpus, 'council'), answering(task, 'storm')],
    /bridge\? - storm/,
    /bridge\? - council/,
  ],
  'two copies of a task file': (corpus) => [
    [corpus, answering(task, 'old bridge'), copy(answering(task, 'storm'))],
    /bridge\? - old bridge/,
    /bridge\? - storm/,
  ],
  'a pair that the lead deleted and its writer changed': (corpus) => [
    [changed(corpus, /Who.*\n.*\n/, ''), answering(task, 'storm')],
    /bridge\? - storm/,
    /@ana:\nWhen/,
  ],
  'a pair that its writer deleted and the lead changed': (corpus) => [
    [answering(corpus, 'council'), changed(task, `${WHO}\n`, '')],
    /bridge\? - council/,
    /^(?![^]*\nWho)/,
  ],
  'a judgement that both sides changed': (corpus, sheet) => [
    [changed(corpus, 'ben: council', 'ben: old'), changed(sheet, 'ben: council', 'ben: !invalid')],
    /\n {2}> ben: !invalid/,
    /\n {2}> ben: old/,
  ],
  'two copies of a sheet': (corpus, sheet) => [
    [corpus, changed(sheet, 'ben: council', 'ben: old'), copy(changed(sheet, 'ben: council', 'ben: !invalid'))],
    /\n {2}> ben: !invalid/,
    /\n {2}> ben: old/,
  ],
  'two corrections of a sentence': (corpus, sheet) => [
    [corpus, changed(task, 'old', 'older'), changed(sheet, 'old', 'new')],
    /\nThe council closed the older/,
    /\nThe council closed the new/,
  ],
};

describe('a conflict', () => {
  let [first, sheet]: TextFile[] = [];
  before(async () => {
    sheet = filled((await sheetsFor([task]))[0], 'storm', 'council');
    first = (await merged(task, sheet)).corpus;
  });

  for (const [name, arrange] of Object.entries(CONFLICTS)) {
    it(`stays open and out of the gold set until a fix settles it: ${name}`, async () => {
      const [[earlier, ...files], ...outcomes] = arrange(first, sheet);
      const { corpus } = await merged(earlier, ...files);
      assert.equal((await merged(corpus, ...files)).conflicts.length, 1);
      const { output } = await service.export({ files: [corpus], to: 'jsonl', adjudicated: true });
      assert.doesNotMatch(output!, /Who closed/);
      const document = new Document(corpus.text);
      const [entry] = document.entries;
      const finding = checkBlock(entry.block, DEFAULT_SETTINGS).find(({ code }) => code === 'open-conflict')!;
      const fixes = await fixesFor(document, entry, finding, DEFAULT_SETTINGS, model);
      for (const [at, outcome] of outcomes.entries()) {
        const again = await merged({ ...corpus, text: applyEdits(corpus.text, fixes[at].edits) }, ...files);
        assert.deepEqual(again.conflicts, []);
        assert.match(again.text.replace(/^# displaced.*\n/gm, ''), outcome);
      }
    });
  }

  it('is put to the adjudicator as two versions, and never to a majority', async () => {
    const { text } = await merged(answering(first, 'council'), answering(task, 'storm'));
    const document = new Document(text);
    const { sides, reason } = stepReview(document, 0, 'next')!;
    const versions = ['storm', 'council'].map((answer) => `Who closed the bridge? - ${answer}`);
    assert.deepEqual([reason, sides.map((side) => side.text)], ['conflict', versions]);
    const [dispute] = disputesIn(document.entries);
    assert.equal(majorityOn(dispute), undefined);
    for (const decision of [2, 'reject'] as const) {
      const decided = applyEdits(text, decisionEdits(dispute, 'lead', decision, '\n'));
      assert.equal(stepReview(new Document(decided), 0, 'next'), undefined);
    }
  });

  it('is not what a new answer makes of a ruling, which is reopened', async () => {
    const ruled = changed(first, 'ben: council', '$&\n  >> lead: !invalid');
    const { text, conflicts } = await merged(ruled, answering(task, 'council'));
    const document = new Document(text);
    assert.deepEqual([conflicts, stepReview(document, 0, 'next')?.reason], [[], 'reopened']);
    const edits = decisionEdits(disputesIn(document.entries)[0], 'eve', 1, '\n');
    assert.equal(applyEdits(text, edits), text.replace(/^ {2}>> lead:$/m, '  >> eve: council'));
  });
});

describe("the lead's next steps", () => {
  const steps = async (...files: TextFile[]) => (await service.teamView({ files })).steps.map(({ text }) => text);

  it('follow a project from its tasks to its export', async () => {
    assert.deepEqual(await steps(file('ana.qamr', ...HEAD, '@ana:')), ['Wait for ana to write 1 more batch.']);
    assert.ok((await steps(task)).includes('Send 2 pairs to validators.'));
    const [blank] = await sheetsFor([task]);
    assert.ok((await steps(task, blank)).includes('Wait for ben to judge 2 more questions.'));
    const sheet = filled(blank, 'storm', 'bridge');
    assert.deepEqual(await steps(task, sheet), ['Merge the new work on 1 sentence.']);
    const { corpus } = await merged(task, sheet);
    assert.deepEqual(await steps(task, sheet, corpus), ['Rule on 1 pair.']);
    const ruled = changed(corpus, 'ben: bridge', '$&\n  >> lead: council');
    assert.deepEqual(await steps(task, sheet, ruled), ['Export the 2 accepted pairs.']);
    assert.deepEqual(await steps(answering(task, 'council'), sheet, ruled), ['Merge the new work on 1 sentence.']);
  });
});
