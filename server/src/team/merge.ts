import { counted, groupBy } from '../figures';
import { InputError } from '../format/input-error';
import { type Block, isSheet, newBlock, pairsOf } from '../format/model';
import { printBlocks } from '../format/print';
import type { WrittenBatch, WrittenBlock } from '../format/syntax';
import type { JobResult, Pace, TextFile } from '../job';
import type { Conflict } from './conflicts';
import { batchIdentities, wordingOf } from './identity';
import { type Ledger, mergeBatch } from './merge-batch';
import { mergeSheets } from './merge-sheets';
import { byText, interleave, naturally, unite } from './order';
import { type Place, readSources, type Source, stage } from './sources';

export interface Merged extends Ledger {
  blocks: Block[];
}

export interface MergeResult extends JobResult {
  conflicts: Conflict[];
}

/** A sentence's block as one file has it. */
interface BlockCopy extends Place {
  block: WrittenBlock;
  id?: string;
  wording: string;
}

const versionOf = ({ id = '', wording }: BlockCopy): string => `${id}\t${wording}`;
const isWritten = ({ sheetKey }: WrittenBatch): boolean => sheetKey === undefined;
const isOnlySheet = ({ block }: BlockCopy): boolean => isSheet(block) && !block.batches.some(isWritten);

/** A block with no id takes that of the same sentence elsewhere, if there is just one. */
function copiesOf(sources: readonly Source[]): BlockCopy[][] {
  const files = sources.map(({ name: file, entries }) =>
    entries.map(({ block, firstLine: line }) => {
      return { file, line, block, id: block.id?.normalize(), wording: wordingOf(block.sentence) };
    }),
  );
  for (const same of groupBy(files.flat(), ({ wording }) => wording).values()) {
    const ids = new Set(same.flatMap(({ id }) => id ?? []));
    if (ids.size === 1) for (const copy of same) [copy.id] = ids;
  }
  // A file that has the same sentence twice, with no id, keeps both.
  for (const copies of files) {
    const unnamed = copies.filter((copy) => copy.id === undefined && !isOnlySheet(copy));
    for (const same of groupBy(unnamed, ({ wording }) => wording).values()) {
      same.slice(1).forEach((copy, repeat) => (copy.wording += `\n${repeat}`));
    }
  }
  return files;
}

/** `stale` are sheets with the sentence's id and other words. */
function mergeBlock(copies: readonly BlockCopy[], stale: readonly BlockCopy[], ledger: Ledger): Block {
  const written = copies.map(({ file, line, block }) => {
    const own = block.batches.filter(isWritten);
    return batchIdentities(own).map((identity, at) => ({ file, line, identity, batch: own[at] }));
  });
  const ofIdentity = groupBy(written.flat(), ({ identity }) => identity);
  const identities = written.map((batches) => batches.map(({ identity }) => identity));
  const all = [...copies, ...stale];
  // Copies can differ in the shape of their quotes.
  const [first] = copies.toSorted(
    (a, b) => Number(isOnlySheet(a)) - Number(isOnlySheet(b)) || byText(a.block.sentence.text, b.block.sentence.text),
  );
  const block = newBlock(first.block.sentence, {
    id: first.id,
    comments: unite(all.map((copy) => copy.block.comments)),
    closingComments: unite(all.map((copy) => copy.block.closingComments)),
    allowed: unite(copies.map((copy) => copy.block.allowed)),
    batches: interleave(identities, naturally).map((identity) => mergeBatch(ofIdentity.get(identity) ?? [], ledger)),
  });
  const sheets = all.flatMap(({ file, line, block: { batches } }, at) =>
    batches.filter((batch) => !isWritten(batch)).map((batch) => ({ file, line, batch, isStale: at >= copies.length })),
  );
  if (sheets.length > 0) mergeSheets(block, sheets, ledger.conflicts);
  return block;
}

/** The same corpus whatever the order of the sources, and whether or not they include an earlier merge of theirs. */
export async function mergeSources(sources: readonly Source[], pace: Pace): Promise<Merged> {
  const ledger: Ledger = { conflicts: [], places: new Map() };
  const files = copiesOf(sources);
  const versions = groupBy(files.flat(), versionOf);
  const staleSheets = new Map<string, BlockCopy[]>();
  const named = [...versions.keys()].filter((version) => !version.startsWith('\t')).sort(byText);
  for (const rivals of groupBy(named, (version) => version.slice(0, version.indexOf('\t'))).values()) {
    const copiesIn = (version: string): BlockCopy[] => versions.get(version) ?? [];
    const current = rivals.filter((version) => !copiesIn(version).every(isOnlySheet));
    if (current.length === 0) continue;
    const outdated = rivals.filter((version) => !current.includes(version));
    staleSheets.set(current[0], outdated.flatMap(copiesIn));
    for (const version of outdated) versions.delete(version);
    if (current.length === 1) continue;
    for (const { file, line, block, id } of current.flatMap(copiesIn).filter((copy) => !isOnlySheet(copy))) {
      const message = `The sentence "${id}" differs between files. Each version is kept, with its own pairs.`;
      ledger.conflicts.push({ file, line: line + (block.sentenceRange?.line ?? 0), message });
    }
  }

  const lists = files.map((copies) => copies.map(versionOf).filter((version) => versions.has(version)));
  const order = interleave(lists, naturally);
  const blocks: Block[] = [];
  for (const version of order) {
    await pace(blocks.length, order.length);
    blocks.push(mergeBlock(versions.get(version) ?? [], staleSheets.get(version) ?? [], ledger));
  }
  ledger.conflicts.sort((a, b) => byText(a.file, b.file) || a.line - b.line || byText(a.message, b.message));
  return { blocks, ...ledger };
}

export async function mergeFiles(files: readonly TextFile[], pace: Pace): Promise<Merged & { sources: Source[] }> {
  const sources = await readSources(files, stage(pace, 0, 2));
  const blocks = sources.flatMap(({ entries }) => entries.map(({ block }) => block));
  if (blocks.length === 0) throw new InputError('These files have no sentences.');
  if (blocks.every(isSheet))
    throw new InputError('These are only sheets. Add the task files that they were made from.');
  return { ...(await mergeSources(sources, stage(pace, 1, 2))), sources };
}

/** For jobs that merge on the way to something else. */
export function conflictWarning(conflicts: readonly Conflict[]): string[] {
  return conflicts.length > 0 ? [`The files have ${counted(conflicts.length, 'conflict')}, which a merge lists.`] : [];
}

export async function merge({ files }: { files: TextFile[] }, pace: Pace): Promise<MergeResult> {
  const { blocks, conflicts, sources } = await mergeFiles(files, pace);
  // Its comments would have no place in the result.
  const remarks = files.find(({ text }, at) => sources[at].entries.length === 0 && text.trim());
  if (remarks) throw new InputError('This file has comments but no sentence. Leave it out.', undefined, remarks.name);
  const pairs = blocks.flatMap(pairsOf);
  const judgements = pairs.flatMap((pair) => pair.judgements);
  const pending = judgements.filter(({ verdict }) => verdict === 'pending').length;
  const counts = [
    counted(blocks.length, 'sentence'),
    counted(pairs.length, 'pair'),
    counted(judgements.length - pending, 'judgement') + (pending > 0 ? ` (${pending} more to come)` : ''),
    counted(conflicts.length, 'conflict'),
  ];
  return { output: printBlocks(blocks), messages: [`${counts.join(', ')}.`], conflicts };
}
