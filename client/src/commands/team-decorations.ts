import * as vscode from 'vscode';
import type { Review } from '../../../server/src/team/adjudicate';

/** Spans mostly overlap, so each side has its own kind of mark as well as its colour. The panel's colours are the same. */
const STYLES = [
  { colour: 'charts.blue', borderWidth: '0 0 2px 0', borderStyle: 'solid' },
  { colour: 'charts.green', borderWidth: '2px 0 0 0', borderStyle: 'solid' },
  { colour: 'charts.purple', backgroundColor: 'color-mix(in srgb, var(--vscode-charts-purple) 35%, transparent)' },
  { colour: 'charts.yellow', borderWidth: '1px', borderStyle: 'dashed' },
  { colour: 'charts.red', borderWidth: '1px', borderStyle: 'dotted' },
];
const SUPERSCRIPTS = '¹²³⁴⁵';

/** Draws each side's span on the sentence, and its key beside the lines of those who hold it. */
export function decorateReview(editor: vscode.TextEditor, review: Review): vscode.Disposable {
  const types: vscode.Disposable[] = [];
  const draw = (options: vscode.DecorationRenderOptions, ranges: vscode.Range[]): void => {
    const type = vscode.window.createTextEditorDecorationType(options);
    editor.setDecorations(type, ranges);
    types.push(type);
  };
  const { line, lastLine, sentenceLine, sides } = review;
  const backgroundColor = new vscode.ThemeColor('editor.rangeHighlightBackground');
  draw({ isWholeLine: true, backgroundColor }, [new vscode.Range(line, 0, lastLine, 0)]);
  sides.slice(0, STYLES.length).forEach(({ columns, lines }, at) => {
    const { colour, ...style } = STYLES[at];
    const color = new vscode.ThemeColor(colour);
    draw(
      { ...style, borderColor: color, after: { contentText: SUPERSCRIPTS[at], color, fontWeight: 'bold' } },
      columns.map(([start, end]) => new vscode.Range(sentenceLine, start, sentenceLine, end)),
    );
    draw(
      { before: { contentText: `\u00a0${at + 1}\u00a0`, color, border: '1px solid', margin: '0 0.5em 0 0' } },
      lines.map((own) => editor.document.lineAt(own).range),
    );
  });
  return vscode.Disposable.from(...types);
}
