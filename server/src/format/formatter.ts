import { answerOf } from './answers';
import type { Document, Entry } from './document';
import { applyEdits, type Edit, removeLines, replace, replaceBetween } from './edits';
import { kindOf } from './lines';
import { type Answer, isPlaced, verdictsOf } from './model';
import { INDENT, printHeader, printJudgement, printPairIn } from './print';
import { rewriteSteps } from './rewritable';
import { segmentFrom } from './segments';
import type { Problem, WrittenBlock } from './syntax';

/** The clean form of each line that has one. Half-typed and unreadable lines have none, and stay as they are. */
function cleanLines(block: WrittenBlock): Map<number, string> {
  const clean = new Map<number, string>();
  // Validators and other writers repeat most answers.
  const known = new Map<string, Answer>();
  const rewritten = (answers: readonly Answer[]): Answer[] =>
    answers.map((answer) => {
      if (!isPlaced(answer) || answer.ambiguous) return answer;
      let own = known.get(answer.source);
      if (!own) known.set(answer.source, (own = answerOf(block.sentence, answer.tokens)));
      return own;
    });

  block.lines.forEach((text, line) => {
    if (kindOf(text.trim()) === 'property') clean.set(line, INDENT + text.trim());
  });
  if (block.idRange) clean.set(block.idRange.line, `# id = ${block.id}`);
  if (block.sentenceRange) {
    const { line } = block.sentenceRange;
    const marked = block.lines[line].trimStart().startsWith('\\');
    clean.set(line, (marked ? '\\' : '') + block.sentence.text);
  }
  for (const batch of block.batches) {
    if (batch.header) clean.set(batch.header.line, printHeader({ ...batch, targets: rewritten(batch.targets) }));
  }
  for (const pair of block.pairs) {
    const finished = pair.answersStart < 0 ? pair.question.endsWith('?') : pair.answers.some(isPlaced);
    if (finished && !/\s(?:\/|\.\.\.)\s*$/.test(block.lines[pair.line])) {
      clean.set(pair.line, printPairIn(block, { ...pair, answers: rewritten(pair.answers) }));
    }
    for (const judgement of verdictsOf(pair)) {
      const role = judgement === pair.ruling ? 'ruling' : 'judgement';
      clean.set(judgement.line, printJudgement({ ...judgement, answers: rewritten(judgement.answers) }, role));
    }
  }
  return clean;
}

/** A problem that keeps a block from being tidied, since that would settle it, perhaps wrongly. */
export function obstacleIn({ problems }: WrittenBlock): Problem | undefined {
  return problems.find(({ kind }) => kind !== 'unreadable' && kind !== 'no-separator');
}

function formatBlock({ block }: Entry): Edit[] {
  if (obstacleIn(block)) return [];
  const { lines, lastLine, sentenceRange } = block;
  if (!sentenceRange) return [];
  const clean = cleanLines(block);
  const lastItem = Math.max(
    sentenceRange.line,
    ...block.batches.map((batch) => batch.pairs.at(-1)?.lastLine ?? batch.header?.line ?? 0),
  );
  // A blank line is all that shows that a question with no answer may have been meant as a sentence.
  const maybeSentence = (line: number): boolean =>
    block.pairs.some((pair) => pair.line === line && !pair.answers.some(isPlaced));
  const edits: Edit[] = [];
  for (let line = 0; line <= lastLine; line++) {
    const text = clean.get(line) ?? lines[line];
    if (!text.trim() && line > sentenceRange.line && line < lastItem && !maybeSentence(line + 1))
      edits.push(removeLines(block, line));
    else if (text !== lines[line]) edits.push(replace({ line, start: 0, end: lines[line].length }, text));
  }
  // One empty line follows a block: between two it is a blank line, and after the last it is the final line break.
  const trailing = lines.slice(lastLine + 1);
  if (trailing.length !== 1 || trailing[0] !== '') {
    const start = { line: lastLine, character: lines[lastLine].length };
    edits.push(replaceBetween(start, { line: lines.length - 1, character: lines.at(-1)?.length ?? 0 }, '\n'));
  }
  return edits;
}

/** Whether these blocks, one after another, are still cut where they were. */
function keepTheirBounds(blocks: readonly (readonly string[])[]): boolean {
  const lines = blocks.flat();
  let start = 0;
  return blocks.every((block) => block.length === 0 || segmentFrom(lines, start).end === (start += block.length));
}

/** The blocks that need no edit. Saving may format the file every time. */
const tidy = new WeakSet<Entry>();

export function formatSteps(document: Document): Generator<Edit[]> {
  let above: readonly string[] = [];
  return rewriteSteps(document, (entry, at) => {
    const edits = tidy.has(entry) ? [] : formatBlock(entry);
    if (edits.length === 0) tidy.add(entry);
    const lines = edits.length > 0 ? applyEdits(entry.lines.join('\n'), edits).split('\n') : entry.lines;
    // Loose layouts are read by their context, which tidying changes.
    const safe = edits.length === 0 || keepTheirBounds([above, lines, document.entries[at + 1]?.lines ?? []]);
    above = safe ? lines : entry.lines;
    return safe ? edits : [];
  });
}

export function formatEdits(document: Document): Edit[] {
  return [...formatSteps(document)].flat();
}
