import { fold } from '../../text/fold';
import { questionKey } from '../../format/links';
import type { Judgement, Pair } from '../../format/model';
import { printAnswers, printVerdict } from '../../format/print';
import { RECORD } from '../notes';
import { personKey } from '../people';
import { fingerprint } from '../sheet-keys';

// What the last merge saw of a batch, so that the next can tell which side has changed. It holds only fingerprints:
// the corpus itself has the words, and a record must not show a deleted pair to a search.

/** The fingerprints of a pair's parts. */
export interface PairPrint {
  question: string;
  answers: string;
  tags: string;
  /** Empty if it has none. */
  ruling: string;
}

/** One pair as the writer's file and the corpus had it. Either may have lacked it. */
export interface RecordedPair {
  work?: PairPrint;
  corpus?: PairPrint;
}

export interface MergeRecord {
  /** The wordings of the sentence that any file had. */
  wordings: Set<string>;
  /** Earlier digests of the batch, which sheets that are out may still have. */
  digests: Set<string>;
  pairs: RecordedPair[];
  /** For each question and judge, the verdict that was taken, and how many sheets had one. */
  verdicts: Map<string, { print: string; sheets: number }>;
  /** Versions of the batch and verdicts that have since been replaced. A copy that still has one is stale. */
  replaced: Set<string>;
  /** For each validator, the most questions that they have been owed pay for. */
  earned: Map<string, number>;
}

export function newRecord(): MergeRecord {
  return {
    wordings: new Set(),
    digests: new Set(),
    pairs: [],
    verdicts: new Map(),
    replaced: new Set(),
    earned: new Map(),
  };
}

const questionPrint = (question: string): string => fingerprint(questionKey(question), 4);

export function printOf({ question, answers, tags, allowed, ruling }: Pair): PairPrint {
  return {
    question: questionPrint(question),
    answers: fingerprint(fold(printAnswers(answers)), 4),
    tags: fingerprint([...tags, '', ...allowed].join(), 2),
    ruling: ruling ? verdictKey(ruling) : '',
  };
}

const textOf = (print: PairPrint | undefined): string =>
  print ? print.question + print.answers + print.tags + print.ruling : '';

function readPrint(text: string): PairPrint | undefined {
  return text
    ? { question: text.slice(0, 4), answers: text.slice(4, 8), tags: text.slice(8, 10), ruling: text.slice(10) }
    : undefined;
}

/** Stands for all the pairs of one version of a batch. */
export function versionOf(prints: readonly (PairPrint | undefined)[]): string {
  return fingerprint(prints.map(textOf).filter(Boolean).sort().join(), 6);
}

export const verdictKey = (judgement: Judgement): string => fingerprint(fold(printVerdict(judgement)), 3);

/** `repeat` tells apart the copies of a question that a batch asks more than once. */
export function slotKey(question: string, repeat: number, judge: string): string {
  return questionPrint(question) + fingerprint(`${repeat}\n${personKey(judge)}`, 4);
}

/** Lets the sheets put back a pair's verdicts, as if none had been read yet. */
export function forgetSheets({ verdicts }: MergeRecord, prints: readonly PairPrint[]): void {
  for (const [slot, verdict] of verdicts)
    if (prints.some(({ question }) => slot.startsWith(question))) verdict.sheets = 0;
}

/** 0 for the verdict that its sheet last had, 2 for one that the sheet has replaced, and otherwise 1. */
export function ageOfVerdict({ verdicts, replaced }: MergeRecord, question: string, judgement: Judgement): number {
  const [slot, print] = [slotKey(question, 0, judgement.judge), verdictKey(judgement)];
  return verdicts.get(slot)?.print === print ? 0 : replaced.has(slot + print) ? 2 : 1;
}

/** Far below the limit on a line's length. */
const ITEMS_ON_A_LINE = 200;

export function printRecord({ wordings, digests, pairs, verdicts, replaced, earned }: MergeRecord): string[] {
  const items = [
    ...[...wordings].sort().map((wording) => `s${wording}`),
    ...[...digests].sort().map((digest) => `k${digest}`),
    ...pairs.map(
      ({ work, corpus }) => `p${textOf(work)}${textOf(work) === textOf(corpus) ? '' : `/${textOf(corpus)}`}`,
    ),
    ...[...verdicts].map(([slot, { print, sheets }]) => `j${slot}${print}${sheets === 1 ? '' : sheets}`).sort(),
    ...[...replaced].sort().map((version) => `r${version}`),
    ...[...earned].map(([judge, count]) => `e${count}:${encodeURIComponent(judge)}`).sort(),
  ];
  const lines: string[] = [];
  while (items.length > 0) lines.push(RECORD + items.splice(0, ITEMS_ON_A_LINE).join(' '));
  return lines;
}

function nameIn(item: string): string {
  return new URLSearchParams(`name=${item.slice(item.indexOf(':') + 1)}`).get('name') ?? '';
}

/** Nothing if the comments hold no record, as those of version 1.0 do not. */
export function readRecord(comments: readonly string[]): MergeRecord | undefined {
  const lines = comments.filter((comment) => comment.startsWith(RECORD));
  if (lines.length === 0) return undefined;
  const record = newRecord();
  for (const item of lines.flatMap((line) => line.slice(RECORD.length).split(/\s+/))) {
    const [kind, value] = [item[0], item.slice(1)];
    const [work, corpus = work] = value.split('/');
    if (kind === 's') record.wordings.add(value);
    else if (kind === 'k') record.digests.add(value);
    else if (kind === 'p') record.pairs.push({ work: readPrint(work), corpus: readPrint(corpus) });
    else if (kind === 'j')
      record.verdicts.set(value.slice(0, 8), { print: value.slice(8, 11), sheets: Number(value.slice(11) || 1) });
    else if (kind === 'r') record.replaced.add(value);
    else if (kind === 'e') record.earned.set(nameIn(value), parseInt(value) || 0);
  }
  return record;
}

/**
 * Of several versions of one thing, those that speak last: the new ones, or else the one that the last merge took.
 * A version that was replaced speaks only when it stands alone, as it does after an undo.
 */
export function latest<Copy>(
  copies: readonly Copy[],
  versionOfCopy: (copy: Copy) => string,
  current: string | undefined,
  replaced: Set<string>,
): Copy[] {
  const ageOf = (copy: Copy): number =>
    versionOfCopy(copy) === current ? 1 : replaced.has(versionOfCopy(copy)) ? 2 : 0;
  const least = Math.min(...copies.map(ageOf));
  const chosen = copies.filter((copy) => ageOf(copy) === least);
  if (chosen.length > 0 && current !== undefined) replaced.add(current);
  for (const copy of chosen) replaced.delete(versionOfCopy(copy));
  return chosen;
}
