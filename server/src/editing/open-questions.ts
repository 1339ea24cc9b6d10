import { answerOf } from '../format/answers';
import type { Document } from '../format/document';
import { type Edit, placeEdits, writeAnswer } from '../format/edits';
import { InputError } from '../format/input-error';
import { isSheet } from '../format/model';
import type { Settings } from '../settings';
import { suggestAnswers, UNANSWERABLE } from '../suggest/answers/answers';
import type { LanguageModel } from '../language/model';
import type { WrittenBlock, WrittenPair } from '../format/syntax';

export interface OpenQuestion {
  line: number;
  question: string;
  sentence: string;
  /** The reader holds that the sentence has no answer, so `answers` are only the least unlikely. */
  isUnanswerable: boolean;
  answers: { text: string; score: number; edit: Edit }[];
}

const OFFERED = 5;

export const NONE_ON_SHEETS = 'Validation sheets have no suggestions, so that judgements stay independent.';

export function requireSuggestions({ suggestions }: Settings): void {
  if (!suggestions) throw new InputError("Suggestions are switched off, in qamr.json or in the editor's settings.");
}

/** The pairs to suggest answers for. A validation sheet has none. */
export function unansweredOf(block: WrittenBlock): WrittenPair[] {
  return isSheet(block) || !block.sentenceRange ? [] : block.pairs.filter(({ answers }) => answers.length === 0);
}

/** The first unanswered question on or below a line, with the edit that each suggestion would make. */
export async function nextOpenQuestion(
  document: Document,
  line: number,
  settings: Settings,
  model: LanguageModel,
): Promise<OpenQuestion | undefined> {
  requireSuggestions(settings);
  if (isSheet(document.entryAt(line).block)) throw new InputError(NONE_ON_SHEETS);
  for (const { block, firstLine } of document.entries.slice(document.indexAt(line))) {
    const pair = unansweredOf(block).find((open) => firstLine + open.line >= line);
    if (!pair) continue;
    const found = await suggestAnswers(model, block.sentence, pair.question, settings);
    const answers = found.answers.slice(0, OFFERED).map(({ tokens, score }) => {
      const text = answerOf(block.sentence, tokens).source;
      return { text, score, edit: placeEdits([writeAnswer(block, pair, text)], firstLine, document.eol)[0] };
    });
    return {
      line: firstLine + pair.line,
      question: pair.question,
      sentence: block.sentence.text,
      answers,
      isUnanswerable: found.unanswerable >= UNANSWERABLE,
    };
  }
  return undefined;
}
