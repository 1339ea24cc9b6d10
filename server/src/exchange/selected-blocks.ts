import type { Corpus, NamedBlock, Selector } from '../corpus/corpus';
import { isFilled } from '../corpus/opinions';
import { isChallenged } from '../corpus/status';
import { adjudicatedBlock, filteredBlock, reasonAgainst } from '../corpus/subsets';
import { placeOf } from '../format/metadata';
import { type Pair, pairsOf, verdictsOf } from '../format/model';
import type { Checkpoint } from '../job';
import { Changes } from './conversion';
import { type Part, PARTS } from './losses';

export interface Subset {
  /** Only the pairs that pass the paper's filter. */
  filtered?: boolean;
  /** Only the accepted pairs, with the rulings applied. */
  adjudicated?: boolean;
}

/** One pass over the blocks that go into a file. It counts them, and what the format cannot hold, on the way. */
export class SelectedBlocks implements AsyncIterable<NamedBlock> {
  readonly changes = new Changes();
  readonly figures = { sentences: 0, looseSentences: 0, tokens: 0, pairs: 0, judgedPairs: 0, rejectedPairs: 0 };
  readonly documents = new Set<string>();
  readonly writers = new Set<string>();
  readonly judges = new Set<string>();
  /** Before any was filtered out. */
  givenPairs = 0;

  constructor(
    private readonly corpus: Corpus,
    private readonly subset: Subset,
    private readonly lacks: readonly Part[],
    private readonly checkpoint: Checkpoint,
    private readonly only?: Selector['only'],
  ) {}

  async *[Symbol.asyncIterator](): AsyncGenerator<NamedBlock> {
    const { corpus, changes, only } = this;
    const { adjudicated, filtered } = this.subset;
    const { hasJudgements } = corpus;
    for await (const { id, block: whole } of corpus.sentences(this.checkpoint, { only })) {
      if (whole.id !== undefined && whole.id !== id) changes.note('Ids that were already taken, given a number');
      const given = pairsOf(whole);
      for (const reason of adjudicated ? given.map((pair) => reasonAgainst(pair, hasJudgements)) : []) {
        if (reason) changes.note(`${reason}, left out`);
      }
      const decided = adjudicated ? adjudicatedBlock(whole, hasJudgements) : whole;
      const block = { ...(filtered ? filteredBlock(decided) : decided), id };
      const pairs = pairsOf(block);
      if (adjudicated)
        changes.note("Accepted pairs that fail the paper's filter, left out", pairsOf(decided).length - pairs.length);
      for (const part of this.lacks) changes.note(PARTS[part][0], PARTS[part][1](block, pairs));
      this.givenPairs += given.length;
      this.count(block, pairs);
      yield block;
    }
  }

  private count(block: NamedBlock, pairs: readonly Pair[]): void {
    const { figures } = this;
    const { document } = placeOf(block);
    if (document) this.documents.add(document);
    else figures.looseSentences++;
    figures.sentences++;
    figures.tokens += block.sentence.tokens.length;
    figures.pairs += pairs.length;
    for (const { writer } of block.batches) if (writer !== undefined) this.writers.add(writer);
    for (const pair of pairs) {
      const verdicts = verdictsOf(pair).filter(isFilled);
      for (const { judge } of verdicts) this.judges.add(judge);
      if (verdicts.length > 0) figures.judgedPairs++;
      if (isChallenged(pair)) figures.rejectedPairs++;
    }
  }
}
