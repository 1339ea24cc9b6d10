import { stemOf } from '../exchange/plain-text';
import { counted, total } from '../figures';
import { InputError } from '../format/input-error';
import { type Batch, type Pair, pairsOf } from '../format/model';
import type { Corpus } from '../corpus/corpus';
import { byQuestion } from '../corpus/merge/batch';
import { isSamePerson } from '../corpus/people';
import { type Checkpoint, collect, type JobResult } from '../job';
import { conflictWarning } from './summary';
import { checkHeadcount, Dealer, teamOf } from './dealing';
import { type Handout, judgesOf, Sheets } from './sheets';

export interface Validation {
  /** The writers, if none are named. */
  validators?: string[];
  perBatch: number;
  /** Asks about every question again, whoever has judged it: for a qualification test, or another opinion. */
  afresh?: boolean;
}

/** A repeated question goes on a sheet with all its namesakes, since a merge tells them apart by their order. */
function questionsFor(judge: string, { pairs }: Batch): Pair[] {
  const isDue = (pair: Pair): boolean =>
    pair.answers.length > 0 && !pair.judgements.some((judgement) => judgement.judge === judge);
  return [...byQuestion(pairs).values()].filter((namesakes) => namesakes.some(isDue)).flat();
}

/** Makes blind sheets for the questions that still lack validators. */
export async function makeSheets(
  corpus: Corpus,
  { validators, perBatch, afresh }: Validation,
  checkpoint: Checkpoint,
): Promise<JobResult> {
  checkHeadcount(perBatch, 'validators for each batch');
  const sentences = await collect(corpus.sentences(checkpoint));
  const blocks = sentences.map(({ block }) => block);
  const pairs = blocks.flatMap(pairsOf);
  const unanswered = pairs.filter(({ answers }) => answers.length === 0).length;
  if (unanswered === pairs.length) throw new InputError('There are no finished pairs to validate yet.');
  const batches = blocks.flatMap((block) => block.batches);
  const team = teamOf(
    validators?.map((name) => corpus.people.nameOf(name.trim())) ?? [
      ...new Set(batches.flatMap(({ writer }) => writer ?? [])),
    ],
    'validator',
  );
  const dealer = new Dealer(team);
  let asked = 0;

  const handoutsOf = (batch: Batch): Handout[] => {
    const size = batch.pairs.filter(({ answers }) => answers.length > 0).length;
    if (size === 0) return [];
    const seated = judgesOf(batch);
    const earlier = seated.filter((judge) => !afresh && !isSamePerson(judge, batch.writer));
    const isEligible = (name: string): boolean => ![batch.writer, ...seated].some((other) => isSamePerson(name, other));
    const returning = earlier.filter((judge) => team.includes(judge) || questionsFor(judge, batch).length === 0);
    const wanted = Math.max(0, perBatch - returning.length);
    const added = dealer.deal(wanted, size, isEligible);
    if (added.length < wanted) {
      const whose = batch.writer === undefined ? 'A batch' : `A batch by ${batch.writer}`;
      throw new InputError(
        `${whose} needs ${counted(perBatch, 'validator')} besides its writer. Name more validators, or ask for fewer for each batch.`,
      );
    }
    return [...returning, ...added].flatMap((judge) => {
      const due = questionsFor(judge, batch);
      asked += due.length;
      const seat = [...seated, ...added].indexOf(judge);
      const linesFor: Handout['linesFor'] = () => [{ judge, verdict: 'pending', answers: [], comments: [] }];
      return due.length > 0 ? { judge, seat, pairs: due, linesFor } : [];
    });
  };
  const sheets = new Sheets();
  for (const block of blocks) sheets.add(block, handoutsOf);
  if (asked === 0) throw new InputError(`Every question already has ${counted(perBatch, 'validator')}.`);

  // A later round can then go in the folder of the earlier sheets, and replace none.
  const earlierSheets = corpus.files.filter(({ kind }) => kind === 'sheet');
  const printed = sheets.print({ avoid: earlierSheets.map(({ name }) => stemOf(name)) });
  const messages = [`${counted(asked, 'judgement')} to make, on ${counted(printed.length, 'sheet')}.`];
  if (unanswered > 0) messages.push(`Left out for having no answer yet: ${counted(unanswered, 'question')}.`);
  if (batches.some(({ writer }) => writer === undefined)) {
    messages.push('Some pairs name no writer, so check that their writer is not among the validators.');
  }
  return {
    files: printed,
    messages: [...messages, ...conflictWarning(total(sentences, ({ conflicts }) => conflicts.length))],
  };
}
