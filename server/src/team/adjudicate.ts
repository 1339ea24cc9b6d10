import { type Span, spansOf } from '../text/tokens';
import { groupBy } from '../figures';
import type { Document, Entry } from '../format/document';
import { type Edit, insertLinesAfter, placeEdits, removeLines, replace } from '../format/edits';
import { readAnswer } from '../format/answers';
import { InputError } from '../format/input-error';
import { ALTERNATIVES, listItems } from '../format/lines';
import { type Answer, isPlaced, isSheet, type Judgement } from '../format/model';
import { printJudgement, printVerdict } from '../format/print';
import { pairAt, spanRange, type WrittenPair } from '../format/syntax';
import { answersKey } from '../corpus/sheet-keys';
import { type AgreementClass, classOf, isDisagreement, isFilled } from '../corpus/opinions';
import { conflictLines, pairBelow, type Settlement, settlementsOf } from '../corpus/settle';
import { type Dispute as Reason, disputeOn, needsLead } from '../corpus/status';

export interface Dispute {
  entry: Entry;
  pair: WrittenPair;
}

/** One view of a question, and everyone who holds it. Lines are the file's, from 0. */
export interface Side {
  people: string[];
  lines: number[];
  /** The answer or the verdict, as written. */
  text: string;
  /** Where the answer is: offsets into the sentence's text, and columns of its line. Empty for a rejection. */
  offsets: Span[];
  columns: Span[];
}

/** What an adjudicator is shown of one pair. */
export interface Review {
  line: number;
  lastLine: number;
  sentenceLine: number;
  sentence: string;
  question: string;
  agreement?: AgreementClass;
  /** With a conflict, the sides are its two versions. */
  reason?: Reason;
  sides: Side[];
  /** `column` is where its text starts. */
  ruling?: { text: string; line: number; column: number };
}

/** A side by its number from 1, a rejection, the adjudicator's own words, or the first answer as a `draft` of those. */
export type Decision = number | 'reject' | 'draft' | { answer: string };

type Opinion = Pick<Judgement, 'judge' | 'verdict' | 'answers' | 'link'> & { line: number };

/** Those who say the same are together, the writer's group first. */
function groupsOf({ entry, pair }: Dispute): Opinion[][] {
  const { writer = 'writer' } = entry.block.batches.find(({ pairs }) => pairs.includes(pair)) ?? {};
  const own: Opinion = { judge: writer, verdict: 'answered', answers: pair.answers, line: pair.line };
  const opinions = [...(pair.answers.length > 0 ? [own] : []), ...pair.judgements.filter(isFilled)];
  return [...groupBy(opinions, ({ verdict, answers, link }) => `${verdict} ${link ?? answersKey(answers)}`).values()];
}

function notesOn({ entry: { block }, pair }: Dispute): number[] {
  return conflictLines(block).filter((line) => pairBelow(block, line) === pair);
}

/** The versions of the pair's first conflict, if it has any. */
function versionsOf(dispute: Dispute): Settlement[] | undefined {
  const line = notesOn(dispute).at(0);
  return line === undefined ? undefined : settlementsOf(dispute.entry.block, line);
}

function lineOf({ entry, pair }: Dispute): number {
  return entry.firstLine + pair.line;
}

/** A ruling makes a new entry, so the next step looks again at that one alone. */
const disputesOfEntry = new WeakMap<Entry, Dispute[]>();

export function disputesIn(entries: readonly Entry[]): Dispute[] {
  return entries.flatMap((entry) => {
    let disputes = disputesOfEntry.get(entry);
    if (!disputes) {
      const pairs = isSheet(entry.block)
        ? []
        : entry.block.pairs.filter((pair) => isDisagreement(pair) || disputeOn(pair));
      disputesOfEntry.set(entry, (disputes = pairs.map((pair) => ({ entry, pair }))));
    }
    return disputes;
  });
}

export function isOpen({ pair }: Dispute): boolean {
  return needsLead(pair);
}

/** The pair at a line, if it is disputed or a validator has judged it. */
export function judgedPairAt(document: Document, line: number): Dispute | undefined {
  const entry = document.entryAt(line);
  const pair = pairAt(entry.block, line - entry.firstLine);
  const isJudged = pair && (pair.judgements.some(isFilled) || disputeOn(pair));
  return isJudged && !isSheet(entry.block) ? { entry, pair } : undefined;
}

/**
 * `here` is the judged pair at the line or, from any other line or its ruling, the same as `next`. That is the next
 * disagreement with no ruling. `previous` also stops at those that have one, to take it back. Both go round the file.
 */
export type Direction = 'here' | 'next' | 'previous';

/** The adjudicator's keys. A number accepts that side. */
export type ReviewAction = `${number}` | 'edit' | 'reject' | 'next' | 'previous' | 'stop';

/** `left` counts the disagreements with no ruling. */
export type ReviewStep = Review & { left: number };

