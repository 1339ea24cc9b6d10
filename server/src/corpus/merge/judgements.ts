import { groupBy } from '../../figures';
import { questionKey } from '../../format/links';
import type { Judgement, Pair } from '../../format/model';
import { printJudgement, printPairLine } from '../../format/print';
import { CONFLICT, noteConflict } from '../notes';
import { isFilled } from '../opinions';
import { byText, unite } from '../order';
import { isSamePerson, personKey } from '../people';
import { readSheetKey } from '../sheet-keys';
import {
  type BatchCopy,
  byQuestion,
  matchBy,
  type MergedBatch,
  type PairCopy,
  reconcile,
  relinked,
  saysTheSame,
} from './batch';
import { repeatsItself } from './displaced';
import { latest } from './record';

// Puts the judgements of sheets under their pairs. A sheet that has changed since the last merge is its validator's
// latest word, and one that has not leaves the corpus as it is.

/** A judgement, carried to the merged sentence, with the fingerprints of how its sheet has it. */
export interface SheetJudgement extends Judgement {
  slot: string;
  print: string;
  /** The fingerprint that another verdict would have in the sheet's wording of the sentence. */
  printOf(other: Judgement): string;
}

interface Arrival {
  pair: PairCopy;
  judgement: SheetJudgement;
  seat: number;
}

/** A validator may answer on the question's own line, as writers do. That fills in their empty line. */
export function asIntended<P extends Pair>(pair: P): P {
  const [only, ...others] = pair.judgements;
  if (pair.answers.length === 0 || only?.verdict !== 'pending' || others.length > 0) return pair;
  return { ...pair, answers: [], judgements: [{ ...only, verdict: 'answered', answers: pair.answers }] };
}

/** A sheet's work on a question that has no batch to go to, as a note for each line. */
export function unmergedNotes({ question, answers, judgements, ruling }: Pair): string[] {
  const verdicts = [
    ...judgements.filter(isFilled).map((own) => printJudgement(own, 'judgement')),
    ...(ruling ? [printJudgement(ruling, 'ruling')] : []),
  ];
  const lines = [
    ...(answers.length > 0 ? [printPairLine(question, answers)] : []),
    ...verdicts.map((line) => `${question} ${line.trim()}`),
  ];
  return lines.map((text) => `${CONFLICT}not merged: ${text}`);
}

/** The copies of a repeated question are told apart by their spelling, and then by their order. */
function matchSheet(
  asked: readonly PairCopy[],
  known: ReadonlyMap<string, PairCopy[]>,
  { aliases }: MergedBatch,
): Map<PairCopy, PairCopy> {
  const matches = new Map<PairCopy, PairCopy>();
  for (const [key, all] of byQuestion(asked)) {
    const own = known.get(key) ?? [aliases.get(all[0].prints[0].question) ?? []].flat();
    if (all.length === 1 && own.length === 1) {
      matches.set(all[0], own[0]);
      continue;
    }
    const isTelling = ({ judgements, question }: Pair): boolean =>
      judgements.some((one) => isFilled(one) && !repeatsItself(one, question));
    // Where a duplicate has since been removed, the verdict on the question itself is the one that holds.
    const namesakes =
      all.length > own.length
        ? [...all.filter(isTelling), ...all.filter((one) => !isTelling(one))].slice(0, own.length)
        : all;
    const spelling = ({ question }: Pair): string => question;
    for (const [pair, match] of matchBy(namesakes, own, [spelling, spelling], [() => '', () => '']))
      matches.set(pair, match);
  }
  return matches;
}

function attach(batch: MergedBatch, pair: PairCopy, all: readonly SheetJudgement[]): void {
  const { record, displaced } = batch;
  const isOwn = ({ judge }: Judgement): boolean => isSamePerson(judge, all[0].judge);
  const own = pair.judgements.find(isOwn);
  const filled = all.filter(isFilled);
  const seen = all.map(({ slot }) => slot).find((slot) => record.verdicts.has(slot)) ?? all[0].slot;
  const { print: taken, sheets = 0 } = record.verdicts.get(seen) ?? {};
  // A line that the lead has deleted stays deleted, until its validator is asked again on another sheet.
  const blank = all.find((judgement) => judgement.verdict === 'pending');
  if (!own && blank && all.length > sheets) pair.judgements.push(blank);
  if (filled.length === 0) return;

  const base = taken ?? (isFilled(own) && batch.isUnrecorded ? filled[0].printOf(own) : undefined);
  const [first, ...rivals] = latest(filled, ({ print }) => seen + print, base && seen + base, record.replaced);
  record.verdicts.set(seen, { print: first.print, sheets: Math.max(sheets, filled.length) });
  if (first.print === base && (isFilled(own) || filled.length <= sheets)) {
    if (own) own.comments = unite([own.comments, first.comments]);
    return;
  }
  const judgement = rivals.reduce<Judgement>((kept, rival) => reconcile(pair, kept, rival, 'judgement'), first);
  for (const rival of rivals) if (rival.print !== first.print) record.replaced.add(seen + rival.print);
  if (isFilled(own) && !saysTheSame(own, judgement)) {
    if (first.printOf(own) === base) displaced.addJudgement(pair.question, own);
    else noteConflict(pair.comments, `the corpus had ${printJudgement(own, 'judgement').trim()}`);
  }
  const at = pair.judgements.findIndex(isOwn);
  pair.judgements[at < 0 ? pair.judgements.length : at] = {
    ...judgement,
    comments: unite([own?.comments ?? [], judgement.comments]),
  };
}

