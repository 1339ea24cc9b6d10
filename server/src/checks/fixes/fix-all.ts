import type { Document, Entry } from '../../format/document';
import type { Edit } from '../../format/edits';
import { rewriteSteps } from '../../format/rewritable';
import type { Settings } from '../../settings';
import type { Finding } from '../finding';
import { checkBlock, CHECKS } from '../index';
import { FixTrial } from './trial';

function safeEdits(document: Document, entry: Entry, settings: Settings): Edit[] {
  const fixOfLine = new Map<number, { finding: Finding; edits: Edit[] }>();
  for (const finding of checkBlock(entry.block, settings)) {
    const check = fixOfLine.has(finding.line) ? undefined : CHECKS.find(({ code }) => code === finding.code);
    const fix = check?.plainFixes?.({ document, entry, block: entry.block, finding }).find(({ safe }) => safe);
    if (fix) fixOfLine.set(finding.line, { finding, edits: fix.edits });
  }
  if (fixOfLine.size === 0) return [];
  const trial = new FixTrial(document, entry, settings);
  // They nearly always work together. If not, halving finds those that do without trying each.
  const working = (fixes: { finding: Finding; edits: Edit[] }[]): Edit[] => {
    const edits = fixes.flatMap((fix) => fix.edits);
    if (
      trial.works(
        edits,
        fixes.map((fix) => fix.finding),
      )
    )
      return edits;
    const half = fixes.length >> 1;
    return half === 0 ? [] : [...working(fixes.slice(0, half)), ...working(fixes.slice(half))];
  };
  return working([...fixOfLine.values()]);
}

/** For each block that has no safe fix, the settings under which that was found. Saving runs fix-all every time. */
const settled = new WeakMap<Entry, Settings>();

/** Every safe fix in a file. It loads no model. */
export function fixAllSteps(document: Document, settings: Settings): Generator<Edit[]> {
  const others = CHECKS.filter((check) => !check.plainFixes).map(({ code }): [string, 'off'] => [code, 'off']);
  const fixable = { ...settings, checks: { ...settings.checks, ...Object.fromEntries(others) } };
  return rewriteSteps(document, (entry) => {
    const edits = settled.get(entry) === settings ? [] : safeEdits(document, entry, fixable);
    if (edits.length === 0) settled.set(entry, settings);
    return edits;
  });
}

export function fixAllEdits(document: Document, settings: Settings): Edit[] {
  return [...fixAllSteps(document, settings)].flat();
}