export function stepReview(document: Document, line: number, direction: Direction): ReviewStep | undefined {
  const disputes = disputesIn(document.entries);
  const open = disputes.filter(isOpen);
  const here = direction === 'here' ? judgedPairAt(document, line) : undefined;
  const stays = here && here.pair.ruling?.line !== line - here.entry.firstLine;
  const dispute =
    direction === 'previous'
      ? (disputes.findLast((other) => lineOf(other) < line) ?? disputes.at(-1))
      : stays
        ? here
        : (open.find((other) => lineOf(other) > line) ?? open.at(0));
  return dispute && { ...reviewOf(dispute), left: open.length };
}

export function reviewOf(dispute: Dispute): Review {
  const { entry, pair } = dispute;
  const { block, firstLine } = entry;
  const { tokens, text } = block.sentence;
  const { ruling } = pair;
  const versions = versionsOf(dispute)?.map(({ title, text, line }): Side => ({
    people: [title],
    lines: [firstLine + line],
    text,
    offsets: [],
    columns: [],
  }));
  const sides = groupsOf(dispute).map((group): Side => {
    const spans = spansOf([...new Set(group[0].answers.flatMap((answer) => answer.tokens))].sort((a, b) => a - b));
    return {
      people: group.map(({ judge }) => judge),
      lines: group.map(({ line }) => firstLine + line),
      text: printVerdict(group[0]),
      offsets: spans.map(([start, end]) => [tokens[start].start, tokens[end - 1].end]),
      columns: spans.map((span) => spanRange(block, span)).map(({ start, end }) => [start, end]),
    };
  });
  return {
    line: lineOf(dispute),
    lastLine: firstLine + pair.lastLine,
    sentenceLine: firstLine + (block.sentenceRange?.line ?? 0),
    sentence: text,
    question: pair.question,
    agreement: classOf(pair),
    reason: disputeOn(pair),
    sides: versions ?? sides,
    ruling:
      ruling && isFilled(ruling)
        ? {
            text: printVerdict(ruling),
            line: firstLine + ruling.line,
            column: ruling.answers[0]?.start ?? ruling.verdictStart + 1,
          }
        : undefined,
  };
}

function typedAnswers({ entry }: Dispute, typed: string): Answer[] {
  const answers = listItems(typed, 0, ALTERNATIVES).map((item) =>
    readAnswer(entry.block.sentence, typed.slice(...item)),
  );
  const doubtful = answers.find((answer) => !isPlaced(answer) || answer.ambiguous);
  if (doubtful?.ambiguous) {
    throw new InputError(`"${doubtful.source}" is in the sentence more than once. Add [1], [2] or so to pick one.`);
  }
  if (doubtful || answers.length === 0) throw new InputError(`"${doubtful?.source ?? ''}" is not in the sentence.`);
  return answers;
}

function verdictOf(dispute: Dispute, decision: Decision): Omit<Judgement, 'judge' | 'comments'> {
  if (decision === 'reject') return { verdict: 'invalid', answers: [] };
  if (typeof decision === 'object') return { verdict: 'answered', answers: typedAnswers(dispute, decision.answer) };
  const group = groupsOf(dispute)[decision === 'draft' ? 0 : decision - 1] as Opinion[] | undefined;
  if (!group) throw new InputError(`This pair has no opinion ${decision}.`);
  return group[0];
}

/**
 * Adds the ruling under the judgements, which stay as they are, or replaces an earlier one. In a conflict a number
 * chooses a version, and a ruling settles it too.
 */
export function decisionEdits(dispute: Dispute, judge: string, decision: Decision, eol: string): Edit[] {
  const { block, firstLine } = dispute.entry;
  const versions = versionsOf(dispute);
  if (versions && typeof decision === 'number') {
    const chosen = versions[decision - 1] as Settlement | undefined;
    if (!chosen) throw new InputError(`This conflict has no version ${decision}.`);
    return placeEdits(chosen.edits, firstLine, eol);
  }
  if (!judge.trim()) throw new InputError('A ruling needs the name of its adjudicator.');
  const { ruling, lastLine } = dispute.pair;
  const text = printJudgement({ ...verdictOf(dispute, decision), judge, comments: [] }, 'ruling');
  const edit = ruling ? replace(ruling, text.trimStart()) : insertLinesAfter(block, lastLine, [text]);
  const notes = decision === 'draft' ? [] : notesOn(dispute);
  return placeEdits([...notes.map((line) => removeLines(block, line)), edit], firstLine, eol);
}

/** The decision that more than half of the people share: the very same answer, or rejection for either reason. */
export function majorityOn(dispute: Dispute): Decision | undefined {
  if (versionsOf(dispute)) return undefined;
  const all = groupsOf(dispute);
  const half = all.flat().length / 2;
  const at = all.findIndex((group) => group.length > half && group[0].answers.every(isPlaced));
  if (at >= 0) return at + 1;
  return all.flat().filter(({ verdict }) => verdict !== 'answered').length > half ? 'reject' : undefined;
}
