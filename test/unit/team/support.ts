import { type TextFile, noCheckpoint } from '../../../server/src/job';
import { merge } from '../../../server/src/service/merge';
import { validate } from '../../../server/src/team/validate';

export const HEAD = ['# id = s1', 'The council closed the old bridge after a storm.'];

export function file(name: string, ...lines: string[]): TextFile {
  return { name, text: `${lines.join('\n')}\n` };
}

export function changed({ name, text }: TextFile, from: string | RegExp, to: string): TextFile {
  const next = text.replace(from, to);
  if (next === text) throw new Error(`${name} has no ${from}`);
  return { name, text: next };
}

export async function sheetsFor(files: TextFile[], validators = ['ben'], perBatch = validators.length) {
  return (await validate({ files, validators, perBatch }, noCheckpoint)).files!;
}

/** Fills in a sheet's empty lines, from the top. */
export function filled({ name, text }: TextFile, ...verdicts: string[]): TextFile {
  return { name, text: text.replace(/^ {2}> .*:$/gm, (line) => `${line} ${verdicts.shift() ?? ''}`.trimEnd()) };
}

export async function merged(...files: TextFile[]) {
  const { output, conflicts } = await merge({ files }, noCheckpoint);
  return { text: output!, conflicts: conflicts.map(({ file, line, message }) => `${file}:${line + 1}: ${message}`) };
}
