import { stemOf } from '../exchange/plain-text';
import { counted, total } from '../figures';
import { InputError } from '../format/input-error';
import type { Batch, Pair } from '../format/model';
import type { Corpus } from '../corpus/corpus';
import { byQuestion } from '../corpus/merge/batch';
import { isSamePerson } from '../corpus/people';
import type { Checkpoint, JobResult } from '../job';
import { conflictWarning } from './summary';
import { checkHeadcount, Dealer, teamOf } from './dealing';
import { type Handout, judgesOf, Sheets } from './sheets';

export interface Validation {
  /** The names of the files in the folder to write to. */
  taken?: string[];
  /** The writers, if none are named. */
  validators?: string[];
  perBatch: number;
  /** Asks about every question again, whoever has judged it, for another opinion. */
  afresh?: boolean;
  /** Gives each validator every question, on a qualification sheet that no merge, figure or pay counts. */
  test?: boolean;
}

const isAnswered = ({ answers }: Pair): boolean => answers.length > 0;

/** A repeated question goes on a sheet with all its namesakes, since a merge tells them apart by their order. */
function questionsFor(judge: string, { pairs }: Batch): Pair[] {
  const isDue = (pair: Pair): boolean =>
    isAnswered(pair) && !pair.judgements.some((judgement) => judgement.judge === judge);
  return [...byQuestion(pairs).values()].filter((namesakes) => namesakes.some(isDue)).flat();
}

function blankHandout(judge: string, seat: number, pairs: Pair[]): Handout {
  return { judge, seat, pairs, linesFor: () => [{ judge, verdict: 'pending', answers: [], comments: [] }] };
}

/** A batch's earlier validators are asked its new questions, and others are added until it has enough. */
function dealBatch(batch: Batch, dealer: Dealer, { perBatch, afresh }: Validation): Handout[] {
  const seated = judgesOf(batch);
  const earlier = seated.filter((judge) => !afresh && !isSamePerson(judge, batch.writer));
  const isEligible = (name: string): boolean => ![batch.writer, ...seated].some((other) => isSamePerson(name, other));
  const returning = earlier.filter((judge) => dealer.loads.has(judge) || questionsFor(judge, batch).length === 0);
  const wanted = Math.max(0, perBatch - returning.length);
  const added = dealer.deal(wanted, batch.pairs.filter(isAnswered).length, isEligible);
  if (added.length < wanted) {
    const whose = batch.writer === undefined ? 'A batch' : `A batch by ${batch.writer}`;
    throw new InputError(
      `${whose} needs ${counted(perBatch, 'validator')} besides its writer. Name more validators, or ask for fewer for each batch.`,
    );
  }
  return [...returning, ...added].map((judge) =>
    blankHandout(judge, [...seated, ...added].indexOf(judge), questionsFor(judge, batch)),
  );
}

function testOn({ writer, pairs }: Batch, team: readonly string[]): Handout[] {
  return team
    .filter((judge) => !isSamePerson(judge, writer))
    .map((judge) => ({ ...blankHandout(judge, 0, pairs.filter(isAnswered)), isTest: true }));
}

/** Makes blind sheets for the questions that still lack validators. */
export async function makeSheets(corpus: Corpus, validation: Validation, checkpoint: Checkpoint): Promise<JobResult> {
  const { validators, perBatch, test } = validation;
  if (!test) checkHeadcount(perBatch, 'validators for each batch');
  const nameOf = (name: string): string => corpus.people.nameOf(name.trim());
  const writers = test ? [] : [...new Set(corpus.files.flatMap((file) => file.writers).map(nameOf))];
  const team = teamOf(validators?.map(nameOf) ?? writers, 'validator');
  const dealer = new Dealer(team);
  const sheets = new Sheets();
  const counts = { answered: 0, unanswered: 0, unsigned: 0, asked: 0, conflicts: 0 };
  for await (const { block, conflicts } of corpus.sentences(checkpoint)) {
    counts.conflicts += conflicts.length;
    sheets.add(block, (batch) => {
      for (const pair of batch.pairs) counts[isAnswered(pair) ? 'answered' : 'unanswered']++;
      if (batch.writer === undefined) counts.unsigned++;
      if (!batch.pairs.some(isAnswered)) return [];
      const handouts = test ? testOn(batch, team) : dealBatch(batch, dealer, validation);
      counts.asked += total(handouts, ({ pairs }) => pairs.length);
      return handouts.filter(({ pairs }) => pairs.length > 0);
    });
  }
  if (counts.answered === 0) throw new InputError('There are no finished pairs to validate yet.');
  if (counts.asked === 0 && test) throw new InputError('Nobody can be tested on their own questions.');
  if (counts.asked === 0) throw new InputError(`Every question already has ${counted(perBatch, 'validator')}.`);

  // A later round can then go in the folder of the earlier sheets, and replace none.
  const earlierSheets = corpus.files.filter(({ kind }) => kind === 'sheet' || kind === 'test');
  const avoid = earlierSheets.filter(({ kind }) => !test || kind === 'test').map(({ name }) => stemOf(name));
  if (corpus.hasJudgements && !test) avoid.push(...(validation.taken ?? []).map(stemOf));
  const printed = sheets.print({ avoid, eol: corpus.eol });
  const messages = [`${counted(counts.asked, 'judgement')} to make, on ${counted(printed.length, 'sheet')}.`];
  if (counts.unanswered > 0)
    messages.push(`Left out for having no answer yet: ${counted(counts.unanswered, 'question')}.`);
  if (counts.unsigned > 0)
    messages.push('Some pairs name no writer, so check that their writer is not among the validators.');
  return { files: printed, messages: [...messages, ...conflictWarning(counts.conflicts)] };
}
