import { linkedPair, linkTo } from '../format/links';
import { type Batch, type Block, type Judgement, newBatch, newBlock, newPair, type Pair } from '../format/model';
import { byQuestion } from '../corpus/merge/batch';
import { digestsOf, sheetKeyOf, TEST_PREFIX } from '../corpus/sheet-keys';
import { byText } from '../corpus/order';
import { PersonalFiles } from './dealing';

/** What one validator is given of one batch. */
export interface Handout {
  judge: string;
  seat: number;
  isTest?: boolean;
  pairs: readonly Pair[];
  linesFor: (pair: Pair) => Judgement[];
}

/** Everyone with a line under a pair of the batch, in the order of those lines. */
export function judgesOf({ pairs }: Batch): string[] {
  return [...new Set(pairs.flatMap(({ judgements }) => judgements.map(({ judge }) => judge)))];
}

/**
 * Built from the questions alone, so that nothing else can leak. They are sorted, because writers go through
 * their target words in order.
 */
function blindBatch(batch: Batch, digest: string, { seat, isTest, pairs, linesFor }: Handout): Batch {
  const sorted = [...byQuestion(pairs)].sort(([a], [b]) => byText(a, b)).flatMap(([, namesakes]) => namesakes);
  const relinked = (judgement: Judgement): Judgement => {
    const other = judgement.link === undefined ? undefined : linkedPair(batch.pairs, judgement.link);
    return other ? { ...judgement, link: linkTo(sorted, other) } : judgement;
  };
  return newBatch({
    sheetKey: (isTest ? TEST_PREFIX : '') + sheetKeyOf(digest, seat),
    pairs: sorted.map((pair) => newPair(pair.question, [], { judgements: linesFor(pair).map(relinked) })),
  });
}

/** A sheet for each validator. */
export class Sheets extends PersonalFiles {
  add(block: Block, handoutsOf: (batch: Batch) => Handout[]): void {
    const start = newBlock(block.sentence, { id: block.id });
    const digests = digestsOf(block, block.batches);
    // The order of the digests, unlike that of the batches, tells nothing of targets or writers.
    const batches = block.batches
      .map((batch, at) => ({ batch, digest: digests[at] }))
      .sort((a, b) => byText(a.digest, b.digest));
    for (const { batch, digest } of batches) {
      for (const handout of handoutsOf(batch)) {
        this.blockFor(handout.judge, start).batches.push(blindBatch(batch, digest, handout));
      }
    }
  }
}
