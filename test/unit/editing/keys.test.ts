import assert from 'node:assert/strict';
import fc from 'fast-check';
import { BlockSuggester } from '../../../server/src/checks/fixes/suggester';
import { type AnswerMove, moveAnswer } from '../../../server/src/editing/answer-keys';
import { cursorAt } from '../../../server/src/editing/cursor';
import { pairAnsweredBy, selectedTokens } from '../../../server/src/editing/new-pair';
import { nextUnfinished } from '../../../server/src/editing/review';
import { coverageSummary, progressOf } from '../../../server/src/editing/summary';
import { tallyOf } from '../../../server/src/editing/tally';
import { highlightsFor } from '../../../server/src/editing/uses';
import { Document } from '../../../server/src/format/document';
import { applyEdits } from '../../../server/src/format/edits';
import { DEFAULT_SETTINGS } from '../../../server/src/settings';
import { anyFile, anyLine } from '../../support/arbitraries';
import { blockOf } from '../../support/blocks';
import { marked } from '../../support/marked';
import { model } from '../../support/service';

const SENTENCE = 'The dog bit the dog next door.';

describe('the answer keys', () => {
  const after = async (move: AnswerMove, ...lines: string[]) => {
    const { text, position } = marked(SENTENCE, ...lines);
    const block = blockOf(text);
    const edit = await moveAnswer(block, position, move, new BlockSuggester(block, DEFAULT_SETTINGS, model));
    return edit && applyEdits(text, [edit]).split('\n').at(-1);
  };

  it('grow, shrink and shift by a token, with the marks that it takes', async () => {
    assert.equal(await after('growLeft', 'Who was bitten? - dog[2]|'), 'Who was bitten? - the dog[2]');
    assert.equal(await after('growRight', 'Who |was bitten? - the dog[2]'), 'Who was bitten? - the dog next');
    assert.equal(await after('shrinkRight', 'Who bit? - The dog bit|'), 'Who bit? - The dog[1]');
    assert.equal(await after('shrinkLeft', 'Who? - bit| ... next door / door'), 'Who? - next door / door');
    assert.equal(await after('shiftRight', 'Where? - door / next|'), 'Where? - door / door');
  });

  it('stop at the edges and never empty an answer', async () => {
    assert.equal(await after('growLeft', 'Who bit? - The dog[1]|'), undefined);
    assert.equal(await after('shrinkLeft', 'Who bit? - bit|'), undefined);
  });

  it("work on a validator's line, and leave a verdict alone", async () => {
    assert.equal(await after('growRight', '@? k', 'Who bit?|', '  > ben:'), '  > ben: dog[1]');
    assert.equal(await after('growRight', '@? k', 'Who bit?', '  > ben: !invalid|'), undefined);
  });
});

describe('starting a pair from the sentence', () => {
  it('takes whole tokens from several selections as an answer with a gap', () => {
    const text = `${SENTENCE}\n@ana: bit\nWho bit? - The dog[1]\n@ana: door`;
    const block = blockOf(text);
    const tokens = selectedTokens(block, [
      { line: 0, start: 9, end: 9 },
      { line: 0, start: 13, end: 14 },
      { line: 0, start: 21, end: 23 },
    ]);
    assert.deepEqual(tokens, [2, 3, 5]);
    assert.equal(applyEdits(text, [pairAnsweredBy(block, tokens)!.edit]).split('\n')[3], '? - bit the ... next');
  });
});

describe('what highlights up', () => {
  const lit = (...lines: string[]) => {
    const { text, position } = marked(...lines);
    const block = blockOf(text);
    const { answers, questions } = highlightsFor(block, cursorAt(block, position));
    return [answers, questions].map((ranges) =>
      ranges.map(({ line, start, end }) => `${line}:${start} ${block.lines[line].slice(start, end)}`),
    );
  };

  it("is a pair's answer and question words in the sentence", () => {
    assert.deepEqual(lit(SENTENCE, 'Who was |bitten? - the dog[2]'), [['0:12 the dog'], ['0:8 bit']]);
  });

  it('is the pairs that use a sentence word', () => {
    assert.deepEqual(lit('The dog bit the dog next do|or.', 'Where? - next door', 'Which  door? - next'), [
      ['1:9 next door'],
      ['2:7 door'],
    ]);
  });
});

