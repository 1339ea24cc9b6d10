import type { ServerCapabilities } from 'vscode-languageserver';
import { coverageSummary } from '../editing/summary';
import { textRange } from '../format/edits';
import { SHOW_SENTENCE } from '../protocol/annotation';
import type { Server } from './server';

export function registerCodeLens(server: Server): ServerCapabilities {
  const { connection, workspace } = server;
  connection.onCodeLens(async ({ textDocument: { uri } }) => {
    const file = server.preferences.coverageSummary?.enabled === false ? undefined : await workspace.get(uri);
    return (
      file?.document.sentenceEntries().map(({ block, firstLine }) => ({
        range: textRange({ line: block.sentenceRange?.line ?? 0, start: 0, end: 0 }, firstLine),
        data: uri,
      })) ?? []
    );
  });
  connection.onCodeLensResolve(async (lens) => {
    const { line } = lens.range.start;
    const found = await workspace.entryAt(lens.data as string, line);
    const command = server.preferences.clientCommands ? SHOW_SENTENCE : '';
    return { ...lens, command: { title: found ? coverageSummary(found.entry.block) : '', command, arguments: [line] } };
  });
  workspace.reconfiguring.event(() => {
    if (server.capabilities.workspace?.codeLens?.refreshSupport)
      void connection.sendRequest('workspace/codeLens/refresh');
  });
  return { codeLensProvider: { resolveProvider: true } };
}
