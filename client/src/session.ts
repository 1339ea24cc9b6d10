import * as vscode from 'vscode';
import { type BaseLanguageClient, ResponseError, WorkDoneProgress } from 'vscode-languageclient';
import { InputError } from '../../server/src/format/input-error';
import type { LayoutKind } from '../../server/src/graph/layout/model';
import type { InputFault, Job, Request } from '../../server/src/protocol/request';
import type { PanelLocation, Tab } from './panel/messages';

export const LANGUAGE = 'qamr';

/** What commands may ask of the panel. */
export interface PanelControls {
  readonly pinned: PanelLocation | undefined;
  readonly layout: LayoutKind | undefined;
  show(tab: Tab, argument?: unknown): void;
}

/** The running extension: what each feature's `register…` function is given. */
export class Session {
  readonly hovering = new vscode.EventEmitter<{ uri: vscode.Uri; position: vscode.Position }>();
  /** The mouse rests on a place in a `.qamr` editor. */
  readonly onDidHover = this.hovering.event;
  readonly panel: PanelControls;
  private jobs = 0;

  constructor(
    readonly context: vscode.ExtensionContext,
    readonly client: BaseLanguageClient,
    createPanel: (session: Session) => PanelControls,
  ) {
    this.panel = createPanel(this);
  }

  /** Disposes of these with the extension. */
  own(...disposables: vscode.Disposable[]): void {
    this.context.subscriptions.push(...disposables);
  }

  /** Registers a command. What it throws is shown as a message that leads to the file and line. */
  command<Arguments extends unknown[]>(id: string, run: (...args: Arguments) => unknown): void {
    this.own(
      vscode.commands.registerCommand(id, async (...args: Arguments) => {
        try {
          return await run(...args);
        } catch (error) {
          void showFault(error);
          return undefined;
        }
      }),
    );
  }

  request<Params, Result>(
    type: Request<Params, Result>,
    params: Params,
    token?: vscode.CancellationToken,
  ): Promise<Result> {
    return token ? this.client.sendRequest(type.method, params, token) : this.client.sendRequest(type.method, params);
  }

  /** Runs a job behind a progress notification with a Cancel button. Cancelling ends the calling command quietly. */
  async runJob<Input, Result>(
    title: string,
    type: Job<Input, Result>,
    input: Input,
    settingsUri?: vscode.Uri,
  ): Promise<Result> {
    const options = { title, location: vscode.ProgressLocation.Notification, cancellable: true };
    return vscode.window.withProgress(options, async (progress, token) => {
      const workDoneToken = `job-${++this.jobs}`;
      let shown = 0;
      const listener = this.client.onProgress(WorkDoneProgress.type, workDoneToken, (report) => {
        const percentage = Math.max(shown, report.kind === 'report' ? (report.percentage ?? 0) : 0);
        progress.report({ increment: percentage - shown });
        shown = percentage;
      });
      const params = { input, settingsUri: (settingsUri ?? activeEditor()?.document.uri)?.toString(), workDoneToken };
      try {
        const result = await this.request(type, params, token);
        if (!token.isCancellationRequested) return result;
      } catch (error) {
        if (!token.isCancellationRequested) throw error;
      } finally {
        listener.dispose();
      }
      throw new vscode.CancellationError();
    });
  }
}

/** The `.qamr` editor that has the focus or, while the panel has it, the one in view. */
export function activeEditor(): vscode.TextEditor | undefined {
  return [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors].find(
    (editor) => editor?.document.languageId === LANGUAGE,
  );
}

export function requiredEditor(): vscode.TextEditor {
  const editor = activeEditor();
  if (!editor) throw new InputError('Open a .qamr file first.');
  return editor;
}

/** Keeps a user's text from being read as icons in a list or the status bar. */
export function plainLabel(text: string): string {
  return text.replaceAll('$(', '\\$(');
}

async function showFault(error: unknown): Promise<void> {
  if (error instanceof vscode.CancellationError) return;
  const fault =
    error instanceof InputError
      ? error
      : error instanceof ResponseError
        ? (error.data as InputFault | undefined)
        : undefined;
  if (!fault?.file || !/^[\w-]+:/.test(fault.file))
    return void vscode.window.showErrorMessage((error as Error).message);
  const uri = vscode.Uri.parse(fault.file);
  const { message } = new InputError(fault.reason, fault.line, vscode.workspace.asRelativePath(uri));
  if (!(await vscode.window.showErrorMessage(message, 'Open File'))) return;
  const line = (fault.line ?? 1) - 1;
  await vscode.window.showTextDocument(uri, { selection: new vscode.Range(line, 0, line, 0) });
}
