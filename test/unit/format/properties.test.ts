import assert from 'node:assert/strict';
import fc from 'fast-check';
import { EditTracker } from '../../../server/src/editing/edit-tracker';
import { answerOf, readAnswer } from '../../../server/src/format/answers';
import { Document } from '../../../server/src/format/document';
import { applyEdits } from '../../../server/src/format/edits';
import { linkedPair, linkTo } from '../../../server/src/format/links';
import { type Block, newBatch, newBlock, newPair } from '../../../server/src/format/model';
import { printBlocks } from '../../../server/src/format/print';
import { anyFile, anyLine, anySentence, anyText } from '../../support/arbitraries';
import { blocksOf, formatText } from '../../support/blocks';

/** What blocks mean, without how they were written. */
function meaning(blocks: Block[]) {
  const kept = new Set(
    'id sentence text tokens allowed batches writer sheetKey targets pairs question answers target number tags judgements judge verdict link ruling'.split(
      ' ',
    ),
  );
  return JSON.parse(
    JSON.stringify(
      blocks.filter((block) => block.sentence.text).map((block) => ({ ...block, pairs: undefined })),
      [...kept],
    ),
  );
}

const anyBlock = anySentence.chain((sentence) => {
  const answer = fc
    .subarray(
      sentence.tokens.map((_, at) => at),
      { minLength: 1 },
    )
    .map((tokens) => answerOf(sentence, tokens));
  const answers = fc.array(answer, { maxLength: 2 });
  const judgement = fc.tuple(anyText, answers, fc.boolean()).map(([judge, given, rejects]) => ({
    judge,
    answers: given,
    verdict: given.length > 0 ? ('answered' as const) : rejects ? ('invalid' as const) : ('pending' as const),
    comments: [],
  }));
  const optional = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 2 });
  const extras = fc.record({
    target: optional(answer),
    number: optional(fc.nat(99)),
    tags: fc.array(anyText, { maxLength: 2 }),
    judgements: fc.array(judgement, { maxLength: 2 }),
    ruling: optional(judgement),
  });
  const pair = fc.tuple(anyText, answers, optional(extras)).map((parts) => newPair(...parts));
  const batch = fc
    .record({ writer: optional(anyText), targets: answers, pairs: fc.array(pair, { maxLength: 3 }) })
    .map(newBatch);
  return fc
    .record({ id: optional(anyText), batches: fc.array(batch, { maxLength: 2 }) })
    .map((rest) => newBlock(sentence, rest));
});

describe('the format, for any text', () => {
  it('reads back any token set of any sentence', () => {
    const chosen = anySentence.chain((sentence) =>
      fc.tuple(
        fc.constant(sentence),
        fc.subarray(
          sentence.tokens.map((_, at) => at),
          { minLength: 1 },
        ),
      ),
    );
    fc.assert(
      fc.property(chosen, ([sentence, tokens]) => {
        const { source } = answerOf(sentence, tokens);
        assert.deepEqual(
          readAnswer(sentence, source),
          { source, tokens, ambiguous: false },
          `${sentence.text} | ${source}`,
        );
      }),
    );
  });

  it('reads back any blocks that it prints, with no problem', () => {
    fc.assert(
      fc.property(fc.array(anyBlock, { minLength: 1, maxLength: 3 }), (blocks) => {
        const text = printBlocks(blocks);
        const read = blocksOf(text);
        assert.deepEqual(meaning(read), meaning(blocks), text);
        assert.deepEqual(
          read.flatMap((block) => block.problems),
          [],
          text,
        );
      }),
    );
  });

  it('leads a link back to its pair, or to none once that is gone', () => {
    fc.assert(
      fc.property(fc.array(fc.oneof(anyText, fc.constant('Who?')), { minLength: 1 }), (questions) => {
        const pairs = questions.map((question) => newPair(question));
        for (const pair of pairs) assert.equal(linkedPair(pairs, linkTo(pairs, pair)), pair);
        assert.equal(linkedPair([], linkTo(pairs, pairs[0])), undefined);
      }),
    );
  });

  it('puts every line in one block, and every range inside its line', () => {
    fc.assert(
      fc.property(fc.oneof(anyFile, fc.string({ unit: 'binary' })), (text) => {
        const document = new Document(text);
        assert.deepEqual(
          document.entries.flatMap((entry) => entry.lines),
          document.lines,
        );
        for (const { block } of document.entries) {
          for (const { line, start, end } of [
            ...block.problems,
            ...block.pairs,
            ...block.pairs.flatMap((pair) => pair.answers),
          ]) {
            assert.ok(0 <= start && start <= end && end <= block.lines[line].length);
          }
        }
      }),
    );
  });

  it('formats without changing meaning, comments or line endings, and only once', () => {
    fc.assert(
      fc.property(anyFile, (text) => {
        const formatted = formatText(text);
        const comments = (of: string) => of.split(/\r?\n/).filter((line) => line.includes('a comment'));
        assert.deepEqual(meaning(blocksOf(formatted)), meaning(blocksOf(text)), formatted);
        assert.deepEqual(comments(formatted), comments(text));
        assert.equal(/(?<!\r)\n/.test(formatted) && text.includes('\r\n'), false);
        assert.equal(formatText(formatted), formatted);
      }),
    );
  });

  it('is the same after edits as when read afresh', () => {
    const place = fc.tuple(fc.nat(30), fc.nat(30));
    const inserted = fc.oneof(fc.constantFrom('', '\n', '\n\n', '?', '.', ' - dog'), anyLine, anyFile);
    fc.assert(
      fc.property(
        anyFile,
        fc.array(fc.tuple(place, fc.nat(2), fc.nat(30), inserted), { maxLength: 8 }),
        (start, edits) => {
          const document = new Document(start);
          let text = start;
          for (const [[line, character], down, endCharacter, newText] of edits) {
            const clamp = (at: number, column: number) => {
              const kept = Math.min(at, document.lines.length - 1);
              return { line: kept, character: Math.min(column, document.lines[kept].length) };
            };
            const from = clamp(line % document.lines.length, character);
            const to = clamp(from.line + down, endCharacter);
            const edit = {
              range: { start: from, end: to.line === from.line && to.character < from.character ? from : to },
              newText,
            };
            new EditTracker().change(document, [edit]);
            text = applyEdits(text, [edit]);
            const shape = ({ entries }: Document) =>
              entries.map(({ firstLine, lines, doubt }) => ({ firstLine, lines, doubt }));
            assert.deepEqual(shape(document), shape(new Document(text)));
          }
        },
      ),
    );
  });
});
