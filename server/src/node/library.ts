/* eslint-disable @typescript-eslint/triple-slash-reference -- the tool that bundles the types reads only this file */
/// <reference path="../text/libraries.d.ts" />
/// <reference path="../views/styles.d.ts" />
import type { Diagnostic } from '../checks/file';
import { refuseFaulty } from '../corpus/files';
import { blockOfRecord, recordOf } from '../exchange/jsonl';
import type { SentenceRecord } from '../exchange/jsonl-types';
import { Document } from '../format/document';
import { printBlocks } from '../format/print';
import type { GraphMethod } from '../graph/model';
import { type TextFile, uniqueIds } from '../job';
import type { GraphRecord } from '../service/graphs';
import { type Environment, type Service, serviceOn } from '../service/service';
import { DEFAULT_SETTINGS, type Settings } from '../settings';
import { nodeEnvironment } from './environment';

// The npm package's entry point. `docs/reference/library.md` describes it.

export type { Statistics } from '../analysis/statistics';
export type * from '../exchange/jsonl-types';
export { InputError } from '../format/input-error';
export type { FileInput, JobResult, TextFile } from '../job';
export { type LanguageModel, ModelError, type Parse, type SpanScores } from '../language/model';
export type { Files } from '../service/context';
export type { RunOptions } from '../service/service';
export type { Agreement } from '../team/agreement';
export type { Diagnostic, Environment, GraphRecord, Service, Settings };
export { DEFAULT_SETTINGS };

let shared: Environment | undefined;

/** Every job of the command line, as a method. By default it reads the disk and the nearest `qamr.json`. */
export function createService(environment: Partial<Environment> = {}): Service {
  return serviceOn({ ...(shared ??= nodeEnvironment()), ...environment });
}

export interface TextOptions {
  /** What diagnostics and errors call the text. */
  name?: string;
  /** As in `qamr.json`, which is not read for a text. */
  settings?: Partial<Settings>;
}

function serviceFor({ settings }: TextOptions): Service {
  return createService({ settingsFor: () => Promise.resolve({ ...DEFAULT_SETTINGS, ...settings }) });
}

const fileOf = (text: string, name = 'text'): TextFile => ({ name, text });

/** A text's sentences, shaped as in `export --to jsonl`. Throws an InputError at the first line that cannot be read. */
export function parse(text: string): SentenceRecord[] {
  const document = new Document(text);
  for (const { block, firstLine } of document.entries) refuseFaulty(block, { line: firstLine });
  const blocks = document.entries.map(({ block }) => block).filter(({ sentence }) => sentence.tokens.length > 0);
  const ids = uniqueIds(blocks);
  return blocks.map((block, at) => recordOf({ ...block, id: ids[at] }));
}

/** What `print` needs of a sentence. It reads every other key of a `SentenceRecord` that is there. */
export interface SentenceInput {
  id?: string;
  sentence: string;
  pairs?: readonly { question: string; answers?: readonly { text?: string; tokens?: readonly number[] }[] }[];
}

/** The inverse of `parse`. */
export function print(sentences: readonly (SentenceRecord | SentenceInput)[]): string {
  const blocks = sentences.map((sentence) => blockOfRecord(sentence));
  // `parse` names a sentence with no id by its position, and would do so again.
  return printBlocks(blocks.map((block, at) => (block.id === `s${at + 1}` ? { ...block, id: undefined } : block)));
}

/** The rows of `qamr check --json`. With `meaning`, it also runs the checks that need the model. */
export async function check(text: string, options: TextOptions & { meaning?: boolean } = {}): Promise<Diagnostic[]> {
  const { diagnostics, messages } = await serviceFor(options).check({
    file: fileOf(text, options.name),
    meaning: options.meaning,
  });
  for (const message of messages) process.emitWarning(message);
  return diagnostics;
}

/** The rows of `qamr graph --format jsonl`. */
export async function graph(
  text: string,
  options: TextOptions & { method?: GraphMethod } = {},
): Promise<GraphRecord[]> {
  const { output = '' } = await serviceFor(options).exportGraphs({
    files: [fileOf(text, options.name)],
    format: 'jsonl',
    method: options.method,
  });
  return output.split('\n').flatMap((line) => (line ? (JSON.parse(line) as GraphRecord) : []));
}
