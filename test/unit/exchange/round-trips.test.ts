import assert from 'node:assert/strict';
import fc from 'fast-check';
import { sentenceOf } from '../../../server/src/text/sentence';
import { indicesOf } from '../../../server/src/text/tokens';
import { formatsFor } from '../../../server/src/exchange/formats';
import { pennTokensIn } from '../../../server/src/exchange/penn';
import { answerOf } from '../../../server/src/format/answers';
import { InputError } from '../../../server/src/format/input-error';
import { answerTokens, type Block, newBatch, newBlock, newPair, pairsOf } from '../../../server/src/format/model';
import { printBlocks } from '../../../server/src/format/print';
import { anySentence, anyText, trickyText } from '../../support/arbitraries';
import { service } from '../../support/service';
import { exported, imported, lines, PAIR_FORMATS, TEAM_FILE, through, TREEBANK } from './convert';

const tokensOf = (blocks: Block[]) => blocks.flatMap((block) => pairsOf(block).map(answerTokens));

for (const format of PAIR_FORMATS) {
  describe(`a round trip through ${format}`, () => {
    it('keeps which occurrence was meant', async () => {
      const file = lines(
        'The dog bit the dog and the dog ran.',
        'Who bit? - the dog[1]',
        'Who was bitten? - the dog[2]',
        'Who ran? - the dog[3]',
      );
      assert.deepEqual(tokensOf((await through(format, file)).blocks), [
        [0, 1],
        [3, 4],
        [6, 7],
      ]);
    });

    it('tells a footnote from the mark of an occurrence', async () => {
      const file = lines('Rex[2] bit Rex.', 'Who was bitten? - Rex[2]', 'Who bit? - Rex\\[2]');
      assert.deepEqual(tokensOf((await through(format, file)).blocks), [[5], [0, 1, 2, 3]]);
    });

    it('is not shifted by emoji, accents, CRLF or extra spaces', async () => {
      const clean = lines(
        '👩‍🔬 Zoe\u0308 fed 🐕 Rene\u0301e twice.',
        'Who was fed? - 🐕 Rene\u0301e',
        'How often? - twice',
      );
      const untidy = clean.replaceAll(' ', '  ').replaceAll('\n', ' \r\n');
      assert.equal((await exported(format, untidy)).output, (await exported(format, clean)).output);
      assert.deepEqual(tokensOf((await through(format, untidy)).blocks), [[3, 4], [5]]);
    });

    it('keeps a gap, or says that it widened it', async () => {
      const file = lines('Rex picked the ball up.', 'What did Rex do? - picked ... up');
      const widens = format === 'squad' || format === 'qasp';
      assert.deepEqual(tokensOf((await through(format, file)).blocks), [widens ? [1, 2, 3, 4] : [1, 4]]);
      assert.deepEqual(
        (await exported(format, file)).messages.slice(1),
        widens ? ['Answers with a gap, widened to one span: 1.'] : [],
      );
    });

    it('keeps any question and any span of any sentence', () =>
      fc.assert(
        fc.asyncProperty(anySentence, anyText, fc.nat(), fc.nat(), async (given, question, from, length) => {
          const sentence = format === 'tsv' || format === 'jsonl' ? given : sentenceOf(given.text);
          fc.pre(sentence.tokens.length > 0);
          // QASP takes such a sentence for Penn tokens, and joins them up.
          fc.pre(format !== 'qasp' || !pennTokensIn(sentence.text));
          const start = from % sentence.tokens.length;
          const tokens = indicesOf([start, start + 1 + (length % (sentence.tokens.length - start))]);
          const pairs = [newPair(question, [answerOf(sentence, tokens)])];
          const { blocks } = await through(
            format,
            printBlocks([newBlock(sentence, { id: 'a', batches: [newBatch({ pairs })] })]),
          );
          assert.deepEqual(tokensOf(blocks), [tokens]);
          assert.equal(blocks[0].pairs[0].question, question);
        }),
      ));
  });
}

describe('every reader', () => {
  for (const { format } of formatsFor('import')) {
    it(`turns damaged ${format} into a readable file or a message`, async () => {
      const table = (await exported('sentences', TEAM_FILE)).output;
      const whole =
        { text: TEAM_FILE, conllu: TREEBANK }[format as string] ?? (await exported(format, TEAM_FILE)).output;
      const inserted = fc.oneof(
        trickyText,
        fc.constantFrom('', '\t', '\n', '"', ',', '99', ' ', '\\u0009', '\\n', '\u200B'),
      );
      await fc.assert(
        fc.asyncProperty(
          fc.array(fc.tuple(fc.nat(whole.length), fc.nat(12), inserted), { maxLength: 3 }),
          async (damage) => {
            const text = damage.reduce(
              (last, [at, cut, added]) => last.slice(0, at) + added + last.slice(at + cut),
              whole,
            );
            const result = await imported(format, text, format === 'tsv' ? table : undefined).catch(
              (error: unknown) => {
                // An error that names no file is from reading the result back.
                if (!(error instanceof InputError && error.file)) throw error;
              },
            );
            const counts = result && [result.blocks.length, result.blocks.flatMap(({ pairs }) => pairs).length];
            assert.deepEqual(counts, result?.messages[0].match(/\d+/g)?.slice(0, 2).map(Number));
          },
        ),
      );
    });
  }

  it('stops when the user cancels, as does export', async () => {
    const cancel = { checkpoint: () => Promise.reject(new Error('cancelled')) };
    await assert.rejects(
      service.import({ files: [{ name: 'a', text: 'One. Two.' }], from: 'text' }, cancel),
      /cancelled/,
    );
    await assert.rejects(service.export({ files: [{ name: 'a', text: TEAM_FILE }], to: 'csv' }, cancel), /cancelled/);
  });
});