/** Raises what each validator is owed to the questions on which they have finished all that they were given. */
export function noteEarnings({ record }: MergedBatch, handouts: readonly (readonly Pair[])[]): void {
  const finished = new Map<string, Set<string>>();
  for (const pairs of handouts) {
    if (pairs.every(({ judgements }) => judgements.length === 0)) continue;
    const lines: { judgement: Judgement; asked: string }[] = [];
    for (const [key, same] of byQuestion(pairs)) {
      same.forEach(({ judgements }, repeat) => {
        for (const judgement of judgements) lines.push({ judgement, asked: repeat ? `${key}\n${repeat}` : key });
      });
    }
    for (const [judge, own] of groupBy(lines, ({ judgement }) => judgement.judge)) {
      if (!own.every(({ judgement }) => isFilled(judgement))) continue;
      const all = finished.get(judge) ?? new Set<string>();
      for (const { asked } of own) finished.set(judge, all.add(asked));
    }
  }
  for (const [judge, { size }] of finished) record.earned.set(judge, Math.max(size, record.earned.get(judge) ?? 0));
}

export function mergeJudgements(batch: MergedBatch, sheets: readonly BatchCopy[]): void {
  if (sheets.length === 0) return;
  const known = byQuestion(batch.pairs);
  const arrivals: Arrival[] = [];
  const homeless: SheetJudgement[] = [];
  const keepRemarks = (on: { comments: string[] }, comments: readonly string[]): void =>
    void on.comments.push(...comments.filter((line) => !on.comments.includes(line)));
  const textOf = ({ pairs, comments }: BatchCopy): string => [comments, ...pairs.map((pair) => pair.comments)].join();
  for (const sheet of sheets.toSorted(
    (a, b) => byText(a.sheetKey ?? '', b.sheetKey ?? '') || byText(textOf(a), textOf(b)),
  )) {
    const matches = matchSheet(sheet.pairs, known, batch);
    const { seat } = readSheetKey(sheet.sheetKey ?? '');
    keepRemarks(batch, sheet.comments);
    for (const asked of sheet.pairs) {
      const pair = matches.get(asked);
      // Only the "> name:" lines of a sheet are judgements.
      if (asked.comments.length + asked.answers.length > 0 || asked.ruling)
        keepRemarks(pair ?? batch, [...asked.comments, ...unmergedNotes({ ...asked, judgements: [] })]);
      if (pair && asked.tags.length > 0) pair.tags = [...new Set([...pair.tags, ...asked.tags.toSorted()])];
      for (const written of asked.judgements as SheetJudgement[]) {
        const judgement = relinked(written, sheet.pairs, batch.pairs, matches) as SheetJudgement;
        if (pair) {
          arrivals.push({ pair, judgement, seat });
          continue;
        }
        const isStillAsked = known.has(questionKey(asked.question));
        if (!isStillAsked && isFilled(judgement)) homeless.push(judgement);
        if (!isStillAsked || batch.record.verdicts.get(written.slot)?.print !== written.print)
          batch.displaced.addJudgement(asked.question, judgement);
      }
    }
  }
  // Should its question come back, a displaced verdict must be the validator's last.
  const { verdicts, replaced } = batch.record;
  for (const [slot, own] of groupBy(homeless, (judgement) => judgement.slot)) {
    const base = verdicts.get(slot)?.print;
    const [{ print }] = latest(own, (judgement) => slot + judgement.print, base && slot + base, replaced);
    verdicts.set(slot, { print, sheets: 0 });
  }
  for (const [pair, own] of groupBy(arrivals, (arrival) => arrival.pair)) {
    own.sort(
      (a, b) =>
        a.seat - b.seat || byText(printJudgement(a.judgement, 'judgement'), printJudgement(b.judgement, 'judgement')),
    );
    for (const same of groupBy(own, ({ judgement }) => personKey(judgement.judge)).values())
      attach(
        batch,
        pair,
        same.map(({ judgement }) => judgement),
      );
  }
}
