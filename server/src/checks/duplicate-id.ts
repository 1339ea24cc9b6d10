import type { Entry } from '../format/document';
import { replace } from '../format/edits';
import type { Settings } from '../settings';
import { quoted, type Site } from './check';
import type { Finding, Fix } from './finding';

export interface DuplicateId {
  entry: Entry;
  first: Entry;
  finding: Finding;
}

/** The one check that looks across blocks. */
export function duplicateIds(entries: readonly Entry[], settings: Settings): DuplicateId[] {
  const code = 'duplicate-id';
  const severity = settings.checks[code];
  if (severity === 'off') return [];
  const firstOfId = new Map<string, Entry>();
  const duplicates: DuplicateId[] = [];
  for (const entry of entries) {
    const { id, idRange, allowed } = entry.block;
    if (id === undefined || !idRange) continue;
    const first = firstOfId.get(id);
    if (!first) firstOfId.set(id, entry);
    else if (!allowed.includes(code)) {
      const message = `An earlier sentence has the id ${quoted(id)}. Give this one its own.`;
      duplicates.push({ entry, first, finding: { ...idRange, code, severity, message } });
    }
  }
  return duplicates;
}

export function renameFixes({ document, block: { id, idRange } }: Site): Fix[] {
  if (!idRange) return [];
  const taken = new Set(document.entries.map((entry) => entry.block.id));
  let copy = 2;
  while (taken.has(`${id}-${copy}`)) copy++;
  return [{ title: `Rename to ${quoted(`${id}-${copy}`)}`, edits: [replace(idRange, `${id}-${copy}`)] }];
}
