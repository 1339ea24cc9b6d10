import assert from 'node:assert/strict';
import fc from 'fast-check';
import { InputError } from '../../../server/src/format/input-error';
import type { TextFile } from '../../../server/src/job';
import { service } from '../../support/service';
import { anyMoves, played } from './project';
import { merged } from './support';

/** Each run merges some thirty times. */
const runs = (share: number) => ({ numRuns: Math.ceil(fc.readConfigureGlobal().numRuns! * share) });

/** What each job makes of some files, less any names of those. */
const JOBS: Record<string, (files: TextFile[]) => Promise<unknown>> = {
  statistics: (files) => service.statistics({ files }),
  agreement: (files) => service.agreement({ files }),
  export: (files) => service.export({ files, to: 'jsonl' }),
  filtered: (files) => service.export({ files, to: 'tsv', filtered: true }),
  adjudicated: (files) => service.export({ files, to: 'qamr', adjudicated: true }),
  graphs: (files) => service.exportGraphs({ files, format: 'jsonl' }),
  rules: (files) => service.learnRules({ files }),
  split: (files) => service.split({ files }),
  validate: async (files) =>
    (await service.validate({ files, validators: ['eve'], perBatch: 1, afresh: true })).files!.map(({ text }) => text),
  ask: async (files) =>
    (await service.ask({ files, questions: ['What is old?'], top: 5 }))[0].answers.map(({ text, sentence, score }) => [
      text,
      sentence,
      score,
    ]),
  list: async (files) =>
    (await service.listPairs({ files, subject: { kind: 'judged', key: 'chi' }, limit: 99 })).pairs.map(
      ({ question, said }) => [question, said],
    ),
};

describe('a project over several rounds', () => {
  it('loses no work, doubles nothing, and exports only what was accepted', async () => {
    await fc.assert(
      fc.asyncProperty(anyMoves, async (moves) => void (await played([...moves, ['merge', 0]]))),
      runs(0.3),
    );
  });

  it('gives every job the same sentences and pairs from its folder as from its merge', async () => {
    const comparing = fc.asyncProperty(anyMoves, fc.boolean(), async (moves, withCorpus) => {
      const { files, corpus } = await played(moves);
      const own = files.map(({ name, text }, at) => ({ name: `${at}-${name}.qamr`, text }));
      const folder = withCorpus ? [...own, corpus!] : own;
      const { corpus: merge } = await merged(...folder);
      for (const [name, job] of Object.entries(JOBS)) {
        const outcome = (own: TextFile[]) =>
          job(own).catch((error) => (error instanceof InputError ? error.reason : Promise.reject(error)));
        assert.deepEqual(await outcome(folder), await outcome([merge]), name);
      }
    });
    await fc.assert(comparing, runs(0.1));
  });
});
