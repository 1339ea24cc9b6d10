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
  const lineAt = (offset = 0): number => firstLine + splitLines(text.slice(0, offset)).length - 1;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    const errors: ParseError[] = [];
    parseTree(text, errors, { disallowComments: true });
    throw new InputError('This is not valid JSON.', lineAt(errors.at(0)?.offset));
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
  const tree = parseTree(text);
  const node = tree && findNodeAtLocation(tree, missing ? path.slice(0, -1) : path);
  throw new InputError(`${name ? `"${name}"` : 'The JSON'} ${fault}.`, lineAt(node?.offset));
}

/** The lines that are not blank, each with its number from 1. */
export function jsonLines(text: string): { json: string; line: number }[] {
  return splitLines(text).flatMap((written, at) => (written.trim() ? [{ json: written.trim(), line: at + 1 }] : []));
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
