import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { sentenceOf } from '../../../server/src/english/sentence';
import type { Span } from '../../../server/src/english/tokens';
import { alignmentOf } from '../../../server/src/format/alignment';
import { answerOf } from '../../../server/src/format/answers';
import { LIMITS } from '../../../server/src/format/limits';
import { isAccepted, newBatch, newBlock, newPair, pairsOf } from '../../../server/src/format/model';
import { induceGraph } from '../../../server/src/graph/induce';
import { GRAPH_METHODS } from '../../../server/src/graph/model';
import { blockOf, blocksOf } from '../../support/blocks';
import { dataFile } from '../../support/files';
import { anyAnnotatedBlock, described } from './support';

const touches = ([start, end]: Span, tokens: readonly number[]) =>
  tokens.some((token) => start <= token && token < end);

describe("the paper's method", () => {
  it('finds minimal nodes, and scores them as predicates', () => {
    const block = blockOf(
      'Ada will chair the panel.',
      'Who will chair the panel? - Ada',
      'What will Ada chair? - the panel',
    );
    assert.deepEqual(described(block, 'paper').nodes, ['Ada', 'chair', 'the panel']);
    assert.deepEqual(
      induceGraph(block, 'paper').nodes.map((node) => node.predicateScore),
      [0.5, 1, 0.5],
    );
  });

  it('leads an edge to the node that heads the others of its answer', () => {
    const block = blockOf('Ada bought red paint.', 'What was bought? - red paint', 'What colour is the paint? - red');
    assert.deepEqual(described(block, 'paper').edges, ['bought > paint', 'paint > red']);
  });

  it('prunes the weaker of two crossing edges', () => {
    const block = blockOf(
      'cats dogs chase bark',
      'What do they chase? - cats',
      'Who do they chase? - cats',
      'What can bark? - dogs',
    );
    assert.deepEqual(described(block, 'paper').edges, ['chase > cats']);
  });

  it('never crosses two edges', () => {
    fc.assert(
      fc.property(anyAnnotatedBlock, (block) => {
        const arcs = induceGraph(block, 'paper').edges.map(({ from, to }) => [from[0], to[0]].sort((a, b) => a - b));
        for (const [a, b] of arcs) for (const [c, d] of arcs) assert.ok(!(a < c && c < b && b < d));
      }),
    );
  });
});

describe('the refined method', () => {
  it("takes the question's verb for the predicate, whatever the tagger says", () => {
    const { edges } = induceGraph(blockOf('Rain fell.', 'What fell? - Rain'), 'refined');
    assert.deepEqual(
      edges.map(({ from, to, label }) => [from, to, label]),
      [[[1, 2], [0, 1], 'What fell?']],
    );
  });

  it('gives a subject to each verb that is asked about it', () => {
    const block = blockOf(
      'The crew painted the hull and repaired the mast.',
      'Who painted something? - The crew',
      'What was painted? - the hull',
      'Who repaired something? - The crew',
      'What was repaired? - the mast',
    );
    const expected = ['painted > The crew', 'painted > the hull', 'repaired > The crew', 'repaired > the mast'];
    assert.deepEqual(described(block, 'refined').edges, expected);
  });

  it('follows the answers where the grammar allows either attachment', () => {
    const start = ['Ada watched the sailor with the telescope.', 'Who watched? - Ada'];
    const edgesWith = (...pairs: string[]) => described(blockOf(...start, ...pairs), 'refined').edges;
    const using = edgesWith('Who was watched? - the sailor', 'What was used for watching? - the telescope');
    const having = edgesWith('Who was watched? - the sailor with the telescope', 'Which sailor? - with the telescope');
    assert.ok(using.includes('watched > the telescope'), using.join());
    assert.ok(
      having.some((edge) => /sailor > .*telescope/.test(edge)),
      having.join(),
    );
  });

  it('gives a time to the verb that it was asked of, not to the nearer noun', () => {
    const block = blockOf(
      'Engineers from the port inspected the pillars on Monday and found cracks.',
      'What did the engineers inspect? - the pillars',
      'When were the pillars inspected? - Monday',
    );
    assert.ok(described(block, 'refined').edges.includes('inspected > Monday'));
  });

  it("finds the predicate inside one writer's long answer", () => {
    const block = blockOf('Ada said the crew painted the hull.', 'What was said? - the crew painted the hull');
    assert.deepEqual(described(block, 'refined').edges, ['painted ~ the crew', 'painted ~ the hull', 'said > painted']);
  });

  it('lets two validators outvote the writer', () => {
    const block = blockOf(
      'The crew painted the hull of the ferry.',
      'What was painted? - the ferry',
      '  > ben: the hull of the ferry',
      '  > chi: the hull of the ferry',
    );
    assert.ok(described(block, 'refined').edges.includes('painted > the hull'));
  });
});

