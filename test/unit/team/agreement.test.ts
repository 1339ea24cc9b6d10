import assert from 'node:assert/strict';
import { printScore } from '../../../server/src/team/report';
import { service } from '../../support/service';
import { changed, file, filled, HEAD, merged } from './support';

let asked = 0;
const judged = (answer: string, ben: string, chi: string) =>
  `What ${asked++}? - ${answer}\n  > ben: ${ben}\n  > chi: ${chi}`;
const figuresOf = async (...lines: string[]) =>
  (await service.agreement({ files: [file('corpus.qamr', ...HEAD, ...lines)] })).agreement;
const agreed = (count: number) => Array.from({ length: count }, () => judged('storm', 'storm', 'storm'));
const near = (actual: number | null, expected: number) => assert.ok(Math.abs(actual! - expected) < 1e-9, `${actual}`);

describe('agreement', () => {
  it('puts each pair in the first class that fits, and leaves out those that wait', async () => {
    const { classes, progress } = await figuresOf(
      '@ana:',
      judged('storm', '!redundant What?', '!invalid'),
      judged('storm', '!invalid', ''),
      judged('storm', '!redundant What?', 'storm'),
      judged('old bridge', 'the old', 'old ... storm'),
      judged('council / storm', 'storm', 'a storm'),
      judged('old bridge', 'old', 'bridge'),
      judged('council', 'bridge', 'storm'),
      judged('ferry', 'ferry', 'ferry'),
      judged('storm', 'storm', ''),
      'Why? - storm',
    );
    assert.deepEqual(classes, { invalid: 2, redundant: 1, allAgree: 2, twoAgree: 1, noneAgree: 2 });
    assert.deepEqual([progress.pairs, progress.judgedPairs, progress.disagreements], [10, 7, 5]);
  });

  it('gives overlap, exact and token-F1 agreement, with gaps', async () => {
    const { answers } = await figuresOf(
      judged('old ... storm', 'old ... storm', 'the old bridge'),
      judged('old', 'storm', '!invalid'),
    );
    assert.deepEqual([answers.overlap, answers.exact], [3 / 4, 1 / 4]);
    near(answers.tokenF1, (1 + 2 / 5 + 2 / 5 + 0) / 4);
  });

  it('has no figure where there is nothing to compare, and 1 for identical answers', async () => {
    const empty = await figuresOf();
    assert.deepEqual([empty.answers.overlap, empty.validity.alpha, empty.cost.centsPerToken], [null, null, 0]);
    const same = await figuresOf(...agreed(2));
    assert.deepEqual(
      [same.answers, same.validity],
      [
        { overlap: 1, exact: 1, tokenF1: 1 },
        { observed: 1, alpha: null },
      ],
    );
  });

  it("corrects validity for chance, by Krippendorff's alpha", async () => {
    // Of 20 judgements 14 are answers, and 4 pairs are split: 1 - 19 × 4 / (14 × 6).
    const split = Array.from({ length: 4 }, () => judged('storm', 'storm', '!invalid'));
    const { validity } = await figuresOf(...agreed(5), ...split, judged('storm', '!invalid', '!redundant What?'));
    near(validity.observed, 0.6);
    near(validity.alpha, 1 - (19 * 4) / (14 * 6));
  });

  it('holds writers to 75% or more, and validators to more than 70%', async () => {
    const splits = (count: number) => Array.from({ length: count }, () => judged('storm', 'storm', '!invalid'));
    const lines = async (same: number, split: number) => {
      const [ana, ben] = (await figuresOf('@ana:', ...agreed(same), ...splits(split))).people;
      return [ana.validity, ana.belowValidityLine, ben.agreement, ben.belowAgreementLine];
    };
    assert.deepEqual(await lines(3, 1), [0.875, false, 0.75, false]);
    assert.deepEqual(await lines(7, 3), [0.85, false, 0.7, true]);
    assert.deepEqual(await lines(1, 1), [0.75, false, 0.5, true]);
    assert.deepEqual(await lines(2, 3), [0.7, true, 0.4, true]);
  });

  it("leaves a writer's own judgement out of their validity, and holds a lone validator to the writer", async () => {
    const own = await figuresOf('@ben:', judged('storm', 'storm', '!invalid'));
    assert.deepEqual([own.selfJudgedPairs, own.people[0].validity], [1, 0]);
    const lone = await figuresOf('@ana:', 'What? - storm', '> ben: a storm', 'Who? - council', '> ben: bridge');
    assert.equal(lone.people[1].agreement, 0.5);
  });

  it("pays at the paper's rates, for finished work only", async () => {
    const pay = async (...lines: string[]) =>
      (await figuresOf(...lines)).people.map((person) => person.writingCents + person.validatingCents);
    assert.deepEqual(await pay('@ana: storm', ...agreed(1)), [20, 10, 10]);
    assert.deepEqual(await pay('@ana: storm', ...agreed(4), judged('storm', 'storm', '!invalid')), [
      20 + 6 + 9 + 12,
      12,
      12,
    ]);
    assert.deepEqual(await pay('@ana: storm, council', ...agreed(1), judged('storm', 'storm', '')), [0, 10, 0]);
    // Five content words make two groups, which share three extra pairs.
    assert.deepEqual(await pay('@ana:', ...agreed(8)), [20 + 6 + 9 + 20 + 6, 18, 18]);
    assert.equal((await figuresOf('@ana: storm', ...agreed(1))).cost.centsPerToken, 40 / 10);
  });
});

