import type { Sentence } from '../../text/sentence';
import { groupBy } from '../../figures';
import { linkedPair, linkTo, questionKey } from '../../format/links';
import type { Batch, Judgement, Pair } from '../../format/model';
import { printAnswers, printJudgement } from '../../format/print';
import type { FileKind, FileLine } from '../files';
import { noteConflict } from '../notes';
import { isFilled } from '../opinions';
import { unite } from '../order';
import { isSamePerson } from '../people';
import { answersKey } from '../sheet-keys';
import type { Displaced } from './displaced';
import type { MergeRecord, PairPrint } from './record';

// What the stages of a merge share.

/** A pair of one file, carried to the merged sentence. */
export interface PairCopy extends Pair {
  written: FileLine;
  /** Its fingerprints as it is written, and then as it would be in each other wording of the sentence. */
  prints: PairPrint[];
}

/** A batch of one file, carried to the merged sentence, with its bookkeeping read and taken out. */
export interface BatchCopy extends Batch {
  at: FileLine;
  kind: FileKind;
  /** Its file's wording. */
  sentence: Sentence;
  pairs: PairCopy[];
  record?: MergeRecord;
  displaced: Pair[];
}

export interface MergedBatch extends Batch {
  pairs: PairCopy[];
  /** What this merge has seen. */
  record: MergeRecord;
  /** The last merge left no record, or there was none. */
  isUnrecorded: boolean;
  displaced: Displaced;
  /** The pair that a question of the writer's file became, where the lead has reworded it. */
  aliases: Map<string, PairCopy>;
}

export function byQuestion<P extends Pair>(pairs: readonly P[]): Map<string, P[]> {
  return groupBy(pairs, ({ question }) => questionKey(question));
}

/** Matches items that have equal keys, in order, by each key in turn. An item with no key waits for the next. */
export function matchBy<A, B>(
  as: readonly A[],
  bs: readonly B[],
  ...keys: [(a: A) => string | undefined, (b: B) => string | undefined][]
): Map<A, B> {
  const matches = new Map<A, B>();
  for (const [keyOfA, keyOfB] of keys) {
    if (matches.size === Math.min(as.length, bs.length)) break;
    const taken = new Set(matches.values());
    const free = groupBy(
      bs.filter((b) => !taken.has(b)),
      keyOfB,
    );
    free.delete(undefined);
    for (const a of as) {
      const match = matches.has(a) ? undefined : free.get(keyOfA(a))?.shift();
      if (match) matches.set(a, match);
    }
  }
  return matches;
}

const asks = ({ question }: Pair): string => questionKey(question);
const says = (pair: Pair): string => `${asks(pair)}\n${answersKey(pair.answers)}`;

/** Pairs with the same question and answer, and then, unless `strictly`, those with the same question. */
export function matchPairs<P extends Pair>(own: readonly P[], others: readonly P[], strictly = false): Map<P, P> {
  return strictly ? matchBy(own, others, [says, says]) : matchBy(own, others, [says, says], [asks, asks]);
}

export function saysTheSame(a: Judgement, b: Judgement): boolean {
  const linkOf = ({ link = '' }: Judgement): string => questionKey(link.replace(/\[1\]$/, ''));
  return a.verdict === b.verdict && answersKey(a.answers) === answersKey(b.answers) && linkOf(a) === linkOf(b);
}

/** Two versions of one judgement or ruling, neither of them newer. If both are filled in and differ, it is a conflict. */
export function reconcile(pair: Pair, preferred: Judgement, other: Judgement, role: 'judgement' | 'ruling'): Judgement {
  const kept = isFilled(preferred) || !isFilled(other) ? preferred : other;
  if (isFilled(other) && !saysTheSame(kept, other))
    noteConflict(pair.comments, `another version has ${printJudgement(other, role).trim()}`);
  return { ...kept, comments: unite([preferred.comments, other.comments]) };
}

/** Gives a pair the verdicts and comments of another copy of it. */
export function absorbVerdicts(pair: Pair, other: Pair): void {
  pair.comments = unite([pair.comments, other.comments]);
  pair.target ??= other.target;
  for (const judgement of other.judgements) {
    const at = pair.judgements.findIndex(({ judge }) => isSamePerson(judge, judgement.judge));
    if (at < 0) pair.judgements.push(judgement);
    else pair.judgements[at] = reconcile(pair, pair.judgements[at], judgement, 'judgement');
  }
  if (other.ruling) pair.ruling = pair.ruling ? reconcile(pair, pair.ruling, other.ruling, 'ruling') : other.ruling;
}

/** A judgement whose redundancy link, read among the pairs `from`, names the same pair among those of `into`. */
export function relinked<P extends Pair>(
  judgement: Judgement,
  from: readonly P[],
  into: readonly Pair[],
  matches: ReadonlyMap<P, Pair>,
): Judgement {
  const named = judgement.link === undefined ? undefined : linkedPair(from, judgement.link);
  // A link to a duplicate that has gone leads to the copy that stays.
  const match =
    named &&
    [matches.get(named), ...into.filter((one) => asks(one) === asks(named))].find((one) => one && into.includes(one));
  return match && linkedPair(into, judgement.link ?? '') !== match
    ? { ...judgement, link: linkTo(into, match) }
    : judgement;
}

/** The pairs of copies of which none is known to be newer. Every pair stays, and two answers to one are a conflict. */
export function unitePairs([first, ...others]: readonly BatchCopy[]): PairCopy[] {
  const pairs = [...first.pairs];
  for (const copy of others) {
    // Files that name no writer may be by different people, whose answers are then both wanted.
    const matches = matchPairs(copy.pairs, pairs, copy.writer === undefined && copy.kind === 'work');
    for (const pair of copy.pairs.filter((own) => !matches.has(own))) {
      pairs.push({ ...pair, number: undefined, judgements: [] });
      matches.set(pair, pairs[pairs.length - 1]);
    }
    for (const [other, pair] of matches) {
      const judgements = other.judgements.map((judgement) => relinked(judgement, copy.pairs, pairs, matches));
      absorbVerdicts(pair, { ...other, judgements });
      [pair.tags, pair.allowed] = [unite([pair.tags, other.tags]), unite([pair.allowed, other.allowed])];
      if (pair.answers.length === 0) pair.answers = other.answers;
      else if (other.answers.length > 0 && answersKey(other.answers) !== answersKey(pair.answers)) {
        noteConflict(pair.comments, `another version has the answer ${printAnswers(other.answers)}`);
      }
    }
  }
  return pairs;
}
