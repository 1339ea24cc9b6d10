/** A fault in what the user gave, to be shown as a message and never as a stack trace. */
export class InputError extends Error {
  /** `line` counts from 1. Whoever opened the file fills in `file` if the thrower did not know it. */
  constructor(
    readonly reason: string,
    readonly line?: number,
    readonly file?: string,
  ) {
    const place = [file, line].filter((part) => part !== undefined).join(':');
    super(place ? `${file ? '' : 'line '}${place}: ${reason}` : reason);
  }
}

/** Runs a reader, and names the file in any InputError that it throws. */
export function inFile<Result>(file: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError && !error.file ? new InputError(error.reason, error.line, file) : error;
  }
}
