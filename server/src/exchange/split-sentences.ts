import { tidySpaces } from '../text/fold';
import { type Token, tokenize } from '../text/tokens';
import { isContent, wordOf } from '../text/words';

export interface FoundSentence {
  text: string;
  /** Where its paragraph, heading or list item starts. Counts from 0. */
  line: number;
}

const LIST_MARK = /^(?:[-*•◦‣·]|#{1,6}|\d{1,3}[.)])\s+/;
const STOP = /^(?:[.!?…。！？؟।]|\.{3})$/;
const CLOSER = /^(?:["'”’)\]»」]|'')$/;
const FOOTNOTE = /^(?:\[\d+\])+/;
const SENTENCE_START = /^["'“‘`([«¿¡\s]*[^\p{Ll}"'“‘`([«\s,;:.!?)\]”’–—-]/u;
/** Abbreviations that come before a name, and so never end a sentence. */
const TITLE = /^(?:Mrs?|Ms|Dr|Prof|Mt|Gen|Gov|Sen|Rep|Rev|Lt|Col|Capt|Sgt|Maj|Adm|vs?|cf|e\.g|i\.e)\.$/;
/** Wrapped lines are all about as long as the longest. */
const SHORT_LINE = 0.6;

/** After "U.S." or "etc.", only a capital on a word such as "The" shows that a sentence has ended. */
function endsWithAbbreviation({ text }: Token, next: Token): boolean {
  const opens = /^\p{Lu}\p{Ll}+$|^A$/u.test(next.text) && !isContent(wordOf(next.text));
  return opens && text.endsWith('.') && !TITLE.test(text);
}

function splitRun(text: string): string[] {
  const tokens = tokenize(text);
  const sentences: string[] = [];
  let start = 0;
  for (let at = 0; at + 1 < tokens.length; at++) {
    const stop = tokens[at];
    if (stop.start < start || (!STOP.test(stop.text) && !endsWithAbbreviation(stop, tokens[at + 1]))) continue;
    while (at + 1 < tokens.length && CLOSER.test(tokens[at + 1].text) && tokens[at + 1].start === tokens[at].end) at++;
    const near = (from: number): string => text.slice(from, from + 30);
    const end = tokens[at].end + (FOOTNOTE.exec(near(tokens[at].end))?.[0].length ?? 0);
    const isSpaced = text[end] === ' ' || /[。！？]/.test(stop.text);
    // Speakers trail off and go on, so an ellipsis ends a sentence only before a word such as "The".
    const trailsOff =
      /…|\.\./.test(stop.text) &&
      at + 1 < tokens.length &&
      !endsWithAbbreviation({ ...stop, text: '.' }, tokens[at + 1]);
    if (!isSpaced || trailsOff || !SENTENCE_START.test(near(end))) continue;
    sentences.push(text.slice(start, end).trim());
    start = end;
  }
  return [...sentences, text.slice(start).trim()].filter(Boolean);
}

/** Joins a paragraph's wrapped lines. A heading, a list item or a line of its own stays apart. */
function unwrap(paragraph: readonly FoundSentence[]): FoundSentence[] {
  const longest = paragraph.reduce((most, { text }) => Math.max(most, text.length), 0);
  const startsLow = (text: string): boolean => /^\p{Ll}/u.test(text);
  const isFinished = (text: string): boolean => /[.!?…]["'”’)\]]*$/.test(text.slice(-10));
  const isWrapped = paragraph.some(({ text }, at) => at > 0 && startsLow(text) && !isFinished(paragraph[at - 1].text));
  const continues = (above: string, text: string): boolean => {
    if (LIST_MARK.test(text) || above.startsWith('#')) return false;
    const last = above.slice(above.lastIndexOf(' ') + 1);
    if (TITLE.test(last) || /[,;]$/.test(last) || (startsLow(text) && !isFinished(above))) return true;
    const endsOnFunctionWord = ['determiner', 'preposition', 'conjunction', 'auxiliary'].includes(
      wordOf(last).wordClass,
    );
    return endsOnFunctionWord || (isWrapped && above.length >= SHORT_LINE * longest);
  };
  const runs: FoundSentence[] = [];
  paragraph.forEach(({ text, line }, at) => {
    if (at > 0 && continues(paragraph[at - 1].text, text)) runs[runs.length - 1].text += ` ${text}`;
    else runs.push({ text: text.replace(LIST_MARK, ''), line });
  });
  return runs;
}

/** Splits prose, wrapped or not, into sentences with tidy spaces. Only list and heading marks are dropped. */
export function splitSentences(lines: readonly string[]): FoundSentence[] {
  const paragraphs: FoundSentence[][] = [[]];
  lines.forEach((written, line) => {
    const text = tidySpaces(written);
    if (text) paragraphs[paragraphs.length - 1].push({ text, line });
    else paragraphs.push([]);
  });
  return paragraphs.flatMap(unwrap).flatMap(({ text, line }) => splitRun(text).map((own) => ({ text: own, line })));
}
