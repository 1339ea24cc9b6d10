import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { statusOf } from '../../../server/src/corpus/status';
import type { Parse } from '../../../server/src/language/model';
import { sentenceOf } from '../../../server/src/text/sentence';
import type { Span } from '../../../server/src/text/tokens';
import { alignmentOf } from '../../../server/src/format/alignment';
import { answerOf } from '../../../server/src/format/answers';
import { LIMITS } from '../../../server/src/format/limits';
import { answerTokens, newBatch, newBlock, newPair, pairsOf } from '../../../server/src/format/model';
import { induceGraph } from '../../../server/src/graph/induce/induce';
import { GRAPH_METHODS } from '../../../server/src/graph/model';
import { subjectOf } from '../../../server/src/graph/induce/grammar';
import { blockOf, blocksOf } from '../../support/blocks';
import { ROOT } from '../../support/files';
import { model } from '../../support/service';
import { anyAnnotatedBlock, described } from './support';

const touches = ([start, end]: Span, tokens: readonly number[]) =>
  tokens.some((token) => start <= token && token < end);

describe("the paper's method", () => {
  it('finds minimal nodes, and scores them as predicates', async () => {
    const block = blockOf(
      'Ada will chair the panel.',
      'Who will chair the panel? - Ada',
      'What will Ada chair? - the panel',
    );
    assert.deepEqual((await described(block, 'paper')).nodes, ['Ada', 'chair', 'the panel']);
    assert.deepEqual(
      (await induceGraph(block, 'paper', model)).nodes.map((node) => node.predicateScore),
      [0.5, 1, 0.5],
    );
  });

  it('leads an edge to the node that heads the others of its answer', async () => {
    const block = blockOf('Ada bought red paint.', 'What was bought? - red paint', 'What colour is the paint? - red');
    assert.deepEqual((await described(block, 'paper')).edges, ['bought > paint', 'paint > red']);
  });

  it('prunes the weaker of two crossing edges', async () => {
    const block = blockOf(
      'cats dogs chase bark',
      'What do they chase? - cats',
      'Who do they chase? - cats',
      'What can bark? - dogs',
    );
    assert.deepEqual((await described(block, 'paper')).edges, ['chase > cats']);
  });

  it('never crosses two edges', async () => {
    await fc.assert(
      fc.asyncProperty(anyAnnotatedBlock, async (block) => {
        const arcs = (await induceGraph(block, 'paper', model)).edges.map(({ from, to }) =>
          [from[0], to[0]].sort((a, b) => a - b),
        );
        for (const [a, b] of arcs) for (const [c, d] of arcs) assert.ok(!(a < c && c < b && b < d));
      }),
    );
  });
});

