import assert from 'node:assert/strict';
import { duplicateIds } from '../../../server/src/checks/rules/duplicate-id';
import { fixAllEdits } from '../../../server/src/checks/fixes/fix-all';
import { fixesFor } from '../../../server/src/checks/fixes/fixes';
import { checkBlock } from '../../../server/src/checks/index';
import { Document } from '../../../server/src/format/document';
import { applyEdits } from '../../../server/src/format/edits';
import { DEFAULT_SETTINGS } from '../../../server/src/settings';
import { model } from '../../support/service';

export const BRIDGE = 'The council closed the bridge after a storm tore the rails and most of the deck off the bridge.';

/** Every finding of a file, with its line in the file and the text that it marks. */
export function diagnose(text: string, settings = DEFAULT_SETTINGS) {
  const document = new Document(text);
  const found = [
    ...duplicateIds(document.entries, settings),
    ...document.entries.flatMap((entry) => checkBlock(entry.block, settings).map((finding) => ({ entry, finding }))),
  ];
  return found.map(({ entry, finding }) => ({
    ...finding,
    line: entry.firstLine + finding.line,
    marked: entry.block.lines[finding.line].slice(finding.start, finding.end),
    fixes: () => fixesFor(document, entry, finding, settings, model),
  }));
}

export function findingsOf(code: string, lines: string[], settings = DEFAULT_SETTINGS) {
  return diagnose(lines.join('\n'), settings).filter((finding) => finding.code === code);
}

export function fires(code: string, ...lines: string[]) {
  return findingsOf(code, lines).length > 0;
}

export async function titles(code: string, lines: string[], settings = DEFAULT_SETTINGS) {
  return (await findingsOf(code, lines, settings)[0].fixes()).map((fix) => fix.title);
}

/** The lines after the first fix of the first such finding, or the first whose title matches. */
export async function fixed(code: string, lines: string[], title = /./) {
  const fix = (await findingsOf(code, lines)[0].fixes()).find((each) => title.test(each.title));
  assert.ok(fix, `no fix matches ${title}`);
  return applyEdits(lines.join('\n'), fix.edits).split('\n');
}

export function fixAll(text: string, settings = DEFAULT_SETTINGS) {
  return applyEdits(text, fixAllEdits(new Document(text), settings));
}
