import { checkBlock } from '../checks';
import type { Finding } from '../checks/finding';
import type { Document, Entry } from '../format/document';
import { draftsOf } from '../format/drafts';
import type { Position } from '../format/edits';
import { isChallenged } from '../corpus/status';
import { isSheet, type Pair } from '../format/model';
import { lastLineOf, pairAt, type Range, type WrittenBlock } from '../format/syntax';
import type { Settings } from '../settings';
import { anchorsOf, type Anchors } from './anchors';
import { meaningFindingsOf } from './meaning-review';
import { movedAnswers } from './sentence-edits';

/** A block's findings, kept until the block or the settings change. */
export interface Review {
  settings: Settings;
  anchors?: Anchors;
  meaning?: readonly Finding[];
  findings: Finding[];
  /** It has pairs, and no error, warning, line to fill in, rejection to settle, open target or uncovered word. */
  finished: boolean;
}

const reviews = new WeakMap<Entry, Review>();

export function reviewOf(entry: Entry, settings: Settings): Readonly<Review> {
  const anchors = anchorsOf(entry);
  const known = reviews.get(entry);
  const found = meaningFindingsOf(entry, settings);
  const meaning = found?.length ? found : undefined;
  if (known?.settings === settings && known.anchors === anchors && known.meaning === meaning) return known;
  const findings = checkBlock(entry.block, settings).concat(
    anchors ? movedAnswers(entry, settings) : [],
    meaning ?? [],
  );
  const review = {
    settings,
    anchors,
    meaning,
    findings,
    finished: entry.block.pairs.length > 0 && workIn(entry.block, findings, settings).length === 0,
  };
  reviews.set(entry, review);
  return review;
}

export function findingsOf(entry: Entry, settings: Settings): readonly Finding[] {
  return reviewOf(entry, settings).findings;
}

const TO_FILL_IN: readonly string[] = ['missing-answer', 'missing-judgement'];
const TO_ASK_ABOUT: readonly string[] = ['open-target', 'uncovered-word'];

const stands = (pair: Pair): boolean => !isChallenged(pair);

/** A finding, or a pair that needs a ruling. */
type Work = Range & { code?: string };

function workIn(block: WrittenBlock, findings: readonly Finding[], settings: Settings): Work[] {
  const isGap = ({ code }: Finding): boolean => TO_ASK_ABOUT.includes(code);
  const found = findings.filter(
    (finding) => ['error', 'warning'].includes(finding.severity) || TO_FILL_IN.includes(finding.code) || isGap(finding),
  );
  // On a sheet, rejecting a pair is the work.
  if (block.pairs.every(stands) || isSheet(block)) return found;
  const unsettled = block.pairs.filter(
    (pair) => isChallenged(pair) && (pair.ruling?.verdict ?? 'pending') === 'pending',
  );
  if (found.length + unsettled.length > 0) return [...found, ...unsettled];
  // A pair that is ruled out covers no word.
  const batches = block.batches.map((batch) => ({ ...batch, pairs: batch.pairs.filter(stands) }));
  const pairs = block.pairs.filter(stands);
  return pairs.length === 0 ? block.pairs : checkBlock({ ...block, batches, pairs }, settings).filter(isGap);
}

/** Where work is waiting in a block, from top to bottom: drafts, problems, lines to fill in, and the end for new pairs. */
function stopsIn(entry: Entry, settings: Settings): Position[] {
  const { block, firstLine } = entry;
  const endOf = (line: number): Position => ({ line: firstLine + line, character: block.lines[line].length });
  // Drafts may yet cover the words that are left, so they come first.
  const draft = draftsOf(block).at(0);
  if (draft) return [endOf(draft.line)];
  if (reviewOf(entry, settings).finished || !block.sentenceRange) return [];
  const endOfBatch = (batch = block.batches.at(-1)): Position => endOf(lastLineOf(block, batch));
  const stops = workIn(block, findingsOf(entry, settings), settings).map(({ code, line, start }) => {
    if (code && TO_ASK_ABOUT.includes(code))
      return endOfBatch(block.batches.find(({ header }) => header?.line === line));
    if (!code || !TO_FILL_IN.includes(code)) return { line: firstLine + line, character: start };
    const pending = pairAt(block, line)?.judgements.find(
      (judgement) => judgement.line >= line && judgement.verdict === 'pending',
    );
    return endOf(code === 'missing-judgement' ? (pending?.line ?? line) : line);
  });
  return stops.length > 0 ? stops.sort((a, b) => a.line - b.line) : [endOfBatch()];
}

/** The next place below a line where work is waiting, going round to the top. */
export function nextUnfinished(document: Document, line: number, settings: Settings): Position | undefined {
  const { entries } = document;
  const first = document.indexAt(line);
  for (let step = 0; step <= entries.length; step++) {
    const stop = stopsIn(entries[(first + step) % entries.length], settings).find(
      (place) => step > 0 || place.line > line,
    );
    if (stop) return stop;
  }
  return undefined;
}