for (const method of GRAPH_METHODS) {
  describe(`every graph by the ${method} method`, () => {
    it("is Figure 5 for Figure 1's pairs", function () {
      const [block] = blocksOf(readFileSync(dataFile(this, '../cases/figure-1.qamr'), 'utf8'));
      const { root, edges } = described(block, method);
      assert.equal(root, 'join');
      assert.deepEqual(edges, [
        'Pierre > Vinken',
        'director > nonexecutive',
        'join > Nov. 29',
        'join > Pierre',
        'join > director',
        'join > the board',
        'old > 61 years',
        'old > Pierre',
      ]);
    });

    it('shows a relation that is only taken for granted as missing, until a pair asks for it', () => {
      const lines = [
        'The crew painted the hull.',
        'What did the crew paint? - the hull',
        'What was painted? - the hull',
      ];
      assert.deepEqual(described(blockOf(...lines), method).edges, ['painted > the hull', 'painted ~ The crew']);
      const asked = blockOf(...lines, 'Who painted? - The crew');
      assert.deepEqual(described(asked, method).edges, ['painted > The crew', 'painted > the hull']);
    });

    it("leaves out rejected pairs, and takes an adjudicator's answer", () => {
      const lines = ['The crew painted the hull.', 'What was painted? - The crew', '  > ben: !invalid'];
      assert.deepEqual(described(blockOf(...lines), method).edges, []);
      assert.deepEqual(described(blockOf(...lines, '  >> lead: the hull'), method).edges, ['painted > the hull']);
    });

    it('is empty for a sentence with no answered pair, and for a validation sheet', () => {
      const empty = { root: null, nodes: [], edges: [] };
      const sentence = 'The crew painted the hull.';
      assert.deepEqual(described(blockOf(sentence), method), empty);
      assert.deepEqual(described(blockOf(sentence, 'Who painted?', 'Was it painted? - yes'), method), empty);
      assert.deepEqual(described(blockOf(sentence, '@? k1', 'Who painted?', '  > ben: The crew'), method), empty);
    });

    it('has nodes that never overlap, no cycle, and a root without a parent', () => {
      fc.assert(
        fc.property(anyAnnotatedBlock, (block) => {
          const { root, nodes, edges } = induceGraph(block, method);
          const spans = nodes.map(({ span }) => span);
          spans.forEach(([start, end], at) => assert.ok(start < end && start >= (spans[at - 1]?.[1] ?? 0)));
          assert.ok(root ? spans.includes(root) && edges.every(({ to }) => to !== root) : spans.length === 0);
          assert.ok(edges.every(({ from, to }) => spans.includes(from) && spans.includes(to)));
          assert.equal(new Set(edges.map(({ from, to }) => `${from} ${to}`)).size, edges.length);
          let left = edges;
          for (let round = 0; round < edges.length; round++)
            left = left.filter(({ from }) => left.some(({ to }) => to === from));
          assert.deepEqual(left, []);
        }),
      );
    });

    it('backs each edge with accepted pairs that name both its ends', () => {
      fc.assert(
        fc.property(anyAnnotatedBlock, (block) => {
          for (const { from, to, label, pairs } of induceGraph(block, method).edges) {
            const backing = pairs.map((index) => pairsOf(block)[index]);
            assert.ok(backing.length > 0 && backing.every(isAccepted));
            if (label !== null) assert.equal(label, backing[0].question);
            for (const pair of backing) {
              const asked = alignmentOf(block.sentence, pair).tokens;
              const answered = [pair, ...pair.judgements].flatMap(({ answers }) =>
                answers.flatMap(({ tokens }) => tokens),
              );
              if (label !== null) assert.ok(touches(from, asked) && touches(to, answered));
              else assert.ok([from, to].every((end) => touches(end, [...asked, ...answered])));
            }
          }
        }),
      );
    });

    it('keeps its other edges when a pair about other words is added', () => {
      const lines = ['The crew painted the hull on Monday.', 'Who painted? - The crew', 'What was painted? - the hull'];
      const before = described(blockOf(...lines), method).edges;
      const after = described(blockOf(...lines, 'When was it painted? - Monday'), method).edges;
      assert.deepEqual(after, [...before, 'painted > Monday'].sort());
    });

    it('is induced for a block at the limits', () => {
      const size = LIMITS.sentenceTokens;
      const sentence = sentenceOf(Array.from({ length: size }, (_, at) => `w${at}`).join(' '));
      const pairs = Array.from({ length: LIMITS.blockPairs }, (_, at) => {
        const first = (at * 7) % size;
        const answer = Array.from({ length: Math.min(1 + (at % 300), size - first) }, (_, step) => first + step);
        return newPair(`What w${(first + size - 1) % size} w${(at * 13) % size}?`, [answerOf(sentence, answer)]);
      });
      const { nodes, edges } = induceGraph(newBlock(sentence, { batches: [newBatch({ pairs })] }), method);
      assert.equal(nodes.length, size);
      assert.ok(edges.length > size / 2);
    });
  });
}
