import * as vscode from 'vscode';
import type { FileLine } from '../../../server/src/corpus/files';
import type { Edit } from '../../../server/src/format/edits';
import { Rule, StepReview, type TeamArgument } from '../../../server/src/protocol/team';
import type { Decision, Direction, ReviewAction, ReviewStep } from '../../../server/src/team/adjudicate';
import { showFile } from '../panel/editors';
import { LANGUAGE, requiredEditor, type Session } from '../session';
import { decorateReview } from './team-decorations';
import { applyEdits, inTurn } from './server-edits';
import { cursorOf } from './team-keys';

/** The pair under review. Single keys act on it only while the cursor rests at its start. */
interface Current {
  editor: vscode.TextEditor;
  version: number;
  step: ReviewStep;
  decorations: vscode.Disposable;
}

/** A ruling that E has started. Until it is typed over or confirmed, it is nobody's decision. */
interface Draft {
  editor: vscode.TextEditor;
  version: number;
  pairLine: number;
  /** What was written, and what it replaced. */
  range: vscode.Range;
  replaced: string;
}

let current: Current | undefined;

export function isAdjudicating(): boolean {
  return current !== undefined;
}

/** A sentence this few lines above its pair is brought into view with it. */
const NEAR_LINES = 20;

function isPanelInView(): boolean {
  return vscode.window.tabGroups.all.some(
    ({ activeTab }) =>
      activeTab?.input instanceof vscode.TabInputWebview && activeTab.input.viewType.endsWith('qamr.panel'),
  );
}

class Adjudication {
  readonly status = vscode.window.createStatusBarItem('adjudication', vscode.StatusBarAlignment.Left);
  private draft?: Draft;
  /** The pairs decided on in this sitting, for Undo to go back to, and the version that the last of them left. */
  private history?: { editor: vscode.TextEditor; version: number; lines: number[] };

  constructor(private readonly session: Session) {
    this.status.name = 'QAMR Adjudication';
  }

  private showCard({ editor, step }: Current, isPaused: boolean): void {
    const uri = editor.document.uri.toString();
    this.session.panel.show('team', { view: 'review', uri, step, isPaused } satisfies TeamArgument);
  }

  private async enter(next: Current | undefined): Promise<void> {
    current?.decorations.dispose();
    current = next;
    if (next) this.status.show();
    else this.status.hide();
    await vscode.commands.executeCommand('setContext', 'qamr.adjudicating', next !== undefined);
  }

  /** Gives the keys back to the editor. */
  async pause(): Promise<void> {
    if (current && isPanelInView()) this.showCard(current, true);
    await this.enter(undefined);
  }

  private async stop(): Promise<void> {
    if (current && isPanelInView()) this.session.panel.show('team');
    await this.enter(undefined);
  }