describe('the tally of a file', () => {
  it('is the same after edits as when counted afresh', () => {
    const edit = fc.tuple(fc.nat(25), fc.nat(3), anyLine);
    fc.assert(
      fc.property(anyFile, fc.array(edit, { maxLength: 6 }), (text, edits) => {
        const document = new Document(text);
        const figures = (of: Document) => {
          const { findings, sentences, finished, sheetSentences, repeatedIds, having } = tallyOf(of, DEFAULT_SETTINGS);
          return [
            findings,
            sentences,
            finished,
            sheetSentences,
            repeatedIds,
            ...Object.values(having).map(({ size }) => size),
          ];
        };
        figures(document);
        for (const [line, removed, written] of edits) {
          document.edit({ line, character: 0 }, { line: line + removed, character: 0 }, `${written}\n`);
          assert.deepEqual(figures(document), figures(new Document(document.lines.join('\n'))));
        }
      }),
    );
  });
});

describe('progress', () => {
  const document = new Document(
    'Ana left.\nWho left? - Ana\n\nBen sang songs.\nWho sang?\nWho did sing? - Ben\n\nIt rained.\n',
  );

  it('counts finished sentences, and sums up each', () => {
    assert.deepEqual(progressOf(document, DEFAULT_SETTINGS), { done: 1, total: 3, unit: 'sentences' });
    assert.equal(coverageSummary(document.entries[1].block), '2 pairs · 2 of 3 words covered · left: songs');
  });

  it('leads to drafts that wait, even in a finished sentence', () => {
    const drafted = new Document(
      'Ana sang.\nWho sang? - Ana\n\nAna left.\nWho left? - Ana\n# draft: What did Ana do? - left\n',
    );
    assert.deepEqual(nextUnfinished(drafted, 0, DEFAULT_SETTINGS), { line: 5, character: 32 });
  });

  it('leads to each place where work waits, and round to the top', () => {
    const lines = [0, 4, 5, 7].map((line) => nextUnfinished(document, line, DEFAULT_SETTINGS)?.line);
    assert.deepEqual(lines, [4, 5, 7, 4]);
    assert.equal(nextUnfinished(new Document('Ana left.\nWho left? - Ana'), 0, DEFAULT_SETTINGS), undefined);
  });

  it('stops at a pair that is repeated, breaks a rule or is rejected, until that is settled', () => {
    const stop = (...lines: string[]) => {
      const file = new Document(['Ana left.', 'Who left? - Ana', ...lines].join('\n'));
      const line = nextUnfinished(file, 0, DEFAULT_SETTINGS)?.line;
      assert.equal(progressOf(file, DEFAULT_SETTINGS).done, line === undefined ? 1 : 0);
      return line;
    };
    assert.equal(stop('Who left? - Ana'), 2);
    assert.equal(stop('Who is it? - Ana'), 2);
    assert.equal(stop('Who is it? - Ana', ':allow no-sentence-word'), undefined);
    assert.equal(stop('> ben: !invalid'), 1);
    assert.equal(stop('> ben: !invalid', '>> lead: Ana'), undefined);
    assert.equal(stop('>> lead: !invalid'), 1);
    assert.equal(stop('>> lead: !invalid', 'What did Ana do? - left'), undefined);
    assert.equal(stop('What did Ana do? - left', '> ben: !invalid'), 2);
  });

  it('on a sheet counts questions, and leads to the next one to judge', () => {
    const sheet = new Document('Ana left.\n@? k\nWho left?\n  > ben: Ana\nWhat did Ana do?\n  > ben:\n');
    assert.deepEqual(progressOf(sheet, DEFAULT_SETTINGS), { done: 1, total: 2, unit: 'questions' });
    assert.deepEqual(nextUnfinished(sheet, 0, DEFAULT_SETTINGS), { line: 5, character: 8 });
  });
});
