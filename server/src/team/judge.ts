import { distance } from 'fastest-levenshtein';
import type { Document } from '../format/document';
import { type Edit, placeEdits, writeAnswer } from '../format/edits';
import { InputError } from '../format/input-error';
import { linkTo, questionKey } from '../format/links';
import { isSheet, verdictsOf } from '../format/model';
import { printVerdict } from '../format/print';
import { pairAt, type WrittenJudgement, type WrittenPair } from '../format/syntax';

// A validator's keys.

export interface Marking {
  edit: Edit;
  /** The next line to fill in, going round the file. */
  next?: number;
}

interface Slot {
  firstLine: number;
  batchPairs: WrittenPair[];
  pair: WrittenPair;
  judgement: WrittenJudgement;
}

/** The line at the cursor or, from the question's line, the one that is plainly the user's. */
function slotAt(document: Document, line: number): Slot {
  const { block, firstLine } = document.entryAt(line);
  const pair = pairAt(block, line - firstLine);
  const lines = pair ? verdictsOf(pair) : [];
  const candidates = isSheet(block) ? lines : lines.filter(({ verdict }) => verdict === 'pending');
  const judgement =
    lines.find((own) => firstLine + own.line === line) ?? (candidates.length === 1 ? candidates[0] : undefined);
  const batchPairs = pair && block.batches.find(({ pairs }) => pairs.includes(pair))?.pairs;
  if (!pair || !batchPairs || !judgement)
    throw new InputError('Put the cursor on your "> name:" line under a question.');
  return { firstLine, batchPairs, pair, judgement };
}

function nextPending(document: Document, after: number, judge: string): number | undefined {
  const { entries } = document;
  const first = document.indexAt(after);
  for (let step = 0; step <= entries.length; step++) {
    const { block, firstLine } = entries[(first + step) % entries.length];
    const line = block.pairs
      .flatMap(({ judgements }) => judgements)
      .filter((judgement) => judgement.verdict === 'pending' && judgement.judge === judge)
      .map((judgement) => firstLine + judgement.line)
      .find((own) => (step === 0 ? own > after : own !== after));
    if (line !== undefined) return line;
  }
  return undefined;
}

/** Links to the other questions of the batch, the most alike first. */
export function redundancyLinks(document: Document, line: number): string[] {
  const { batchPairs, pair } = slotAt(document, line);
  const key = questionKey(pair.question);
  const others = batchPairs.filter((other) => other !== pair);
  if (others.length === 0) throw new InputError('This batch has no other question for this one to repeat.');
  return others
    .map((other) => ({ link: linkTo(batchPairs, other), apart: distance(key, questionKey(other.question)) }))
    .sort((a, b) => a.apart - b.apart)
    .map(({ link }) => link);
}

/** Judges the question at a line invalid or, with a link, redundant. */
export function mark(document: Document, line: number, link?: string): Marking {
  const { firstLine, judgement } = slotAt(document, line);
  const verdict = printVerdict({ verdict: link === undefined ? 'invalid' : 'redundant', answers: [], link });
  const edit = writeAnswer(document.entryAt(line).block, judgement, verdict);
  return {
    edit: placeEdits([edit], firstLine, document.eol)[0],
    next: nextPending(document, firstLine + judgement.line, judgement.judge),
  };
}
