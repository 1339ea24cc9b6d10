import type { Batch, Pair } from '../format/model';
import { printAnswers, printVerdict } from '../format/print';
import { agree, type AgreementClass, classOf, isFilled } from '../corpus/opinions';
import { type CorpusSentence, lineOfPair } from '../corpus/corpus';
import type { FileLine } from '../corpus/files';
import { peersOf } from './standings';

/** The pairs behind a figure of the team view. */
export type PairsWanted =
  { kind: 'class'; key: AgreementClass } | { kind: 'written' | 'rejected' | 'judged' | 'differing'; key: string };

export interface ListedPair {
  question: string;
  /** Each person's name and what they said, the writer's first. */
  said: [name: string, text: string][];
  place: FileLine;
}

export interface Listing {
  total: number;
  pairs: ListedPair[];
}

function isBehind({ kind, key }: PairsWanted, { writer }: Batch, pair: Pair): boolean {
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

export async function pairsBehind(
  corpus: AsyncIterable<CorpusSentence>,
  wanted: PairsWanted,
  limit: number,
): Promise<Listing> {
  const listing: Listing = { total: 0, pairs: [] };
  for await (const sentence of corpus) {
    for (const batch of sentence.block.batches) {
      for (const pair of batch.pairs) {
        if (!isBehind(wanted, batch, pair) || listing.total++ >= limit) continue;
        const judgements = [...pair.judgements, ...(pair.ruling ? [{ ...pair.ruling, judge: 'ruling' }] : [])];
        const said = judgements.map((judgement): [string, string] => [judgement.judge, printVerdict(judgement)]);
        listing.pairs.push({
          question: pair.question,
          said: [[batch.writer ?? 'writer', printAnswers(pair.answers)], ...said],
          place: lineOfPair(sentence, pair),
        });
      }
    }
  }
  return listing;
}
