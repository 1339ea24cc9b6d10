import { checkMeaning } from '../checks';
import { type Diagnostic, diagnose } from '../checks/file';
import type { Finding } from '../checks/finding';
import { fixAllEdits } from '../checks/fixes/fix-all';
import { Document } from '../format/document';
import { applyEdits } from '../format/edits';
import { formatEdits, obstacleIn } from '../format/formatter';
import { InputError } from '../format/input-error';
import { conflictLine, isQamr } from '../format/rewritable';
import { type FileInput, mapAhead, noCheckpoint, STANDARD_INPUT, type TextFile } from '../job';
import { ModelError } from '../language/model';
import type { JobContext } from './context';

export interface CheckInput {
  file: FileInput;
  /** Also runs the checks that need the model. */
  meaning?: boolean;
}

export async function check(
  { file, meaning }: CheckInput,
  context: JobContext,
): Promise<{ diagnostics: Diagnostic[]; messages: string[] }> {
  const { settings, model, checkpoint } = context;
  const { name, text } = await context.read(file);
  const document = new Document(text);
  const { entries } = document;
  const added: Finding[][] = [];
  const messages: string[] = [];
  try {
    for await (const found of mapAhead(meaning ? entries : [], ({ block }) => checkMeaning(block, settings, model))) {
      await checkpoint(added.push(found), entries.length);
    }
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    messages.push(error.message);
  }
  return {
    diagnostics: await diagnose(name, document, settings, meaning ? noCheckpoint : checkpoint, added),
    messages,
  };
}

/** A file's text as it was read and as it should be. Writing it back is the caller's part. */
export interface Rewrite {
  read: string;
  output: string;
  messages: string[];
}

/** Throws if a file is not QAMR. If it holds a git conflict, gives the message that says so. */
function refusalOf({ name }: TextFile, document: Document): string[] {
  if (!isQamr(document, name === STANDARD_INPUT ? undefined : name)) {
    throw new InputError(
      'This is not a QAMR file, so it is left as it is. "qamr import" converts other formats.',
      undefined,
      name,
    );
  }
  const line = conflictLine(document);
  return line === undefined
    ? []
    : [new InputError('This file has a merge conflict, so it is left as it is.', line + 1, name).message];
}

/** Applies the fixes that cannot change any meaning. */
export async function fix(input: { file: FileInput }, context: JobContext): Promise<Rewrite> {
  const file = await context.read(input.file);
  let [output, document] = [file.text, new Document(file.text)];
  const messages = refusalOf(file, document);
  // One fix can uncover another: with its separator, a line may turn out to be a copy.
  for (let edits; (edits = fixAllEdits(document, context.settings)).length > 0;)
    document = new Document((output = applyEdits(output, edits)));
  return { read: file.text, output, messages };
}

export async function format(input: { file: FileInput }, context: JobContext): Promise<Rewrite> {
  const file = await context.read(input.file);
  const document = new Document(file.text);
  const messages = refusalOf(file, document);
  for (const { block, firstLine } of messages.length === 0 ? document.entries : []) {
    const obstacle = obstacleIn(block);
    if (obstacle)
      messages.push(`${file.name}:${firstLine + obstacle.line + 1}: This block is left as it is. ${obstacle.message}`);
  }
  return { read: file.text, output: applyEdits(file.text, formatEdits(document)), messages };
}
