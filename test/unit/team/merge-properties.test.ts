import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { groupBy, total } from '../../../server/src/figures';
import { InputError } from '../../../server/src/format/input-error';
import { pairsOf } from '../../../server/src/format/model';
import type { TextFile } from '../../../server/src/job';
import { DEFAULT_SETTINGS } from '../../../server/src/settings';
import { creditFor, keyOpinions, wholeSentence } from '../../../server/src/team/qualify';
import { QUALIFYING_F1 } from '../../../server/src/team/thresholds';
import { anyFile } from '../../support/arbitraries';
import { blocksOf } from '../../support/blocks';
import { dataFile } from '../../support/files';
import { service, serviceWith } from '../../support/service';
import { file, merged, sheetsFor } from './support';

const pair = fc
  .tuple(
    fc.constantFrom('', '', '# Note\n', '# Other\n'),
    fc.constantFrom('Who won?', 'who won', 'What was won?', 'When?', 'Where?'),
    fc.constantFrom('Ana', 'cups', 'Monday'),
    fc.constantFrom('', '', '\n  :tags CO', '\n  >> lead: cups', '\n  >> lead: !invalid'),
  )
  .map(([comment, question, answer, below]) => `${comment}${question} - ${answer}${below}`);
const taskBy = (writer: string) =>
  fc
    .uniqueArray(
      fc.tuple(
        fc.constantFrom('a', 'b', 'c'),
        fc.constantFrom('won', 'won', 'won', 'got'),
        fc.array(pair, { minLength: 1, maxLength: 4 }),
      ),
      { minLength: 1, selector: ([id]) => id },
    )
    .map((blocks) =>
      file(
        writer,
        ...blocks.flatMap(([id, verb, pairs]) => [
          `# id = ${id}`,
          `Ana ${verb} cups on Monday.`,
          `@${writer}:`,
          ...pairs,
          '',
        ]),
      ),
    );
const tasks = fc.tuple(taskBy('ana'), taskBy('chi'));

/** Each judgement is words of its own, so that it can be traced. */
function traced(sheets: TextFile[]) {
  const questionOf = new Map<string, string>();
  const files = sheets.map(({ name, text }) => ({
    name,
    text: text.replace(/^(?:- )?(.*)\n {2}> .*:$/gm, (lines, question: string) => {
      const mark = `mark${questionOf.size}x`;
      questionOf.set(mark, question);
      return `${lines} ${mark}`;
    }),
  }));
  return { files, questionOf };
}

describe('merge, on any files', () => {
  it('is independent of order, repeatable, and neither drops nor misplaces a judgement', async () => {
    const merging = fc.asyncProperty(
      tasks,
      tasks,
      fc.subarray([0, 1, 2, 3, 4], { minLength: 1 }),
      async (before, after, kept) => {
        const { files: sheets, questionOf } = traced(await sheetsFor(before, ['ben', 'dee']));
        const earlier = (await merged(...before, sheets[0])).corpus;
        const versions = [...before, ...after.map(({ name, text }) => ({ name: `${name}-new`, text })), earlier];
        const files = [...kept.map((at) => versions[at]), ...sheets];
        const result = await merged(...files);
        assert.deepEqual(await merged(...files.toReversed()), result);
        const inputs = files.filter((one) => one !== earlier);
        assert.equal((await merged(...inputs, result.corpus)).text, result.text);
        for (const mark of questionOf.keys()) assert.ok(result.text.includes(mark), mark);
        const asked = (question?: string) => question?.toLowerCase().replace('?', '');
        for (const { question, judgements } of blocksOf(result.text).flatMap(pairsOf)) {
          for (const { answers } of judgements) assert.equal(asked(questionOf.get(answers[0].source)), asked(question));
        }
      },
    );
    await fc.assert(merging);
  });

  it('undoes a split', async () => {
    const splitting = fc.asyncProperty(tasks, async (written) => {
      const { text } = await merged(...written, ...traced(await sheetsFor(written, ['ben', 'dee'])).files);
      const { files } = await service.split({ files: [{ name: 'corpus', text }] });
      assert.equal((await merged(...files!)).text, text);
    });
    await fc.assert(splitting, { numRuns: 60 });
  });

  it('merges any text, or names the fault', async () => {
    await fc.assert(
      fc.asyncProperty(anyFile, anyFile, async (a, b) => {
        const files = [file('a', a), file('b', b)];
        const outcome = (own: TextFile[]) =>
          merged(...own).then(
            ({ text }) => text,
            (error) => assert.ok(error instanceof InputError, error),
          );
        assert.equal(await outcome(files), await outcome(files.toReversed()));
      }),
    );
  });
});

describe('the released corpus', () => {
  let corpus: TextFile;
  before(async function () {
    const read = (name: string) => ({ name, text: readFileSync(dataFile(this, `qamr/${name}`), 'utf8') });
    const { output } = await service.import({
      files: [read('full.tsv')],
      from: 'tsv',
      sentences: read('sentences.tsv'),
    });
    corpus = { name: 'full.qamr', text: output! };
  });

  it('comes back to the byte from its task files and sheets', async () => {
    const { files } = await service.split({ files: [corpus] });
    assert.equal(files!.length, 1 + 227 + 219);
    const { corpus: again, conflicts } = await merged(...files!);
    assert.deepEqual(conflicts, []);
    assert.ok(again.text === corpus.text);
  });

  it('has validators who would qualify, though not by answering with the whole sentence', () => {
    const credits = blocksOf(corpus.text).flatMap(({ sentence, batches }) =>
      batches.flatMap(({ writer, pairs }) =>
        pairs.flatMap((pair) =>
          pair.judgements
            .filter(({ judge }) => judge !== writer)
            .map((own) => {
              const key = keyOpinions({ ...pair, judgements: pair.judgements.filter((other) => other !== own) });
              return { judge: own.judge, real: creditFor(own, key), trick: creditFor(wholeSentence(sentence), key) };
            }),
        ),
      ),
    );
    const people = [...groupBy(credits, ({ judge }) => judge).values()].filter(({ length }) => length >= 20);
    const passing = (kind: 'real' | 'trick') =>
      people.filter((own) => total(own, (credit) => credit[kind]) / own.length > QUALIFYING_F1).length;
    assert.deepEqual([people.length, passing('real'), passing('trick')], [131, 122, 0]);
  });

  it("has Figure 2's classes, and the cost that the manual gives", async () => {
    const { classes, selfJudgedPairs, cost } = (await service.agreement({ files: [corpus] })).agreement;
    assert.deepEqual(classes, { invalid: 3157, redundant: 924, allAgree: 20618, twoAgree: 2694, noneAgree: 142 });
    assert.equal(selfJudgedPairs, 649);
    assert.deepEqual([cost.writingCents, cost.validatingCents], [181_808, 135_624]);
    const cheaper = serviceWith({ ...DEFAULT_SETTINGS, pay: { ...DEFAULT_SETTINGS.pay, writerBonusStep: 2 } });
    const lower = (await cheaper.agreement({ files: [corpus] })).agreement.cost;
    assert.equal(lower.writingCents + lower.validatingCents, 291_856);
  });
});
