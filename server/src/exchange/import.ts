import { counted } from '../figures';
import { inFile, InputError } from '../format/input-error';
import { LIMITS, pastLimit } from '../format/limits';
import { type Metadata, placeOf, withMetadata, withPlace } from '../format/metadata';
import { type Block, everyAnswer, isPlaced, pairsOf } from '../format/model';
import { printBlock } from '../format/print';
import { type JobResult, type Checkpoint, stage, type TextFile, uniqueIds } from '../job';
import { Changes } from './conversion';
import { drawFor } from './draw';
import { type Format, FORMATS } from './formats';
import { documentNames } from './plain-text';

export interface Source {
  file: TextFile;
  from: Format;
}

export interface ImportOptions {
  /** The sentence table: needed for `tsv`, and optional for `readable`. */
  sentences?: TextFile;
  /** Keeps only this many sentences, drawn by `seed`, each with its neighbours' text. */
  sample?: number;
  seed?: number;
  /** Stores the neighbours' text with every sentence, for annotators who will not have the whole document. */
  context?: boolean;
  /** Each file is a document even if there is only one, as in a folder. A plain import of one file adds no metadata. */
  asDocuments?: boolean;
  /** Given to every sentence. */
  metadata?: Metadata;
}

interface Imported {
  block: Block;
  file: string;
  line?: number;
}

/** Refuses a block that could be written but not read back. */
function checkLimits(block: Block, lines: readonly string[], line?: number): void {
  const refuse = (what: string, limit: number, unit: string): never => {
    const sentence = block.id === undefined ? 'this sentence' : `the sentence "${block.id}"`;
    throw new InputError(pastLimit(what ? `${what} ${sentence}` : `T${sentence.slice(1)}`, limit, unit), line);
  };
  const pairs = pairsOf(block);
  if (block.sentence.tokens.length > LIMITS.sentenceTokens) refuse('', LIMITS.sentenceTokens, 'tokens');
  if (pairs.length > LIMITS.blockPairs) refuse('', LIMITS.blockPairs, 'pairs');
  if (pairs.some(({ question }) => question.length > LIMITS.questionCharacters)) {
    refuse('A question on', LIMITS.questionCharacters, 'characters');
  }
  if (pairs.some(({ judgements }) => judgements.length > LIMITS.pairJudgements))
    refuse('A pair on', LIMITS.pairJudgements, 'judgements');
  if (lines.some((text) => text.length > LIMITS.lineCharacters))
    refuse('A line of', LIMITS.lineCharacters, 'characters');
}

function noteFlagged(block: Block, changes: Changes): void {
  const answers = pairsOf(block).flatMap(everyAnswer);
  changes.note(
    'Answers that are not in their sentence, kept and flagged',
    answers.filter((answer) => !isPlaced(answer)).length,
  );
  changes.note(
    'Answers whose words occur more than once, kept and flagged',
    answers.filter(({ ambiguous }) => ambiguous).length,
  );
}

async function readSources(
  sources: readonly Source[],
  { sentences, metadata, sample, context, asDocuments }: ImportOptions,
  changes: Changes,
  checkpoint: Checkpoint,
): Promise<Imported[]> {
  const documents = documentNames(sources.map(({ file }) => file.name));
  const areDocuments = sources.length > 1 || [asDocuments, metadata, sample, context].some(Boolean);
  const all: Imported[] = [];
  for (const [nth, { file, from }] of sources.entries()) {
    const { read } = (await FORMATS[from].load()).converter;
    if (!read) throw new InputError(`"${from}" cannot be imported.`);
    const found = inFile(file.name, () => read({ ...file, document: documents[nth] }, changes, sentences));
    if (found.length === 0) changes.note('Files with no sentences, left out');
    for (const [at, one] of found.entries()) {
      const block = inFile(file.name, () => one.build());
      const described = withMetadata(block, metadata ?? {});
      const place = { document: placeOf(described).document || documents[nth], position: at + 1 };
      const isLoose = areDocuments && !placeOf(block).document && place.document;
      all.push({ block: isLoose ? withPlace(described, place) : described, file: file.name, line: one.line });
      await stage(checkpoint, nth, sources.length)(at, found.length);
    }
  }
  if (all.length === 0)
    throw new InputError(
      'This holds no sentences.',
      undefined,
      sources.length === 1 ? sources[0].file.name : undefined,
    );
  return all;
}

function withNeighbours(all: readonly Imported[]): Imported[] {
  return all.map((one, at) => {
    const own = placeOf(one.block);
    const textAt = (step: number): string => {
      const other = all[at + step] as Imported | undefined;
      const place = other && placeOf(other.block);
      const isNext = own.document && place?.document === own.document && place.position === own.position + step;
      return isNext ? (other?.block.sentence.text ?? '') : '';
    };
    return { ...one, block: withMetadata(one.block, { before: textAt(-1), after: textAt(1) }) };
  });
}

/** The sentences with the lowest draws, in their own order. So a larger sample holds a smaller one. */
function sampleOf(all: readonly Imported[], size: number, seed: number): Imported[] {
  if (!Number.isInteger(size) || size < 1) throw new InputError('The size of a sample must be 1 or more.');
  return all
    .map((one, at) => ({ one, at, draw: drawFor(`${one.block.id ?? ''}\n${one.block.sentence.text}`, seed) }))
    .sort((a, b) => a.draw - b.draw)
    .slice(0, size)
    .sort((a, b) => a.at - b.at)
    .map(({ one }) => one);
}

/** Turns foreign files into one `.qamr` text. Throws an InputError at the first row that it cannot read. */
export async function runImport(
  sources: readonly Source[],
  options: ImportOptions,
  checkpoint: Checkpoint,
): Promise<JobResult> {
  const { sample, seed = 0, context = sample !== undefined } = options;
  const changes = new Changes();
  const read = await readSources(sources, options, changes, stage(checkpoint, 0, 2));
  const ids = uniqueIds(read.map(({ block }) => block));
  read.forEach((one, at) => {
    if (one.block.id === undefined || one.block.id === ids[at]) return;
    changes.note('Ids that were already taken, given a number');
    one.block = withPlace({ ...one.block, id: ids[at] }, placeOf(one.block));
  });
  const all = context ? withNeighbours(read) : read;
  const kept = sample === undefined ? all : sampleOf(all, sample, seed);
  changes.note('Sentences that were not drawn for the sample', all.length - kept.length);
  const printed: string[] = [];
  const documents = new Set<string>();
  let pairs = 0;
  for (const [at, { block, file, line }] of kept.entries()) {
    const lines = printBlock(block);
    inFile(file, () => checkLimits(block, lines, line));
    noteFlagged(block, changes);
    pairs += pairsOf(block).length;
    documents.add(placeOf(block).document);
    printed.push(`${lines.join('\n')}\n`);
    await checkpoint(kept.length + at, 2 * kept.length);
  }
  documents.delete('');
  const origin = documents.size > 1 ? ` from ${counted(documents.size, 'document')}` : '';
  const summary = `Imported ${counted(kept.length, 'sentence')} and ${counted(pairs, 'pair')}${origin}.`;
  return { output: printed.join('\n'), messages: [summary, ...changes.messages()] };
}
