import type { Finding, Fix } from '../checks/finding';
import { sentenceOf, spanText, tokensText } from '../text/sentence';
import { sameTokens, type Token, tokenize } from '../text/tokens';
import { counted } from '../figures';
import { answerOf } from '../format/answers';
import type { Entry } from '../format/document';
import { draftsOf } from '../format/drafts';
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
import { movedAnswer } from '../checks/rules/moved-answer';
import { type Settings, severityOf } from '../settings';
import { anchorsOf, answersIn, copiedTokens, correctionOf, markedSource, meaningOf } from './anchors';

// What follows from editing a sentence that already has pairs.

/** The new text of answers. */
type Sources = ReadonlyMap<WrittenAnswer, string>;

/** A word of the sentence before and after its correction. */
type Correction = [before: string, after: string];

/** For each word of a pair's question, the correction of the token that it copies. */
type Corrections = (pair: WrittenPair) => readonly (Correction | undefined)[];

/** The answers that no longer read as the words that they stood on, with those words. */
function strayAnswers(entry: Entry): { answer: WrittenAnswer; tokens: number[]; intact: boolean }[] {
  return [...(anchorsOf(entry)?.ofAnswer ?? [])]
    .map(([answer, anchored]) => ({ answer, ...meaningOf(entry.block, anchored) }))
    .filter(({ answer, tokens }) => !sameTokens(tokens, answer.tokens));
}

export function movedAnswers(entry: Entry, settings: Settings): Finding[] {
  const { code } = movedAnswer;
  const severity = severityOf(movedAnswer, settings);
  const { block } = entry;
  if (severity === 'off' || block.allowed.includes(code)) return [];
  const message = 'An edit to the sentence moved this answer to other words. Move it back, or accept the move.';
  return strayAnswers(entry)
    .filter(({ answer }) => isPlaced(answer) && !pairAt(block, answer.line)?.allowed.includes(code))
    .map(({ answer: { line, start, end, tokens } }) => {
      const related = { ...spanRange(block, [tokens[0], tokens[0] + 1]), message: 'It now starts here.' };
      return { line, start, end, code, severity, message, related };
    });
}

/** A question keeps its own case where that differed from the sentence's, as it does at the start of either. */
function inCaseOf(word: string, [before, after]: Correction): string {
  const hasCapital = (text: string): boolean => /^\p{Lu}/u.test(text);
  if (hasCapital(word) === hasCapital(before)) return after;
  return after.replace(/^./u, (letter) => (hasCapital(word) ? letter.toUpperCase() : letter.toLowerCase()));
}

function respelt(question: string, corrections: ReturnType<Corrections>): string {
  if (!corrections.some(Boolean)) return question;
  return tokenize(question).reduceRight((text, word, at) => {
    const correction = corrections[at];
    return correction ? text.slice(0, word.start) + inCaseOf(word.text, correction) + text.slice(word.end) : text;
  }, question);
}

/** Rewrites answers, respells questions, and keeps the links to them. */
function carry(block: WrittenBlock, sources: Sources, corrections: Corrections = () => []): Edit[] {
  const edits: Edit[] = [];
  const rewritten = (answer: WrittenAnswer): WrittenAnswer => ({
    ...answer,
    source: sources.get(answer) ?? answer.source,
  });
  const rewrite = (answer: WrittenAnswer): void => {
    const { source } = rewritten(answer);
    if (source !== answer.source) edits.push(replace(answer, source));
  };
  for (const batch of block.batches) {
    const header = printHeader({ ...batch, targets: batch.targets.map(rewritten) });
    if (batch.header && header !== printHeader(batch)) edits.push(replace(batch.header, header));
    const renamed = batch.pairs.map((pair): WrittenPair => ({
      ...pair,
      question: respelt(pair.question, corrections(pair)),
    }));
    const isRespelt = renamed.some(({ question }, at) => question !== batch.pairs[at].question);
    batch.pairs.forEach((pair, at) => {
      const { question } = renamed[at];
      if (question !== pair.question) edits.push(replace(pair, printQuestion(question).replace(/^- /, '')));
      [...pair.answers, ...(pair.target ? [pair.target] : [])].forEach(rewrite);
      for (const judgement of verdictsOf(pair)) {
        judgement.answers.forEach(rewrite);
        const linked = judgement.link === undefined || !isRespelt ? undefined : linkedPair(batch.pairs, judgement.link);
        const link = linked && linkTo(renamed, renamed[batch.pairs.indexOf(linked)]);
        if (link === undefined || link === judgement.link) continue;
        const role = judgement === pair.ruling ? 'ruling' : 'judgement';
        edits.push(replace(judgement, printJudgement({ ...judgement, link }, role).trimStart()));
      }
    });
  }
  for (const draft of draftsOf(block)) draft.answers.forEach(rewrite);
  return edits;
}

/** The edits that keep a block's answers from reading as other words. They need no consent. */
export function markEdits(entry: Entry): Edit[] {
  const { block } = entry;
  const anchored = [...(anchorsOf(entry)?.ofAnswer ?? [])];
  // The two sides of a conflict may have different sentences.
  if (block.problems.some(({ kind }) => kind === 'conflict-marker')) return [];
  return carry(block, new Map(anchored.map(([answer, anchors]) => [answer, markedSource(block, answer, anchors)])));
}

/** Brings the pairs into line with the edits made to their sentence, and says which tokens they then use. */
export function carryFix(entry: Entry): (Fix & { tokens: number[] }) | undefined {
  const anchors = anchorsOf(entry);
  if (!anchors) return undefined;
  const { block } = entry;
  const { sentence } = block;
  const strays = strayAnswers(entry).filter(({ tokens }) => tokens.length > 0);
  const corrected: number[] = [];
  const edits = carry(
    block,
    new Map(strays.map(({ answer, tokens }) => [answer, answerOf(sentence, tokens).source])),
    ({ question }) =>
      (anchors.ofQuestion.get(question) ?? []).map((anchor) => {
        const token = anchor && correctionOf(block, anchor);
        if (!anchor || token === undefined) return undefined;
        corrected.push(token);
        return [spanText(anchor.sentence, anchor.span), sentence.tokens[token].text];
      }),
  );
  if (edits.length === 0) return undefined;
  const places = counted(edits.length, 'place');
  const title =
    corrected.length === 0 && strays.every(({ intact }) => intact)
      ? `Move “${tokensText(sentence, strays[0].tokens)}” back to the words it meant${edits.length > 1 ? `, and all others (${places})` : ''}`
      : `Carry the sentence’s correction into its pairs (${places})`;
  return { title, edits, tokens: [...corrected, ...strays.flatMap(({ tokens }) => tokens)] };
}

/** Respells one token in the sentence and in the answers and question words that stand for it. */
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
  const sources = new Map(placed.filter(changes).map((answer) => [answer, answerOf(sentence, answer.tokens).source]));
  const corrections: Corrections = (pair) =>
    copiedTokens(block.sentence, pair).map((copied) => (copied === token ? [tokens[token].text, spelling] : undefined));
  const edits = [replace(spanRange(block, [token, token + 1]), spelling), ...carry(block, sources, corrections)];

  const [given] = printTokens(sentence) as (string | undefined)[];
  if (block.tokensLine !== undefined) {
    edits.unshift(
      given ? replace(lineRange(block.lines, block.tokensLine), given) : removeLines(block, block.tokensLine),
    );
  } else if (given) edits.unshift(replace({ line: block.sentenceRange?.line ?? 0, start: 0, end: 0 }, `${given}\n`));
  return edits;
}
