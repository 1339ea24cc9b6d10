import fc from 'fast-check';
import { sentenceOf, spanText } from '../../../server/src/text/sentence';
import { answerOf } from '../../../server/src/format/answers';
import { type Block, newBatch, newBlock, newPair } from '../../../server/src/format/model';
import { induceGraph } from '../../../server/src/graph/induce/induce';
import type { GraphMethod } from '../../../server/src/graph/model';
import { model } from '../../support/service';

/** A block's graph in words. A missing relation is written `a ~ b`. */
export async function described(block: Block, method: GraphMethod) {
  const { root, nodes, edges } = await induceGraph(block, method, model);
  const text = (span: [number, number]) => spanText(block.sentence, span);
  return {
    root: root && text(root),
    nodes: nodes.map(({ span }) => text(span)),
    edges: edges.map(({ from, to, label }) => `${text(from)} ${label === null ? '~' : '>'} ${text(to)}`).sort(),
  };
}

const WORDS = 'the a old dog cat bit chased sleeps in of and , it they Paris not barn quickly who 7'.split(' ');

/** Pairs that copy words of a sentence at random, some judged. */
export const anyAnnotatedBlock = fc
  .array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 18, size: 'max' })
  .chain((words) => {
    const sentence = sentenceOf(words.join(' '));
    const tokens = fc.subarray([...words.keys()], { minLength: 1, maxLength: Math.min(4, words.length) });
    const answer = tokens.map((chosen) => answerOf(sentence, chosen));
    const judgement = fc.option(answer).map((given) => ({
      judge: 'ben',
      verdict: given ? ('answered' as const) : ('invalid' as const),
      answers: given ? [given] : [],
      comments: [],
    }));
    const pair = fc
      .tuple(tokens, answer, fc.array(judgement, { maxLength: 2 }))
      .map(([asked, own, judgements]) =>
        newPair(`What ${asked.map((at) => words[at]).join(' ')}?`, [own], { judgements }),
      );
    return fc.array(pair, { maxLength: 12 }).map((pairs) => newBlock(sentence, { batches: [newBatch({ pairs })] }));
  });
