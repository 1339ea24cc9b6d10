// Scores the parser on a CoNLL-U file's own words, punctuation counted. The default is EWT's development split.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { mapAhead } from '../src/job';
import { type Figures, model, readData } from './files';

/** LAS ignores subtypes, as the CoNLL 2018 measure does. */
const baseOf = (relation: string): string => relation.split(':')[0];

export async function evaluate(file?: string): Promise<Figures> {
  const text = file
    ? readFileSync(resolve(process.env.INIT_CWD ?? '', file), 'utf8')
    : readData('ud-ewt/en_ewt-ud-dev.conllu').text;
  const trees = text
    .split(/\r?\n\r?\n/)
    .map((block) => block.split(/\r?\n/).flatMap((line) => (/^\d+\t/.test(line) ? [line.split('\t')] : [])))
    .filter((rows) => rows.length > 0);
  if (trees.length === 0) throw new Error('This file has no CoNLL-U rows.');
  const right = { tags: 0, uas: 0, las: 0 };
  for await (const { rows, parse } of mapAhead(trees, async (rows) => ({
    rows,
    parse: await model.parse(rows.map((row) => ({ text: row[1] }))),
  }))) {
    rows.forEach((row, word) => {
      const isAttached = parse.heads[word] === Number(row[6]) - 1;
      right.tags += Number(parse.tags[word] === row[4]);
      right.uas += Number(isAttached);
      right.las += Number(isAttached && baseOf(parse.relations[word]) === baseOf(row[7]));
    });
  }
  const words = trees.flat().length;
  return { tags: right.tags / words, uas: right.uas / words, las: right.las / words };
}
