import { sentenceOf } from '../../text/sentence';
import { locateTokens, tokenize } from '../../text/tokens';
import { readAnswer } from '../../format/answers';
import { type Edit, removeLines, replace, replaceBetween } from '../../format/edits';
import { removeEscapes } from '../../format/escapes';
import { METADATA } from '../../format/lines';
import { ANSWER_LABEL, QUESTION_LABEL, SOFT_BREAK } from '../../format/misreadings';
import { isPlaced } from '../../format/model';
import { printTokens } from '../../format/print';
import { lineRange, type Problem, type WrittenBlock } from '../../format/syntax';
import type { Check, FixContext } from '../check';
import type { Fix } from '../finding';
import { commentOut } from '../fixes/pair-edits';

/** Joins a wrapped sentence, however many lines it runs over. Each of them was read as a block. */
function joinFix({ document, entry }: Omit<FixContext, 'suggester'>, { line }: Problem): Fix[] {
  const edits: Edit[] = [];
  let above = entry.firstLine + line;
  while (document.entryAt(above).doubt === 'runs-on') {
    const next = document.entryAt(above + 1);
    if (next.firstLine !== above + 1 || next.block.sentenceRange?.line !== 0) break;
    const start = { line: above - entry.firstLine, character: lineRange(document.lines, above).end };
    edits.push(replaceBetween(start, { line: start.line + 1, character: next.block.sentenceRange.start }, ' '));
    above++;
  }
  return edits.length > 0 ? [{ title: 'Join the lines of this sentence', edits }] : [];
}

function withoutQuestionLabel({ lines }: WrittenBlock, line: number): Edit[] {
  const { start } = lineRange(lines, line);
  const label = QUESTION_LABEL.exec(lines[line].slice(start));
  return label ? [replace({ line, start, end: start + label[0].length }, '')] : [];
}

function separatorFix(block: WrittenBlock, { line, start, end }: Problem): Fix {
  const answer = block.lines[line]
    .slice(start, end)
    .replace(/^[\s:=>]+/, '')
    .replace(ANSWER_LABEL, '');
  const safe = isPlaced(readAnswer(block.sentence, answer));
  const edits = [...withoutQuestionLabel(block, line), replace({ line, start, end: end - answer.length }, ' - ')];
  return { title: 'Insert " - "', edits, safe };
}

/** Puts a line, from the column `start` on, at the end of the one above. */
function joinToAbove({ lines }: WrittenBlock, line: number, start: number, separator: string): Edit {
  const end = { line: line - 1, character: lineRange(lines, line - 1).end };
  return replaceBetween(end, { line, character: start }, separator);
}

/** Keeps the given tokens that still spell the sentence's start and end, and tokenises what lies between. */
function rebuiltTokens({ lines, sentence: { text } }: WrittenBlock, line: number): string | undefined {
  const given = lines[line]
    .trim()
    .replace(METADATA, '')
    .split(/(?<!\\)\s+/)
    .filter(Boolean)
    .map(removeEscapes);
  const [head, tail]: string[][] = [[], []];
  let rest = text;
  const whole = (inside: string | undefined, outside: string | undefined): boolean =>
    !/^[\p{L}\p{N}]{2}$/u.test(`${inside}${outside}`);
  while (given.length > 0 && rest.startsWith(given[0]) && whole(given[0].at(-1), rest[given[0].length])) {
    rest = rest.slice(given[0].length).trimStart();
    head.push(...given.splice(0, 1));
  }
  for (const token of given.reverse()) {
    if (!rest.endsWith(token) || !whole(token[0], rest.at(-token.length - 1))) break;
    rest = rest.slice(0, -token.length).trimEnd();
    tail.unshift(token);
  }
  const tokens = locateTokens(text, [...head, ...tokenize(rest).map((token) => token.text), ...tail]);
  return tokens && printTokens(sentenceOf(text, tokens)).at(0);
}

function fixesOf(context: Omit<FixContext, 'suggester'>, problem: Problem): Fix[] {
  const { block, document, entry } = context;
  const { line } = problem;
  const { start } = lineRange(block.lines, line);
  const comment = { title: 'Make this line a comment', edits: [commentOut(line)] };
  const sentence = { title: 'Mark this line as a sentence', edits: [replace({ line, start, end: start }, '\\')] };
  switch (problem.kind) {
    case 'runs-on': {
      // A line that stops in mid-phrase or at a stop, or goes on in lower case, is likelier wrapped than a title.
      const continues =
        /^\s*\p{Ll}/u.test(document.lines[entry.firstLine + line + 1]) ||
        /(?:[,.]| \p{Ll}{1,3})\s*$/u.test(block.lines[line]);
      const join = joinFix(context, problem);
      return continues ? [...join, comment, sentence] : [comment, ...join, sentence];
    }
    case 'title':
      return [comment, sentence];
    case 'no-sentence':
      return line === block.idRange?.line ? [comment] : [sentence, comment];
    case 'wrapped':
      return [{ title: 'Join this line to the one above', edits: [joinToAbove(block, line, start, ' ')] }];
    case 'labelled-answer': {
      const label = ANSWER_LABEL.exec(block.lines[line].slice(start))?.[0] ?? '';
      const edits = [...withoutQuestionLabel(block, line - 1), joinToAbove(block, line, start + label.length, ' - ')];
      return [{ title: 'Write as "question? - answer"', edits, safe: true }];
    }
    case 'soft-break': {
      const breaks = [...block.lines[line].matchAll(SOFT_BREAK)];
      const edits = breaks.map(({ index }) => replace({ line, start: index, end: index + 1 }, '\n'));
      return [{ title: 'Replace the soft line breaks with real ones', edits, safe: true }];
    }
    case 'no-separator':
      return [separatorFix(block, problem)];
    case 'tokens-mismatch': {
      const rebuilt = rebuiltTokens(block, line);
      const drop = { title: 'Remove these tokens', kind: 'remove' as const, edits: [removeLines(block, line)] };
      return rebuilt
        ? [{ title: 'Update these tokens to the sentence', edits: [replace(problem, rebuilt)] }, drop]
        : [drop];
    }
    case 'unreadable':
      return [comment];
    case 'conflict-marker':
    case 'limit':
      return [];
  }
}

export const syntax: Check = {
  code: 'syntax',
  severity: 'error',
  find({ block }, report) {
    for (const problem of block.problems) report(problem, problem.message);
  },
  plainFixes(context) {
    const { line, message } = context.finding;
    const problem = context.block.problems.find((each) => each.line === line && each.message === message);
    return problem ? fixesOf(context, problem) : [];
  },
};
