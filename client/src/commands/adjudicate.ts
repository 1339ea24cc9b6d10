import * as vscode from 'vscode';
import { Rule, StepReview, type TeamArgument } from '../../../server/src/protocol/team';
import type { Decision, Direction, ReviewAction, ReviewStep } from '../../../server/src/team/adjudicate';
import { LANGUAGE, requiredEditor, type Session } from '../session';
import { decorateReview } from './team-decorations';
import { applyEdit, cursorOf, inTurn } from './team-keys';

/** The pair under review. Single keys act on it only while the cursor rests at its start. */
interface Current {
  editor: vscode.TextEditor;
  version: number;
  step: ReviewStep;
  decorations: vscode.Disposable;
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

  async go(editor: vscode.TextEditor, direction: Direction): Promise<ReviewStep | undefined> {
    const { version } = editor.document;
    const step = await this.session.request(StepReview, { ...cursorOf(editor), direction });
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

  private async rule({ editor, version }: Current, decision: Decision): Promise<void> {
    const judge = vscode.workspace.getConfiguration(LANGUAGE, editor.document).get<string>('adjudicator') ?? '';
    const edit = await this.session.request(Rule, { ...cursorOf(editor), judge, decision });
    await applyEdit(this.session, editor, version, edit);
  }

  /** Starts the ruling from the first answer, and selects it to be typed over or resized. */
  private async edit(reviewed: Current): Promise<void> {
    const { editor, step } = reviewed;
    if (step.ruling === undefined) await this.rule(reviewed, 1);
    await this.pause();
    const { document, viewColumn } = editor;
    const ruled = await this.session.request(StepReview, { ...cursorOf(editor), direction: 'here' });
    if (ruled?.ruling === undefined) return;
    const { end } = document.lineAt(ruled.ruling.line).range;
    await vscode.window.showTextDocument(document, {
      viewColumn,
      selection: new vscode.Range(end.with({ character: ruled.ruling.column }), end),
    });
  }

  async act(action: ReviewAction): Promise<ReviewStep | undefined> {
    const reviewed = current;
    if (!reviewed) return undefined;
    if (action === 'stop') return void (await this.stop());
    if (action === 'edit') return void (await this.edit(reviewed));
    if (action === 'next' || action === 'previous') return this.go(reviewed.editor, action);
    if (Number(action) > reviewed.step.sides.length) return reviewed.step;
    await this.rule(reviewed, action === 'reject' ? action : Number(action));
    return this.go(reviewed.editor, 'next');
  }

  /** Pauses if the user has turned to something else, or the text is no longer what was shown. */
  async follow(): Promise<void> {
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
  const follow = (): void => void (current && queue(() => adjudication.follow()));
  session.command('qamr.adjudicate', () => queue(() => adjudication.go(requiredEditor(), current ? 'next' : 'here')));
  session.command('qamr.review', (action: ReviewAction) => queue(() => adjudication.act(action)));
  session.own(
    adjudication.status,
    vscode.window.onDidChangeTextEditorSelection(follow),
    vscode.window.onDidChangeActiveTextEditor(follow),
    vscode.window.onDidChangeVisibleTextEditors(follow),
    vscode.workspace.onDidChangeTextDocument(follow),
  );
}
