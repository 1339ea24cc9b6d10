import type { Batch, Pair } from '../format/model';
import { printAnswers, printVerdict } from '../format/print';
import type { Merged } from './merge';
import { agree, type AgreementClass, classOf, isFilled } from './opinions';
import type { Place } from './sources';
import { peersOf } from './standings';

/** The pairs behind a figure of the team view. */
export type Subject =
  { kind: 'class'; key: AgreementClass } | { kind: 'written' | 'rejected' | 'judged' | 'differing'; key: string };

export interface ListedPair {
  question: string;
  /** Each person's name and what they said, the writer's first. */
  said: [name: string, text: string][];
  place?: Place;
}

export interface Listing {
  total: number;
  pairs: ListedPair[];
}

function isBehind({ kind, key }: Subject, { writer }: Batch, pair: Pair): boolean {
  const own = pair.judgements.filter(({ judge }) => judge === key);
  switch (kind) {
    case 'class':
      return classOf(pair) === key;
    case 'written':
      return writer === key;
    case 'rejected':
      return writer === key && pair.judgements.some((other) => isFilled(other) && other.verdict !== 'answered');
    case 'judged':
      return own.length > 0;
    case 'differing':
      return own.filter(isFilled).some((judgement) => peersOf(pair, judgement).some((peer) => !agree(judgement, peer)));
  }
}

export function listPairs({ blocks, places }: Merged, subject: Subject, limit: number): Listing {
  const found = blocks
    .flatMap(({ batches }) => batches)
    .flatMap((batch) => batch.pairs.filter((pair) => isBehind(subject, batch, pair)).map((pair) => ({ batch, pair })));
  const pairs = found.slice(0, limit).map(({ batch, pair }): ListedPair => {
    const judgements = [...pair.judgements, ...(pair.ruling ? [{ ...pair.ruling, judge: 'ruling' }] : [])];
    return {
      question: pair.question,
      said: [
        [batch.writer ?? 'writer', printAnswers(pair.answers)],
        ...judgements.map((judgement): [string, string] => [judgement.judge, printVerdict(judgement)]),
      ],
      place: places.get(pair),
    };
  });
  return { total: found.length, pairs };
}
