import { fold } from '../../text/fold';
import { type Sentence, sentenceOf } from '../../text/sentence';
import { locateTokens, sameTokens } from '../../text/tokens';
import { answerOf, partsOf, readAnswer } from '../../format/answers';
import { type Edit, replace } from '../../format/edits';
import { isPlaced, verdictsOf } from '../../format/model';
import { printTokens } from '../../format/print';
import { lineRange, type WrittenAnswer, type WrittenBlock } from '../../format/syntax';

// Fixes for an answer that people can see in the sentence, although no run of its tokens spells it.

const HIDDEN_NAMES = new Map([
  ['\u00AD', 'a soft hyphen (U+00AD)'],
  ['\u200B', 'a zero-width space (U+200B)'],
  ['\u200C', 'a zero-width non-joiner (U+200C)'],
  ['\u200D', 'a zero-width joiner (U+200D)'],
  ['\u2060', 'a word joiner (U+2060)'],
]);

/** The invisible character, in the sentence or the answer, without which the answer would be found. */
export function hiddenCharacter({ text }: Sentence, source: string): { character: string; name: string } | undefined {
  for (const [character, name] of HIDDEN_NAMES) {
    if (!text.includes(character) && !source.includes(character)) continue;
    const [sentence, answer] = [text, source].map((each) => each.replaceAll(character, ''));
    if (isPlaced(readAnswer(sentenceOf(sentence), answer))) return { character, name };
  }
  return undefined;
}

export function removeCharacter({ lines }: WrittenBlock, character: string): Edit[] {
  return lines.flatMap((text, line) =>
    Array.from(text.matchAll(new RegExp(character, 'g')), ({ index }) =>
      replace({ line, start: index, end: index + 1 }, ''),
    ),
  );
}

/** A word may be cut at punctuation, or between a number and its unit, but not between two letters or digits. */
const JOINED = /^(?:[\p{L}\p{M}]{2}|\d\d)$/u;

/** The sentence with its tokens cut so that the answer is whole tokens, as "IL-6" is of "IL-6 - dependent". */
export function splitFor(sentence: Sentence, source: string): Sentence | undefined {
  const { text, tokens } = sentence;
  const cuts = new Set<number>();
  for (const part of partsOf(source)) {
    const [wanted, { length }] = [fold(part.text), part.text];
    const canCut = (at: number): boolean => at === 0 || !JOINED.test(text.slice(at - 1, at + 1));
    for (let start = 0; start + length <= text.length; start++) {
      const end = start + length;
      if (fold(text[start]) !== fold(part.text[0]) || fold(text.slice(start, end)) !== wanted) continue;
      if (!canCut(start) || !canCut(end)) continue;
      cuts.add(start).add(end);
      // The hyphen or slash beside it becomes a token too.
      if (/\p{P}/u.test(text.charAt(start - 1))) cuts.add(start - 1);
      if (/\p{P}/u.test(text.charAt(end))) cuts.add(end + 1);
    }
  }
  if (cuts.size === 0) return undefined;
  const sorted = [...cuts].sort((a, b) => a - b);
  const pieces = tokens.flatMap(({ start, end }) => {
    const bounds = [start, ...sorted.filter((cut) => start < cut && cut < end), end];
    return bounds.slice(1).map((to, at) => text.slice(bounds[at], to));
  });
  const split = sentenceOf(text, locateTokens(text, pieces));
  return pieces.length > tokens.length && isPlaced(readAnswer(split, source)) ? split : undefined;
}

function writtenAnswers({ batches, pairs }: WrittenBlock): WrittenAnswer[] {
  return [
    ...batches.flatMap(({ targets }) => targets),
    ...pairs.flatMap((pair) =>
      [pair.target ?? [], ...[pair, ...verdictsOf(pair)].map(({ answers }) => answers)].flat(),
    ),
  ];
}

/** Writes the finer tokens. New tokens make new occurrences, so other answers get the marks that keep their meaning. */
export function retokenize(block: WrittenBlock, split: Sentence): Edit[] {
  const { sentence, tokensLine, sentenceRange } = block;
  const [written = ''] = printTokens(split);
  const remarked = writtenAnswers(block).flatMap((answer) => {
    if (!isPlaced(answer) || answer.ambiguous) return [];
    const old = answer.tokens.map((token) => sentence.tokens[token]);
    const tokens = split.tokens.flatMap(({ start }, at) =>
      old.some((token) => token.start <= start && start < token.end) ? at : [],
    );
    const now = readAnswer(split, answer.source);
    return !now.ambiguous && sameTokens(now.tokens, tokens) ? [] : replace(answer, answerOf(split, tokens).source);
  });
  const line =
    tokensLine === undefined
      ? replace({ line: sentenceRange?.line ?? 0, start: 0, end: 0 }, `${written}\n`)
      : replace(lineRange(block.lines, tokensLine), written);
  return [line, ...remarked];
}