describe('the refined method', () => {
  it("takes the question's verb for the predicate, whatever the tagger says", async () => {
    const { edges } = await induceGraph(blockOf('Rain fell.', 'What fell? - Rain'), 'refined', model);
    assert.deepEqual(
      edges.map(({ from, to, label }) => [from, to, label]),
      [[[1, 2], [0, 1], 'What fell?']],
    );
  });

  it('gives a subject to each verb that is asked about it', async () => {
    const block = blockOf(
      'The crew painted the hull and repaired the mast.',
      'Who painted something? - The crew',
      'What was painted? - the hull',
      'Who repaired something? - The crew',
      'What was repaired? - the mast',
    );
    const expected = ['painted > The crew', 'painted > the hull', 'repaired > The crew', 'repaired > the mast'];
    assert.deepEqual((await described(block, 'refined')).edges, expected);
  });

  it('gives an infinitive the subject that it shares, and keeps the infinitive', async () => {
    const block = blockOf(
      'The crew hopes to paint the hull.',
      'Who hopes to paint something? - The crew',
      'What does the crew hope? - to paint the hull',
      'What would the crew paint? - the hull',
    );
    const edges = (await described(block, 'refined')).edges.map((edge) => edge.replace('~', '>'));
    assert.deepEqual(edges, ['hopes > The crew', 'hopes > to paint', 'to paint > The crew', 'to paint > the hull']);
  });

  it('takes "have" for a predicate where it is the main verb, and only there', async () => {
    const owning = blockOf(
      'The ferry has a mast.',
      'What does the ferry have? - a mast',
      'What has a mast? - The ferry',
    );
    assert.deepEqual((await described(owning, 'refined')).edges, ['has > The ferry', 'has > a mast']);
    const perfect = blockOf('The ferry has sunk.', 'What has sunk? - The ferry');
    assert.deepEqual((await described(perfect, 'refined')).edges, ['sunk > The ferry']);
  });

  it('follows the answers where the grammar allows either attachment', async () => {
    const start = ['Ada watched the sailor with the telescope.', 'Who watched? - Ada'];
    const edgesWith = async (...pairs: string[]) => (await described(blockOf(...start, ...pairs), 'refined')).edges;
    const using = await edgesWith('Who was watched? - the sailor', 'What was used for watching? - the telescope');
    const having = await edgesWith(
      'Who was watched? - the sailor with the telescope',
      'Which sailor? - with the telescope',
    );
    assert.ok(using.includes('watched > the telescope'), using.join());
    assert.ok(
      having.some((edge) => /sailor > .*telescope/.test(edge)),
      having.join(),
    );
  });

  it('gives a time to the verb that it was asked of, not to the nearer noun', async () => {
    const block = blockOf(
      'Engineers from the port inspected the pillars on Monday and found cracks.',
      'What did the engineers inspect? - the pillars',
      'When were the pillars inspected? - Monday',
    );
    assert.ok((await described(block, 'refined')).edges.includes('inspected > Monday'));
  });

  it("finds the predicate inside one writer's long answer", async () => {
    const block = blockOf('Ada said the crew painted the hull.', 'What was said? - the crew painted the hull');
    assert.deepEqual((await described(block, 'refined')).edges, [
      'painted ~ the crew',
      'painted ~ the hull',
      'said > painted',
    ]);
  });

  it("ends an edge in the writer's answer, though validators widen it", async () => {
    const block = blockOf(
      'The crew painted the hull of the ferry.',
      'What was painted? - the ferry',
      '  > ben: the hull of the ferry',
      '  > chi: the hull of the ferry',
    );
    const labelled = (await described(block, 'refined')).edges.filter((edge) => edge.includes('>'));
    assert.deepEqual(labelled, ['painted > the ferry']);
  });

  it('heads a name by the surname, or keeps it whole', async () => {
    const lines = ['Mary Ann Evans wrote novels.', 'Who wrote novels? - Mary Ann Evans'];
    assert.ok((await described(blockOf(...lines), 'refined')).edges.includes('wrote > Mary Ann Evans'));
    const { edges } = await described(blockOf(...lines, 'What did Evans write? - novels'), 'refined');
    assert.deepEqual(edges, ['Evans ~ Mary Ann', 'wrote > Evans', 'wrote > novels']);
  });

  describe('on the acceptance cases', () => {
    const [ranch, outbreak, board] = blocksOf(readFileSync(join(ROOT, 'test/cases/graphs.qamr'), 'utf8'));

    it("makes no edge of a validator's stray answer", async () => {
      assert.deepEqual((await described(ranch, 'refined')).edges, ['supplied > the fort', 'supplied ~ cattle']);
    });

    it('guesses no argument that a pair gives to another verb', async () => {
      const { edges } = await described(outbreak, 'refined');
      assert.ok(!edges.includes('died ~ two hundred'), edges.join());
      for (const edge of ['said > Weiss', 'Weiss > Anna']) assert.ok(edges.includes(edge), edges.join());
    });

    it('draws a stated relation with its question', async () => {
      assert.deepEqual((await described(board, 'refined')).edges, [
        'her shares > the founder',
        'persuaded > The board',
        'persuaded > the founder',
        'sell > her shares',
        'sell > the founder',
      ]);
    });
  });
});

describe('the subject of a predicate', () => {
  const parseOf = (...tokens: [tag: string, head: number, relation: string][]): Parse => ({
    tags: tokens.map(([tag]) => tag),
    heads: tokens.map(([, head]) => head),
    relations: tokens.map(([, , relation]) => relation),
    askedBy: [],
  });

  it('is shared by a coordinated verb and its infinitive', () => {
    // Ada stopped, tried to rest
    const parse = parseOf(
      ['NNP', 1, 'nsubj'],
      ['VBD', -1, 'root'],
      ['VBD', 1, 'conj'],
      ['TO', 4, 'mark'],
      ['VB', 2, 'xcomp'],
    );
    assert.deepEqual([subjectOf(parse, 2), subjectOf(parse, 4)], [0, 0]);
  });

  it('is the object of the verb above an infinitive', () => {
    // Ada asked Ben to rest
    const parse = parseOf(
      ['NNP', 1, 'nsubj'],
      ['VBD', -1, 'root'],
      ['NNP', 1, 'obj'],
      ['TO', 4, 'mark'],
      ['VB', 1, 'xcomp'],
    );
    assert.equal(subjectOf(parse, 4), 2);
  });
});

