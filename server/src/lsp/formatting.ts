import type { ServerCapabilities } from 'vscode-languageserver';
import { replace } from '../format/edits';
import { formatEdits } from '../format/formatter';
import { pairAt } from '../format/syntax';
import type { Server } from './server';

export function registerFormatting({ connection, workspace }: Server): ServerCapabilities {
  connection.onDocumentFormatting(async ({ textDocument }) => {
    const file = await workspace.get(textDocument.uri);
    return file ? formatEdits(file.document) : [];
  });
  // Completion leaves a space after each word, which the question mark takes back.
  connection.onDocumentOnTypeFormatting(async ({ textDocument, position: { line, character } }) => {
    const found = await workspace.entryAt(textDocument.uri, line);
    const pair = found && pairAt(found.entry.block, line - found.entry.firstLine);
    if (!found || pair?.line !== line - found.entry.firstLine || pair.end !== character) return [];
    const text = found.file.document.lines[line];
    const start = text.slice(0, character - 1).trimEnd().length;
    return start > pair.start && start < character - 1 ? [replace({ line, start, end: character - 1 }, '')] : [];
  });
  return { documentFormattingProvider: true, documentOnTypeFormattingProvider: { firstTriggerCharacter: '?' } };
}