describe('qualify', () => {
  const key = file(
    'key.qamr',
    ...HEAD,
    '@ana:',
    'How old? - old',
    'What closed? - bridge\n  > ben: !invalid',
    'When? - after a storm\n  > ben: storm',
    'Who? - storm\n  > ben: bridge\n  >> lead: The council',
  );
  const sheetWith = async (...verdicts: string[]) =>
    filled(
      (await service.validate({ files: [key], validators: ['dee'], perBatch: 1, test: true })).files![0],
      ...verdicts,
    );

  it('passes close answers and shared rejections', async () => {
    const sheet = await sheetWith('old bridge', '!redundant Who?', 'after', '');
    assert.equal(
      printScore(await service.qualify({ sheet, key }), 'dee.qamr'),
      'Passed: 3 of 4 agree with the key (token F1 54.2%; the line is 50.0%).\ndee.qamr:10: Who?\n  given: nothing\n  key:   The council\n',
    );
  });

  it('fails answers that a ruling or the validators turned down', async () => {
    const score = await service.qualify({ sheet: await sheetWith('old', 'bridge', 'storm', 'storm'), key });
    assert.deepEqual([score.passed, score.misses.map(({ question }) => question)], [false, ['What closed?', 'Who?']]);
  });

  it('fails the whole sentence as every answer, however short the sentences are', async () => {
    const sheet = await sheetWith(...Array(4).fill(HEAD[1]));
    assert.equal((await service.qualify({ sheet, key })).passed, false);
    const short = file('short.qamr', 'Barn owls hunt.', '@ana:', 'What hunts? - Barn owls');
    const [blank] = (await service.validate({ files: [short], validators: ['dee'], perBatch: 1, test: true })).files!;
    const passes = async (answer: string) =>
      (await service.qualify({ sheet: filled(blank, answer), key: short })).passed;
    assert.deepEqual([await passes('Barn owls hunt'), await passes('Barn owls')], [false, true]);
  });

  it('keeps a test sheet out of merges, figures and pay', async () => {
    const files = [key, await sheetWith('old', '!invalid', 'storm', 'council')];
    assert.deepEqual(await service.agreement({ files }), await service.agreement({ files: [key] }));
    assert.equal((await merged(...files)).text, key.text);
  });

  it('takes a filled sheet as the key, and refuses files that do not go together', async () => {
    const sheet = await sheetWith('old', 'bridge', 'storm', 'storm');
    assert.equal((await service.qualify({ sheet, key: changed(sheet, 'dee: old', 'dee: council') })).agreed, 3);
    await assert.rejects(
      service.qualify({ sheet, key: changed(key, 'When?', 'Why?') }),
      /dee\.qamr:8: The key has no answer/,
    );
    await assert.rejects(service.qualify({ sheet: key, key: sheet }), /not a validation sheet/);
  });
});
