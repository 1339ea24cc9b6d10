// Counts the yes/no questions that get a rewrite. Whether one is true takes reading: `show` prints them all.
import { BlockSuggester } from '../src/checks/fixes/suggester';
import { DEFAULT_SETTINGS } from '../src/settings';
import { tokensText } from '../src/text/sentence';
import { type Figures, model, percentOf, readOwn } from './files';

export async function evaluate(name = 'rewrites-held-out', show?: string): Promise<Figures> {
  const offered: number[] = [];
  for (const block of readOwn(`${name}.qamr`)) {
    const [pair] = block.pairs;
    const rewrites = await new BlockSuggester(block, DEFAULT_SETTINGS, model).rewrites(pair);
    const lines = rewrites.map(({ question, tokens }) => `  ${question} - ${tokensText(block.sentence, tokens)}`);
    if (show) console.error([`${offered.length + 1}. ${block.sentence.text} | ${pair.question}`, ...lines].join('\n'));
    offered.push(rewrites.length);
  }
  return {
    questions: offered.length,
    'with a rewrite': percentOf(offered.map(Boolean)),
    rewrites: offered.reduce((sum, count) => sum + count),
  };
}
