import { checkMeaning } from '../checks';
import type { Finding } from '../checks/finding';
import type { Entry } from '../format/document';
import type { LanguageModel } from '../language/model';
import type { Settings } from '../settings';

// The findings that need the model. They arrive after a block's other findings, and are kept until it changes.

const known = new WeakMap<Entry, { settings: Settings; findings: readonly Finding[] }>();

/** Nothing while the block is still to be checked. */
export function meaningFindingsOf(entry: Entry, settings: Settings): readonly Finding[] | undefined {
  const own = known.get(entry);
  return own?.settings === settings ? own.findings : undefined;
}

export async function reviewMeaning(
  entry: Entry,
  settings: Settings,
  model: LanguageModel,
): Promise<readonly Finding[]> {
  const findings = await checkMeaning(entry.block, settings, model);
  known.set(entry, { settings, findings });
  return findings;
}
