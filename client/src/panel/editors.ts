import * as vscode from 'vscode';
import type { Highlights } from '../../../server/src/editing/uses';

// What the panel does to the text editors.

export function editorOf(uri: string): vscode.TextEditor | undefined {
  return [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors].find(
    (editor) => editor?.document.uri.toString() === uri,
  );
}

/** Opens a file where it is already in view, and otherwise in a group that does not hide the panel. */
export function showFile(uri: string, panelColumn: vscode.ViewColumn | undefined): Thenable<vscode.TextEditor> {
  const elsewhere = panelColumn === vscode.ViewColumn.One ? vscode.ViewColumn.Beside : vscode.ViewColumn.One;
  return vscode.window.showTextDocument(vscode.Uri.parse(uri), { viewColumn: editorOf(uri)?.viewColumn ?? elsewhere });
}

/** Goes to the first of the lines or, from one of them, to the next. One cursor, since typing with many would change them all. */
export function goToNext(editor: vscode.TextEditor, lines: readonly number[]): void {
  if (lines.length === 0) return;
  const next = lines[(lines.indexOf(editor.selection.active.line) + 1) % lines.length];
  const { lineNumber, firstNonWhitespaceCharacterIndex: column } = editor.document.lineAt(
    Math.min(next, editor.document.lineCount - 1),
  );
  editor.selection = new vscode.Selection(lineNumber, column, lineNumber, column);
  editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}

/** Highlights in the editor what the mouse or the focus is on in the panel. */
export class Lamp implements vscode.Disposable {
  private readonly types = {
    answers: Lamp.typeOf('qamr.answerBackground'),
    questions: Lamp.typeOf('qamr.questionBackground'),
  };

  private static typeOf(colour: string): vscode.TextEditorDecorationType {
    return vscode.window.createTextEditorDecorationType({
      backgroundColor: new vscode.ThemeColor(colour),
      borderRadius: '2px',
      outline: '1px solid',
      outlineColor: new vscode.ThemeColor('focusBorder'),
      overviewRulerColor: new vscode.ThemeColor('editorOverviewRuler.wordHighlightForeground'),
    });
  }

  /** With no file, it puts out every light. */
  light(uri?: string, highlights?: Highlights): void {
    for (const editor of vscode.window.visibleTextEditors) {
      for (const part of ['answers', 'questions'] as const) {
        const ranges = highlights && editor.document.uri.toString() === uri ? highlights[part] : [];
        editor.setDecorations(
          this.types[part],
          ranges.map(({ line, start, end }) => new vscode.Range(line, start, line, end)),
        );
      }
    }
  }

  dispose(): void {
    for (const type of Object.values(this.types)) type.dispose();
  }
}
