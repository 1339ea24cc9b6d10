import { tokensText } from '../english/sentence';
import { answerOf } from '../format/answers';
import type { Document, Entry } from '../format/document';
import { InputError } from '../format/input-error';
import { isSheet } from '../format/model';
import type { WrittenBlock, WrittenPair } from '../format/syntax';
import { type JobResult, type Pace, uniqueIds } from '../job';
import type { Settings } from '../settings';
import { suggestAnswers, type SuggestedAnswer } from './answers';

interface Unanswered {
  id: string;
  entry: Entry;
  pair: WrittenPair;
  answers: SuggestedAnswer[];
}

export const NONE_ON_SHEETS = 'Validation sheets have no suggestions, so that judgements stay independent.';

export function requireSuggestions({ suggestions }: Settings): void {
  if (!suggestions) throw new InputError("Suggestions are switched off, in qamr.json or in the editor's settings.");
}

/** The pairs to suggest answers for. A validation sheet has none. */
export function unansweredOf(block: WrittenBlock): WrittenPair[] {
  return isSheet(block) || !block.sentenceRange ? [] : block.pairs.filter(({ answers }) => answers.length === 0);
}

async function unansweredIn(document: Document, top: number, pace: Pace, settings: Settings): Promise<Unanswered[]> {
  requireSuggestions(settings);
  const entries = document.sentenceEntries();
  const ids = uniqueIds(entries.map(({ block }) => block));
  const found: Unanswered[] = [];
  for (const [at, entry] of entries.entries()) {
    const { block } = entry;
    for (const pair of unansweredOf(block)) {
      found.push({
        id: ids[at],
        entry,
        pair,
        answers: suggestAnswers(block.sentence, pair.question, settings).slice(0, top),
      });
      await pace(at, entries.length);
    }
  }
  return found;
}

export function roundScore(score: number): number {
  return Number(score.toPrecision(3));
}

function lineOf({ entry, pair }: Unanswered): number {
  return entry.firstLine + pair.line + 1;
}

function asJson(found: Unanswered): string {
  const { id, entry, pair } = found;
  const answers = found.answers.map(({ tokens, score }) => ({
    text: tokensText(entry.block.sentence, tokens),
    tokens,
    score: roundScore(score),
  }));
  return `${JSON.stringify({ id, line: lineOf(found), question: pair.question, answers })}\n`;
}

function asText(found: Unanswered, name: string): string {
  const { sentence } = found.entry.block;
  const answers = found.answers.map(
    ({ tokens, score }) => `  ${score.toFixed(2)}  ${answerOf(sentence, tokens).source}\n`,
  );
  return `${name}:${lineOf(found)}: ${found.pair.question}\n${answers.join('')}`;
}

export interface SuggestInput {
  name: string;
  document: Document;
  top: number;
  json?: boolean;
}

/** A file in progress may have lines that cannot be read. They are named, and the rest is still answered. */
export async function suggest(
  { name, document, top, json }: SuggestInput,
  pace: Pace,
  settings: Settings,
): Promise<JobResult> {
  const found = await unansweredIn(document, top, pace, settings);
  const messages = document.entries.flatMap(({ block, firstLine }) =>
    block.problems.map(({ line, message }) => `${name}:${firstLine + line + 1}: ${message}`),
  );
  if (document.entries.some(({ block }) => isSheet(block))) messages.push(NONE_ON_SHEETS);
  else if (found.length === 0) messages.push('There is no unanswered question.');
  return { output: found.map((one) => (json ? asJson(one) : asText(one, name))).join(''), messages };
}
