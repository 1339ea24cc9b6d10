import { findNodeAtLocation, type ParseError, parseTree } from 'jsonc-parser';
import * as v from 'valibot';
import { InputError } from '../format/input-error';
import { splitLines } from '../format/lines';

/** Reads JSON of a known shape. A fault is named by its line, counting from `firstLine`, and its path. */
export function readJson<Schema extends v.GenericSchema>(
  text: string,
  schema: Schema,
  firstLine = 1,
): v.InferOutput<Schema> {
  const lineOf = (findOffset: () => number | undefined): number => {
    try {
      return firstLine + splitLines(text.slice(0, findOffset() ?? 0)).length - 1;
    } catch {
      // The parser that knows offsets is recursive, and gives up on very deep nesting.
      return firstLine;
    }
  };
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    const errors: ParseError[] = [];
    const line = lineOf(() => {
      parseTree(text, errors, { disallowComments: true });
      return errors.at(0)?.offset;
    });
    throw new InputError('This is not valid JSON.', line);
  }
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path: steps = [], expected, received, kind, message }] = result.issues;
  const path = steps.map(({ key }) => key as string | number);
  const name = path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`))
    .join('')
    .replace(/^\./, '');
  const missing = received === 'undefined';
  const fault = kind === 'validation' ? message : missing ? 'is missing' : `must be ${expected}, not ${received}`;
  const line = lineOf(() => {
    const tree = parseTree(text);
    return tree && findNodeAtLocation(tree, missing ? path.slice(0, -1) : path)?.offset;
  });
  throw new InputError(`${name ? `"${name}"` : 'The JSON'} ${fault}.`, line);
}

/** Each line that is not blank, with its number from 1. */
export function jsonLines(text: string): { json: string; line: number }[] {
  return splitLines(text).flatMap((written, at) => (written.trim() ? { json: written.trim(), line: at + 1 } : []));
}

export const WHOLE_NUMBER = v.pipe(
  v.number(),
  v.safeInteger('must be a whole number'),
  v.minValue(0, 'must not be negative'),
);
export const SOME_TEXT = v.pipe(
  v.string(),
  v.check((text) => text.trim() !== '', 'must not be empty'),
);
