import { groupBy } from '../figures';
import type { CorpusSentence } from '../corpus/corpus';
import type { Batch, Judgement, Pair } from '../format/model';
import { agree, isFilled, type Opinion } from '../corpus/opinions';
import { naturally } from '../corpus/order';
import { isWritten, type Rates, validatorPay, writerPay } from './pay';
import { isSamePerson } from '../corpus/people';
import { AGREEMENT_LINE, VALIDITY_LINE } from './thresholds';

export interface Standing {
  name: string;
  batches: number;
  writtenBatches: number;
  pairs: number;
  /** The share of other people's judgements on their questions that are answers. Null while there are none. */
  validity: number | null;
  belowValidityLine: boolean;
  judgements: number;
  pendingJudgements: number;
  /** How often they agree with the other validators of a question or, if it has none, with its writer. */
  agreement: number | null;
  belowAgreementLine: boolean;
  writingCents: number;
  validatingCents: number;
}

export class Rate {
  private hits = 0;
  private trials = 0;

  add(hit: boolean | number): void {
    this.hits += Number(hit);
    this.trials++;
  }

  get share(): number | null {
    return this.trials === 0 ? null : this.hits / this.trials;
  }
}

/** The opinions that a judgement is held against. */
export function peersOf(pair: Pair, judgement: Judgement): Opinion[] {
  const others = pair.judgements.filter((other) => other !== judgement);
  if (others.length > 0) return others.filter(isFilled);
  return pair.answers.length > 0 ? [{ verdict: 'answered', answers: pair.answers }] : [];
}

class Tally {
  counts = {
    batches: 0,
    writtenBatches: 0,
    pairs: 0,
    judgements: 0,
    pendingJudgements: 0,
    writingCents: 0,
    validatingCents: 0,
  };
  validity = new Rate();
  agreement = new Rate();
}

export class Standings {
  private readonly tallies = new Map<string, Tally>();

  constructor(private readonly rates: Rates) {}

  private tallyOf(name: string): Tally {
    const tally = this.tallies.get(name) ?? new Tally();
    this.tallies.set(name, tally);
    return tally;
  }

  add(sentence: CorpusSentence, batch: Batch): void {
    const { block } = sentence;
    const judged = batch.pairs.flatMap((pair) => pair.judgements.map((judgement) => ({ pair, judgement })));
    if (batch.writer !== undefined) {
      const { counts, validity } = this.tallyOf(batch.writer);
      counts.batches++;
      counts.writtenBatches += Number(isWritten(block, batch));
      counts.pairs += batch.pairs.length;
      counts.writingCents += writerPay(block, batch, this.rates);
      for (const { judgement } of judged) {
        if (isFilled(judgement) && !isSamePerson(judgement.judge, batch.writer)) {
          validity.add(judgement.verdict === 'answered');
        }
      }
    }
    const earned = new Map(sentence.earned(batch));
    for (const [judge, own] of groupBy(judged, ({ judgement }) => judgement.judge)) {
      const { counts, agreement } = this.tallyOf(judge);
      const made = own.filter(({ judgement }) => isFilled(judgement));
      counts.judgements += made.length;
      counts.pendingJudgements += own.length - made.length;
      if (made.length === own.length) earned.set(judge, Math.max(made.length, earned.get(judge) ?? 0));
      for (const { pair, judgement } of made) {
        for (const peer of peersOf(pair, judgement)) agreement.add(agree(judgement, peer));
      }
    }
    for (const [judge, questions] of earned)
      this.tallyOf(judge).counts.validatingCents += validatorPay(questions, this.rates);
  }

  list(): Standing[] {
    return [...this.tallies]
      .sort(([a], [b]) => naturally(a, b))
      .map(([name, { counts, validity, agreement }]) => ({
        name,
        ...counts,
        validity: validity.share,
        belowValidityLine: validity.share !== null && validity.share < VALIDITY_LINE,
        agreement: agreement.share,
        belowAgreementLine: agreement.share !== null && agreement.share <= AGREEMENT_LINE,
      }));
  }
}
