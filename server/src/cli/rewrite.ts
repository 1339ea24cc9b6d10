import type { Document } from '../format/document';
import { InputError } from '../format/input-error';
import { conflictLine, isQamr } from '../format/rewritable';
import { COULD_NOT_RUN, tell } from './io';

/** Throws if a file is not QAMR. If it holds a git conflict, says so and returns false. `-` is standard input. */
export function mayRewrite(path: string, document: Document): boolean {
  const name = path === '-' ? undefined : path;
  const refusal = (reason: string, line?: number): InputError => new InputError(reason, line, name ?? 'standard input');
  if (!isQamr(document, name))
    throw refusal('This is not a QAMR file, so it is left as it is. "qamr import" converts other formats.');
  const line = conflictLine(document);
  if (line !== undefined) tell(refusal('This file has a merge conflict, so it is left as it is.', line + 1).message);
  return line === undefined;
}

/** One file that cannot be read or written does not hold back the others. */
export async function forEachFile(paths: readonly string[], work: (path: string) => Promise<void>): Promise<void> {
  for (const path of paths) {
    await work(path).catch((error: unknown) => {
      if (paths.length === 1 || !(error instanceof InputError)) throw error;
      tell(error.message);
      process.exitCode = COULD_NOT_RUN;
    });
  }
}
