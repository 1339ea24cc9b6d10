import * as vscode from 'vscode';
import type { LayoutKind } from '../../../server/src/graph/layout/model';
import { baseName } from '../files';
import { LANGUAGE, type Session } from '../session';
import { goToNext, Lamp, showFile } from './editors';
import { Follower } from './follower';
import { pageHtml } from './html';
import type { PanelLocation, ToHost, ToPage } from './messages';

/** One open panel: it loads the page, keeps it on the right block, and does what it asks. */
export class Page {
  readonly follower: Follower;
  layout?: LayoutKind;
  private readonly lamp = new Lamp();
  private readonly requests = new Map<number, vscode.CancellationTokenSource>();
  /** A hidden page is unloaded, so messages wait here until it says that it is ready. */
  private waiting: ToPage[] | undefined = [];
  /** The page keeps its last comparison, even through a reload. */
  private mayHoldComparison: boolean;

  constructor(
    private readonly session: Session,
    readonly view: vscode.WebviewPanel,
    place?: PanelLocation,
  ) {
    const { extensionUri } = session.context;
    const folder = vscode.Uri.joinPath(extensionUri, 'dist');
    view.iconPath = vscode.Uri.joinPath(extensionUri, 'media', 'file.svg');
    view.webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [folder] };
    view.webview.html = pageHtml(view.webview, folder);
    this.mayHoldComparison = place !== undefined;
    this.follower = new Follower(session, place, {
      blind: () => this.dropComparison(),
      isWatched: () => !this.waiting,
      show: (scene) => {
        if (this.waiting) return;
        const title = scene ? `QAMR: ${baseName(vscode.Uri.parse(scene.uri))}` : 'QAMR';
        if (view.title !== title) view.title = title;
        this.send({ kind: 'scene', scene });
      },
    });
    const owned = vscode.Disposable.from(
      this.follower,
      this.lamp,
      view.webview.onDidReceiveMessage((message: ToHost) => this.receive(message)),
      view.onDidChangeViewState(() => view.visible || this.unload()),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        if (document.languageId === LANGUAGE && document.uri.toString() !== this.follower.place?.uri) this.noteChange();
      }),
      vscode.workspace.onDidRenameFiles(({ files }) => {
        for (const { oldUri, newUri } of files) {
          const [from, to] = [oldUri.toString(), newUri.toString()];
          this.follower.rename(from, to);
          this.send({ kind: 'renamed', from, to });
        }
      }),
      session.onDidHover(({ uri, position: { line, character } }) => {
        if (!this.waiting && uri.toString() === this.follower.place?.uri)
          this.send({ kind: 'hover', position: { line, character } });
      }),
    );
    view.onDidDispose(() => {
      this.unload();
      owned.dispose();
    });
  }

  send(message: ToPage): void {
    if (message.kind === 'tab' && message.tab === 'compare') this.mayHoldComparison = message.argument !== undefined;
    if (this.waiting) this.waiting.push(message);
    else void this.view.webview.postMessage(message);
  }

  /** A hidden page asks afresh when it is loaded again. */
  noteChange(): void {
    if (!this.waiting) this.send({ kind: 'filesChanged' });
  }

  /** A comparison lists other files' answers, which a validator must not see. */
  private dropComparison(): void {
    if (!this.mayHoldComparison) return;
    this.send({ kind: 'tab', tab: 'compare' });
    this.send({ kind: 'tab', tab: 'sentence' });
  }

  private unload(): void {
    this.waiting ??= [];
    this.lamp.light();
    for (const source of this.requests.values()) source.cancel();
  }

  private async receive(message: ToHost): Promise<void> {
    switch (message.kind) {
      case 'ready': {
        const waiting = this.waiting ?? [];
        this.waiting = undefined;
        for (const held of waiting) this.send(held);
        return this.follower.resend();
      }
      case 'request':
        return this.forward(message.id, message.method, message.params);
      case 'cancel':
        return this.requests.get(message.id)?.cancel();
      case 'command':
        if (message.command.startsWith('qamr.')) await vscode.commands.executeCommand(message.command, ...message.args);
        return;
      case 'reveal':
        return goToNext(await showFile(message.uri, this.view.viewColumn), message.lines);
      case 'light':
        return this.lamp.light(message.uri, message.highlights);
      case 'layout':
        this.layout = message.layout;
        return;
      case 'leave':
        if (this.follower.place) await showFile(this.follower.place.uri, this.view.viewColumn);
    }
  }

  private async forward(id: number, method: string, params: unknown): Promise<void> {
    if (!method.startsWith('qamr/')) return;
    const source = new vscode.CancellationTokenSource();
    this.requests.set(id, source);
    const outcome = await this.session.request({ method }, params, source.token).then(
      (result) => ({ result }),
      ({ message }: Error) => ({ error: message }),
    );
    this.requests.delete(id);
    if (!source.token.isCancellationRequested) this.send({ kind: 'reply', id, ...outcome });
    source.dispose();
  }
}
