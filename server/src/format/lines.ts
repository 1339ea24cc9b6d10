import { locateTokens, type Token } from '../text/tokens';
import { tidySpaces } from '../text/fold';
import { maskEscapes, removeEscapes } from './escapes';

// The shapes of single lines. Indentation never matters.

export type LineKind = 'blank' | 'comment' | 'id' | 'tokens' | 'writer' | 'sheet' | 'judgement' | 'property' | 'text';

const NAME = String.raw`((?:\\.|[^:\\])*)`;
export const METADATA = /^#\s*(id|tokens)\s*=\s*/;
export const WRITER = new RegExp(`^@(?!\\?)${NAME}:\\s*`);
export const SHEET = /^@\?\s*(\w+)$/;
export const JUDGEMENT = new RegExp(`^(>>?)\\s*${NAME}:\\s*`);
/** Git lengthens the markers of a conflict within a conflict. A longer row of `=` only underlines a title. */
export const CONFLICT_MARKER = /^\s*(?:<{7,}|={7}|>{7,}|\|{7,})(?: |$)/;
export const PROPERTY = /^:([a-z]+)(?:\s+|$)/;

/** The kind of a trimmed line. A `text` line is a sentence or a pair: `segments.ts` decides which. */
export function kindOf(line: string): LineKind {
  switch (line[0] as string | undefined) {
    case undefined:
      return 'blank';
    case '#':
      return (METADATA.exec(line)?.[1] as LineKind | undefined) ?? (/^#(?:\s|$)/.test(line) ? 'comment' : 'text');
    case '@':
      return WRITER.test(line) ? 'writer' : SHEET.test(line) ? 'sheet' : 'text';
    case '>':
      return JUDGEMENT.test(line) ? 'judgement' : 'text';
    case ':':
      return PROPERTY.test(line) ? 'property' : 'text';
    default:
      return 'text';
  }
}

/** The name on a writer's or a judge's line. */
export function nameOn(line: string): string {
  const start = line.startsWith('>>') ? 2 : 1;
  return tidySpaces(removeEscapes(line.slice(start, maskEscapes(line).indexOf(':'))).trimStart());
}

/** Columns in a trimmed pair line. */
export interface PairShape {
  /** After any bullet or number. */
  questionStart: number;
  questionEnd: number;
  /** After the separator, or -1 if there is none. */
  answersStart: number;
  /** The separator follows a question mark, as it almost never does in a sentence. */
  certain: boolean;
}

/** Word's bullets are pasted as a letter "o" or as private-use characters of its Symbol and Wingdings fonts. */
const BULLET =
  /^(?:[-*+·–—]\s+|[•◦‣▪●○■➢\uF020-\uF0FF]\s*|[o§]\t\s*(?=.*\?)|\(?\d{1,4}[.)](?:\s+|(?=\p{L}))|\(?[a-z]\)\s+|[a-z]\.\s+(?=\p{Lu}))/u;
/** After a tab, a dash that touches a word is the answer's own, as in "-5". */
const AFTER_QUESTION_MARK = /\?(?:[^\S\t]*(?:--(?=\s|$)|[-–—])|\s*(?:--|[-–—])(?=\s|$)|[^\S\t]*\t)/;
const WITHOUT_QUESTION_MARK = [/(?:^|\s)(?:--|[-–—])(?=\s|$)/, /\t/, /—|(?<!\d)–/];

const CLEAN_QUESTION = /^[A-Z][^\\?]*\? - /;

export function shapeOf(line: string): PairShape {
  if (CLEAN_QUESTION.test(line)) {
    const questionEnd = line.indexOf('?') + 1;
    return { questionStart: 0, questionEnd, answersStart: questionEnd + 2, certain: true };
  }
  const questionStart = BULLET.exec(line)?.[0].length ?? 0;
  const masked = maskEscapes(line.slice(questionStart));
  const marked = AFTER_QUESTION_MARK.exec(masked);
  const separator =
    marked ?? (masked.endsWith('?') ? undefined : WITHOUT_QUESTION_MARK.map((form) => form.exec(masked)).find(Boolean));
  if (!separator) return { questionStart, questionEnd: line.length, answersStart: -1, certain: false };
  return {
    questionStart,
    questionEnd: questionStart + (marked ? marked.index + 1 : masked.slice(0, separator.index).trimEnd().length),
    answersStart: questionStart + separator.index + separator[0].length,
    certain: marked !== null,
  };
}

export const ALTERNATIVES = /\/(?<=\s\/)(?=\s|$)|\t/g;
export const TARGETS = /(?<!\d),|,(?!\d)/g;

/** The trimmed, non-empty items of a list that runs from `start` to the end of the line, as columns. */
export function listItems(line: string, start: number, separator: RegExp): [start: number, end: number][] {
  const masked = maskEscapes(line);
  const items: [number, number][] = [];
  for (let from = start; from <= line.length;) {
    separator.lastIndex = from;
    const to = separator.exec(masked)?.index ?? line.length;
    const item = masked.slice(from, to).trimStart();
    if (item) items.push([to - item.length, to - item.length + item.trimEnd().length]);
    from = to + 1;
  }
  return items;
}

/** The tokens that a `# tokens` line gives to a tidy sentence, if they spell it. */
export function givenTokens(line: string, sentence: string): Token[] | undefined {
  const items = listItems(line, METADATA.exec(line)?.[0].length ?? 0, /\s/g);
  return locateTokens(
    sentence,
    items.map((item) => removeEscapes(line.slice(...item))),
  );
}

export function splitLines(text: string): string[] {
  return text.includes('\r') ? text.split(/\r\n|\r|\n/) : text.split('\n');
}
