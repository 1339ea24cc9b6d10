import { type Edit, removeLines, removePair, replace, writeAnswer } from '../format/edits';
import { nameOn } from '../format/lines';
import { lineRange, type WrittenBlock, type WrittenPair } from '../format/syntax';
import { CONFLICT, isConflictNote } from './notes';
import { isSamePerson } from './people';

// The ways to settle a `# conflict:` note, as edits to its block.

export interface Settlement {
  title: string;
  /** The version that then stands, and the line that shows it. */
  text: string;
  line: number;
  edits: Edit[];
}

/** The lines of a block's conflict notes. */
export function conflictLines({ lines }: WrittenBlock): number[] {
  const found: number[] = [];
  for (let at = 0; at < lines.length; at++) if (isConflictNote(lines[at].trimStart())) found.push(at);
  return found;
}

/** The pair that a note stands above, unless the note is on the sentence or on a batch. */
export function pairBelow(block: WrittenBlock, line: number): WrittenPair | undefined {
  const pair = block.pairs.find((one) => one.line > line);
  const isComment = (text: string): boolean => /^\s*(?:#|$)/.test(text);
  return pair && block.lines.slice(line, pair.line).every(isComment) ? pair : undefined;
}

/** The line that a note disputes, and how to put the note's version in its place. */
function rivalOf(block: WrittenBlock, note: string, pair?: WrittenPair): Omit<Settlement, 'title'> | undefined {
  const inPlaceOf = (line: number, text: string): Omit<Settlement, 'title'> => ({
    text,
    line,
    edits: [replace(lineRange(block.lines, line), text)],
  });
  const sentence = /^another file has "(.*)"$/.exec(note)?.[1];
  if (sentence && block.sentenceRange)
    return { ...inPlaceOf(block.sentenceRange.line, sentence), edits: [replace(block.sentenceRange, sentence)] };
  if (!pair) return undefined;
  if (/^(?:the corpus had|its writer has) deleted this pair,/.test(note))
    return { text: 'No such pair', line: pair.line, edits: removePair(block, pair) };
  const [, answer, other] =
    /^(?:another version has the answer (.*)|(?:another version has|the corpus had) (.*))/.exec(note) ?? [];
  if (answer) return { text: answer, line: pair.line, edits: [writeAnswer(block, pair, answer)] };
  if (!other) return undefined;
  if (!other.startsWith('>')) return inPlaceOf(pair.line, other);
  const own = other.startsWith('>>')
    ? pair.ruling
    : pair.judgements.find(({ judge }) => isSamePerson(judge, nameOn(other)));
  return own && inPlaceOf(own.line, other);
}

/** First to keep what the corpus has, and then to take the note's version, if it gives one. */
export function settlementsOf(block: WrittenBlock, line: number): Settlement[] {
  const pair = pairBelow(block, line);
  const rival = rivalOf(block, block.lines[line].trim().slice(CONFLICT.length), pair);
  const shown = rival?.line ?? pair?.line ?? line;
  const removal = removeLines(block, line);
  const keep = { title: 'Keep this version', text: block.lines[shown].trim(), line: shown, edits: [removal] };
  return rival ? [keep, { ...rival, title: 'Take the other version', line, edits: [removal, ...rival.edits] }] : [keep];
}
