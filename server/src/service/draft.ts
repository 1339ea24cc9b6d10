import { draftBlock } from '../editing/drafts';
import { NONE_ON_SHEETS, requireSuggestions } from '../editing/open-questions';
import { counted } from '../figures';
import { Document } from '../format/document';
import { applyEdits, type Edit, placeEdits } from '../format/edits';
import { InputError } from '../format/input-error';
import { isSheet } from '../format/model';
import { isQamr } from '../format/rewritable';
import { type FileInput, type JobResult, mapAhead, stage, uniqueIds } from '../job';
import { tokensText } from '../text/sentence';
import type { JobContext } from './context';
import { roundScore } from './suggest';

export interface DraftInput {
  files: FileInput[];
  /** Gives a line of JSON for each sentence, in place of the text. */
  json?: boolean;
}

/** The files' text with drafts added, and nothing else changed. */
export async function draft({ files, json }: DraftInput, context: JobContext): Promise<JobResult> {
  const { settings, model } = context;
  requireSuggestions(settings);
  const inputs = await context.list(files);
  const outputs: string[] = [];
  const notes = new Set<string>();
  let [pairs, sentences] = [0, 0];
  const read = (await Promise.all(inputs.map((input) => context.read(input)))).map((file) => ({
    ...file,
    document: new Document(file.text),
  }));
  const ids = uniqueIds(read.flatMap(({ document }) => document.sentenceEntries().map(({ block }) => block))).values();
  for (const [done, { name, text, document }] of read.entries()) {
    if (!isQamr(document))
      throw new InputError('This is not a QAMR file. "qamr import" converts other formats.', undefined, name);
    for (const { block, firstLine } of document.entries) {
      for (const { line, message } of block.problems)
        notes.add(`${name}:${firstLine + line + 1}: This block gets no drafts. ${message}`);
      if (isSheet(block)) notes.add(NONE_ON_SHEETS);
    }
    const entries = document.sentenceEntries();
    const edits: Edit[] = [];
    const records: string[] = [];
    for await (const { drafts, edits: own } of mapAhead(entries, ({ block }) => draftBlock(block, settings, model))) {
      const { block, firstLine } = entries[records.length];
      const drafted = drafts.map(({ question, tokens, score }) => ({
        question,
        answers: [{ text: tokensText(block.sentence, tokens), tokens }],
        score: roundScore(score),
      }));
      records.push(`${JSON.stringify({ id: ids.next().value as string, pairs: drafted })}\n`);
      edits.push(...placeEdits(own, firstLine, document.eol));
      pairs += drafts.length;
      sentences += Number(drafts.length > 0);
      await stage(context.checkpoint, done, inputs.length)(records.length, entries.length);
    }
    const drafted = applyEdits(text, edits);
    outputs.push(
      json ? records.join('') : done + 1 < inputs.length ? drafted.trimEnd() + document.eol.repeat(2) : drafted,
    );
  }
  return {
    output: outputs.join(''),
    messages: [...notes, `Drafted ${counted(pairs, 'pair')} for ${counted(sentences, 'sentence')}.`],
  };
}
