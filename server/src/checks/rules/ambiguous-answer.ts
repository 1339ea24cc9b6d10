import { occurrences, type Sentence, spanText } from '../../text/sentence';
import { indicesOf, type Span, spansOf } from '../../text/tokens';
import { answerOf, candidateSpans, partsOf } from '../../format/answers';
import { replace } from '../../format/edits';
import { type Answer, isPlaced, verdictsOf } from '../../format/model';
import { printAnswers } from '../../format/print';
import { type Range, type WrittenBlock } from '../../format/syntax';
import { type Check, quoted } from '../check';
import { doubtfulAnswerAt } from '../checked-block';

const READINGS_OFFERED = 20;
const CONTEXT_TOKENS = 3;

function spansOfParts(sentence: Sentence, { source, tokens }: Answer): Span[][] {
  const written = candidateSpans(sentence, partsOf(source));
  if (written.length > 1 && written.every((spans) => spans.length > 0)) return written;
  // Added quotes or a full stop are no part of what is looked for.
  return spansOf(tokens).map((span) => occurrences(sentence, spanText(sentence, span)));
}

/** For each place of each part, the reading with the other parts closest to it. Trying every mix would explode. */
function readings(sentence: Sentence, answer: Answer): number[][] {
  const parts = spansOfParts(sentence, answer);
  const found = new Map([[answer.tokens.join(), [...answer.tokens]]]);
  parts.forEach((spans, part) => {
    for (const span of spans) {
      if (found.size >= READINGS_OFFERED) return;
      const chosen: (Span | undefined)[] = [span];
      for (const before of parts.slice(0, part).reverse())
        chosen.unshift(before.findLast(([, end]) => end <= (chosen[0]?.[0] ?? -1)));
      for (const after of parts.slice(part + 1))
        chosen.push(after.find(([start]) => start >= (chosen.at(-1)?.[1] ?? Infinity)));
      if (!chosen.every((each) => each !== undefined)) continue;
      const tokens = chosen.flatMap(indicesOf);
      found.set(tokens.join(), tokens);
    }
  });
  return [...found.values()];
}

/** The words in brackets, among their neighbours. */
function inContext({ text, tokens: all }: Sentence, tokens: readonly number[]): string {
  const first = Math.max(0, tokens[0] - CONTEXT_TOKENS);
  const last = Math.min(all.length - 1, tokens[tokens.length - 1] + CONTEXT_TOKENS);
  let shown = first > 0 ? '…' : '';
  let from = all[first].start;
  for (const [start, end] of spansOf(tokens)) {
    const between = text.slice(from, all[start].start);
    shown += between.length > 40 ? between.replace(/^(\s*\S+\s).*(\s\S+\s*)$/, '$1…$2') : between;
    from = all[end - 1].end;
    shown += `«${text.slice(all[start].start, from)}»`;
  }
  return shown + text.slice(from, all[last].end) + (last < all.length - 1 ? '…' : '');
}

const MARK_OR_ALTERNATIVE = /\[\d+\]| \/ /;

/** Answers that may be copied from a sentence that itself holds a `[2]` or a ` / `, with the tokens so copied. */
function copiedMarks({ sentence, pairs }: WrittenBlock): (Range & { text: string; tokens: number[] })[] {
  if (!MARK_OR_ALTERNATIVE.test(sentence.text)) return [];
  return pairs
    .flatMap((pair) => [pair, ...verdictsOf(pair)])
    .flatMap(({ line, answers }) => {
      if (answers.length === 0 || !answers.every(isPlaced)) return [];
      const [start, end] = [answers[0].start, answers[answers.length - 1].end];
      const text = printAnswers(answers);
      const span = MARK_OR_ALTERNATIVE.test(text) ? occurrences(sentence, text).at(0) : undefined;
      return span ? [{ line, start, end, text, tokens: indicesOf(span) }] : [];
    });
}

export const ambiguousAnswer: Check = {
  code: 'ambiguous-answer',
  severity: 'warning',
  find({ block, doubtfulAnswers }, report) {
    for (const copied of copiedMarks(block)) {
      report(
        copied,
        `${quoted(copied.text)} is read with its mark, but the sentence has it as text too. Escape it if you mean the text.`,
      );
    }
    for (const answer of doubtfulAnswers) {
      if (!answer.ambiguous) continue;
      report(
        answer,
        `${quoted(answer.source)} occurs more than once, and is read as the first. Mark the one you mean with [1], [2] and so on.`,
      );
    }
  },
  async fixes({ block, finding, suggester }) {
    const copied = copiedMarks(block).find(({ line, end }) => line === finding.line && end === finding.end);
    if (copied) {
      const { source } = answerOf(block.sentence, copied.tokens);
      return [{ title: `Use the text as it stands: ${quoted(source)}`, edits: [replace(copied, source)] }];
    }
    const answer = doubtfulAnswerAt(block, finding);
    if (!answer) return [];
    const candidates = readings(block.sentence, answer);
    const pair = block.pairs.find((each) => each.answers.includes(answer));
    const scores = pair ? await suggester.scores(pair.question, candidates) : [];
    return candidates
      .map((tokens, at) => ({ tokens, score: scores[at] ?? 0 }))
      .sort((a, b) => b.score - a.score)
      .map(({ tokens }) => {
        const { source } = answerOf(block.sentence, tokens);
        return {
          title: `Use ${quoted(source)}: ${inContext(block.sentence, tokens)}`,
          edits: [replace(answer, source)],
        };
      });
  },
};
