import { type Command, InvalidArgumentError } from 'commander';
import { Document } from '../../format/document';
import { InputError } from '../../format/input-error';
import { ruleLabel } from '../../protocol/suggest';
import type { Asked } from '../../suggest/ask';
import { deliver, type OutputOptions, pace, readFile, readFiles, settingsFor, withOutput } from '../io';

interface ListOptions extends OutputOptions {
  json?: boolean;
  top: number;
}

function atLeastOne(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number, 1 or more.');
  return Number(text);
}

function withList(command: Command, top: number): Command {
  return withOutput(command)
    .option('--top <count>', 'the most answers for each question', atLeastOne, top)
    .option('--json', 'print a line of JSON for each question');
}

function askedAsText({ question, answers }: Asked): string {
  const found = answers.map(
    ({ text, score, file, line, sentence, rule }) =>
      `  ${score.toFixed(2)}  ${text}\n        ${file}:${line}: ${sentence}\n        ${ruleLabel(rule)}\n`,
  );
  return `${question}\n${found.join('') || '  No sentence has a content word of this question.\n'}`;
}

function addSuggest(program: Command): void {
  withList(program.command('suggest'), 5)
    .description("suggest answers for a file's unanswered questions")
    .argument('<file>', 'a .qamr file, or - for standard input')
    .action(async (path: string, options: ListOptions) => {
      const { suggest } = await import('../../suggest/unanswered');
      const { name, text } = await readFile(path);
      await deliver(
        await suggest({ ...options, name, document: new Document(text) }, pace, await settingsFor(path)),
        options,
      );
    });
}

function addAsk(program: Command): void {
  withList(program.command('ask'), 3)
    .description('answer questions from a corpus')
    .argument('[question]', 'a question, given before --corpus')
    .option('--questions <file>', 'a file with a question on each line')
    .requiredOption('--corpus <paths...>', '.qamr files or folders, or text with a sentence on each line')
    .action(async (typed: string | undefined, options: ListOptions & { questions?: string; corpus: string[] }) => {
      const { ask, readQuestions } = await import('../../suggest/ask');
      const listed = options.questions === undefined ? [] : readQuestions(await readFile(options.questions));
      const questions = typed?.trim() ? [typed, ...listed] : listed;
      if (questions.length === 0)
        throw new InputError('Give a question before --corpus, or a file of them with --questions.');
      const input = { questions, corpus: await readFiles(options.corpus), top: options.top };
      const asked = await ask(input, pace, await settingsFor(options.corpus[0]));
      const output = asked.map((one) => (options.json ? `${JSON.stringify(one)}\n` : askedAsText(one))).join('');
      await deliver({ output, messages: [] }, options);
    });
}

function addRules(program: Command): void {
  const rules = program.command('rules').description('learn and evaluate the rules that find answers');
  withOutput(rules.command('learn'))
    .description('make rules from valid pairs, and measure their precision')
    .argument('<paths...>', '.qamr files or folders')
    .option('--min-sentences <count>', 'keep only rules seen in so many sentences', atLeastOne, 1)
    .action(async (paths: string[], options: OutputOptions & { minSentences: number }) => {
      const { learn } = await import('../../suggest/rule-jobs');
      await deliver(
        await learn({ files: await readFiles(paths), leastSentences: options.minSentences }, pace),
        options,
      );
    });
  withOutput(rules.command('evaluate'))
    .description('measure the precision of rules on other pairs')
    .argument('<paths...>', '.qamr files or folders')
    .option('--rules <file>', "the rules to measure, in place of the shipped ones and the project's")
    .action(async (paths: string[], options: OutputOptions & { rules?: string }) => {
      const { evaluate } = await import('../../suggest/rule-jobs');
      const given = options.rules === undefined ? undefined : await readFile(options.rules);
      await deliver(
        await evaluate({ files: await readFiles(paths), rules: given }, pace, await settingsFor(paths[0])),
        options,
      );
    });
}

export function addSuggestCommands(program: Command): void {
  addSuggest(program);
  addAsk(program);
  addRules(program);
}
