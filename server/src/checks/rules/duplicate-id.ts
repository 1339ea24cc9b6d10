import type { Entry } from '../../format/document';
import { replace } from '../../format/edits';
import { type Settings, severityOf } from '../../settings';
import { type Check, quoted } from '../check';
import type { Finding } from '../finding';

export interface DuplicateId {
  entry: Entry;
  first: Entry;
  finding: Finding;
}

/** The one check that looks across blocks. */
export function duplicateIds(entries: readonly Entry[], settings: Settings): DuplicateId[] {
  const { code } = duplicateId;
  const severity = severityOf(duplicateId, settings);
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

export const duplicateId: Check = {
  code: 'duplicate-id',
  severity: 'error',
  fixes({ document, block: { id, idRange } }) {
    if (!idRange) return [];
    const taken = new Set(document.entries.map((entry) => entry.block.id));
    let copy = 2;
    while (taken.has(`${id}-${copy}`)) copy++;
    return [{ title: `Rename to ${quoted(`${id}-${copy}`)}`, edits: [replace(idRange, `${id}-${copy}`)] }];
  },
};
