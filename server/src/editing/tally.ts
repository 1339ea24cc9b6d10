import type { Document, Entry } from '../format/document';
import { isSheet } from '../format/model';
import { type Settings, SEVERITIES, type Severity } from '../settings';
import { type Review, reviewOf } from './review';

/** Sums over a file's blocks. They are updated as blocks come and go, so a keystroke never visits the others. */
export class Tally {
  findings = 0;
  sentences = 0;
  finished = 0;
  sheetSentences = 0;
  /** The blocks that have an id which another has too, less the first of each. */
  repeatedIds = 0;
  /** The blocks that have a finding of each severity. */
  readonly having: Record<Severity, Set<Entry>> = {
    error: new Set(),
    warning: new Set(),
    information: new Set(),
    hint: new Set(),
  };
  private readonly usesOfId = new Map<string, number>();
  private readonly counted = new Map<Entry, Readonly<Review>>();
  private readonly waiting: Set<Entry>;

  constructor(
    document: Document,
    readonly settings: Settings,
  ) {
    this.waiting = new Set(document.entries);
    document.onReplace = (removed, added) => {
      for (const entry of removed) {
        const review = this.counted.get(entry);
        if (review) this.count(entry, review, -1);
        this.counted.delete(entry);
        this.waiting.delete(entry);
      }
      for (const entry of added) this.waiting.add(entry);
    };
  }

  catchUp(): this {
    for (const entry of this.waiting) {
      const review = reviewOf(entry, this.settings);
      this.counted.set(entry, review);
      this.count(entry, review, 1);
    }
    this.waiting.clear();
    return this;
  }

  private count(entry: Entry, { findings, finished }: Readonly<Review>, sign: 1 | -1): void {
    const { block } = entry;
    this.findings += sign * findings.length;
    if (block.sentenceRange) this.sentences += sign;
    if (finished) this.finished += sign;
    if (isSheet(block)) this.sheetSentences += sign;
    if (sign > 0) for (const { severity } of findings) this.having[severity].add(entry);
    else for (const severity of SEVERITIES) this.having[severity].delete(entry);
    if (block.id === undefined) return;
    const before = this.usesOfId.get(block.id) ?? 0;
    if (Math.max(before, before + sign) > 1) this.repeatedIds += sign;
    if (before + sign > 0) this.usesOfId.set(block.id, before + sign);
    else this.usesOfId.delete(block.id);
  }
}

const tallies = new WeakMap<Document, Tally>();

export function tallyOf(document: Document, settings: Settings): Tally {
  let tally = tallies.get(document);
  if (tally?.settings !== settings) tallies.set(document, (tally = new Tally(document, settings)));
  return tally.catchUp();
}
