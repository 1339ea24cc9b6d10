import { groupBy, total } from '../../figures';
import { type Batch, type Block, newBatch, newBlock, pairsOf, verdictsOf } from '../../format/model';
import { printBlock } from '../../format/print';
import type { FileLine } from '../files';
import type { SentenceCopies } from '../identity';
import { CONFLICT, isBookkeeping, isConflictNote, noteConflict } from '../notes';
import { isFilled } from '../opinions';
import { byText, interleave, naturally, unite } from '../order';
import type { People } from '../people';
import { batchIdentities, digestsOf, readSheetKey } from '../sheet-keys';
import { absorbVerdicts, type BatchCopy, matchPairs, type MergedBatch, type PairCopy, unitePairs } from './batch';
import { BatchReader, bookkeepingOf, type ReadCopy, withoutBookkeeping } from './copies';
import { Displaced } from './displaced';
import { mergeJudgements, noteEarnings, unmergedNotes } from './judgements';
import { mergePairs } from './pairs';
import { latest, newRecord, printRecord, readRecord, versionOf } from './record';
import { chooseWording, wordingKey } from './wording';

export interface Conflict extends FileLine {
  message: string;
}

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
  /** For each validator of a batch, the most questions that they have been owed pay for, whatever became of them. */
  earned(batch: Batch): ReadonlyMap<string, number>;
  /** Where the block starts, if its pairs are those of one file. */
  firstLine: number;
}

function conflictsIn(block: Block, at: FileLine, lineOf: (pair: PairCopy & { line: number }) => FileLine): Conflict[] {
  const describe = (what: string, note: string): string =>
    `${what} has two versions: ${note.slice(CONFLICT.length)}. Keep the right one in the corpus, and delete the "# conflict:" line.`;
  return [
    ...block.comments.filter(isConflictNote).map((note) => ({ ...at, message: describe('This sentence', note) })),
    ...(pairsOf(block) as (PairCopy & { line: number })[]).flatMap((pair) =>
      pair.comments
        .filter(isConflictNote)
        .map((note) => ({ ...lineOf(pair), message: describe(`"${pair.question}"`, note) })),
    ),
  ];
}

/** A sentence that one file has needs no merging, and its block keeps whatever has been worked out about it. */
function asWritten({ block, file, line }: ReadCopy): MergedSentence {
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
      line: line + pair.line,
    })),
    displaced: 0,
    isCorrected: false,
    earned: (batch) => (isKept ? undefined : recordOf(batch))?.earned ?? new Map(),
    firstLine: line,
  };
}

/** The copy with the longest history, and then with most in it, so that the order of the files never decides. */
function fullestFirst(copies: readonly BatchCopy[]): BatchCopy[] {
  if (copies.length < 2) return [...copies];
  const described = copies.map((copy) => ({
    copy,
    history: copy.record ? 1 + copy.record.replaced.size : 0,
    judged: copy.pairs.flatMap(verdictsOf).filter(isFilled).length,
    text: printBlock(newBlock(copy.sentence, { batches: [copy] })).join('\n'),
  }));
  described.sort(
    (a, b) => b.history - a.history || b.judged - a.judged || b.text.length - a.text.length || byText(a.text, b.text),
  );
  return described.map(({ copy }) => copy);
}

/** The batch as the earlier merges have it. One that a later merge has outdated adds only the verdicts it alone has. */
function earlierMerge(copies: readonly BatchCopy[], reader: BatchReader): MergedBatch {
  const merges = fullestFirst(copies.filter(({ kind }) => kind === 'merge'));
  const record = merges.at(0)?.record;
  const isOutdated = (copy: BatchCopy): boolean =>
    copy !== merges[0] &&
    record !== undefined &&
    (!copy.record || record.replaced.has(versionOf(copy.record.pairs.map(({ work }) => work))));
  const pairs = merges.length > 0 ? unitePairs(merges.filter((copy) => !isOutdated(copy))) : [];
  for (const old of merges.filter(isOutdated)) {
    for (const [other, pair] of matchPairs(old.pairs, pairs, true)) {
      absorbVerdicts(pair, {
        ...other,
        judgements: pair.judgements.length > 0 ? [] : other.judgements,
        ruling: pair.ruling ? undefined : other.ruling,
      });
    }
  }
  return {
    ...newBatch({
      writer: copies[0].writer,
      targets: (merges[0] ?? fullestFirst(copies)[0]).targets,
      comments: unite(copies.map(({ comments }) => comments)),
    }),
    pairs,
    record: record ?? newRecord(),
    isUnrecorded: !record,
    displaced: new Displaced(
      reader.carrier.sentence,
      copies.flatMap(({ displaced }) => displaced),
    ),
    aliases: new Map(),
  };
}

