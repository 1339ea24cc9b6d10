import { ErrorCodes, ResponseError, type ServerCapabilities, type WorkspaceEdit } from 'vscode-languageserver';
import { dropAnchors } from '../editing/anchors';
import { reviewOf } from '../editing/review';
import { textRange } from '../format/edits';
import { InputError } from '../format/input-error';
import type { Checkpoint } from '../job';
import { ACCEPT_MOVES, APPLY_EDIT, CHECK_WORKSPACE } from '../protocol/annotation';
import { diagnosticsOf } from './diagnostics';
import { checkpointFor } from './checkpoint';
import type { Server } from './server';

export function registerCommands({ connection, workspace }: Server): ServerCapabilities {
  /** Once asked for, the problems of files that are not open are kept up to date. */
  let checksStoredFiles = false;
  const checkStored = async (uri: string, checkpoint: Checkpoint = checkpointFor()): Promise<void> => {
    if (!checksStoredFiles || workspace.isOpen(uri)) return;
    try {
      const file = await workspace.get(uri);
      for (const [done, entry] of file?.document.entries.entries() ?? []) {
        reviewOf(entry, file!.settings);
        await checkpoint(done, file!.document.entries.length);
      }
      if (!workspace.isOpen(uri))
        await connection.sendDiagnostics({ uri, diagnostics: file ? diagnosticsOf(file).items : [] });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const range = textRange({ line: 0, start: 0, end: 0 });
      await connection.sendDiagnostics({
        uri,
        diagnostics: [{ range, severity: 1, code: 'syntax', source: 'qamr', message: error.reason }],
      });
    }
  };
  const checkAllStored = async (checkpoint?: Checkpoint): Promise<number> => {
    const uris = checksStoredFiles ? await workspace.uris() : [];
    for (const uri of uris) await checkStored(uri, checkpoint);
    return uris.length;
  };
  workspace.storing.event((uri) => void checkStored(uri));
  workspace.closing.event((uri) => void checkStored(uri));
  workspace.reconfiguring.event(() => void checkAllStored());
  workspace.opening.event((uri) => void (checksStoredFiles && connection.sendDiagnostics({ uri, diagnostics: [] })));

  connection.onExecuteCommand(async ({ command, arguments: args = [] }, token) => {
    if (command === CHECK_WORKSPACE) {
      checksStoredFiles = true;
      return { files: await checkAllStored(checkpointFor(token)) };
    }
    if (command === APPLY_EDIT) return connection.workspace.applyEdit(args[0] as WorkspaceEdit);
    if (command !== ACCEPT_MOVES || typeof args[0] !== 'string') {
      throw new ResponseError(ErrorCodes.InvalidParams, `Unknown command or arguments: ${command}`);
    }
    const found = await workspace.entryAt(...(args as [uri: string, line: number]));
    if (found) {
      dropAnchors(found.entry);
      found.file.document.onReplace?.([found.entry], [found.entry]);
    }
    workspace.reviewing.fire();
    return null;
  });
  return { executeCommandProvider: { commands: [CHECK_WORKSPACE, ACCEPT_MOVES, APPLY_EDIT] } };
}
