import { answerOf } from '../../format/answers';
import { insertLinesAfter } from '../../format/edits';
import { printPairLine } from '../../format/print';
import type { WrittenBatch } from '../../format/syntax';
import { lastLineOf } from '../../format/syntax';
import { quoted, type FixContext } from '../check';
import type { Fix } from '../finding';

const PAIRS_OFFERED = 3;
const OPENING = 'What';

/** Fixes that add a pair about a token to the end of a batch: suggested ones, then two to finish by hand. */
export async function newPairFixes(
  { block, suggester }: FixContext,
  batch: WrittenBatch | undefined,
  token: number,
  properties: string[] = [],
): Promise<Fix[]> {
  const { sentence } = block;
  const after = lastLineOf(block, batch);
  const adding = (title: string, line: string, character?: number): Fix => ({
    title,
    edits: [insertLinesAfter(block, after, [line, ...properties])],
    cursor: character === undefined ? undefined : { line: after + 1, character },
  });
  const suggested = (await suggester.pairsAbout({ token }, batch))
    .slice(0, PAIRS_OFFERED)
    .map(({ question, tokens }) => printPairLine(question, [answerOf(sentence, tokens)]));
  const word = sentence.tokens[token].text;
  return [
    ...suggested.map((line) => adding(`Add ${quoted(line)}`, line)),
    adding(`Start a question about ${quoted(word)}`, printPairLine(`${OPENING} ${word}?`, []), OPENING.length + 1),
    adding(
      `Start a question that ${quoted(word)} answers`,
      printPairLine(`${OPENING}?`, [answerOf(sentence, [token])]),
      OPENING.length,
    ),
  ];
}