/** The writer's latest word, if any file has it. A blank copy says nothing beside one that has been started. */
function latestWork(
  copies: readonly BatchCopy[],
  { record, isUnrecorded, pairs }: MergedBatch,
): PairCopy[] | undefined {
  const written = copies.filter(({ kind, pairs: own }) => kind === 'work' || (kind === 'outline' && own.length > 0));
  const started = written.filter((copy) => copy.pairs.length > 0);
  const versionOfCopy = (copy: Pick<BatchCopy, 'pairs'>): string =>
    versionOf(copy.pairs.map(({ prints }) => prints[0]));
  const current = isUnrecorded ? versionOfCopy({ pairs }) : versionOf(record.pairs.map(({ work }) => work));
  const chosen = fullestFirst(
    latest(
      started.length > 0 ? started : written,
      versionOfCopy,
      current === versionOf([]) ? undefined : current,
      record.replaced,
    ),
  );
  return chosen.length > 0 ? unitePairs(chosen) : undefined;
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
    copies.flatMap(({ block }) =>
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
  const merges = interleave(identities, naturally).map((identity) => {
    const own = (ofIdentity.get(identity) ?? []).map(({ batch }) => batch);
    const batch = earlierMerge(own, reader);
    noteEarnings(batch, [batch.pairs]);
    return { batch, recordedPairs: mergePairs(batch, latestWork(own, batch)) };
  });
  const batches = merges.map(({ batch }) => batch);

  // A sheet's key was made from the wording and the spelling of its day.
  const digests = digestsOf({ id, sentence }, batches);
  const batchOfDigest = new Map(
    batches.flatMap((batch, at) => [digests[at], ...batch.record.digests].map((digest) => [digest, batch] as const)),
  );
  const spellings = batches.map(({ writer }) =>
    writer === undefined
      ? []
      : [...people.spellingsOf(writer), writer.toLowerCase(), writer[0].toUpperCase() + writer.slice(1)],
  );
  const sheets = read.flat().filter(({ kind }) => kind === 'sheet');
  const digestOf = ({ sheetKey = '' }: BatchCopy): string => readSheetKey(sheetKey).digest;
  const mayDiffer =
    wordings.length > 1 || !people.isSpeltOneWay || sheets.some((sheet) => !batchOfDigest.has(digestOf(sheet)));
  for (const carrier of mayDiffer ? reader.carriers : []) {
    for (let nth = 0; nth < Math.max(1, ...spellings.map(({ length }) => length)); nth++) {
      const then = batches.map(({ targets, writer }, at) => ({
        writer: spellings[at][nth] ?? writer,
        targets: targets.map((target) => carrier.answer(target, sentence)),
      }));
      for (const name of new Set([id, undefined])) {
        digestsOf({ id: name, sentence: carrier.sentence }, then).forEach((digest, at) => {
          const wasInUse = name === id && nth < spellings[at].length - 2;
          if (!batchOfDigest.has(digest)) batchOfDigest.set(digest, batches[at]);
          if (digest !== digests[at] && (wasInUse || sheets.some((sheet) => digestOf(sheet) === digest)))
            batches[at].record.digests.add(digest);
        });
      }
    }
  }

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
  const strays: Conflict[] = [];
  const sheetsOfBatch = groupBy(sheets, (sheet) => batchOfDigest.get(digestOf(sheet)));
  for (const batch of batches) {
    const own = sheetsOfBatch.get(batch) ?? [];
    mergeJudgements(batch, own);
    noteEarnings(batch, [batch.pairs, ...own.map(({ pairs }) => pairs)]);
    const settled = new Set(
      block.closingComments.length > 0 ? own.flatMap(({ pairs }) => pairs.flatMap(unmergedNotes)) : [],
    );
    block.closingComments = block.closingComments.filter((line) => !settled.has(line));
  }
  for (const pair of (sheetsOfBatch.get(undefined) ?? [])
    .flatMap(({ pairs }) => pairs)
    .sort((a, b) => byText(unmergedNotes(a).join(), unmergedNotes(b).join()))) {
    const notes = unmergedNotes(pair);
    const lines = [...pair.comments, ...pair.judgements.flatMap(({ comments }) => comments), ...notes];
    block.closingComments.push(...lines.filter((line) => !block.closingComments.includes(line)));
    const message = `None of the files has this batch. Is a task file missing, or was its "@" line changed? The judgement of "${pair.question}" is kept as a comment.`;
    if (notes.length > 0) strays.push({ ...pair.written, message });
  }
  if (sharesId && copies.some(({ isTeamWork }) => isTeamWork)) {
    strays.push({
      ...at,
      message: `Another sentence has the id "${id}". Each is kept, with its own pairs. Give one a new id, or make them the same.`,
    });
  }

  const stored = (recorded: boolean): Block => ({
    ...block,
    batches: merges.map(({ batch, recordedPairs }) => {
      const record = {
        ...batch.record,
        pairs: recordedPairs(),
        wordings: new Set([...seen, ...copies.map(({ wording }) => wordingKey(wording))]),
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
    conflicts: [...conflictsIn(block, at, (pair) => pair.written), ...strays],
    displaced: total(batches, ({ displaced }) => displaced.added),
    isCorrected: wordings.length > 1 && copies.some(({ wording }) => !seen.has(wordingKey(wording))),
    earned: (batch) => (batch as MergedBatch).record.earned,
    firstLine: main.line,
  };
}
