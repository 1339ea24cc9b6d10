import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { tokensText } from '../../server/src/text/sentence';
import { readTsv } from '../../server/src/exchange/tsv';
import { answerTokens, type Block, pairsOf } from '../../server/src/format/model';
import { printBlocks } from '../../server/src/format/print';

export function corpusPath(name: string) {
  if (!process.env.QAMR_DATA)
    throw new Error('Set QAMR_DATA to the folder that holds qamr/full.tsv. See docs/benchmark.md.');
  return resolve(join(process.env.QAMR_DATA, 'qamr', name));
}

export function corpusBlocks(split: 'full' | 'filtered') {
  const file = (name: string) => ({ name, text: readFileSync(corpusPath(name), 'utf8') });
  return readTsv(file(`${split}.tsv`), file('sentences.tsv'));
}

/** The same pairs as `.qamr` and as JSON. The JSON has only questions and answers, which favours its server. */
export interface Input {
  name: string;
  qamr: string;
  json: string;
}

function inputOf(name: string, blocks: Block[]): Input {
  const records = blocks.map((block) => ({
    id: block.id,
    sentence: block.sentence.text,
    pairs: pairsOf(block).map((pair) => ({
      question: pair.question,
      answer: tokensText(block.sentence, answerTokens(pair)),
    })),
  }));
  return { name, qamr: printBlocks(blocks), json: JSON.stringify(records, null, 2) };
}

const BLOCKS = {
  'one sentence': () => corpusBlocks('filtered').slice(0, 1),
  filtered: () => corpusBlocks('filtered'),
  full: () => corpusBlocks('full'),
  'filtered × 10': () => {
    const blocks = corpusBlocks('filtered');
    return Array.from({ length: 10 }, (_, copy) =>
      blocks.map((block) => ({ ...block, id: `${block.id}:${copy}` })),
    ).flat();
  },
};

export function inputsNamed(...names: (keyof typeof BLOCKS)[]) {
  return names.map((name) => inputOf(name, BLOCKS[name]()));
}
