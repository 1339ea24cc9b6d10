import type { Finding, Fix } from '../checks/finding';
import { type Sentence, sentenceOf, tokensText } from '../english/sentence';
import { sameTokens, type Token, tokenize } from '../english/tokens';
import { wordOf, wordsOf } from '../english/words';
import { counted } from '../figures';
import { answerOf } from '../format/answers';
import type { Entry } from '../format/document';
import { type Edit, removeLines, replace } from '../format/edits';
import { linkedPair, linkTo } from '../format/links';
import { isPlaced, verdictsOf } from '../format/model';
import { printHeader, printJudgement, printQuestion, printTokens } from '../format/print';
import {
  lineRange,
  pairAt,
  spanRange,
  type WrittenAnswer,
  type WrittenBlock,
  type WrittenPair,
} from '../format/syntax';
import type { Settings } from '../settings';
import { anchorsOf, answersIn } from './anchors';
import { tokenRanges } from './cursor';

// What follows from editing a sentence that already has pairs.

type Meanings = Map<WrittenAnswer, readonly number[]>;

/** The answers that no longer read as the words that they stood on, with those words. */
function strayAnswers(entry: Entry): Meanings {
  const strays: Meanings = new Map();
  const anchors = anchorsOf(entry);
  if (!anchors) return strays;
  const ranges = tokenRanges(entry.block);
  for (const [answer, spans] of anchors.ofAnswer) {
    const meant = ranges.flatMap((token, at) =>
      spans.some(({ start, end }) => start < token.end && token.start < end) ? [at] : [],
    );
    if (!sameTokens(meant, answer.tokens)) strays.set(answer, meant);
  }
  return strays;
}

export function movedAnswers(entry: Entry, settings: Settings): Finding[] {
  const code = 'moved-answer';
  const severity = settings.checks[code];
  const { block } = entry;
  if (severity === 'off' || block.allowed.includes(code)) return [];
  const message = 'An edit to the sentence moved this answer to other words. Move it back, or accept the move.';
  return [...strayAnswers(entry)]
    .filter(([answer]) => isPlaced(answer) && !pairAt(block, answer.line)?.allowed.includes(code))
    .map(([{ line, start, end, tokens }]) => {
      const related = { ...spanRange(block, [tokens[0], tokens[0] + 1]), message: 'It now starts here.' };
      return { line, start, end, code, severity, message, related };
    });
}

/** The new spelling of each word that is gone from the sentence, where one word took the place of one. */
function respellings(before: Sentence, after: Sentence): Map<string, string> {
  const missingFrom = (from: Sentence, other: Sentence): number[] =>
    from.words.flatMap(({ key }, token) => (other.words.some((word) => word.key === key) ? [] : [token]));
  const fromEnd = after.words.length - before.words.length;
  const neighboursStay = (token: number, shift: number): boolean =>
    [-1, 1].every((side) => before.words[token + side]?.key === after.words[token + shift + side]?.key);
  return new Map(
    missingFrom(before, after).flatMap((token): [string, string][] => {
      const shift = [0, fromEnd].find((by) => after.words[token + by] && neighboursStay(token, by));
      return shift === undefined ? [] : [[before.words[token].key, after.words[token + shift].text]];
    }),
  );
}

function respelt(question: string, spellings: ReadonlyMap<string, string>): string {
  const words = wordsOf(question);
  return tokenize(question).reduceRight((text, { start, end }, at) => {
    const spelling = spellings.get(words[at].key);
    if (spelling === undefined) return text;
    // Only a capital that came from opening the sentence is dropped.
    const lower = /^\p{Ll}/u.test(words[at].text) && wordOf(spelling).key[0] === words[at].key[0];
    return text.slice(0, start) + (lower ? words[at].text[0] + spelling.slice(1) : spelling) + text.slice(end);
  }, question);
}

