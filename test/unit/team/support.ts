import type { TextFile } from '../../../server/src/job';
import { service } from '../../support/service';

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
  return (await service.validate({ files, validators, perBatch })).files!;
}

/** Fills in a sheet's empty lines, from the top. */
export function filled({ name, text }: TextFile, ...verdicts: string[]): TextFile {
  return { name, text: text.replace(/^ {2}> .*:$/gm, (line) => `${line} ${verdicts.shift() ?? ''}`.trimEnd()) };
}

/** `corpus` is the file as it is stored, and `text` lacks the record of what the merge saw. */
export async function merged(...files: TextFile[]) {
  const { output, conflicts } = await service.merge({ files });
  return {
    corpus: { name: 'corpus.qamr', text: output! },
    text: output!.replace(/^# merged: .*\r?\n/gm, ''),
    conflicts: conflicts.map(({ file, line, message }) => `${file}:${line + 1}: ${message}`),
  };
}
