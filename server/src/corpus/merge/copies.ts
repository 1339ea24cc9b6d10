import type { Sentence } from '../../text/sentence';
import { type Judgement, type Pair, verdictsOf } from '../../format/model';
import type { WrittenBatch, WrittenBlock } from '../../format/syntax';
import type { BlockCopy } from '../files';
import { isBookkeeping } from '../notes';
import type { People } from '../people';
import { type BatchCopy, byQuestion, type PairCopy } from './batch';
import { Carrier } from './corrections';
import { readDisplaced } from './displaced';
import { asIntended, type SheetJudgement } from './judgements';
import { printOf, readRecord, slotKey, verdictKey } from './record';

// Readies each file's batches for merging: on one wording of the sentence, and with one spelling of each name.

export type ReadCopy = BlockCopy & { block: WrittenBlock };

export const withoutBookkeeping = (comments: readonly string[]): string[] =>
  comments.filter((line) => !isBookkeeping(line));

/** A batch with no `@` line has its comments read as those of its first pair, or of the block if it has none. */
export function bookkeepingOf(block: WrittenBlock, batch: WrittenBatch): string[] {
  const closing = batch === block.batches.at(-1) ? block.closingComments : [];
  return [...batch.comments, ...batch.pairs.flatMap(({ comments }) => comments), ...closing].filter(isBookkeeping);
}

export class BatchReader {
  readonly carrier: Carrier;
  /** One to each wording that some file has, this one's first. */
  readonly carriers: Carrier[];

  constructor(
    sentence: Sentence,
    wordings: readonly Sentence[],
    private readonly people: People,
  ) {
    this.carrier = new Carrier(sentence, wordings);
    this.carriers = [
      this.carrier,
      ...wordings.filter((one) => one !== sentence).map((one) => new Carrier(one, wordings)),
    ];
  }

  private carried(pair: Pair, from: Sentence): Pair {
    const own = this.carrier.pair(pair, from);
    for (const judgement of verdictsOf(own)) judgement.judge = this.people.nameOf(judgement.judge);
    own.comments = withoutBookkeeping(own.comments);
    return own;
  }

  private printIn(from: Sentence): (judgement: Judgement) => string {
    const back = this.carriers.find(({ sentence }) => sentence.text === from.text) ?? this.carrier;
    return (judgement) => verdictKey(back.judgement(judgement, this.carrier.sentence));
  }

  read({ block, file, line, kind, hasComments }: ReadCopy, batch: WrittenBatch): BatchCopy {
    const { sentence } = block;
    const isSheet = batch.sheetKey !== undefined;
    const written = isSheet ? batch.pairs.map(asIntended) : batch.pairs;
    const repeats = new Map(
      [...byQuestion(isSheet ? written : []).values()].flatMap((same) =>
        same.map((pair, repeat) => [pair, repeat] as const),
      ),
    );
    const pairs = written.map((pair): PairCopy => {
      const own = this.carried(pair, sentence);
      const others = this.carriers.length > 1 ? this.carriers.map((carrier) => carrier.pair(pair, sentence)) : [];
      if (isSheet) {
        const printOf = this.printIn(sentence);
        own.judgements = own.judgements.map((judgement): SheetJudgement => {
          const slot = slotKey(pair.question, repeats.get(pair) ?? 0, judgement.judge);
          return Object.assign(judgement, { slot, print: printOf(judgement), printOf });
        });
      }
      return Object.assign(own, { written: { file, line: line + pair.line }, prints: [pair, ...others].map(printOf) });
    });
    const bookkeeping = hasComments ? bookkeepingOf(block, batch) : [];
    return {
      at: { file, line: line + (batch.header ?? batch.pairs[0]).line },
      kind: isSheet ? 'sheet' : kind,
      sentence,
      writer: batch.writer && this.people.nameOf(batch.writer),
      sheetKey: batch.sheetKey,
      targets: batch.targets.map((target) => this.carrier.answer(target, sentence)),
      pairs,
      comments: withoutBookkeeping(batch.comments),
      record: readRecord(bookkeeping),
      displaced: readDisplaced(sentence, bookkeeping).map((pair) => this.carried(pair, sentence)),
    };
  }
}
