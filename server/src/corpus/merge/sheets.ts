import { groupBy } from '../../figures';
import type { Block } from '../../format/model';
import { byText } from '../order';
import type { People } from '../people';
import { digestsOf, readSheetKey } from '../sheet-keys';
import type { BatchCopy, MergedBatch } from './batch';
import type { Conflict } from './conflicts';
import type { BatchReader } from './copies';
import { mergeJudgements, noteEarnings, unmergedNotes } from './judgements';

// Leads each batch of a sheet back to the batch that it was made from.

const digestOf = ({ sheetKey = '' }: BatchCopy): string => readSheetKey(sheetKey).digest;

/** A key was made from the wording and the spelling of its day, so each batch records the keys that it has had. */
function batchesByDigest(
  { id, sentence }: Block,
  batches: readonly MergedBatch[],
  wanted: ReadonlySet<string>,
  { carriers }: BatchReader,
  people: People,
): Map<string, MergedBatch> {
  const digests = digestsOf({ id, sentence }, batches);
  const batchOfDigest = new Map(
    batches.flatMap((batch, at) => [digests[at], ...batch.record.digests].map((digest) => [digest, batch] as const)),
  );
  if (carriers.length === 1 && people.isSpeltOneWay && [...wanted].every((digest) => batchOfDigest.has(digest)))
    return batchOfDigest;

  const inUse = batches.map(({ writer }) => (writer === undefined ? [] : people.spellingsOf(writer)));
  // No file may still have the spelling of a name whose first letter was changed.
  const spellings = batches.map(({ writer }, at) =>
    writer ? [...inUse[at], writer.toLowerCase(), writer[0].toUpperCase() + writer.slice(1)] : [],
  );
  const most = spellings.reduce((longest, { length }) => Math.max(longest, length), 1);
  for (const carrier of carriers) {
    for (let nth = 0; nth < most; nth++) {
      const then = batches.map(({ targets, writer }, at) => ({
        writer: spellings[at][nth] ?? writer,
        targets: targets.map((target) => carrier.answer(target, sentence)),
      }));
      for (const name of new Set([id, undefined])) {
        digestsOf({ id: name, sentence: carrier.sentence }, then).forEach((digest, at) => {
          const wasInUse = name === id && nth < inUse[at].length;
          if (!batchOfDigest.has(digest)) batchOfDigest.set(digest, batches[at]);
          if (digest !== digests[at] && (wasInUse || wanted.has(digest))) batches[at].record.digests.add(digest);
        });
      }
    }
  }
  return batchOfDigest;
}

/** Merges the sheets into the block's batches. The judgements that have no batch become comments, and conflicts. */
export function mergeSheets(
  block: Block,
  batches: readonly MergedBatch[],
  sheets: readonly BatchCopy[],
  reader: BatchReader,
  people: People,
): Conflict[] {
  const batchOfDigest = batchesByDigest(block, batches, new Set(sheets.map(digestOf)), reader, people);
  const sheetsOfBatch = groupBy(sheets, (sheet) => batchOfDigest.get(digestOf(sheet)));
  for (const batch of batches) {
    const own = sheetsOfBatch.get(batch) ?? [];
    mergeJudgements(batch, own);
    noteEarnings(batch, [batch.pairs, ...own.map(({ pairs }) => pairs)]);
    if (block.closingComments.length === 0) continue;
    const settled = new Set(own.flatMap(({ pairs }) => pairs.flatMap(unmergedNotes)));
    block.closingComments = block.closingComments.filter((line) => !settled.has(line));
  }
  return (sheetsOfBatch.get(undefined) ?? [])
    .flatMap(({ pairs }) => pairs.map((pair) => ({ pair, notes: unmergedNotes(pair) })))
    .sort((a, b) => byText(a.notes.join(), b.notes.join()))
    .flatMap(({ pair, notes }) => {
      const lines = [...pair.comments, ...pair.judgements.flatMap(({ comments }) => comments), ...notes];
      block.closingComments.push(...lines.filter((line) => !block.closingComments.includes(line)));
      const message = `None of the files has this batch. Is a task file missing, or was its "@" line changed? The judgement of "${pair.question}" is kept as a comment.`;
      return notes.length > 0 ? { ...pair.written, message } : [];
    });
}
