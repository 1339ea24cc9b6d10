import { formsIn } from '../text/align';
import { tidySpaces } from '../text/fold';
import { type Sentence, sentenceOf } from '../text/sentence';
import { isContent, wordsOf } from '../text/words';
import { readAnswer } from './answers';
import { LIMITS } from './limits';
import { ALTERNATIVES, givenTokens, kindOf, listItems, type PairShape, shapeOf, TARGETS, WRITER } from './lines';
import { continuesAnswer, isLabelledAnswer } from './misreadings';
import { isPlaced, opensWithQuestionWord } from './model';

// Cuts lines into blocks. In a clean file, a blank line and a sentence start one. The rest of this file reads the
// layouts that people type: a blank line after the sentence or between pairs, and none between blocks.

/** A line that may not be a whole sentence: it `runs-on` into the next line, or is a `title` above the file. */
export type Doubt = 'runs-on' | 'title';

export interface Segment {
  /** The line after the block's last. Trailing blank lines belong to the block. */
  end: number;
  doubt?: Doubt;
}

export const SENTENCE_END = /[.!?…。][\s"'”’)\]]*(?:\[\d+\])*$/;
const PAIRS_CONSULTED = 3;
/** Nearly every line of a clean file is one of these, which right below another can only go on with its block. */
const PLAIN_ITEM = /^(?: *(?:>[^:\\]*:|:[a-z]+ |@\w+:)|[A-Za-z][^\\?]{0,999}\? - )/;

function lineAt(lines: readonly string[], at: number): string {
  // A line past the limit is refused later. Its start is enough to tell what it is.
  const line = lines[at];
  return (line.length > LIMITS.lineCharacters ? line.slice(0, LIMITS.lineCharacters) : line).trim();
}

function sentenceOn(line: string, tokensLine?: string): Sentence {
  const text = tidySpaces(line.replace(/^\\/, ''));
  return sentenceOf(text, tokensLine === undefined ? undefined : givenTokens(tokensLine, text));
}

export function segmentFrom(lines: readonly string[], start: number): Segment {
  let sentenceLine: string | undefined;
  let tokensLine: string | undefined;
  let parsed: Sentence | undefined;
  let hasId = false;
  let hasItems = false;
  let lastContent = start;
  let lastBlank = -1;
  let idWaiting = false;
  const sentence = (): Sentence => (parsed ??= sentenceOn(sentenceLine ?? '', tokensLine));

  for (let at = start; at < lines.length; at++) {
    if (hasItems && lastContent === at - 1 && PLAIN_ITEM.test(lines[at])) {
      lastContent = at;
      continue;
    }
    const line = lineAt(lines, at);
    const kind = kindOf(line);
    if (kind === 'blank') {
      // An id stays with the sentence below it.
      if (!idWaiting) lastBlank = at;
      continue;
    }
    if (kind === 'id') idWaiting = true;
    if (kind === 'tokens' && sentenceLine === undefined) tokensLine ??= line;
    if (kind === 'comment' || kind === 'id' || kind === 'tokens') continue;
    const afterBlank = lastBlank > lastContent;
    if (sentenceLine === undefined) {
      if (kind !== 'text' && !idWaiting) continue;
      sentenceLine = line;
      hasId = idWaiting;
    } else {
      const starts =
        (idWaiting && (afterBlank || hasId)) ||
        (kind === 'text'
          ? isSentence({ line, lines, at, afterBlank, hasItems, above: sentence })
          : kind === 'writer' && afterBlank && isMention(line, sentence()));
      if (starts) {
        const end = afterBlank ? lastBlank + 1 : lastContent + 1;
        const certain = hasItems || idWaiting || sentenceLine.startsWith('\\');
        const unfinished = !SENTENCE_END.test(sentenceLine);
        const runsOn = (): boolean =>
          unfinished ||
          /^\p{Ll}/u.test(line) ||
          [...answersBelow({ line, lines, at, above: sentence })].some(({ inLine, inAbove }) => inAbove && !inLine);
        if (!certain && !afterBlank && runsOn()) return { end, doubt: 'runs-on' };
        const alone = !hasItems && !hasId && !sentenceLine.startsWith('\\');
        return alone && start === 0 && unfinished ? { end, doubt: 'title' } : { end };
      }
      hasItems = true;
    }
    idWaiting = false;
    lastContent = at;
  }
  return { end: lines.length };
}

/** "@bbc: breaking news" is a sentence, not a writer's target words. */
function isMention(line: string, above: Sentence): boolean {
  const targets = listItems(line, WRITER.exec(line)?.[0].length ?? 0, TARGETS).map((item) => line.slice(...item));
  return (
    targets.some((target) => target.includes(' ')) && !targets.some((target) => isPlaced(readAnswer(above, target)))
  );
}

interface LineInContext {
  line: string;
  lines: readonly string[];
  at: number;
  afterBlank: boolean;
  /** The block above already has pairs or writers. */
  hasItems: boolean;
  above: () => Sentence;
}

function isSentence(context: LineInContext): boolean {
  const { line, afterBlank, hasItems, above } = context;
  if (line.startsWith('\\')) return true;
  const shape = shapeOf(line);
  if (!afterBlank && (shape.certain || line.startsWith('- '))) return false;
  if (!afterBlank && shape.answersStart >= 0 && opensWithQuestionWord(line) && !SENTENCE_END.test(line)) return false;
  const lineAbove = hasItems && !afterBlank ? lineAt(context.lines, context.at - 1) : '';
  if (isLabelledAnswer(lineAbove, line) || continuesAnswer(above, lineAbove, line)) return false;
  if (afterBlank && shape.answersStart < 0 && (hasItems || !line.endsWith('?'))) return true;
  // An open question, as every one on a sheet is.
  if (!afterBlank && shape.answersStart < 0 && line.endsWith('?')) return nextPairsPreferLine(context) ?? false;

  const words = wordsOf(tidySpaces(line.slice(shape.questionStart, shape.questionEnd)));
  const asks = words.some((word) => word.wordClass === 'question-word');
  const opensAsQuestion = words[0]?.wordClass === 'question-word' && !line.includes(',');
  const answered = isAnsweredBy(above(), line, shape);
  if (answered && (asks || shape.certain || !(afterBlank || SENTENCE_END.test(line)))) return false;
  if (afterBlank && hasItems) return true;
  const evidence = shape.certain ? undefined : nextPairsPreferLine(context);
  if (evidence) return true;
  if (!afterBlank) {
    if (opensAsQuestion || line.endsWith('?')) return false;
    if (!hasItems && shape.answersStart < 0 && !asks && !SENTENCE_END.test(above().text)) return words.length > 2;
    return SENTENCE_END.test(line) && !(asks && shape.answersStart >= 0) && !line.includes('?');
  }
  if (!shape.certain && !opensAsQuestion && !line.endsWith('?')) return true;
  if (evidence === false || (shape.certain && asks)) return false;
  const content = words.filter(isContent);
  return 2 * content.filter((word) => formsIn(above(), word).length > 0).length < content.length;
}

function isAnsweredBy(sentence: Sentence, line: string, { answersStart }: PairShape): boolean {
  const first = answersStart < 0 ? undefined : listItems(line, answersStart, ALTERNATIVES).at(0);
  return first !== undefined && isPlaced(readAnswer(sentence, line.slice(...first)));
}

/** For the first few pairs below a line, whether the answer is in that line, and whether in the sentence above it. */
function* answersBelow({
  line,
  lines,
  at,
  above,
}: Omit<LineInContext, 'afterBlank' | 'hasItems'>): Generator<{ inLine: boolean; inAbove: boolean }> {
  let asSentence: Sentence | undefined;
  let consulted = 0;
  for (let next = at + 1; next < lines.length && consulted < PAIRS_CONSULTED; next++) {
    const below = lineAt(lines, next);
    const kind = kindOf(below);
    if (kind === 'id' || (kind === 'blank' && consulted > 0)) break;
    if (kind !== 'text') continue;
    const shape = shapeOf(below);
    if (!shape.certain) break;
    consulted++;
    const inLine = isAnsweredBy((asSentence ??= sentenceOf(line)), below, shape);
    yield { inLine, inAbove: isAnsweredBy(above(), below, shape) };
  }
}

/** Whether the answers of the pairs below are in this line rather than in the sentence above, if they tell. */
function nextPairsPreferLine(context: LineInContext): boolean | undefined {
  for (const { inLine, inAbove } of answersBelow(context)) {
    if (inAbove && !inLine) return false;
    if (inLine && !inAbove && wordsOf(tidySpaces(context.line)).length > 2) return true;
  }
  return undefined;
}
