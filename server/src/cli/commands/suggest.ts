import { resolve } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../format/input-error';
import { writeText } from '../../node/disk';
import { evidenceLabel } from '../../protocol/suggest';
import type { Asked } from '../../service/ask';
import { atLeastOne, deliver, environment, type OutputOptions, running, service, tell, withOutput } from '../io';

interface ListOptions extends OutputOptions {
  json?: boolean;
  top: number;
}

function withList(command: Command, top: number): Command {
  return withOutput(command)
    .option('--top <count>', 'the most answers for each question', atLeastOne, top)
    .option('--json', 'print a line of JSON for each question');
}

function askedAsText({ question, answers }: Asked): string {
  const found = answers.map(
    (answer) =>
      `  ${answer.score.toFixed(2)}  ${answer.text}\n        ${answer.file}:${answer.line}: ${answer.sentence}\n        ${evidenceLabel(answer)}\n`,
  );
  return `${question}\n${found.join('') || '  No sentence has a content word of this question.\n'}`;
}

function addSuggest(program: Command): void {
  withList(program.command('suggest'), 5)
    .description('suggest answers for unanswered questions')
    .argument('<path...>', '.qamr files or folders; - is standard input')
    .action(async (files: string[], options: ListOptions) =>
      deliver(await service.suggest({ ...options, files }, running), options),
    );
}

function addDraft(program: Command): void {
  withOutput(program.command('draft'))
    .description('draft pairs for each sentence, as comments for an annotator to accept or reject')
    .argument('<path...>', '.qamr files or folders; - is standard input')
    .option('--json', 'print a line of JSON for each sentence, in place of the text')
    .action(async (files: string[], options: OutputOptions & { json?: boolean }) => {
      const { output, json } = options;
      const isInPlace = output !== undefined && !json && files.length === 1 && resolve(files[0]) === resolve(output);
      if (!isInPlace) return deliver(await service.draft({ files, json }, running), options);
      // Drafting takes minutes, in which the file may be edited.
      const file = await environment.files.read(output);
      const result = await service.draft({ files: [file] }, { ...running, settingsOf: output });
      await writeText(output, result.output ?? file.text, file.text);
      result.messages.forEach(tell);
    });
}

function addAsk(program: Command): void {
  withList(program.command('ask'), 3)
    .description('answer questions from a corpus')
    .argument('[question]', 'a question, given before --corpus')
    .option('--questions <file>', 'a file with a question on each line')
    .requiredOption('--corpus <paths...>', '.qamr files or folders, or text with a sentence on each line')
    .action(async (typed: string | undefined, options: ListOptions & { questions?: string; corpus: string[] }) => {
      const { questions: questionFile, corpus: files, top } = options;
      if (!typed?.trim() && questionFile === undefined)
        throw new InputError('Give a question before --corpus, or a file of them with --questions.');
      const asked = await service.ask({ questions: typed?.trim() ? [typed] : [], questionFile, files, top }, running);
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
    .action(async (files: string[], options: OutputOptions & { minSentences: number }) =>
      deliver(await service.learnRules({ files, leastSentences: options.minSentences }, running), options),
    );
  withOutput(rules.command('evaluate'))
    .description('measure the precision of rules on other pairs')
    .argument('<paths...>', '.qamr files or folders')
    .option('--rules <file>', "the rules to measure, in place of the shipped ones and the project's")
    .action(async (files: string[], options: OutputOptions & { rules?: string }) =>
      deliver(await service.evaluateRules({ files, rules: options.rules }, running), options),
    );
}

export function addSuggestCommands(program: Command): void {
  addSuggest(program);
  addDraft(program);
  addAsk(program);
  addRules(program);
}
