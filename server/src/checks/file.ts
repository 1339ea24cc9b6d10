import type { Document } from '../format/document';
import { type Checkpoint } from '../job';
import type { Settings, Severity } from '../settings';
import type { Finding } from './finding';
import { checkBlock } from './index';
import { duplicateIds } from './rules/duplicate-id';

/** A row of `qamr check --json`. Lines and columns count from 1. The end is the column after the last character. */
export interface Diagnostic {
  file: string;
  line: number;
  column: number;
  endColumn: number;
  code: string;
  severity: Severity;
  message: string;
  /** The line of the question or the id that this one repeats. */
  relatedLine?: number;
}

/** Every finding of a file, in reading order. `added` has those of the meaning checks, for each block. */
export async function diagnose(
  file: string,
  { entries }: Document,
  settings: Settings,
  checkpoint: Checkpoint,
  added: readonly (readonly Finding[])[] = [],
): Promise<Diagnostic[]> {
  const repeated = new Map(duplicateIds(entries, settings).map((duplicate) => [duplicate.entry, duplicate]));
  const diagnostics: Diagnostic[] = [];
  for (const [done, entry] of entries.entries()) {
    const duplicate = repeated.get(entry);
    const firstId = duplicate && duplicate.first.firstLine + (duplicate.first.block.idRange?.line ?? 0) + 1;
    const findings = [
      ...(duplicate ? [duplicate.finding] : []),
      ...checkBlock(entry.block, settings),
      ...(added[done] ?? []),
    ];
    for (const finding of findings.sort((a, b) => a.line - b.line || a.start - b.start)) {
      const { line, start, end, code, severity, message, related } = finding;
      const relatedLine = finding === duplicate?.finding ? firstId : related && entry.firstLine + related.line + 1;
      const range = { file, line: entry.firstLine + line + 1, column: start + 1, endColumn: end + 1 };
      diagnostics.push({ ...range, code, severity, message, ...(relatedLine && { relatedLine }) });
    }
    await checkpoint(done, entries.length);
  }
  return diagnostics;
}
