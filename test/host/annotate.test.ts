import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { closeAll, codeOf, diagnostic, inWorkspace, open, read, when, write } from './support';

const SENTENCE = 'The council closed the bridge after a storm tore the rails.';
const run = vscode.commands.executeCommand;
const cleared = (uri: vscode.Uri, code: string) =>
  when(vscode.languages.onDidChangeDiagnostics, () =>
    vscode.languages.getDiagnostics(uri).every((found) => codeOf(found) !== code),
  );

describe('annotating in the extension host', () => {
  afterEach(closeAll);

  it('flags a typed yes/no question, and its first fix is a wh-question with its answer', async () => {
    const { document } = await open('yes-no.qamr', SENTENCE, '|');
    await run('type', { text: 'Did the council close the bridge?' });
    const { range } = await diagnostic(document.uri, 'yes-no-question');
    const [fix] = await run<vscode.CodeAction[]>('vscode.executeCodeActionProvider', document.uri, range);
    await vscode.workspace.applyEdit(fix.edit!);
    assert.equal(document.lineAt(1).text, 'Who closed the bridge? - The council');
    await cleared(document.uri, 'yes-no-question');
  });

  it('applies the safe fixes on saving, and no others', async () => {
    await open('save.qamr', SENTENCE, 'Did it close? - closed', '|');
    await run('type', { text: 'What tore the rails - a storm' });
    await run('workbench.action.files.save');
    assert.equal(await read('save.qamr'), `${SENTENCE}\nDid it close? - closed\nWhat tore the rails? - a storm`);
  });

  it('moves an answer by keys, however fast they come', async () => {
    const { document } = await open('keys.qamr', SENTENCE, 'When was it closed? - storm|');
    await Promise.all(
      ['growLeft', 'growLeft', 'growRight', 'growRight', 'growRight'].map((move) => run(`qamr.answer.${move}`)),
    );
    assert.equal(document.lineAt(1).text, 'When was it closed? - after a storm tore the rails');
  });

  it('starts a pair from several cursors, in a file with CRLF', async () => {
    const editor = await open(
      'select.qamr',
      'The council closed the bri|dge after a storm tore the ra|ils.\r',
      'Who closed it? - The council',
    );
    await run('qamr.startPair');
    assert.equal(editor.document.getText().split('\r\n')[2], '? - bridge ... rails');
    assert.deepEqual([editor.selection.active.line, editor.selection.active.character], [2, 0]);
  });

  it('goes to the next unfinished sentence', async () => {
    const editor = await open('next.qamr', '|Ana left.', 'Who left? - Ana', '', 'Ben sang.', 'Who sang?');
    await run('qamr.nextUnfinished');
    assert.deepEqual([editor.selection.active.line, editor.selection.active.character], [4, 9]);
  });

  it('checks the practice file, which is untitled and breaks each of the five rules', async () => {
    await run('qamr.openSample');
    const { uri } = vscode.window.activeTextEditor!.document;
    for (const code of [
      'no-sentence-word',
      'question-about-wording',
      'answer-not-in-sentence',
      'yes-no-question',
      'redundant-question',
    ]) {
      await diagnostic(uri, code);
    }
    assert.equal(uri.scheme, 'untitled');
    await run('workbench.action.revertAndCloseActiveEditor');
  });

  it('shows problems in files that are not open, and follows a rename and a deletion', async () => {
    const stored = await write('stored.qamr', 'Ana left.\nWho left? - Ben\n');
    await run('qamr.checkWorkspace');
    await diagnostic(stored, 'answer-not-in-sentence');
    const renamed = inWorkspace('renamed.qamr');
    await vscode.workspace.fs.rename(stored, renamed);
    await Promise.all([diagnostic(renamed, 'answer-not-in-sentence'), cleared(stored, 'answer-not-in-sentence')]);
    await vscode.workspace.fs.delete(renamed);
    await cleared(renamed, 'answer-not-in-sentence');
  });

  it('reads the project file and the files of a virtual file system', async () => {
    const files: Record<string, string> = {
      '/qamr.json': '{ "checks": { "question-too-long": "error" }, "maxQuestionLength": 5 }',
      '/a.qamr': 'Ana left.\nWho left? - Ana\n',
    };
    const contentOf = ({ path }: vscode.Uri) => {
      if (!(path in files)) throw vscode.FileSystemError.FileNotFound();
      return new TextEncoder().encode(files[path]);
    };
    const provider = {
      onDidChangeFile: new vscode.EventEmitter().event,
      watch: () => new vscode.Disposable(() => undefined),
      stat: (uri: vscode.Uri) => ({ type: vscode.FileType.File, ctime: 0, mtime: 0, size: contentOf(uri).length }),
      readFile: contentOf,
      readDirectory: () => [],
      ...Object.fromEntries(['createDirectory', 'writeFile', 'delete', 'rename'].map((name) => [name, assert.fail])),
    };
    const registration = vscode.workspace.registerFileSystemProvider(
      'memory',
      provider as unknown as vscode.FileSystemProvider,
      { isReadonly: true },
    );
    const { document } = await vscode.window.showTextDocument(vscode.Uri.parse('memory:/a.qamr'));
    assert.equal((await diagnostic(document.uri, 'question-too-long')).severity, vscode.DiagnosticSeverity.Error);
    await closeAll();
    registration.dispose();
  });

  it('has a handler for every command that it declares', async () => {
    const declared = vscode.extensions.getExtension('qamr.qamr')!.packageJSON.contributes.commands as {
      command: string;
    }[];
    const registered = await vscode.commands.getCommands();
    assert.deepEqual(
      declared.filter(({ command }) => !registered.includes(command)),
      [],
    );
  });
});
