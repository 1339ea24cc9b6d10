import { NONE_ON_SHEETS, requireSuggestions, unansweredOf } from '../editing/open-questions';
import { answerOf } from '../format/answers';
import { Document } from '../format/document';
import { isSheet } from '../format/model';
import { type FileInput, type JobResult, mapAhead, stage, uniqueIds } from '../job';
import { suggestAnswers, type SuggestedAnswer, UNANSWERABLE } from '../suggest/answers/answers';
import { type Sentence, tokensText } from '../text/sentence';
import type { JobContext } from './context';

interface Unanswered {
  id: string;
  file: string;
  /** Counts from 1. */
  line: number;
  question: string;
  sentence: Sentence;
  answers: SuggestedAnswer[];
  /** The probability that the sentence has no answer. */
  unanswerable: number;
}

export function roundScore(score: number): number {
  return Number(score.toPrecision(3));
}

function asJson({ sentence, answers, ...rest }: Unanswered): string {
  const records = answers.map(({ tokens, score }) => ({
    text: tokensText(sentence, tokens),
    tokens,
    score: roundScore(score),
  }));
  return `${JSON.stringify({ ...rest, answers: records })}\n`;
}

function asText({ file, line, question, sentence, answers, unanswerable }: Unanswered): string {
  const doubt = unanswerable >= UNANSWERABLE ? '  The sentence seems to have no answer.\n' : '';
  const lines = answers.map(({ tokens, score }) => `  ${score.toFixed(2)}  ${answerOf(sentence, tokens).source}\n`);
  return `${file}:${line}: ${question}\n${doubt}${lines.join('')}`;
}

export interface SuggestInput {
  files: FileInput[];
  /** The most answers for a question. */
  top: number;
  json?: boolean;
}

/** A file in progress may have lines that cannot be read. They are named, and the rest is still answered. */
export async function suggest({ files, top, json }: SuggestInput, context: JobContext): Promise<JobResult> {
  const { settings, model } = context;
  requireSuggestions(settings);
  const printed: string[] = [];
  const messages = new Set<string>();
  const inputs = await context.list(files);
  for (const [done, input] of inputs.entries()) {
    const { name: file, text } = await context.read(input);
    const document = new Document(text);
    for (const { block, firstLine } of document.entries) {
      for (const { line, message } of block.problems) messages.add(`${file}:${firstLine + line + 1}: ${message}`);
      if (isSheet(block)) messages.add(NONE_ON_SHEETS);
    }
    const entries = document.sentenceEntries();
    const ids = uniqueIds(entries.map(({ block }) => block));
    const answered = mapAhead(entries.entries(), ([at, { block, firstLine }]) =>
      Promise.all(
        unansweredOf(block).map(async ({ line, question }): Promise<Unanswered> => {
          const { answers, unanswerable } = await suggestAnswers(model, block.sentence, question, settings);
          return {
            id: ids[at],
            file,
            line: firstLine + line + 1,
            question,
            sentence: block.sentence,
            answers: answers.slice(0, top),
            unanswerable: roundScore(unanswerable),
          };
        }),
      ),
    );
    let read = 0;
    for await (const found of answered) {
      printed.push(...found.map(json ? asJson : asText));
      await stage(context.checkpoint, done, inputs.length)(++read, entries.length);
    }
  }
  if (printed.length === 0 && !messages.has(NONE_ON_SHEETS)) messages.add('There is no unanswered question.');
  return { output: printed.join(''), messages: [...messages] };
}
