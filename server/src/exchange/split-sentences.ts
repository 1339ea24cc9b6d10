import { tidySpaces } from '../text/fold';
import { setOf } from '../text/function-words';
import { type Token, tokenize } from '../text/tokens';
import { isContent, wordOf } from '../text/words';

export interface FoundSentence {
  text: string;
  /** Where its paragraph, heading or list item starts. Counts from 0. */
  line: number;
}

const LIST_MARK = /^(?:[-*•◦‣·▪●○■➢\uF020-\uF0FF]|#{1,6}|\d{1,3}[.)])\s+/;
const STOP = /^(?:[.!?…。！？؟।]|\.{3})$/;
const CLOSER = /^(?:["'”’)\]»」]|'')$/;
const FOOTNOTE = /^(?:\[\d+\])+/;
const SENTENCE_START = /^["'“‘`([«¿¡\s]*[^\p{Ll}"'“‘`([«\s,;:.!?)\]”’–—-]/u;
/** Abbreviations that come before a name, and so never end a sentence. */
const TITLE = /^(?:Mrs?|Ms|Dr|Prof|Mt|Gen|Gov|Sen|Rep|Rev|Lt|Col|Capt|Sgt|Maj|Adm|vs?|cf|e\.g|i\.e)\.$/;
/** Wrapped lines are all about as long as the longest. */
const SHORT_LINE = 0.6;

/** Abbreviations of scholarly, legal and everyday prose whose stop the tokeniser leaves as a token of its own. */
const ABBREVIATIONS = setOf(`
  fig figs eq eqs eqn eqns sec secs sect tab tbl ref refs ch chap chs app suppl supp vol vols no nos pp ed eds
  thm lem prop cor def alg ex exs exh exp expt al cat sp spp var subsp viz ibid id cf resp incl excl est ca approx
  art arts para paras cl sch sched pt reg regs s ss subs subd n nn r tr doc dkt amend const stat pub ann rec dir
  fed civ crim evid proc cir ct dist div ass'n comm'n dep't mfg assn univ inst natl intl soc acad
  j phys chem biol appl lett med sci res am eur int mol
  jan feb mar apr jun jul aug sep sept oct nov dec mon tue tues wed thu thur thurs fri
  cal ill fla tex mich penn conn colo ariz apt rm ste rd hwy tel ext hon messrs mme fr pres supt insp`);
/** A number, a bracketed one, or a label such as "S3", "II" or "B". */
const REFERENCE = /^ ?(?:[([]?[\d§¶]|(?:[IVX]+|[B-HJ-Z]|[A-Z]+-?\d+\w*|A(?=[.,)]))(?![\p{L}'’-]))/u;
/** A term that keeps its small letter at the start of a sentence: "mRNA", "p53", "t-SNE", "β-catenin". */
const SMALL_LETTER_TERM = /^ (?:\p{Ll}{1,4}-?[\p{Lu}\d]|\p{Script=Greek})/u;
/** Abbreviations that close a phrase, so that a capital after them is seldom part of it. */
const CLOSING = /^(?:[ap]\.m|etc|Inc|Ltd|Corp|Co|Bros|Jr|Sr|ft|B\.C|Ph\.D)\.$/;
/** What does go on after them: "5 p.m. Monday", "9 a.m. Eastern". */
const TIME_WORD =
  /^(?:\w+day|Jan|Feb|March|April|May|June|July|Aug|Sept|Oct|Nov|Dec|East|West|Central|Pacific|Mountain|Greenwich)/;
/** A capital letter after these is a label, not an initial. */
const LABELLED = setOf('° vitamin hepatitis type group phase class appendix annex exhibit schedule panel plan war');

function isCapitalisedFunctionWord({ text }: Token): boolean {
  return /^\p{Lu}\p{Ll}+$|^A$/u.test(text) && !isContent(wordOf(text));
}

/** Whether a token that holds its own stop, such as "U.S." or "p.m.", also ends the sentence. */
function endsWithAbbreviation(tokens: readonly Token[], at: number): boolean {
  const [{ text }, next] = [tokens[at], tokens[at + 1]];
  if (!text.endsWith('.') || TITLE.test(text)) return false;
  if (isCapitalisedFunctionWord(next)) return true;
  if (text.length === 2) return at > 0 && LABELLED.has(tokens[at - 1].text.toLowerCase());
  if (!CLOSING.test(text) || !/^\p{Lu}\p{Ll}+$/u.test(next.text) || TIME_WORD.test(next.text)) return false;
  // A second capital makes a name or a title, as in "Acme Inc. Chairman Ames".
  return /^\p{Ll}/u.test(text) || !/^\p{Lu}/u.test(tokens.at(at + 2)?.text ?? '');
}

/** Whether the stop at `at` only closes an abbreviation. In small letters, most of them are also ordinary words. */
function closesAbbreviation(tokens: readonly Token[], at: number, after: string): boolean {
  const word = at > 0 && tokens[at - 1].end === tokens[at].start ? tokens[at - 1].text : '';
  if (tokens[at].text !== '.' || !ABBREVIATIONS.has(word.toLowerCase())) return false;
  // After a number, "s" and "sec" are units.
  if (/^(?:s|secs?)$/.test(word) && /^[\d.]+$/.test(tokens[at - 2]?.text ?? '')) return /^ \p{Ll}+ /u.test(after);
  if (REFERENCE.test(after) || /^ \p{Ll}/u.test(after)) return true;
  return /^\p{Lu}(?!\p{Lu})/u.test(word) && !isCapitalisedFunctionWord(tokens[at + 1]);
}

/** Informal writing has no capitals. A whole word, a stop, and then a pronoun or an article still show a boundary. */
function opensInformally(tokens: readonly Token[], at: number): boolean {
  const isWhole = at > 0 && /^\p{Ll}{4,}$/u.test(tokens[at - 1].text) && tokens[at].text === '.';
  return isWhole && ['pronoun', 'determiner'].includes(wordOf(tokens[at + 1].text).wordClass);
}

function splitRun(text: string): string[] {
  const tokens = tokenize(text);
  const near = (from: number): string => text.slice(from, from + 30);
  const sentences: string[] = [];
  let start = 0;
  for (let at = 0; at + 1 < tokens.length; at++) {
    const stop = tokens[at];
    if (stop.start < start) continue;
    if (STOP.test(stop.text) ? closesAbbreviation(tokens, at, near(stop.end)) : !endsWithAbbreviation(tokens, at))
      continue;
    const isInformal = opensInformally(tokens, at);
    while (at + 1 < tokens.length && CLOSER.test(tokens[at + 1].text) && tokens[at + 1].start === tokens[at].end) at++;
    const end = tokens[at].end + (FOOTNOTE.exec(near(tokens[at].end))?.[0].length ?? 0);
    const isSpaced = text[end] === ' ' || /[。！？]/.test(stop.text);
    // Speakers trail off and go on, so an ellipsis ends a sentence only before a word such as "The".
    const trailsOff = /…|\.\./.test(stop.text) && at + 1 < tokens.length && !isCapitalisedFunctionWord(tokens[at + 1]);
    const opens = isInformal || SENTENCE_START.test(near(end)) || SMALL_LETTER_TERM.test(near(end));
    if (!isSpaced || trailsOff || !opens) continue;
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
    if (ABBREVIATIONS.has(last.slice(0, -1).toLowerCase()) && last.endsWith('.') && REFERENCE.test(text)) return true;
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
