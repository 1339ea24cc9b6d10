import * as vscode from 'vscode';
import type { Progress } from '../../server/src/editing/summary';
import type { TextRange } from '../../server/src/format/edits';
import { AtCursor, LinesInView } from '../../server/src/protocol/annotation';
import { isAdjudicating } from './commands/adjudicate';
import { activeEditor, LANGUAGE, type Session } from './session';

/** Highlights the words that belong to the cursor's place, and shows the file's progress in the status bar. */
export function watchCursor(session: Session): () => void {
  // Sticky scroll draws the underline and weight but no background, and high-contrast themes draw the outline.
  const light = (colour: string, style: vscode.DecorationRenderOptions): vscode.TextEditorDecorationType =>
    vscode.window.createTextEditorDecorationType({
      backgroundColor: new vscode.ThemeColor(colour),
      borderRadius: '2px',
      outlineWidth: '1px',
      outlineColor: new vscode.ThemeColor('contrastActiveBorder'),
      rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
      ...style,
    });
  const answerLight = light('qamr.answerBackground', { textDecoration: 'underline' });
  const questionLight = light('qamr.questionBackground', { fontStyle: 'italic' });
  const status = vscode.window.createStatusBarItem('progress', vscode.StatusBarAlignment.Left);
  status.name = 'QAMR Progress';
  status.command = 'qamr.nextUnfinished';

  let wasInSheet = false;
  const showProgress = ({ done, total, unit }: Progress): void => {
    const words = `${done.toLocaleString()} of ${total.toLocaleString()} ${unit} ${unit === 'questions' ? 'judged' : 'finished'}`;
    status.text = `$(${done === total && total > 0 ? 'pass' : 'checklist'}) ${words}`;
    status.tooltip = 'Go to Next Unfinished Sentence';
    status.accessibilityInformation = { label: words };
    status.show();
    const inSheet = unit === 'questions';
    if (inSheet !== wasInSheet)
      void vscode.commands.executeCommand('setContext', 'qamr.inSheet', (wasInSheet = inSheet));
  };

  let latest = 0;
  const update = async (): Promise<void> => {
    const editor = activeEditor();
    const turn = ++latest;
    if (!editor || !session.client.isRunning()) return status.hide();
    const { document, selection } = editor;
    const { version } = document;
    const place = {
      uri: document.uri.toString(),
      position: session.client.code2ProtocolConverter.asPosition(selection.active),
    };
    // While the server restarts there is nothing to show.
    const shown = await session.request(AtCursor, place).catch(() => null);
    if (!shown || turn !== latest || version !== document.version) return;
    // Adjudication has colours of its own.
    const lit = (ranges: TextRange[]): vscode.Range[] =>
      isAdjudicating() ? [] : ranges.map((range) => session.client.protocol2CodeConverter.asRange(range));
    editor.setDecorations(answerLight, lit(shown.answers));
    editor.setDecorations(questionLight, lit(shown.questions));
    showProgress(shown.progress);
  };
  const tellView = ({ document, visibleRanges }: vscode.TextEditor): void => {
    if (document.languageId !== LANGUAGE || visibleRanges.length === 0 || !session.client.isRunning()) return;
    const [first, last] = [visibleRanges[0].start.line, visibleRanges[visibleRanges.length - 1].end.line];
    session.request(LinesInView, { uri: document.uri.toString(), first, last }).catch(() => null);
  };
  const refresh = (): void => void update();
  const refreshFor = (document: vscode.TextDocument): void => void (document === activeEditor()?.document && refresh());
  session.own(
    answerLight,
    questionLight,
    status,
    vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => refreshFor(textEditor.document)),
    vscode.workspace.onDidChangeTextDocument(({ document }) => refreshFor(document)),
    vscode.window.onDidChangeActiveTextEditor(refresh),
    vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => tellView(textEditor)),
    vscode.window.onDidChangeVisibleTextEditors((editors) => editors.forEach(tellView)),
    vscode.languages.onDidChangeDiagnostics(refresh),
  );
  return () => {
    refresh();
    vscode.window.visibleTextEditors.forEach(tellView);
  };
}
