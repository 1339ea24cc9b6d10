import assert from 'node:assert/strict';
import fc from 'fast-check';
import { bestTree } from '../../../server/src/language/encoder/best-tree';
import { childrenOf, headOf, subtreeSpan } from '../../../server/src/language/tree';
import { sentenceOf } from '../../../server/src/text/sentence';
import { model } from '../../support/service';

const parse = (text: string) => model.parse(sentenceOf(text).words);

/** Whether there is one root, which every word reaches, and no two arcs cross. */
function isProjectiveTree(heads: number[]) {
  const isUnder = (word: number, head: number, steps = heads.length): boolean =>
    word === head || (word >= 0 && steps > 0 && isUnder(heads[word], head, steps - 1));
  const isBetween = (word: number, a: number, b: number) => Math.min(a, b) < word && word < Math.max(a, b);
  return (
    heads.filter((head) => head < 0).length === Math.min(heads.length, 1) &&
    heads.every(
      (head, word) =>
        isUnder(word, -1) && heads.every((_, other) => !isBetween(other, word, head) || isUnder(other, head)),
    )
  );
}

describe('the parser', () => {
  it('tags, attaches and labels a plain sentence', async () => {
    const { tags, heads, relations, confidence } = await parse('The council closed the old bridge on Monday.');
    assert.deepEqual(tags, ['DT', 'NN', 'VBD', 'DT', 'JJ', 'NN', 'IN', 'NNP', '.']);
    assert.deepEqual(heads, [1, 2, -1, 5, 5, 2, 7, 2, 2]);
    assert.deepEqual(relations.slice(0, 7), ['det', 'nsubj', 'root', 'det', 'amod', 'obj', 'case']);
    assert.ok(confidence.every((probability) => probability > 0.5 && probability <= 1));
  });

  it('reads curly quotes as straight ones', async () => {
    assert.deepEqual(
      await parse('The mayor’s “new” ferry didn’t sail.'),
      await parse(`The mayor's "new" ferry didn't sail.`),
    );
  });

  it('gives any words one projective tree', async () => {
    const word = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('the', 'of', 'ran', ',', 'bridge', 'and'));
    await fc.assert(
      fc.asyncProperty(fc.array(word, { maxLength: 20 }), async (words) => {
        const { heads } = await model.parse(words.map((text) => ({ text })));
        assert.ok(heads.length === words.length && isProjectiveTree(heads));
      }),
      { numRuns: 40 },
    );
  });

  it('parses a sentence at the length limit, and a word as long as a line', async () => {
    const words = ['a'.repeat(10_000), ...'of the bridge '.repeat(333).trim().split(' ')];
    const { heads } = await model.parse(words.map((text) => ({ text })));
    assert.equal(heads.filter((head) => head >= 0).length, words.length - 1);
  });
});

describe('the best tree', () => {
  const allHeads = (size: number, left = size): number[][] =>
    left === 0
      ? [[]]
      : allHeads(size, left - 1).flatMap((heads) =>
          Array.from({ length: size + 1 }, (_, head) => [...heads, head - 1]),
        );

  it('scores as well as any projective tree', () => {
    const trees = [1, 2, 3, 4, 5].map((size) => allHeads(size).filter(isProjectiveTree));
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 5 }),
        fc.array(fc.integer({ min: -9, max: 0 }), { minLength: 30, maxLength: 30 }),
        (size, table) => {
          const score = (word: number, head: number) => table[word * 6 + head + 1];
          const total = (heads: number[]) => heads.reduce((sum, head, word) => sum + score(word, head), 0);
          const best = bestTree(size, score);
          assert.ok(isProjectiveTree(best));
          assert.equal(total(best), Math.max(...trees[size - 1].map(total)));
        },
      ),
    );
  });
});

describe('trees', () => {
  // The council closed the old bridge
  const tree = { heads: [1, 2, -1, 5, 5, 2] };

  it('give children and spans', () => {
    assert.deepEqual(
      [childrenOf(tree, 2), subtreeSpan(tree, 5)],
      [
        [1, 5],
        [3, 6],
      ],
    );
  });

  it('give the head of a set', () => {
    assert.deepEqual(
      [[3, 4, 5], [1, 5], []].map((tokens) => headOf(tree, tokens)),
      [5, 5, -1],
    );
  });
});
