import {
  type CancellationToken,
  type ClientCapabilities,
  type Connection,
  LSPErrorCodes,
  MessageType,
  ShowMessageNotification,
  type ProgressToken,
  ResponseError,
  WorkDoneProgress,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import type { BlockSuggester } from '../checks/fixes/suggester';
import type { Entry } from '../format/document';
import type { Edit } from '../format/edits';
import { InputError } from '../format/input-error';
import type { Checkpoint, TextFile } from '../job';
import { callOn, type LanguageModel, ModelError, modelThrough } from '../language/model';
import type { InputFault, Request } from '../protocol/request';
import type { Preferences } from '../protocol/workspace';
import { type Service, serviceOn } from '../service/service';
import { checkpointFor } from './checkpoint';
import type { ProjectFile, Workspace } from './workspace';

/** What each feature's `register…` function is given. */
export class Server {
  /** Empty until the client has sent `initialize`. */
  capabilities: ClientCapabilities = {};
  preferences: Preferences = {};

  readonly model: LanguageModel;
  readonly service: Service;
  private hasModelFailed = false;

  constructor(
    readonly connection: Connection,
    readonly workspace: Workspace,
    model: LanguageModel,
  ) {
    const tellOnce = (error: unknown): never => {
      if (error instanceof ModelError && !this.hasModelFailed) {
        this.hasModelFailed = true;
        void connection.sendNotification(ShowMessageNotification.type, {
          type: MessageType.Error,
          message: error.message,
        });
      }
      throw error;
    };
    this.model = modelThrough((call) => callOn(model, call).catch(tellOnce));
    const read = async (name: string): Promise<TextFile> => {
      const document = (await workspace.get(name))?.document;
      if (!document) throw new InputError('There is no such file.', undefined, name);
      return { name, text: document.lines.join(document.eol) };
    };
    this.service = serviceOn({
      files: {
        list: (uris) => Promise.resolve([...uris]),
        read,
        document: async (uri) => (await workspace.get(uri))?.document,
      },
      model: this.model,
      settingsFor: (uri) => workspace.settingsFor(uri),
    });
  }

  /** Long handlers await `checkpoint` as they go. An InputError reaches the user as a message. */
  onRequest<Params, Result>(
    type: Request<Params, Result>,
    handle: (params: Params, checkpoint: Checkpoint) => Result | Promise<Result>,
  ): void {
    this.connection.onRequest(type.method, async (params: Params, token: CancellationToken) => {
      const progress = (params as { workDoneToken?: ProgressToken } | undefined)?.workDoneToken;
      const report = (percentage: number): void => {
        if (progress !== undefined)
          void this.connection.sendProgress(WorkDoneProgress.type, progress, { kind: 'report', percentage });
      };
      try {
        return (await handle(params, checkpointFor(token, report))) ?? null;
      } catch (error) {
        if (error instanceof ModelError) throw new ResponseError(LSPErrorCodes.RequestFailed, error.message);
        if (!(error instanceof InputError)) throw error;
        const { reason, file, line } = error;
        throw new ResponseError<InputFault>(LSPErrorCodes.RequestFailed, error.message, { reason, file, line });
      }
    });
  }

  /** What the model offers for a block. Its code is loaded on first use. */
  async suggesterFor({ block }: Entry, { settings }: ProjectFile): Promise<BlockSuggester> {
    return new (await import('../checks/fixes/suggester')).BlockSuggester(block, settings, this.model);
  }

  /** An edit to one file, tied to its version where the client can refuse a stale one. */
  editOf({ uri, version }: ProjectFile, edits: Edit[]): WorkspaceEdit {
    if (!this.capabilities.workspace?.workspaceEdit?.documentChanges) return { changes: { [uri]: edits } };
    return { documentChanges: [{ textDocument: { uri, version: version ?? null }, edits }] };
  }
}