for (const method of GRAPH_METHODS) {
  describe(`every graph by the ${method} method`, () => {
    it("has the shape of the paper's Figure 5, for pairs like those of its Figure 1", async () => {
      const [block] = blocksOf(readFileSync(join(ROOT, 'test/cases/appointment.qamr'), 'utf8'));
      const { root, edges } = await described(block, method);
      assert.equal(root, 'join');
      assert.deepEqual(edges, [
        'Marta > Okafor',
        'adviser > senior',
        'join > Marta',
        'join > Oct. 12',
        'join > adviser',
        'join > the council',
        'old > 54 years',
        'old > Marta',
      ]);
    });

    it('shows a relation that is only taken for granted as missing, until a pair asks for it', async () => {
      const lines = [
        'The crew painted the hull.',
        'What did the crew paint? - the hull',
        'What was painted? - the hull',
      ];
      assert.deepEqual((await described(blockOf(...lines), method)).edges, [
        'painted > the hull',
        'painted ~ The crew',
      ]);
      const asked = blockOf(...lines, 'Who painted? - The crew');
      assert.deepEqual((await described(asked, method)).edges, ['painted > The crew', 'painted > the hull']);
    });

    it("leaves out rejected pairs, and takes an adjudicator's answer", async () => {
      const lines = ['The crew painted the hull.', 'What was painted? - The crew', '  > ben: !invalid'];
      assert.deepEqual((await described(blockOf(...lines), method)).edges, []);
      assert.deepEqual((await described(blockOf(...lines, '  >> lead: the hull'), method)).edges, [
        'painted > the hull',
      ]);
    });

    it('is empty for a sentence with no answered pair, and for a validation sheet', async () => {
      const empty = { root: null, nodes: [], edges: [] };
      const sentence = 'The crew painted the hull.';
      assert.deepEqual(await described(blockOf(sentence), method), empty);
      assert.deepEqual(await described(blockOf(sentence, 'Who painted?', 'Was it painted? - yes'), method), empty);
      assert.deepEqual(await described(blockOf(sentence, '@? k1', 'Who painted?', '  > ben: The crew'), method), empty);
    });

    it('has nodes that never overlap, no cycle, and a root without a parent', async () => {
      await fc.assert(
        fc.asyncProperty(anyAnnotatedBlock, async (block) => {
          const { root, nodes, edges } = await induceGraph(block, method, model);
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

    it('joins repeated and reversed pairs to the edge that they restate', async () => {
      const block = blockOf(
        'The crew rested.',
        'Who rested? - The crew',
        'Who was resting? - The crew',
        'What did the crew do? - rested',
      );
      const { edges, unplaced } = await induceGraph(block, method, model);
      assert.deepEqual(edges, [{ from: [2, 3], to: [0, 2], label: 'Who rested?', pairs: [0, 1, 2] }]);
      assert.deepEqual(unplaced, []);
    });

    it('says why a pair is on no edge, unless it is rejected or unanswered', async () => {
      const block = blockOf(
        'The crew painted the hull.',
        'Who painted? - The crew',
        'What happened? - painted',
        'Was it painted? - yes',
        'Which hull? - the hull',
        'What was painted?',
        'Who slept? - The crew',
        '  > ben: !invalid',
      );
      assert.deepEqual((await induceGraph(block, method, model)).unplaced, [
        { pair: 1, reason: 'Its question uses no word of the sentence.' },
        { pair: 2, reason: 'Its answer is not in the sentence.' },
        { pair: 3, reason: 'Its question and its answer name the same words.' },
      ]);
    });

    it("gives an edge only pairs with one end in the question and one in the writer's answer", async () => {
      await fc.assert(
        fc.asyncProperty(anyAnnotatedBlock, async (block) => {
          for (const { from, to, label, pairs } of (await induceGraph(block, method, model)).edges) {
            const stating = pairs.map((index) => pairsOf(block)[index]);
            assert.equal(label, stating.at(0)?.question ?? null);
            for (const pair of stating) {
              const [asked, answered] = [alignmentOf(block.sentence, pair).tokens, answerTokens(pair)];
              assert.ok(
                (touches(from, asked) && touches(to, answered)) || (touches(to, asked) && touches(from, answered)),
              );
            }
          }
        }),
      );
    });

    it('has each pair that is not rejected on an edge or unplaced, and never both', async () => {
      await fc.assert(
        fc.asyncProperty(anyAnnotatedBlock, async (block) => {
          const { edges, unplaced } = await induceGraph(block, method, model);
          const listed = [...new Set(edges.flatMap(({ pairs }) => pairs)), ...unplaced.map(({ pair }) => pair)];
          const accepted = pairsOf(block).flatMap((pair, index) => (statusOf(pair) === 'rejected' ? [] : [index]));
          assert.deepEqual(
            listed.sort((a, b) => a - b),
            accepted,
          );
        }),
      );
    });

    it('keeps its other edges when a pair about other words is added', async () => {
      const lines = ['The crew painted the hull on Monday.', 'Who painted? - The crew', 'What was painted? - the hull'];
      const before = (await described(blockOf(...lines), method)).edges;
      const after = (await described(blockOf(...lines, 'When was it painted? - Monday'), method)).edges;
      assert.deepEqual(after, [...before, 'painted > Monday'].sort());
    });

    it('is induced for a block at the limits', async () => {
      const size = LIMITS.sentenceTokens;
      const sentence = sentenceOf(Array.from({ length: size }, (_, at) => `w${at}`).join(' '));
      const pairs = Array.from({ length: LIMITS.blockPairs }, (_, at) => {
        const first = (at * 7) % size;
        const answer = Array.from({ length: Math.min(1 + (at % 300), size - first) }, (_, step) => first + step);
        return newPair(`What w${(first + size - 1) % size} w${(at * 13) % size}?`, [answerOf(sentence, answer)]);
      });
      const { nodes, edges } = await induceGraph(newBlock(sentence, { batches: [newBatch({ pairs })] }), method, model);
      assert.equal(nodes.length, size);
      assert.ok(edges.length > size / 2);
    });
  });
}
