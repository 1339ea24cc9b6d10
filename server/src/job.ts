import { Document, type Entry, readableEntries } from './format/document';
import { inFile } from './format/input-error';

// A job is a whole-file task, such as an export. It takes and returns plain data and touches no file, so the
// command line and the editor run the same one.

export interface TextFile {
  /** A path on the command line, and a URI in the editor. A job's own files have bare names. */
  name: string;
  text: string;
}

export interface JobResult {
  /** The one result, for standard output or a file that the user names. */
  output?: string;
  /** Several results, for a folder that the user names. */
  files?: TextFile[];
  /** What the user should know, such as what a format could not hold. */
  messages: string[];
}

/** Await it after each sentence. It shows progress, lets typing through, and throws if the user cancels. */
export type Pace = (done: number, total: number) => Promise<void> | undefined;

export const unpaced: Pace = () => undefined;

/** A file's blocks, for a job that must not run on half of it. Throws an InputError that names the file and line. */
export async function readBlocks({ name, text }: TextFile, pace: Pace): Promise<Entry[]> {
  const document = new Document(text);
  for (const [done, entry] of document.entries.entries()) {
    if (entry.block.problems.length > 0) break;
    await pace(done, document.entries.length);
  }
  return inFile(name, () => readableEntries(document));
}

/** Ids for export: a block's own, or its position in the file. Each is unique. */
export function uniqueIds(blocks: readonly { id?: string }[]): string[] {
  const given = new Set(blocks.map((block) => block.id));
  const used = new Set<string>();
  return blocks.map(({ id }, at) => {
    const base = id ?? `s${at + 1}`;
    let unique = base;
    for (let copy = 2; used.has(unique) || (unique !== id && given.has(unique)); copy++) unique = `${base}-${copy}`;
    used.add(unique);
    return unique;
  });
}
