import * as vscode from 'vscode';
import type { LayoutKind } from '../../../server/src/graph/layout/model';
import { FILES_CHANGED } from '../../../server/src/protocol/team';
import type { Session } from '../session';
import type { PanelLocation, Tab } from './messages';
import { Page } from './page';

const VIEW_TYPE = 'qamr.panel';

/** The panel beside the text, and its commands. There is at most one, and it is restored after a reload. */
export class Panel {
  private page?: Page;

  constructor(private readonly session: Session) {
    session.command('qamr.showPanel', () => this.show('sentence'));
    session.command('qamr.focusPanel', () => this.open(false).send({ kind: 'action', action: 'focus' }));
    session.command('qamr.togglePin', () => this.open(true).follower.togglePin());
    for (const action of ['toggleLayout', 'zoomIn', 'zoomOut'] as const) {
      session.command(`qamr.${action}`, () => this.open(true).send({ kind: 'action', action }));
    }
    session.own(
      session.client.onNotification(FILES_CHANGED, () => this.page?.noteChange()),
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
        deserializeWebviewPanel: (view, state?: { place?: PanelLocation }) => {
          // A restored panel that was hidden comes back late, perhaps after another was opened.
          this.page?.view.dispose();
          this.adopt(view, state?.place);
          return Promise.resolve();
        },
      }),
    );
  }

  /** The sentence that the panel keeps while the cursor is elsewhere. */
  get pinned(): PanelLocation | undefined {
    const place = this.page?.follower.place;
    return place?.isPinned ? place : undefined;
  }

  get layout(): LayoutKind | undefined {
    return this.page?.layout;
  }

  /** Opens a tab, and leaves the focus where it is. The argument must be plain JSON. */
  show(tab: Tab, argument?: unknown): void {
    this.open(true).send({ kind: 'tab', tab, argument });
  }

  private open(preserveFocus: boolean): Page {
    if (!this.page) {
      const where = { viewColumn: vscode.ViewColumn.Beside, preserveFocus };
      return this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, 'QAMR', where, { enableFindWidget: true }));
    }
    const { view } = this.page;
    const wouldHideEditor = view.viewColumn === vscode.window.activeTextEditor?.viewColumn;
    if (!view.visible || !preserveFocus)
      view.reveal(wouldHideEditor ? vscode.ViewColumn.Beside : view.viewColumn, preserveFocus);
    return this.page;
  }

  private adopt(view: vscode.WebviewPanel, place?: PanelLocation): Page {
    void vscode.commands.executeCommand('setContext', 'qamr.panelIsOpen', true);
    view.onDidDispose(() => {
      this.page = undefined;
      void vscode.commands.executeCommand('setContext', 'qamr.panelIsOpen', false);
    });
    return (this.page = new Page(this.session, view, place));
  }
}
