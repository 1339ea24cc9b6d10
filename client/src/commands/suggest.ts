import * as vscode from 'vscode';
import type { OpenQuestion } from '../../../server/src/editing/open-questions';
import { percent } from '../../../server/src/figures';
import { InputError } from '../../../server/src/format/input-error';
import type { TextFile } from '../../../server/src/job';
import { job } from '../../../server/src/protocol/request';
import { evidenceLabel, NextOpenQuestion } from '../../../server/src/protocol/suggest';
import type { FoundAnswer } from '../../../server/src/service/ask';
import { beside, chosen, findQamrFiles, pickFiles, readFile, readFiles, saveResult } from '../files';
import { activeEditor, plainLabel, requiredEditor, type Session } from '../session';

// Each field of a command's argument stands in for a prompt.

const ANSWERS_SHOWN = 10;

/** The given files, or else the workspace's and the one in view. */
async function corpusOf(given?: vscode.Uri[]): Promise<TextFile[]> {
  const uris = given ?? [...(await findQamrFiles()), activeEditor()?.document.uri ?? []].flat();
  if (uris.length === 0) throw new InputError('Open a .qamr file, or a folder that has some.');
  return readFiles([...new Map(uris.map((uri) => [uri.toString(), uri])).values()]);
}

/** The index of the answer to accept, or null to skip the question. */
async function pickAnswer({ question, sentence, answers, isUnanswerable }: OpenQuestion): Promise<number | null> {
  const items = [
    ...answers.map(({ text, score }, index) => ({ label: plainLabel(text), description: percent(score, 0), index })),
    { label: '', kind: vscode.QuickPickItemKind.Separator, index: null },
    { label: '$(debug-step-over) Skip this question', alwaysShow: true, index: null },
  ];
  return chosen(
    await vscode.window.showQuickPick(items, {
      title: isUnanswerable ? `${question} (the sentence seems to have no answer)` : question,
      placeHolder: sentence,
    }),
  ).index;
}

async function reviewSuggestions(session: Session, { choices }: { choices?: (number | null)[] } = {}): Promise<void> {
  const editor = requiredEditor();
  const { document } = editor;
  for (let line = 0, reviewed = 0; ; reviewed++) {
    const { version } = document;
    const open = await session.request(NextOpenQuestion, { uri: document.uri.toString(), line });
    if (!open)
      return void vscode.window.showInformationMessage(
        `There are no ${reviewed > 0 ? 'more ' : ''}unanswered questions.`,
      );
    const { range } = document.lineAt(open.line);
    editor.selection = new vscode.Selection(range.end, range.end);
    editor.revealRange(range, vscode.TextEditorRevealType.InCenter);
    const index = choices ? chosen(choices.at(reviewed)) : await pickAnswer(open);
    if (document.version !== version) throw new InputError('The file changed, so the answer was not inserted.');
    const edit = index === null ? undefined : open.answers.at(index)?.edit;
    if (edit)
      await editor.edit((builder) =>
        builder.replace(session.client.protocol2CodeConverter.asRange(edit.range), edit.newText),
      );
    line = open.line + 1;
  }
}

interface AskArguments {
  question?: string;
  corpus?: vscode.Uri[];
  /** The index of the answer to go to. */
  choice?: number;
}

async function pickFound(question: string, answers: FoundAnswer[]): Promise<FoundAnswer> {
  const items = answers.map((answer) => ({
    label: plainLabel(answer.text),
    description: `${percent(answer.score)} · ${plainLabel(evidenceLabel(answer))}`,
    detail: plainLabel(answer.sentence),
    answer,
  }));
  const options = { title: question, placeHolder: 'Choose an answer to open its sentence', matchOnDetail: true };
  return chosen(await vscode.window.showQuickPick(items, options)).answer;
}

async function ask(session: Session, given: AskArguments = {}): Promise<FoundAnswer[]> {
  const question =
    given.question ??
    chosen(
      await vscode.window.showInputBox({
        title: 'Answer a Question from the Corpus',
        prompt: 'The sentences of every .qamr file in the workspace are searched.',
        placeHolder: 'Who closed the bridge?',
      }),
    );
  const input = { questions: [question], files: await corpusOf(given.corpus), top: ANSWERS_SHOWN };
  const [{ answers }] = await session.runJob('Searching the corpus', job('ask'), input);
  if (answers.length === 0) {
    void vscode.window.showInformationMessage('No sentence has a content word of this question.');
    return answers;
  }
  const { file, line, text } = given.choice === undefined ? await pickFound(question, answers) : answers[given.choice];
  const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(file));
  const start = document.lineAt(line - 1).text.indexOf(text);
  const selection = new vscode.Range(line - 1, Math.max(start, 0), line - 1, start < 0 ? 0 : start + text.length);
  await vscode.window.showTextDocument(document, { selection });
  return answers;
}

interface RuleArguments {
  corpus?: vscode.Uri[];
  target?: vscode.Uri;
  /** The file to evaluate, or null for the rules in use. */
  rules?: vscode.Uri | null;
}

async function learnRules(session: Session, { corpus, target }: RuleArguments = {}): Promise<void> {
  const result = await session.runJob('Learning rules', job('learnRules'), { files: await corpusOf(corpus) });
  result.messages.push('To use them, name the file under "rules" in qamr.json.');
  const destination = { target, proposed: beside(undefined, 'team-rules.txt'), title: 'Save the Rules' };
  await vscode.window.showTextDocument(await saveResult(result, destination));
}

async function pickRules(): Promise<vscode.Uri | null> {
  const inUse = { label: 'The rules in use', description: "the shipped ones and this project's" };
  const choice = chosen(
    await vscode.window.showQuickPick([inUse, { label: 'A rules file…' }], { title: 'Evaluate Answer Rules' }),
  );
  return choice === inUse ? null : (await pickFiles('Choose a Rules File'))[0];
}

async function evaluateRules(session: Session, given: RuleArguments = {}): Promise<void> {
  const uri = given.rules === undefined ? await pickRules() : given.rules;
  const input = { files: await corpusOf(given.corpus), rules: uri ? await readFile(uri) : undefined };
  const result = await session.runJob('Evaluating rules', job('evaluateRules'), input);
  const destination = {
    target: given.target,
    proposed: beside(undefined, 'evaluated-rules.txt'),
    title: 'Save the Evaluated Rules',
  };
  await vscode.window.showTextDocument(await saveResult(result, destination));
}

export function registerSuggestCommands(session: Session): void {
  session.command('qamr.suggestAnswers', (given?: { choices?: (number | null)[] }) =>
    reviewSuggestions(session, given),
  );
  session.command('qamr.ask', (given?: AskArguments) => ask(session, given));
  session.command('qamr.learnRules', (given?: RuleArguments) => learnRules(session, given));
  session.command('qamr.evaluateRules', (given?: RuleArguments) => evaluateRules(session, given));
}
