import type { Suggester } from '../checks/check';
import { contentTokens } from '../text/sentence';
import { indicesOf, type Span, spansOf } from '../text/tokens';
import { answerOf } from '../format/answers';
import { type Edit, type Position, replace, writeAnswer } from '../format/edits';
import { isPlaced, isSheet } from '../format/model';
import { lineRange, type WrittenBlock } from '../format/syntax';
import { cursorAt } from './cursor';

export type AnswerMove = 'growLeft' | 'growRight' | 'shrinkLeft' | 'shrinkRight' | 'shiftLeft' | 'shiftRight';

function moved(tokens: readonly number[], move: AnswerMove): number[] {
  const [first, last] = [tokens[0], tokens[tokens.length - 1]];
  switch (move) {
    case 'growLeft':
      return [first - 1, ...tokens];
    case 'growRight':
      return [...tokens, last + 1];
    case 'shrinkLeft':
      return tokens.slice(1);
    case 'shrinkRight':
      return tokens.slice(0, -1);
    default:
      return spansOf(tokens).flatMap((span) =>
        indicesOf(span.map((edge) => edge + (move === 'shiftLeft' ? -1 : 1)) as Span),
      );
  }
}

/** Moves an edge of the answer at the cursor by a token. Where there is no answer yet, it starts one. */
export async function moveAnswer(
  block: WrittenBlock,
  position: Position,
  move: AnswerMove,
  suggester: Suggester,
): Promise<Edit | undefined> {
  const { sentence } = block;
  const { pair, judgement, answer: touched } = cursorAt(block, position);
  const owner = judgement ?? (isSheet(block) ? pair?.judgements.at(0) : pair);
  if (!pair || !owner) return undefined;
  const atEnd = position.character >= lineRange(block.lines, position.line).end;
  const answer = touched ?? owner.answers.at(atEnd ? -1 : 0);
  if (!answer) {
    if ('verdict' in owner && owner.verdict !== 'pending') return undefined;
    const suggested = owner === pair ? (await suggester.answers(pair.question)).at(0) : undefined;
    return writeAnswer(block, owner, answerOf(sentence, suggested ?? [contentTokens(sentence).at(0) ?? 0]).source);
  }
  const tokens = isPlaced(answer) ? moved(answer.tokens, move) : [];
  const fits = tokens.length > 0 && tokens.every((token) => token >= 0 && token < sentence.tokens.length);
  return fits ? replace(answer, answerOf(sentence, tokens).source) : undefined;
}
