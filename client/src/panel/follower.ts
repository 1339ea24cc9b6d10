import * as vscode from 'vscode';
import { ViewSentence } from '../../../server/src/protocol/panel';
import { activeEditor, LANGUAGE, type Session } from '../session';
import { editorOf } from './editors';
import { type PanelLocation, type Scene, uriAfter } from './messages';

const SHEET_LINE = /^[ \t]*@\? /m;

/** Where a line is after an edit. */
function lineAfter(line: number, { range, text }: vscode.TextDocumentContentChangeEvent): number {
  const lastWritten = range.start.line + text.split('\n').length - 1;
  if (range.end.isBeforeOrEqual(new vscode.Position(line, 0))) return line + lastWritten - range.end.line;
  return Math.min(line, lastWritten);
}

/** Keeps the panel on the cursor's block, or on the pinned one, as the cursor moves and the text changes. */
export class Follower implements vscode.Disposable {
  private readonly listeners: vscode.Disposable[];
  private scene?: Scene;
  /** A pin on another file waits here while a validation sheet is in front, since its graph shows answers. */
  private hiddenPin?: PanelLocation;
  private front?: vscode.TextDocument;
  private isWanted = false;
  private isAsking = false;

  constructor(
    private readonly session: Session,
    /** Nothing until a `.qamr` file has been open. */
    public place: PanelLocation | undefined,
    private readonly panel: { isWatched(): boolean; show(scene: Scene | undefined): void; blind(): void },
  ) {
    this.listeners = [
      vscode.window.onDidChangeActiveTextEditor((editor) => this.follow(editor)),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => {
        if (textEditor === (vscode.window.activeTextEditor ?? textEditor)) this.follow(textEditor);
      }),
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        const { hiddenPin } = this;
        if (document.uri.toString() === hiddenPin?.uri)
          hiddenPin.line = contentChanges.reduce(lineAfter, hiddenPin.line);
        if (document.uri.toString() !== this.place?.uri) return;
        this.place.line = contentChanges.reduce(lineAfter, this.place.line);
        this.refresh();
      }),
      // The server has restarted, or the project's settings have changed.
      vscode.languages.onDidChangeDiagnostics(() => this.refresh()),
      session.client.onDidChangeState(() => this.refresh()),
    ];
    this.follow(activeEditor());
  }

  dispose(): void {
    for (const listener of this.listeners) listener.dispose();
  }

  togglePin(): void {
    if (!this.place) return;
    this.hiddenPin = undefined;
    this.place = {
      ...this.place,
      line: this.scene?.sentence.view?.line ?? this.place.line,
      isPinned: !this.place.isPinned,
    };
    this.follow(activeEditor());
    this.refresh();
  }

  rename(from: string, to: string): void {
    if (this.place) this.place = { ...this.place, uri: uriAfter(this.place.uri, from, to) };
    this.refresh();
  }

  /** For a page that has just loaded, and knows nothing. */
  resend(): void {
    this.scene = undefined;
    if (this.place) this.refresh();
    else this.panel.show(undefined);
  }

  private follow(editor: vscode.TextEditor | undefined): void {
    if (editor?.document.languageId !== LANGUAGE) return;
    const { document } = editor;
    if (document !== this.front) {
      this.front = document;
      const pin = this.hiddenPin ?? (this.place?.isPinned ? this.place : undefined);
      const isSheet = SHEET_LINE.test(document.getText());
      const isHidden = isSheet && pin?.uri !== document.uri.toString();
      if (isSheet) this.panel.blind();
      [this.place, this.hiddenPin] = isHidden ? [undefined, pin] : [pin, undefined];
    }
    if (!this.place?.isPinned)
      this.place = { uri: editor.document.uri.toString(), line: editor.selection.active.line, isPinned: false };
    this.refresh();
  }

  /** One request is out at a time, so a burst of typing leaves no queue. */
  private refresh(): void {
    this.isWanted = true;
    if (this.isAsking) return;
    this.isAsking = true;
    // The language client hears of an edit in the same turn as we do, and must tell the server first.
    setTimeout(() => void this.ask().finally(() => (this.isAsking = false)));
  }

  private async ask(): Promise<void> {
    while (this.isWanted && this.place && this.panel.isWatched() && this.session.client.isRunning()) {
      this.isWanted = false;
      const place = { ...this.place };
      const document = vscode.workspace.textDocuments.find(({ uri }) => uri.toString() === place.uri);
      const version = document?.version ?? 0;
      const sentence = await this.session
        .request(ViewSentence, place)
        .catch(({ message }: Error) => ({ problem: message }));
      if (version !== (document?.version ?? 0) || place.uri !== this.place.uri) continue;
      const active = editorOf(place.uri)?.selection.active;
      const scene = {
        ...place,
        version,
        sentence,
        cursor: active && { line: active.line, character: active.character },
      };
      if (JSON.stringify(scene) !== JSON.stringify(this.scene)) this.panel.show((this.scene = scene));
    }
  }
}
