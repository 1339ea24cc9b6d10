import * as vscode from 'vscode';
import {
  type BaseLanguageClient,
  ErrorAction,
  type ErrorHandler,
  type LanguageClientOptions,
} from 'vscode-languageclient';
import { FindFiles, type Preferences, ReadFile } from '../../server/src/protocol/workspace';
import { registerAnnotationCommands } from './commands/annotate';
import { registerCorpusCommands } from './commands/corpus';
import { registerDraftCommands } from './commands/drafts';
import { registerGraphCommands } from './commands/graph';
import { registerProjectCommands } from './commands/project';
import { registerSuggestCommands } from './commands/suggest';
import { registerTeamCommands } from './commands/team';
import { watchCursor } from './cursor-watch';
import { findQamrFiles, readFile, statOf } from './files';
import { followMarks, reportUndo } from './marks';
import { Panel } from './panel/panel';
import { LANGUAGE, Session } from './session';

const FEATURES = [
  registerAnnotationCommands,
  registerDraftCommands,
  followMarks,
  registerProjectCommands,
  registerCorpusCommands,
  registerGraphCommands,
  registerSuggestCommands,
  registerTeamCommands,
];

/** Starts the extension on a language client, which is all that differs between the desktop and the web. */
export async function activateWith(
  context: vscode.ExtensionContext,
  createClient: (options: LanguageClientOptions) => BaseLanguageClient,
): Promise<void> {
  const client = createClient({
    documentSelector: [{ language: LANGUAGE }],
    initializationOptions: (): Preferences => {
      const configuration = vscode.workspace.getConfiguration(LANGUAGE);
      return {
        clientReadsFiles: true,
        clientCommands: true,
        suggestions: { enabled: configuration.get('suggestions.enabled') },
        coverageSummary: { enabled: configuration.get('coverageSummary.enabled') },
      };
    },
    synchronize: { configurationSection: LANGUAGE },
    errorHandler: {
      // Each key that is typed just after a crash fails to be sent, and by default the fourth failure ends the client.
      error: () => ({ action: ErrorAction.Continue, handled: true }),
      closed: () => restarts.closed(),
    },
    middleware: {
      ...reportUndo(),
      provideHover(document, position, token, next) {
        session.hovering.fire({ uri: document.uri, position });
        return next(document, position, token);
      },
      async provideOnTypeFormattingEdits(document, position, character, options, token, next) {
        // Completion leaves a space, and habit adds another. The editor drops a late edit, so the server is not asked.
        const isSecondSpace = /^\s*[^#\s].*(?<! ) {2}$/.test(
          document.lineAt(position.line).text.slice(0, position.character),
        );
        const edits = isSecondSpace
          ? [vscode.TextEdit.delete(new vscode.Range(position.translate(0, -1), position))]
          : await next(document, position, character, options, token);
        if (!edits?.length) return edits;
        const rest = document.lineAt(position.line).text.slice(position.character);
        // A question that was written after its answer is done. Otherwise the edit closes the list that its key opened.
        const command = rest.startsWith('? - ') && character === '?' ? 'cursorLineEnd' : 'editor.action.triggerSuggest';
        const listener = vscode.workspace.onDidChangeTextDocument((event) => {
          if (event.document !== document || event.contentChanges.length === 0) return;
          listener.dispose();
          // The editor drops our deletion if another key comes first.
          if (event.contentChanges[0].text === '') void vscode.commands.executeCommand(command);
        });
        return edits;
      },
      // cursor-watch.ts draws these, and also where the cursor is not on a word.
      provideDocumentHighlights: () => [],
    },
  });
  const restarts: ErrorHandler = client.createDefaultErrorHandler();
  client.onRequest(FindFiles.method, async () => (await findQamrFiles()).map(String));
  client.onRequest(ReadFile.method, async (params: { uri: string }) => {
    const uri = vscode.Uri.parse(params.uri);
    return (await statOf(uri)) ? (await readFile(uri)).text : null;
  });
  const session = new Session(context, client, (owner) => new Panel(owner));
  session.own(client);
  for (const register of FEATURES) register(session);
  const showCursor = watchCursor(session);
  // The palette shows the corpus commands only in a window where QAMR is used.
  void vscode.commands.executeCommand('setContext', 'qamr.isActive', true);
  await client.start();
  showCursor();
}
