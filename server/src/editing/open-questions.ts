import { answerOf } from '../format/answers';
import type { Document } from '../format/document';
import { type Edit, placeEdits } from '../format/edits';
import { InputError } from '../format/input-error';
import { isSheet } from '../format/model';
import type { Settings } from '../settings';
import { suggestAnswers } from '../suggest/answers';
import { NONE_ON_SHEETS, requireSuggestions, unansweredOf } from '../suggest/unanswered';
import { fillIn } from './answer-keys';

export interface OpenQuestion {
  line: number;
  question: string;
  sentence: string;
  answers: { text: string; score: number; edit: Edit }[];
}

const OFFERED = 5;

/** The first unanswered question on or below a line, with the edit that each suggestion would make. */
export function nextOpenQuestion(document: Document, line: number, settings: Settings): OpenQuestion | undefined {
  requireSuggestions(settings);
  if (isSheet(document.entryAt(line).block)) throw new InputError(NONE_ON_SHEETS);
  for (const { block, firstLine } of document.entries.slice(document.indexAt(line))) {
    const pair = unansweredOf(block).find((open) => firstLine + open.line >= line);
    if (!pair) continue;
    const answers = suggestAnswers(block.sentence, pair.question, settings)
      .slice(0, OFFERED)
      .map(({ tokens, score }) => {
        const text = answerOf(block.sentence, tokens).source;
        return { text, score, edit: placeEdits([fillIn(block, pair, text)], firstLine, document.eol)[0] };
      });
    return { line: firstLine + pair.line, question: pair.question, sentence: block.sentence.text, answers };
  }
  return undefined;
}
