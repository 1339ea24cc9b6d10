import type { Corpus, NamedBlock } from '../corpus/corpus';
import { adjudicatedBlock, filteredBlock, reasonAgainst } from '../corpus/subsets';
import { Changes } from '../exchange/conversion';
import { type Format, FORMATS } from '../exchange/formats';
import { PARTS } from '../exchange/losses';
import { counted } from '../figures';
import { InputError } from '../format/input-error';
import { pairsOf } from '../format/model';
import type { FileInput, JobResult } from '../job';
import type { JobContext } from './context';

export interface ExportInput {
  files: FileInput[];
  to: Format;
  /** Only the pairs that pass the paper's filter. */
  filtered?: boolean;
  /** Only the accepted pairs, with the rulings applied. */
  adjudicated?: boolean;
}

/** What one pass over the corpus found. A writer may make two. */
class Counts {
  readonly changes = new Changes();
  given = 0;
  exported = 0;
}

/** Writes a corpus as one foreign file. Throws an InputError at the first line that cannot be read. */
export async function exportCorpus(
  { files, to, filtered, adjudicated }: ExportInput,
  context: JobContext,
): Promise<JobResult> {
  const { write, lacks = [] } = (await FORMATS[to].load()).converter;
  if (!write) throw new InputError(`"${to}" cannot be exported.`);
  const corpus: Corpus = await context.corpus(files);
  let counts = new Counts();
  async function* blocks(): AsyncGenerator<NamedBlock> {
    const { changes } = (counts = new Counts());
    for await (const { id, block: whole } of corpus.sentences(context.checkpoint)) {
      if (whole.id !== undefined && whole.id !== id) changes.note('Ids that were already taken, given a number');
      const given = pairsOf(whole);
      for (const reason of adjudicated ? given.map((pair) => reasonAgainst(pair, corpus.hasJudgements)) : []) {
        if (reason) changes.note(`${reason}, left out`);
      }
      const decided = adjudicated ? adjudicatedBlock(whole, corpus.hasJudgements) : whole;
      const block = { ...(filtered ? filteredBlock(decided) : decided), id };
      const pairs = pairsOf(block);
      if (adjudicated)
        changes.note("Accepted pairs that fail the paper's filter, left out", pairsOf(decided).length - pairs.length);
      for (const part of lacks) changes.note(PARTS[part][0], PARTS[part][1](block, pairs));
      counts.given += given.length;
      counts.exported += pairs.length;
      yield block;
    }
  }

  const messages: string[] = [];
  async function* pieces(writer: NonNullable<typeof write>): AsyncGenerator<string> {
    const changes = new Changes();
    yield* writer({ [Symbol.asyncIterator]: blocks }, changes);
    const { given } = counts;
    const exported = counts.exported - changes.pairsLeftOut;
    const pairs =
      exported === given ? counted(given, 'pair') : `${exported.toLocaleString('en')} of ${counted(given, 'pair')}`;
    messages.push(
      `Exported ${counted(corpus.size, 'sentence')}${to === 'sentences' ? '' : ` and ${pairs}`}.`,
      ...changes.messages(),
      ...counts.changes.messages(),
    );
  }
  return { pieces: pieces(write), messages };
}
