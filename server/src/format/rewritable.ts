import type { Document, Entry } from './document';
import { type Edit, placeEdits } from './edits';
import { CONFLICT_MARKER, kindOf } from './lines';
import { isPlaced } from './model';

// Formatting and fixing rewrite a whole file without showing each change, so they first ask whether they may.

const JSON_START = /^[[{]\s*(?:["{]|$)/;
const OTHER_FORMAT = /\.(?:[ct]sv|jsonl?|conllu?|md)$/i;

/** The line, from 0, of the first git conflict marker. A conflict may span many blocks, so it holds back the whole file. */
export function conflictLine({ lines }: Document | Entry): number | undefined {
  const line = lines.findIndex((text) => CONFLICT_MARKER.test(text));
  return line < 0 ? undefined : line;
}

/** Whether the text opens as JSON or as rows of tab-separated columns, which tidying its spaces would destroy. */
function opensAsData({ lines }: Document): boolean {
  const at = lines.findIndex((line) => kindOf(line.trim()) === 'text');
  if (at < 0) return false;
  const [first, second] = [lines[at], lines.at(at + 1) ?? ''].map((line) => line.trim().split('\t').length);
  const isRows = first > 2 || (first === 2 && second === 2 && !lines[at + 1].includes('?'));
  return isRows || JSON_START.test(lines[at].trim());
}

/** Almost any text parses as sentences, so a file with another extension must show answered pairs for half of them. */
export function isQamr(document: Document, name?: string): boolean {
  if (opensAsData(document)) return false;
  if (name === undefined || /\.qamr$/i.test(name)) return true;
  if (OTHER_FORMAT.test(name)) return false;
  const blocks = document.sentenceEntries().map(({ block }) => block);
  const annotated = blocks.filter(({ pairs }) => pairs.some(({ answers }) => answers.some(isPlaced)));
  return 2 * annotated.length >= blocks.length;
}

const freeOfConflict = new WeakSet<Entry>();

/**
 * The edits to a whole file, in steps of one block, so that an editor can let typing through between them. There are
 * none if the file may not be rewritten.
 */
export function* rewriteSteps(document: Document, editsOf: (entry: Entry, at: number) => Edit[]): Generator<Edit[]> {
  if (!isQamr(document)) return;
  for (const entry of document.entries) {
    if (freeOfConflict.has(entry)) continue;
    if (conflictLine(entry) !== undefined) return;
    freeOfConflict.add(entry);
    yield [];
  }
  for (const [at, entry] of document.entries.entries())
    yield placeEdits(editsOf(entry, at), entry.firstLine, document.eol);
}
