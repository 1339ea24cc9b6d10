import { groupBy, total } from '../../figures';
import { type Batch, type Block, newBlock } from '../../format/model';
import { printBlock } from '../../format/print';
import type { WrittenPair } from '../../format/syntax';
import type { SentenceCopies } from '../identity';
import { isBookkeeping, noteConflict } from '../notes';
import { interleave, naturally, unite } from '../order';
import type { People } from '../people';
import { batchIdentities } from '../sheet-keys';
import type { MergedBatch, PairCopy } from './batch';
import { type Conflict, conflictsIn } from './conflicts';
import { BatchReader, bookkeepingOf, type ReadCopy, withoutBookkeeping } from './copies';
import { noteEarnings } from './judgements';
import { mergePairs } from './pairs';
import { printRecord, readRecord } from './record';
import { mergeSheets } from './sheets';
import { earlierMerge, latestWork, withoutRedealt } from './versions';
import { chooseWording, wordingKey } from './wording';

export interface MergedSentence {
  /** The annotation, without the merge's own comments. */
  block: Block;
  /** The block as a corpus file stores it. A `recorded` one tells the next merge what this one saw. */
  stored(recorded: boolean): Block;
  /** Those that are still open, whichever merge found them. */
  conflicts: Conflict[];
  /** The pairs, answers and judgements that newer versions displaced in this merge. */
  displaced: number;
  /** The files had more than one wording of the sentence. */
  isCorrected: boolean;
  /** Task files or sheets have work on it that no corpus file has yet. */
  isUnmerged(): boolean;
  /** For each validator of a batch, the most questions that they have been owed pay for, whatever became of them. */
  earned(batch: Batch): ReadonlyMap<string, number>;
  /** Where the block starts, if its pairs are those of one file. */
  firstLine: number;
}

/** A sentence that one file has needs no merging, and its block keeps whatever has been worked out about it. */
function asWritten({ block, file, line, kind, isTeamWork }: ReadCopy): MergedSentence {
  const isKept = !block.lines.some((text) => text.includes('# ') && isBookkeeping(text.trimStart()));
  const batches = isKept
    ? block.batches
    : block.batches.map((batch) => ({
        ...batch,
        comments: withoutBookkeeping(batch.comments),
        pairs: batch.pairs.map((pair) =>
          pair.comments.length > 0 ? { ...pair, comments: withoutBookkeeping(pair.comments) } : pair,
        ),
      }));
  const recordOf = (batch: Batch): ReturnType<typeof readRecord> =>
    readRecord(bookkeepingOf(block, block.batches[(batches as Batch[]).indexOf(batch)]));
  return {
    block: isKept ? block : { ...block, batches, closingComments: withoutBookkeeping(block.closingComments) },
    stored: () => block,
    conflicts: conflictsIn(block, { file, line: line + (block.sentenceRange?.line ?? 0) }, (pair) => ({
      file,
      line: line + (pair as WrittenPair).line,
    })),
    displaced: 0,
    isCorrected: false,
    isUnmerged: () => kind === 'work' && isTeamWork && block.pairs.length > 0,
    earned: (batch) => (isKept ? undefined : recordOf(batch))?.earned ?? new Map(),
    firstLine: line,
  };
}

/** Merges every file's block for one sentence. The result does not depend on their order. */
export function mergeSentence(
  { id, sharesId }: SentenceCopies,
  copies: readonly ReadCopy[],
  people: People,
  isWhole: boolean,
): MergedSentence {
  if (isWhole) return asWritten(copies[0]);
  const seen = new Set(
    copies
      .filter(({ hasComments }) => hasComments)
      .flatMap(({ block }) =>
        block.batches.flatMap((batch) => [...(readRecord(bookkeepingOf(block, batch))?.wordings ?? [])]),
      ),
  );
  const { sentence, wordings, rivals } = chooseWording(copies, seen);
  const reader = new BatchReader(sentence, wordings, people);
  const read = copies.map((copy) => copy.block.batches.map((batch) => reader.read(copy, batch)));

  const written = read.map((batches) => batches.filter(({ kind }) => kind !== 'sheet'));
  const identities = written.map(batchIdentities);
  const named = written.flatMap((batches, file) =>
    batches.map((batch, at) => ({ batch, identity: identities[file][at] })),
  );
  const ofIdentity = groupBy(named, ({ identity }) => identity);
  const copiesOfBatches = interleave(identities, naturally).map((identity) =>
    (ofIdentity.get(identity) ?? []).map(({ batch }) => batch),
  );
  const merges = withoutRedealt(copiesOfBatches).map((own) => {
    const batch = earlierMerge(own, reader);
    noteEarnings(batch, [batch.pairs]);
    return { batch, recordedPairs: mergePairs(batch, latestWork(own, batch)) };
  });
  const batches = merges.map(({ batch }) => batch);

  const block = newBlock(sentence, {
    id,
    batches,
    comments: unite(copies.map((copy) => copy.block.comments)),
    closingComments: withoutBookkeeping(unite(copies.map((copy) => copy.block.closingComments))),
    allowed: unite(copies.map((copy) => copy.block.allowed)),
  });
  for (const rival of rivals) noteConflict(block.comments, `another file has "${rival.text}"`);
  const [main] = [...copies.filter(({ kind }) => kind === 'merge'), ...copies];
  const at = { file: main.file, line: main.line + (main.block.sentenceRange?.line ?? 0) };
  const sheets = read.flat().filter(({ kind }) => kind === 'sheet');
  const strays = mergeSheets(block, batches, sheets, reader, people);
  if (sharesId && copies.some(({ isTeamWork }) => isTeamWork)) {
    strays.push({
      ...at,
      message: `Another sentence has the id "${id}". Each is kept, with its own pairs. Give one a new id, or make them the same.`,
    });
  }

  const recordedWordings = new Set([...seen, ...copies.map(({ wording }) => wordingKey(wording))]);
  const stored = (recorded: boolean): Block => ({
    ...block,
    batches: merges.map(({ batch, recordedPairs }) => {
      const record = {
        ...batch.record,
        pairs: recorded ? recordedPairs() : [],
        wordings: recordedWordings,
      };
      const isBlank = record.pairs.length === 0 && record.wordings.size === 1 && record.replaced.size === 0;
      return {
        ...batch,
        comments: [...batch.comments, ...batch.displaced.print(), ...(recorded && !isBlank ? printRecord(record) : [])],
      };
    }),
  });
  return {
    block,
    stored,
    conflicts: [...conflictsIn(block, at, (pair) => (pair as PairCopy).written), ...strays],
    displaced: total(batches, ({ displaced }) => displaced.added),
    isCorrected: wordings.length > 1 && copies.some(({ wording }) => !seen.has(wordingKey(wording))),
    isUnmerged: () =>
      main.kind === 'merge'
        ? printBlock(block).join('\n') !== printBlock(asWritten(main).block).join('\n')
        : copies.some((copy) => asWritten(copy).isUnmerged()),
    earned: (batch) => (batch as MergedBatch).record.earned,
    firstLine: main.line,
  };
}
