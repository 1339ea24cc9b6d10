import { ratio, total } from '../figures';
import { type Block, type Pair, pairsOf } from '../format/model';
import type { Pace } from '../job';
import {
  type AgreementClass,
  answersGiven,
  classOf,
  couples,
  isDisputed,
  isFilled,
  isFullyJudged,
  likeness,
  type Measure,
} from './opinions';
import type { Rates } from './pay';
import { isSamePerson } from './people';
import { Rate, type Standing, Standings } from './standings';

/** Shares run from 0 to 1, and are null where there is nothing to compare. */
export interface Agreement {
  classes: Record<AgreementClass, number>;
  /** The mean over every two answers to one question, the writer's included. */
  answers: Record<Measure, number | null>;
  /** Between validators, on whether a question can be answered. */
  validity: { observed: number | null; alpha: number | null };
  progress: {
    sentences: number;
    batches: number;
    writtenBatches: number;
    pairs: number;
    judgedPairs: number;
    disagreements: number;
    ruledDisagreements: number;
  };
  /** The pairs that have their own writer among their validators. */
  selfJudgedPairs: number;
  people: Standing[];
  cost: { writingCents: number; validatingCents: number; tokens: number; centsPerToken: number };
}

/** Krippendorff's alpha for two values, which allows any number of validators and different ones for each pair. */
function validityAgreement(pairs: readonly Pair[]): Agreement['validity'] {
  let [answered, rejected, disagreement] = [0, 0, 0];
  for (const { judgements } of pairs) {
    const made = judgements.filter(isFilled);
    if (made.length < 2) continue;
    const yes = made.filter(({ verdict }) => verdict === 'answered').length;
    answered += yes;
    rejected += made.length - yes;
    disagreement += (2 * yes * (made.length - yes)) / (made.length - 1);
  }
  const values = answered + rejected;
  const byChance = ratio(2 * answered * rejected, values - 1);
  return {
    observed: values === 0 ? null : 1 - disagreement / values,
    alpha: byChance === 0 ? null : 1 - disagreement / byChance,
  };
}

export async function agreementOf(blocks: readonly Block[], rates: Rates, pace: Pace): Promise<Agreement> {
  const classes = { invalid: 0, redundant: 0, allAgree: 0, twoAgree: 0, noneAgree: 0 };
  const answers = { overlap: new Rate(), exact: new Rate(), tokenF1: new Rate() };
  const measures = Object.keys(answers) as Measure[];
  const standings = new Standings(rates);
  let [selfJudgedPairs, judgedPairs, disagreements, ruledDisagreements] = [0, 0, 0, 0];
  for (const [done, block] of blocks.entries()) {
    await pace(done, blocks.length);
    for (const batch of block.batches) {
      standings.add(block, batch);
      for (const pair of batch.pairs) {
        const found = classOf(pair);
        if (found) classes[found]++;
        if (isFullyJudged(pair)) judgedPairs++;
        if (found !== 'allAgree' && isDisputed(pair)) {
          disagreements++;
          if (isFilled(pair.ruling)) ruledDisagreements++;
        }
        if (pair.judgements.some(({ judge }) => isSamePerson(judge, batch.writer))) selfJudgedPairs++;
        for (const [a, b] of couples(answersGiven(pair))) {
          for (const measure of measures) answers[measure].add(likeness(measure, a, b));
        }
      }
    }
  }

  const pairs = blocks.flatMap(pairsOf);
  const people = standings.list();
  const sum = (count: 'batches' | 'writtenBatches' | 'writingCents' | 'validatingCents'): number =>
    total(people, (person) => person[count]);
  const [writingCents, validatingCents] = [sum('writingCents'), sum('validatingCents')];
  const tokens = total(blocks, (block) => (pairsOf(block).length > 0 ? block.sentence.tokens.length : 0));
  return {
    classes,
    answers: { overlap: answers.overlap.share, exact: answers.exact.share, tokenF1: answers.tokenF1.share },
    validity: validityAgreement(pairs),
    progress: {
      sentences: blocks.length,
      batches: sum('batches'),
      writtenBatches: sum('writtenBatches'),
      pairs: pairs.length,
      judgedPairs,
      disagreements,
      ruledDisagreements,
    },
    selfJudgedPairs,
    people,
    cost: { writingCents, validatingCents, tokens, centsPerToken: ratio(writingCents + validatingCents, tokens) },
  };
}
