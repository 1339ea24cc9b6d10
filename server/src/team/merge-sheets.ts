import { groupBy } from '../figures';
import { linkedPair } from '../format/links';
import type { Batch, Block, Judgement, Pair } from '../format/model';
import { printJudgement, printPairLine } from '../format/print';
import type { WrittenPair } from '../format/syntax';
import { type Conflict, keepNote, noteOf, reconcile, relinked } from './conflicts';
import { batchIdentities, byQuestion, digestOf, matchInOrder, readSheetKey } from './identity';
import type { BatchCopy } from './merge-batch';
import { isFilled } from './opinions';
import { byText, unite } from './order';
import type { Place } from './sources';

export interface SheetBatch extends BatchCopy {
  /** The sheet's sentence is not the one that the writers' files now have. */
  isStale: boolean;
}

interface Arrival extends Place {
  pair: Pair;
  judgement: Judgement;
  seat: number;
}

/** A validator may answer on the question's own line, as writers do. That fills in their empty line. */
export function asIntended(pair: WrittenPair): Pair {
  const [only, ...others] = pair.judgements;
  if (pair.answers.length === 0 || only?.verdict !== 'pending' || others.length > 0) return { ...pair };
  return { ...pair, answers: [], judgements: [{ ...only, verdict: 'answered', answers: pair.answers }] };
}

/** The sheet's work on a question, as one line for each judgement. */
function notesOf({ question, answers, judgements, ruling }: Pair): string[] {
  const lines = [
    ...judgements.filter(isFilled).map((own) => printJudgement(own, 'judgement')),
    ...(ruling ? [printJudgement(ruling, 'ruling')] : []),
  ];
  return [
    ...(answers.length > 0 ? [printPairLine(question, answers)] : []),
    ...lines.map((line) => `${question} ${line.trim()}`),
  ].map((text) => noteOf(`not merged: ${text}`));
}

/** Which of a repeated question's copies was judged is known only while there are as many as there were. */
function matchSheet(asked: readonly Pair[], known: ReadonlyMap<string, Pair[]>): Map<Pair, Pair> {
  const matches = new Map<Pair, Pair>();
  for (const [key, namesakes] of byQuestion(asked)) {
    const own = known.get(key);
    if (own?.length !== namesakes.length) continue;
    const bySpelling = matchInOrder(namesakes, own, ({ question }) => question);
    namesakes.forEach((pair, at) =>
      matches.set(pair, (bySpelling.size === own.length && bySpelling.get(pair)) || own[at]),
    );
  }
  return matches;
}

function causeOf({ isStale }: SheetBatch, batch: Batch | undefined, { question }: Pair): string {
  if (isStale) return 'The sentence has changed since this sheet was made.';
  if (!batch) return 'None of the files has this batch. Is a task file missing, or was its "@" line changed?';
  return linkedPair(batch.pairs, question)
    ? 'The batch repeats this question more or less often than when the sheet was made.'
    : 'The question has been changed or removed since this sheet was made.';
}

/** The sheet is the validator's own word, so it prevails over what an earlier merge took from it. */
function attach(arrivals: readonly Arrival[], conflicts: Conflict[]): void {
  const textOf = ({ judgement }: Arrival): string => printJudgement(judgement, 'judgement');
  for (const [pair, own] of groupBy(arrivals, (arrival) => arrival.pair)) {
    own.sort((a, b) => a.seat - b.seat || byText(textOf(a), textOf(b)));
    for (const [judge, [first, ...others]] of groupBy(own, ({ judgement }) => judgement.judge)) {
      const at = pair.judgements.findIndex((judgement) => judgement.judge === judge);
      const versions = at < 0 ? others : [...others, { ...first, judgement: pair.judgements[at] }];
      pair.judgements[at < 0 ? pair.judgements.length : at] = versions.reduce(
        (kept, { judgement, file, line }) =>
          reconcile(pair, [kept, judgement], 'judgement', (message) => conflicts.push({ file, line, message })),
        first.judgement,
      );
    }
  }
}

/** Puts the judgements on one sentence under its pairs. Those with no certain place become closing comments. */
export function mergeSheets(block: Block, sheets: readonly SheetBatch[], conflicts: Conflict[]): void {
  const identities = batchIdentities(block.batches);
  const batches = new Map(
    block.batches.map((batch, at) => [digestOf(block, identities[at]), { batch, known: byQuestion(batch.pairs) }]),
  );
  const arrivals: Arrival[] = [];
  const remarks = new Map<{ comments: string[] }, string[][]>();
  const remark = (on: { comments: string[] }, comments: string[]): void => {
    if (comments.length > 0) remarks.set(on, [...(remarks.get(on) ?? []), comments]);
  };
  const leftovers: string[][] = [];
  const settled = new Set<string>();

  for (const sheet of sheets) {
    const { digest, seat } = readSheetKey(sheet.batch.sheetKey ?? '');
    const found = sheet.isStale ? undefined : batches.get(digest);
    const asked = sheet.batch.pairs.map(asIntended);
    const matches = matchSheet(asked, found?.known ?? new Map<string, Pair[]>());
    remark(found?.batch ?? block, sheet.batch.comments);
    asked.forEach((question, at) => {
      const place = { file: sheet.file, line: sheet.line + sheet.batch.pairs[at].line };
      const leave = (work: Pair, cause: string): void => {
        const notes = notesOf(work);
        leftovers.push([...work.comments, ...work.judgements.flatMap(({ comments }) => comments), ...notes]);
        if (notes.length === 0) return;
        conflicts.push({ ...place, message: `${cause} The judgement of "${work.question}" is kept as a comment.` });
      };
      const pair = matches.get(question);
      if (!pair || !found) return leave(question, causeOf(sheet, found?.batch, question));
      if (question.answers.length > 0 || question.ruling) {
        leave({ ...question, comments: [], judgements: [] }, 'On a sheet, only the "> name:" lines are merged.');
      }
      if (block.closingComments.length > 0) for (const note of notesOf(question)) settled.add(note);
      remark(pair, question.comments);
      if (question.tags.length > 0) pair.tags = [...new Set([...pair.tags, ...question.tags.toSorted()])];
      for (const written of question.judgements) {
        const judgement = relinked(written, asked, found.batch.pairs, matches);
        arrivals.push({ ...place, pair, seat, judgement });
        if (written.link !== undefined && judgement === written) {
          conflicts.push({
            ...place,
            message: `"${pair.question}" is judged redundant with a question that is not there.`,
          });
        }
      }
    });
  }
  for (const [on, lists] of remarks)
    on.comments = [...on.comments, ...unite(lists).filter((line) => !on.comments.includes(line))];
  attach(arrivals, conflicts);
  const left = leftovers.filter((lines) => lines.length > 0).sort((a, b) => byText(a.join('\n'), b.join('\n')));
  for (const line of left.flat()) settled.delete(line);
  block.closingComments = block.closingComments.filter((line) => !settled.has(line));
  for (const line of left.flat()) keepNote(block.closingComments, line);
}
