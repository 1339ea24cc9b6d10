import {
  type CancellationToken,
  type ClientCapabilities,
  type Connection,
  LSPErrorCodes,
  type ProgressToken,
  ResponseError,
  WorkDoneProgress,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import type { Edit } from '../format/edits';
import { InputError } from '../format/input-error';
import type { Pace } from '../job';
import type { InputFault, Job, Request } from '../protocol/request';
import type { Preferences } from '../protocol/workspace';
import type { Settings } from '../settings';
import { paceOf } from './pace';
import type { ProjectFile, Workspace } from './workspace';

/** What each feature's `register…` function is given. */
export class Server {
  /** Empty until the client has sent `initialize`. */
  capabilities: ClientCapabilities = {};
  preferences: Preferences = {};

  constructor(
    readonly connection: Connection,
    readonly workspace: Workspace,
  ) {}

  /** Long handlers await `pace` as they go. An InputError reaches the user as a message. */
  onRequest<Params, Result>(
    type: Request<Params, Result>,
    handle: (params: Params, pace: Pace) => Result | Promise<Result>,
  ): void {
    this.connection.onRequest(type.method, async (params: Params, token: CancellationToken) => {
      const progress = (params as { workDoneToken?: ProgressToken } | undefined)?.workDoneToken;
      const report = (percentage: number): void => {
        if (progress !== undefined)
          void this.connection.sendProgress(WorkDoneProgress.type, progress, { kind: 'report', percentage });
      };
      try {
        return (await handle(params, paceOf(token, report))) ?? null;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const { reason, file, line } = error;
        throw new ResponseError<InputFault>(LSPErrorCodes.RequestFailed, error.message, { reason, file, line });
      }
    });
  }

  /** An edit to one file, tied to its version where the client can refuse a stale one. */
  editOf({ uri, version }: ProjectFile, edits: Edit[]): WorkspaceEdit {
    if (!this.capabilities.workspace?.workspaceEdit?.documentChanges) return { changes: { [uri]: edits } };
    return { documentChanges: [{ textDocument: { uri, version: version ?? null }, edits }] };
  }

  onJob<Input, Result>(
    type: Job<Input, Result>,
    run: (input: Input, pace: Pace, settings: Settings) => Result | Promise<Result>,
  ): void {
    this.onRequest(type, async ({ input, settingsUri }, pace) =>
      run(input, pace, await this.workspace.settingsFor(settingsUri)),
    );
  }
}
