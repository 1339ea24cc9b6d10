// A job is a whole-file task, such as an export. It takes and returns plain data, so that the editor, the command
// line and a script all run the same one. `service/jobs.ts` lists them.

export interface TextFile {
  /** A path on the command line, and a URI in the editor. A job's own files have bare names. */
  name: string;
  text: string;
}

/** The name of what a command reads from a pipe. */
export const STANDARD_INPUT = 'standard input';

/** A file with its text, or the name of a file or folder for the service to read. */
export type FileInput = string | TextFile;

export interface JobResult {
  /** The one result, for standard output or a file that the user names. */
  output?: string;
  /** The same in pieces, where it may be too large to hold. The other fields are complete once all are taken. */
  pieces?: AsyncIterable<string>;
  /** Several results, for a folder that the user names. */
  files?: TextFile[];
  /** What the user should know, such as what a format could not hold. */
  messages: string[];
}

/** Long work awaits this after each sentence. It shows progress, lets typing through, and throws on cancellation. */
export type Checkpoint = (done: number, total: number) => Promise<void> | undefined;

export const noCheckpoint: Checkpoint = () => undefined;

/** The checkpoint for one stretch of a job's progress: from `at` to `at + size`, of `parts`. */
export function stage(checkpoint: Checkpoint, at: number, parts: number, size = 1): Checkpoint {
  return (done, total) => checkpoint(at + (size * done) / Math.max(1, total), parts);
}

/** Enough to keep every thread of the model busy. */
const AT_ONCE = 8;

/** The results of asynchronous work on each item, in order, with several under way at once. */
export async function* mapAhead<Item, Result>(
  items: AsyncIterable<Item> | Iterable<Item>,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const started: Promise<Result>[] = [];
  for await (const item of items) {
    const result = work(item);
    // A failure is thrown when its turn comes.
    result.catch(() => undefined);
    if (started.push(result) >= AT_ONCE) yield await (started.shift() as Promise<Result>);
  }
  for (const result of started) yield await result;
}

/** Node 20 has no `Array.fromAsync`. */
export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}

/** Ids for export: a block's own, or its position. Each is unique. */
export function uniqueIds(blocks: readonly { id?: string }[]): string[] {
  const given = new Set(blocks.map((block) => block.id));
  const used = new Set<string>();
  const copies = new Map<string, number>();
  return blocks.map(({ id }, at) => {
    const base = id ?? `s${at + 1}`;
    let [unique, copy] = [base, copies.get(base) ?? 2];
    while (used.has(unique) || (unique !== id && given.has(unique))) unique = `${base}-${copy++}`;
    if (unique !== base) copies.set(base, copy);
    used.add(unique);
    return unique;
  });
}
