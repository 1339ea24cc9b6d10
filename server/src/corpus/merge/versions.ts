import { groupBy } from '../../figures';
import { newBatch, newBlock, verdictsOf } from '../../format/model';
import { printAnswers, printBlock } from '../../format/print';
import { isConflictNote } from '../notes';
import { isFilled } from '../opinions';
import { byText, unite } from '../order';
import { answersKey } from '../sheet-keys';
import { absorbVerdicts, type BatchCopy, matchPairs, type MergedBatch, type PairCopy, unitePairs } from './batch';
import type { BatchReader } from './copies';
import { Displaced } from './displaced';
import { latest, newRecord, versionOf } from './record';

// Where several files have one batch, chooses the two sides of its merge: the corpus's and the writer's.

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
export function earlierMerge(copies: readonly BatchCopy[], reader: BatchReader): MergedBatch {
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
  const isWrittenOneWay = copies.every(({ targets }) => printAnswers(targets) === printAnswers(copies[0].targets));
  return {
    ...newBatch({
      writer: copies[0].writer,
      targets: (merges[0] ?? (isWrittenOneWay ? copies : fullestFirst(copies))[0]).targets,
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
export function latestWork(
  copies: readonly BatchCopy[],
  { record, isUnrecorded, pairs }: MergedBatch,
): PairCopy[] | undefined {
  const written = copies.filter(({ kind, pairs: own }) => kind === 'work' || (kind === 'outline' && own.length > 0));
  const started = written.filter((copy) => copy.pairs.length > 0);
  const versionOfCopy = (copy: Pick<BatchCopy, 'pairs'>): string =>
    versionOf(copy.pairs.map(({ prints }) => prints[0]));
  const current = isUnrecorded ? versionOfCopy({ pairs }) : versionOf(record.pairs.map(({ work }) => work));
  const before = new Set(record.replaced);
  const chosen = fullestFirst(
    latest(
      started.length > 0 ? started : written,
      versionOfCopy,
      current === versionOf([]) ? undefined : current,
      record.replaced,
    ),
  );
  if (chosen.length === 0) return undefined;
  const isSeen = chosen.every((copy) => before.has(versionOfCopy(copy)));
  const united = unitePairs(chosen);
  // Rivals have had their say, so that a conflict between them stays settled.
  for (const copy of chosen) record.replaced.add(versionOfCopy(copy));
  record.replaced.delete(versionOfCopy({ pairs: united }));
  if (isSeen) for (const pair of united) pair.comments = pair.comments.filter((line) => !isConflictNote(line));
  return united;
}

/** Leaves out each blank batch that only the corpus still has, if its targets have been dealt to someone new. */
export function withoutRedealt(batches: readonly BatchCopy[][]): BatchCopy[][] {
  const targetsOf = ([{ targets }]: readonly BatchCopy[]): string => answersKey(targets);
  const dealt = groupBy(
    batches.filter((copies) => copies.every(({ kind }) => kind === 'work')),
    targetsOf,
  );
  const isBlank = ({ kind, pairs, comments, displaced }: BatchCopy): boolean =>
    kind === 'merge' && pairs.length + comments.length + displaced.length === 0;
  return batches.filter((copies) => !copies.every(isBlank) || !dealt.get(targetsOf(copies))?.pop());
}
