import { openTargets, coverageOf } from '../corpus/coverage';
import type { Suggester } from '../checks/check';
import { indicesOf, spansOf } from '../text/tokens';
import { answerOf } from '../format/answers';
import { type Edit, insertLinesAfter, writeAnswer } from '../format/edits';
import { isSheet } from '../format/model';
import { printPairLine } from '../format/print';
import { lastLineOf, type Range, type WrittenBatch, type WrittenBlock } from '../format/syntax';
import type { Focus } from '../suggest/pairs/suggest';
import { tokenRanges } from './cursor';

/** A line to add. The cursor goes `cursorFromEnd` characters before the end of the new text. */
export interface NewPair {
  label: string;
  edit: Edit;
  cursorFromEnd: number;
}

const PAIRS_FOR_EACH_FOCUS = 3;

/** The batch that was given one of these words as a target, or else the last. */
function batchFor(block: WrittenBlock, tokens: readonly number[]): WrittenBatch | undefined {
  const given = (batch: WrittenBatch): boolean =>
    batch.targets.some((target) => target.tokens.some((token) => tokens.includes(token)));
  return block.batches.findLast(given) ?? block.batches.at(-1);
}

function appended(block: WrittenBlock, batch: WrittenBatch | undefined, line: string, cursorFromEnd = 0): NewPair {
  return { label: line, edit: insertLinesAfter(block, lastLineOf(block, batch), [line]), cursorFromEnd };
}

/** The tokens that selections touch. A bare cursor takes the word that it is on. */
export function selectedTokens(block: WrittenBlock, selections: readonly Range[]): number[] {
  const takes = (selection: Range, range: Range, token: number): boolean =>
    selection.start === selection.end
      ? range.start <= selection.start &&
        selection.start <= range.end &&
        block.sentence.words[token].wordClass !== 'punctuation'
      : selection.start < range.end && range.start < selection.end;
  return tokenRanges(block).flatMap((range, token) =>
    selections.some((selection) => selection.line === range.line && takes(selection, range, token)) ? [token] : [],
  );
}

/** A pair that lacks only its question. On a sheet, the answer goes to the first question that has none. */
export function pairAnsweredBy(block: WrittenBlock, tokens: readonly number[]): NewPair | undefined {
  const { source } = answerOf(block.sentence, tokens);
  if (!isSheet(block)) return appended(block, batchFor(block, tokens), `? - ${source}`, `? - ${source}`.length);
  const pending = block.pairs.flatMap((pair) => pair.judgements).find(({ verdict }) => verdict === 'pending');
  return pending && { label: source, edit: writeAnswer(block, pending, source), cursorFromEnd: 0 };
}

/** The open targets or, if there are none, the uncovered words. */
function wordsLeft(block: WrittenBlock): number[] {
  const targets = block.batches.flatMap((batch) => openTargets(block, batch)).map((target) => target.tokens[0]);
  return isSheet(block) ? [] : targets.length > 0 ? targets : [...coverageOf(block).uncovered];
}

/** The words that are left, as answers: a name or a date stays in one piece. */
export function answersLeft(block: WrittenBlock): number[][] {
  const isNamePart = (token: number): boolean => /^[\p{Lu}\d]/u.test(block.sentence.words[token].text);
  const left = wordsLeft(block);
  const names = spansOf(left.filter(isNamePart)).map(indicesOf);
  return [...names, ...left.filter((token) => !isNamePart(token)).map((token) => [token])].sort((a, b) => a[0] - b[0]);
}

/** Whole pairs about a focus or, without one, about the words that are left. */
export async function suggestedPairs(
  block: WrittenBlock,
  focus: Focus | undefined,
  suggester: Suggester,
): Promise<NewPair[]> {
  const offers = new Map<string, NewPair>();
  for (const each of focus ? [focus] : wordsLeft(block).map((token): Focus => ({ token }))) {
    const batch = batchFor(block, [each.token]);
    for (const { question, tokens } of (await suggester.pairsAbout(each, batch)).slice(
      0,
      focus ? undefined : PAIRS_FOR_EACH_FOCUS,
    )) {
      const line = printPairLine(question, [answerOf(block.sentence, tokens)]);
      offers.set(line, appended(block, batch, line));
    }
  }
  return [...offers.values()];
}
