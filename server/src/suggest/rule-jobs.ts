import { inFile, InputError } from '../format/input-error';
import { type JobResult, type Pace, readBlocks, type TextFile } from '../job';
import type { Settings } from '../settings';
import { printRules, readRules, rulesFor } from './rule-file';
import { evaluateRules, learnRules, type Trial, trialsOf } from './rule-learning';
import { listRules, type Rules } from './rules';
import { type Triple, triplesOf } from './triples';

async function trialsIn(files: readonly TextFile[], pace: Pace): Promise<Trial[]> {
  const triples: Triple[][] = [];
  for (const file of files) for (const { block } of await readBlocks(file, pace)) triples.push(triplesOf(block));
  const trials = await trialsOf(triples.flat(), pace);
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
  files: TextFile[];
  /** A rule is kept if it was seen in so many sentences. */
  leastSentences?: number;
}

export async function learn({ files, leastSentences = 1 }: LearnInput, pace: Pace): Promise<JobResult> {
  const trials = await trialsIn(files, pace);
  const rules = await learnRules(trials, leastSentences, pace);
  return { output: printRules(rules), messages: [summary(rules, trials)] };
}

export interface EvaluateInput {
  files: TextFile[];
  /** In place of the shipped rules and the project's. */
  rules?: TextFile;
}

/** The rules with their counts on these files alone. Those that never fired stay, with 0/0. */
export async function evaluate(
  { files, rules: file }: EvaluateInput,
  pace: Pace,
  settings: Settings,
): Promise<JobResult> {
  const given = file ? inFile(file.name, () => readRules(file.text)) : rulesFor(settings);
  if (given.size === 0) throw new InputError('This file has no rules.', undefined, file?.name);
  const trials = await trialsIn(files, pace);
  const rules = await evaluateRules(given, trials, pace);
  return { output: printRules(rules), messages: [summary(rules, trials)] };
}
