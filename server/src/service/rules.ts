import { inFile, InputError } from '../format/input-error';
import { type FileInput, type JobResult, mapAhead } from '../job';
import { parsed } from '../language/model';
import type { JobContext } from './context';
import { printRules, readRules, rulesFor } from '../suggest/rules/rule-file';
import { countRules, createAndCountRules, type Trial, trialsOf } from '../suggest/rules/rule-learning';
import { listRules, type Rules } from '../suggest/rules/rules';
import { type Triple, triplesOf } from '../suggest/rules/triples';

async function trialsIn(files: readonly FileInput[], context: JobContext): Promise<Trial[]> {
  const corpus = await context.corpus(files);
  const triples: Triple[] = [];
  const read = mapAhead(corpus.sentences(context.checkpoint), async ({ block }) =>
    block.batches.some(({ pairs }) => pairs.length > 0)
      ? triplesOf(block, await parsed(context.model, block.sentence))
      : [],
  );
  for await (const own of read) triples.push(...own);
  const trials = await trialsOf(triples, context.checkpoint);
  if (trials.length === 0) throw new InputError('These files have no valid pair with an answer in its sentence.');
  return trials;
}

function summary(rules: Rules, trials: readonly Trial[]): string {
  const all = listRules(rules);
  const correct = all.reduce((sum, rule) => sum + rule.correct, 0);
  const tried = all.reduce((sum, rule) => sum + rule.tried, 0);
  const pairs = new Set(trials.map(({ triple }) => triple)).size;
  const precision = tried > 0 ? ` (precision ${(correct / tried).toFixed(2)})` : '';
  return `Pairs: ${pairs}. Rules: ${all.length}, of which ${all.filter((rule) => rule.tried > 0).length} fired. Correct: ${correct} of ${tried} tries${precision}.`;
}

export interface LearnInput {
  files: FileInput[];
  /** A rule is kept if it was seen in so many sentences. */
  leastSentences?: number;
}

export async function learnRules({ files, leastSentences = 1 }: LearnInput, context: JobContext): Promise<JobResult> {
  const trials = await trialsIn(files, context);
  const rules = await createAndCountRules(trials, leastSentences, context.checkpoint);
  return { output: printRules(rules), messages: [summary(rules, trials)] };
}

export interface EvaluateInput {
  files: FileInput[];
  /** In place of the shipped rules and the project's. */
  rules?: FileInput;
}

/** The rules with their counts on these files alone. Those that never fired stay, with 0/0. */
export async function evaluateRules({ files, rules: named }: EvaluateInput, context: JobContext): Promise<JobResult> {
  const file = named === undefined ? undefined : await context.read(named);
  const given = file ? inFile(file.name, () => readRules(file.text)) : await rulesFor(context.settings);
  if (given.size === 0) throw new InputError('This file has no rules.', undefined, file?.name);
  const trials = await trialsIn(files, context);
  const rules = await countRules(given, trials, context.checkpoint);
  return { output: printRules(rules), messages: [summary(rules, trials)] };
}
