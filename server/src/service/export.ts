import { Changes, type Converter, type ExportContext } from '../exchange/conversion';
import { printCard } from '../exchange/dataset-card';
import { type Format, FORMATS } from '../exchange/formats';
import { readShares, type Split, splitOf, SPLITS } from '../exchange/partition';
import { SelectedBlocks, type Subset } from '../exchange/selected-blocks';
import { counted, total } from '../figures';
import { InputError } from '../format/input-error';
import type { Corpus, Selector } from '../corpus/corpus';
import { type Checkpoint, collect, type FileInput, type JobResult, stage, type TextFile } from '../job';
import type { JobContext } from './context';

export interface ExportInput extends Subset {
  files: FileInput[];
  to: Format;
  /** Percentages for train, validation and test, such as "80/10/10". The result is then `files`. */
  partition?: string;
  seed?: number;
  /** Gives a partition as `streams`, for a corpus whose export may not fit in memory. */
  asStreams?: boolean;
}

export interface ExportResult extends JobResult {
  /** Each must be read to its end before the next. The messages are complete after the last. */
  streams?: { name: string; pieces: AsyncIterable<string> }[];
}

/** One export of one corpus, which may write several files. */
class Export {
  private readonly changes = new Changes();
  private readonly written: SelectedBlocks[] = [];
  private readonly surveys = new Map<unknown, Promise<unknown>>();
  private readonly writerContext: ExportContext;
  readonly messages: string[] = [];

  constructor(
    private readonly corpus: Corpus,
    private readonly input: ExportInput,
    private readonly converter: Converter & Required<Pick<Converter, 'write'>>,
    private readonly context: JobContext,
  ) {
    this.writerContext = {
      model: context.model,
      graphMethod: context.settings.graphMethod,
      survey: <Result>(look: (blocks: SelectedBlocks) => Promise<Result>, scope?: 'commented') => {
        const only: Selector['only'] = scope && ((_, copies) => copies.some(({ hasComments }) => hasComments));
        if (!this.surveys.has(look))
          this.surveys.set(look, look(new SelectedBlocks(corpus, input, [], this.pausing, only)));
        return this.surveys.get(look) as Promise<Result>;
      },
    };
  }

  /** For a pass that comes before the writing. It can be cancelled, and shows no progress. */
  private readonly pausing: Checkpoint = () => this.context.checkpoint(0, 1);

  private async *write(checkpoint: Checkpoint, only?: (id: string) => boolean): AsyncGenerator<string> {
    const blocks = new SelectedBlocks(this.corpus, this.input, this.converter.lacks ?? [], checkpoint, only);
    const before = this.changes.pairsLeftOut;
    yield* this.converter.write(blocks, this.changes, this.writerContext);
    blocks.figures.pairs -= this.changes.pairsLeftOut - before;
    this.written.push(blocks);
  }

  private summarise(): void {
    const { written, changes, corpus, input } = this;
    const [given, exported] = [total(written, (one) => one.givenPairs), total(written, (one) => one.figures.pairs)];
    const pairs = `${exported === given ? '' : `${exported.toLocaleString('en')} of `}${counted(given, 'pair')}`;
    for (const blocks of written) changes.add(blocks.changes);
    this.messages.push(
      `Exported ${counted(corpus.size, 'sentence')}${input.to === 'sentences' ? '' : ` and ${pairs}`}.`,
      ...changes.messages(),
    );
  }

  async *whole(): AsyncGenerator<string> {
    yield* this.write(this.context.checkpoint);
    this.summarise();
  }

  private async *card(partition: string, seed: number, names: readonly string[]): AsyncGenerator<string> {
    const { written, input } = this;
    this.summarise();
    const splits = written.map(({ figures, documents }, at) => ({
      ...figures,
      split: SPLITS[at],
      file: names[at],
      isEmpty: (this.converter.lacks?.includes('bareSentences') ? figures.pairs : figures.sentences) === 0,
      documents: documents.size,
    }));
    const people = (role: 'writers' | 'judges'): number => new Set(written.flatMap((one) => [...one[role]])).size;
    const { title, about } = FORMATS[input.to];
    const selections = [
      input.adjudicated && "It holds the accepted pairs, with the adjudicator's answers.",
      input.filtered && "Its pairs pass the paper's filter: they are valid, and start with a question word.",
    ];
    yield printCard({
      format: `${title}: ${about}`,
      selection: selections.filter(Boolean).join(' ') || 'No filter was applied.',
      partition,
      seed,
      splits,
      writers: people('writers'),
      validators: people('judges'),
      features: await this.converter.features?.(this.writerContext),
      changes: this.changes.messages(),
    });
    const shares = readShares(partition);
    const loose = total(splits, ({ looseSentences }) => looseSentences);
    for (const [at, { split, documents, sentences, pairs }] of splits.entries()) {
      const counts = `${counted(documents, 'document')}, ${counted(sentences, 'sentence')}, ${counted(pairs, 'pair')}`;
      const advice = sentences === 0 && shares[at] > 0 ? ' Add documents, or try another seed.' : '';
      this.messages.push(`${split}: ${counts}.${advice}`);
    }
    if (loose > 0)
      this.messages.push(`Sentences with no document, each drawn on its own: ${loose.toLocaleString('en')}.`);
  }

  async partitioned(partition: string, seed: number): Promise<NonNullable<ExportResult['streams']>> {
    const shares = readShares(partition);
    const splits = new Map<string, Split>();
    for await (const { id, block } of this.corpus.sentences(this.pausing)) splits.set(id, splitOf(block, shares, seed));
    // Loaders tell a file's kind by its last extension.
    const names = SPLITS.map((split) => `${split}.${FORMATS[this.input.to].extension.replace(/^.*\./, '')}`);
    return [
      ...SPLITS.map((split, at) => ({
        name: names[at],
        pieces: this.write(stage(this.context.checkpoint, at, SPLITS.length), (id) => splits.get(id) === split),
      })),
      { name: 'README.md', pieces: this.card(partition, seed, names) },
    ];
  }
}

/** Writes a corpus in a foreign format. Throws an InputError at the first line that cannot be read. */
export async function exportCorpus(input: ExportInput, context: JobContext): Promise<ExportResult> {
  const { files, to, partition, seed = 0, asStreams } = input;
  const { converter } = await FORMATS[to].load();
  const { write } = converter;
  if (!write) throw new InputError(`"${to}" cannot be exported.`);
  const work = new Export(await context.corpus(files), input, { ...converter, write }, context);
  const { messages } = work;
  if (partition === undefined) return { pieces: work.whole(), messages };
  const streams = await work.partitioned(partition, seed);
  if (asStreams) return { streams, messages };
  const results: TextFile[] = [];
  for (const { name, pieces } of streams) results.push({ name, text: (await collect(pieces)).join('') });
  return { files: results, messages };
}
