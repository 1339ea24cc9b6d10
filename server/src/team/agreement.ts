import { ratio, total } from '../figures';
import type { CorpusSentence } from '../corpus/corpus';
import { disputeOn } from '../corpus/status';
import type { Pair } from '../format/model';
import {
  type AgreementClass,
  answersGiven,
  classOf,
  couples,
  isDisagreement,
  isFilled,
  isFullyJudged,
  likeness,
  type Measure,
} from '../corpus/opinions';
import type { Rates } from './pay';
import { isSamePerson } from '../corpus/people';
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
class Validity {
  private answered = 0;
  private rejected = 0;
  private disagreement = 0;

  add({ judgements }: Pair): void {
    const made = judgements.filter(isFilled);
    if (made.length < 2) return;
    const yes = made.filter(({ verdict }) => verdict === 'answered').length;
    this.answered += yes;
    this.rejected += made.length - yes;
    this.disagreement += (2 * yes * (made.length - yes)) / (made.length - 1);
  }

  get agreement(): Agreement['validity'] {
    const values = this.answered + this.rejected;
    const byChance = ratio(2 * this.answered * this.rejected, values - 1);
    return {
      observed: values === 0 ? null : 1 - this.disagreement / values,
      alpha: byChance === 0 ? null : 1 - this.disagreement / byChance,
    };
  }
}

/** The figures, and the number of open conflicts. */
export async function agreementOf(
  corpus: AsyncIterable<CorpusSentence>,
  rates: Rates,
): Promise<{ agreement: Agreement; conflicts: number }> {
  const classes = { invalid: 0, redundant: 0, allAgree: 0, twoAgree: 0, noneAgree: 0 };
  const answers = { overlap: new Rate(), exact: new Rate(), tokenF1: new Rate() };
  const measures = Object.keys(answers) as Measure[];
  const standings = new Standings(rates);
  const validity = new Validity();
  let [selfJudgedPairs, judgedPairs, disagreements, ruledDisagreements] = [0, 0, 0, 0];
  let [sentences, pairs, tokens, conflicts] = [0, 0, 0, 0];
  for await (const sentence of corpus) {
    const { block } = sentence;
    const own = total(block.batches, (batch) => batch.pairs.length);
    sentences++;
    pairs += own;
    tokens += own > 0 ? block.sentence.tokens.length : 0;
    conflicts += sentence.conflicts.length;
    for (const batch of block.batches) {
      standings.add(sentence, batch);
      for (const pair of batch.pairs) {
        validity.add(pair);
        const found = classOf(pair);
        if (found) classes[found]++;
        if (isFullyJudged(pair)) judgedPairs++;
        if ((found !== 'allAgree' && isDisagreement(pair)) || (pair.ruling && disputeOn(pair) === 'reopened')) {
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

  const people = standings.list();
  const sum = (count: 'batches' | 'writtenBatches' | 'writingCents' | 'validatingCents'): number =>
    total(people, (person) => person[count]);
  const [writingCents, validatingCents] = [sum('writingCents'), sum('validatingCents')];
  const agreement = {
    classes,
    answers: { overlap: answers.overlap.share, exact: answers.exact.share, tokenF1: answers.tokenF1.share },
    validity: validity.agreement,
    progress: {
      sentences,
      batches: sum('batches'),
      writtenBatches: sum('writtenBatches'),
      pairs,
      judgedPairs,
      disagreements,
      ruledDisagreements,
    },
    selfJudgedPairs,
    people,
    cost: { writingCents, validatingCents, tokens, centsPerToken: ratio(writingCents + validatingCents, tokens) },
  };
  return { agreement, conflicts };
}
