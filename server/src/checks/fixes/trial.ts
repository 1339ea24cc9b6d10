import { addCount } from '../../figures';
import { Document, type Entry } from '../../format/document';
import { applyEdits, type Edit, placeEdits } from '../../format/edits';
import type { Settings } from '../../settings';
import type { Finding } from '../finding';
import { checkBlock, CHECKS } from '../index';

/** An edit can move the borders of the blocks this near. */
const NEIGHBOURS = 2;

interface Outcome {
  /** The `placeOf` each finding, in lines that count from the excerpt's first. */
  findings: Set<string>;
  countOfCode: Map<string, number>;
  errorCodes: Set<string>;
  sentences: number;
  lines: number;
}

function placeOf({ code, line, start, end, message }: Finding, firstLine: number): string {
  return [code, firstLine + line, start, end, message].join();
}

/** Tries edits to a block on a copy of it and its neighbours. */
export class FixTrial {
  private readonly text: string;
  /** The block's first line in the excerpt. */
  private readonly offset: number;
  private readonly settings: Settings;
  private readonly before: Outcome;
  private readonly findingsOfText = new Map<string, Finding[]>();
  /** The file's own entries, which are already parsed. */
  private readonly known = new Map<string, Entry>();

  constructor(document: Document, entry: Entry, settings: Settings) {
    const { entries } = document;
    const index = document.indexAt(entry.firstLine);
    let last = index;
    while (entries[last].doubt === 'runs-on') last++;
    const from = entries[Math.max(0, index - NEIGHBOURS)].firstLine;
    this.text = document.lines.slice(from, entries.at(last + NEIGHBOURS + 1)?.firstLine).join('\n');
    this.offset = entry.firstLine - from;
    // What is an error by default stays one here, so that no setting lets a fix do damage.
    const errors = CHECKS.filter(({ severity }) => severity === 'error').map(({ code }): [string, 'error'] => [
      code,
      'error',
    ]);
    this.settings = { ...settings, checks: { ...settings.checks, ...Object.fromEntries(errors) } };
    for (const near of entries.slice(Math.max(0, index - NEIGHBOURS), last + NEIGHBOURS + 1))
      this.known.set(keyOf(near), near);
    this.before = this.outcomeOf([]);
  }

  private outcomeOf(edits: readonly Edit[]): Outcome {
    const { entries, lines } = new Document(applyEdits(this.text, placeEdits(edits, this.offset, '\n')));
    const outcome: Outcome = {
      findings: new Set(),
      countOfCode: new Map(),
      errorCodes: new Set(),
      sentences: entries.length,
      lines: lines.length,
    };
    for (const entry of entries) {
      const key = keyOf(entry);
      const own = this.findingsOfText.get(key) ?? checkBlock((this.known.get(key) ?? entry).block, this.settings);
      this.findingsOfText.set(key, own);
      for (const finding of own) {
        outcome.findings.add(placeOf(finding, entry.firstLine));
        addCount(outcome.countOfCode, finding.code);
        if (finding.severity === 'error') outcome.errorCodes.add(finding.code);
      }
    }
    return outcome;
  }

  /** Edits fail if they add an error or a duplicate, or leave one of the findings. */
  works(edits: readonly Edit[], toClear: readonly Finding[]): boolean {
    const { before } = this;
    const after = this.outcomeOf(edits);
    const changeOf = (code: string): number => (after.countOfCode.get(code) ?? 0) - (before.countOfCode.get(code) ?? 0);
    if ([...after.errorCodes].some((code) => changeOf(code) > 0)) return false;
    // Only a layout fix may change which lines are sentences.
    const mendsLayout = toClear.some(({ code }) => code === 'syntax');
    if (after.sentences !== before.sentences && !mendsLayout) return false;
    for (const finding of toClear) {
      const place = placeOf(finding, this.offset);
      if (!before.findings.has(place)) continue;
      // Once a line is removed, a like finding may have moved up into its place.
      if (changeOf(finding.code) >= 0 || (after.lines >= before.lines && after.findings.has(place))) return false;
    }
    // A line that can at last be read may turn out to be a copy, which is no fault of the fix.
    return mendsLayout || changeOf('duplicate-question') <= 0;
  }
}

function keyOf({ doubt, lines }: Entry): string {
  return `${doubt}\n${lines.join('\n')}`;
}
