import type { Entry } from '../format/document';
import { type Pace, readBlocks, type TextFile } from '../job';

export interface Source {
  name: string;
  entries: readonly Entry[];
}

/** `line` counts from 0. */
export interface Place {
  file: string;
  line: number;
}

/** One of `parts` equal stages of a job's progress. */
export function stage(pace: Pace, at: number, parts: number): Pace {
  return (done, total) => pace(at + done / Math.max(1, total), parts);
}

export async function readSources(files: readonly TextFile[], pace: Pace): Promise<Source[]> {
  const sources: Source[] = [];
  for (const [at, file] of files.entries()) {
    sources.push({ name: file.name, entries: await readBlocks(file, stage(pace, at, files.length)) });
  }
  return sources;
}