  async go(editor: vscode.TextEditor, direction: Direction, from?: number): Promise<ReviewStep | undefined> {
    await this.setDraft(undefined);
    const { version } = editor.document;
    const cursor = cursorOf(editor);
    this.history = { editor, version, lines: this.history?.editor === editor ? this.history.lines : [] };
    const step = await this.session.request(StepReview, { ...cursor, line: from ?? cursor.line, direction });
    if (!step) {
      await this.stop();
      return void vscode.window.showInformationMessage('No disagreement in this file is waiting for a ruling.');
    }
    const { line, lastLine, sentenceLine, sides, left } = step;
    const wantsCard = !current || isPanelInView();
    const next = { editor, version, step, decorations: decorateReview(editor, step) };
    editor.selection = new vscode.Selection(line, 0, line, 0);
    const shown = new vscode.Range(lastLine - sentenceLine < NEAR_LINES ? sentenceLine : line, 0, lastLine, 0);
    editor.revealRange(shown, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
    const accept = sides.length > 1 ? `1–${sides.length}` : '1';
    this.status.text = `$(law) ${left.toLocaleString()} left: ${accept} accept, E edit, X reject, N next, P back, Esc stop`;
    if (wantsCard) this.showCard(next, false);
    await this.enter(next);
    return step;
  }

  private editsFor({ editor, step }: Current, decision: Decision): Promise<Edit[]> {
    const judge = vscode.workspace.getConfiguration(LANGUAGE, editor.document).get<string>('adjudicator') ?? '';
    return this.session.request(Rule, { ...cursorOf(editor), line: step.line, judge, decision });
  }

  private async setDraft(draft: Draft | undefined): Promise<void> {
    if (draft === this.draft) return;
    this.draft = draft;
    await vscode.commands.executeCommand('setContext', 'qamr.draftingRuling', draft !== undefined);
  }

  /** Starts the ruling from the first answer, and selects it to be typed over or resized. */
  private async edit(reviewed: Current): Promise<void> {
    const { editor, step, version } = reviewed;
    const { document, viewColumn } = editor;
    if (step.ruling === undefined) {
      const [edit] = await this.editsFor(reviewed, 'draft');
      const old = this.session.client.protocol2CodeConverter.asRange(edit.range);
      const replaced = document.getText(old);
      await applyEdits(this.session, editor, version, [edit]);
      const range = old.with({ end: document.positionAt(document.offsetAt(old.start) + edit.newText.length) });
      await this.setDraft({ editor, version: document.version, pairLine: step.line, range, replaced });
    }
    await this.pause();
    const ruled = await this.session.request(StepReview, { ...cursorOf(editor), line: step.line, direction: 'here' });
    if (ruled?.ruling === undefined) return;
    const { end } = document.lineAt(ruled.ruling.line).range;
    const selection = new vscode.Selection(end.with({ character: ruled.ruling.column }), end);
    await vscode.window.showTextDocument(document, { viewColumn, selection });
  }

  /** Takes back a draft that has not been touched. */
  private async dropDraft({ editor, version, range, replaced }: Draft): Promise<void> {
    await this.setDraft(undefined);
    if (editor.document.version !== version) return;
    const edit = new vscode.WorkspaceEdit();
    edit.replace(editor.document.uri, range, replaced);
    await vscode.workspace.applyEdit(edit);
  }

  async act(action: ReviewAction): Promise<ReviewStep | undefined> {
    const [reviewed, { draft }] = [current, this];
    if (draft && action === 'stop') {
      await this.dropDraft(draft);
      return this.go(draft.editor, 'here', draft.pairLine);
    }
    if (!reviewed) return undefined;
    const { editor, version, step } = reviewed;
    if (action === 'stop') {
      this.history = undefined;
      return void (await this.stop());
    }
    if (action === 'edit') return void (await this.edit(reviewed));
    if (action === 'next' || action === 'previous') return this.go(editor, action);
    if (Number(action) > step.sides.length) return step;
    const edits = await this.editsFor(reviewed, action === 'reject' ? action : Number(action));
    await applyEdits(this.session, editor, version, edits);
    this.history?.lines.push(step.line);
    // A pair whose conflict is settled has moved up, and may still need a ruling.
    const notes = edits.filter(({ range, newText }) => !newText && range.end.line < step.line).length;
    return this.go(editor, 'next', notes > 0 ? step.line - notes - 1 : step.line);
  }

  /** Undo goes back to the pair, with the keys still on it, even from the end of the sitting. Redo goes on. */
  async retrace(document: vscode.TextDocument, version: number, isUndo: boolean): Promise<void> {
    const { history } = this;
    if (history?.editor.document !== document || history.version !== version - 1) return;
    if (!current && !(isUndo && history.lines.length > 0)) return;
    if (!isUndo && current) history.lines.push(current.step.line);
    await this.go(history.editor, isUndo ? 'here' : 'next', isUndo ? history.lines.pop() : undefined);
    // Another Undo may have come while this one waited its turn.
    if (this.history) this.history.version = version;
  }

  get isFollowing(): boolean {
    return current !== undefined || this.draft !== undefined;
  }

  /** Pauses if the user has turned to something else, or the text is no longer what was shown. */
  async follow(): Promise<void> {
    const { draft } = this;
    if (draft) {
      const { document, selection } = draft.editor;
      const isAway = vscode.window.activeTextEditor !== draft.editor || selection.active.line !== draft.range.end.line;
      if (isAway || document.version !== draft.version) await this.dropDraft(draft);
    }
    if (!current) return;
    const { editor, version, step } = current;
    const isThere =
      vscode.window.visibleTextEditors.includes(editor) &&
      (vscode.window.activeTextEditor ?? editor) === editor &&
      editor.selection.isEqual(new vscode.Range(step.line, 0, step.line, 0));
    if (!isThere || editor.document.version !== version) await this.pause();
  }
}

export function registerAdjudication(session: Session): void {
  const adjudication = new Adjudication(session);
  const queue = inTurn();
  const follow = (): void => void (adjudication.isFollowing && queue(() => adjudication.follow()));
  session.command('qamr.adjudicate', ({ at }: { at?: FileLine } = {}) =>
    queue(async () => {
      if (at) return adjudication.go(await showFile(at.file, undefined), 'next', at.line);
      return adjudication.go(requiredEditor(), current ? 'next' : 'here');
    }),
  );
  session.command('qamr.review', (action: ReviewAction) => queue(() => adjudication.act(action)));
  session.own(
    adjudication.status,
    vscode.window.onDidChangeTextEditorSelection(follow),
    vscode.window.onDidChangeActiveTextEditor(follow),
    vscode.window.onDidChangeVisibleTextEditors(follow),
    vscode.workspace.onDidChangeTextDocument(({ document, reason }) => {
      const { version } = document;
      if (reason)
        void queue(() => adjudication.retrace(document, version, reason === vscode.TextDocumentChangeReason.Undo));
      follow();
    }),
  );
}