/** Rewrites answers to mean these tokens of `sentence`, respells questions, and keeps the links to them. */
function carry(
  block: WrittenBlock,
  sentence: Sentence,
  meanings: Meanings,
  spellings: ReadonlyMap<string, string>,
): Edit[] {
  const edits: Edit[] = [];
  const rewritten = (answer: WrittenAnswer): WrittenAnswer => {
    const tokens = meanings.get(answer);
    return tokens?.length ? { ...answer, ...answerOf(sentence, tokens) } : answer;
  };
  const rewrite = (answer: WrittenAnswer): void => {
    const { source } = rewritten(answer);
    if (source !== answer.source) edits.push(replace(answer, source));
  };
  for (const batch of block.batches) {
    const header = printHeader({ ...batch, targets: batch.targets.map(rewritten) });
    if (batch.header && header !== printHeader(batch)) edits.push(replace(batch.header, header));
    const renamed = batch.pairs.map((pair): WrittenPair => ({ ...pair, question: respelt(pair.question, spellings) }));
    batch.pairs.forEach((pair, at) => {
      const { question } = renamed[at];
      if (question !== pair.question) edits.push(replace(pair, printQuestion(question).replace(/^- /, '')));
      [...pair.answers, ...(pair.target ? [pair.target] : [])].forEach(rewrite);
      for (const judgement of verdictsOf(pair)) {
        judgement.answers.forEach(rewrite);
        const linked = judgement.link === undefined ? undefined : linkedPair(batch.pairs, judgement.link);
        const link = linked && linkTo(renamed, renamed[batch.pairs.indexOf(linked)]);
        if (link === undefined || link === judgement.link) continue;
        const role = judgement === pair.ruling ? 'ruling' : 'judgement';
        edits.push(replace(judgement, printJudgement({ ...judgement, link }, role).trimStart()));
      }
    });
  }
  return edits;
}

/** Brings the pairs into line with the edits made to their sentence, if any are out of line. */
export function carryFix(entry: Entry): Fix | undefined {
  const anchors = anchorsOf(entry);
  if (!anchors) return undefined;
  const { block } = entry;
  const strays = strayAnswers(entry);
  const spellings = respellings(anchors.original, block.sentence);
  const edits = carry(block, block.sentence, strays, spellings);
  if (edits.length === 0) return undefined;
  const [first] = [...strays].filter(([, tokens]) => tokens.length > 0);
  const onlyMoved = spellings.size === 0 && [...strays.keys()].every(isPlaced);
  const places = counted(edits.length, 'place');
  const title = onlyMoved
    ? `Move “${tokensText(block.sentence, first[1])}” back to the words it meant${edits.length > 1 ? `, and all others (${places})` : ''}`
    : `Carry the sentence’s correction into its pairs (${places})`;
  return { title, edits };
}

/** Respells one token in the sentence and wherever the block uses it. */
export function renameEdits(block: WrittenBlock, token: number, spelling: string): Edit[] {
  const { text, tokens } = block.sentence;
  const { start, end } = tokens[token];
  const shift = spelling.length - (end - start);
  const moved = tokens.map((old, at): Token => {
    if (at === token) return { text: spelling, start, end: end + shift };
    return at < token ? old : { text: old.text, start: old.start + shift, end: old.end + shift };
  });
  const sentence = sentenceOf(text.slice(0, start) + spelling + text.slice(end), moved);
  const placed = answersIn(block).filter(isPlaced);
  const changes = (answer: WrittenAnswer): boolean =>
    answer.tokens.includes(token) ||
    answerOf(sentence, answer.tokens).source !== answerOf(block.sentence, answer.tokens).source;
  const meanings: Meanings = new Map(placed.filter(changes).map((answer) => [answer, answer.tokens]));
  const edits = [
    replace(spanRange(block, [token, token + 1]), spelling),
    ...carry(block, sentence, meanings, respellings(block.sentence, sentence)),
  ];

  const [given] = printTokens(sentence) as (string | undefined)[];
  if (block.tokensLine !== undefined) {
    edits.unshift(
      given ? replace(lineRange(block.lines, block.tokensLine), given) : removeLines(block, block.tokensLine),
    );
  } else if (given) edits.unshift(replace({ line: block.sentenceRange?.line ?? 0, start: 0, end: 0 }, `${given}\n`));
  return edits;
}
