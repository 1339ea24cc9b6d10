import type { CancellationToken, ServerCapabilities } from 'vscode-languageserver';
import { type Edit, replace } from '../format/edits';
import { formatSteps } from '../format/formatter';
import { pairAt } from '../format/syntax';
import { checkpointFor } from './checkpoint';
import type { Server } from './server';
import type { ProjectFile } from './workspace';

/** Gathers a whole file's edits between keystrokes. One that changes this file makes them stale, so there are none. */
export async function gatherEdits(
  file: ProjectFile,
  steps: Iterable<Edit[]>,
  token: CancellationToken,
): Promise<Edit[]> {
  const { version } = file;
  const checkpoint = checkpointFor(token);
  const edits: Edit[][] = [];
  for (const step of steps) {
    edits.push(step);
    const pause = checkpoint(0, 1);
    if (pause) await pause;
    if (file.version !== version) return [];
  }
  return edits.flat();
}

export function registerFormatting({ connection, workspace }: Server): ServerCapabilities {
  connection.onDocumentFormatting(async ({ textDocument }, token) => {
    const file = await workspace.get(textDocument.uri);
    return file ? gatherEdits(file, formatSteps(file.document), token) : [];
  });
  // Completion leaves a space after each word, which a question mark, a comma or "'s" takes back.
  connection.onDocumentOnTypeFormatting(async ({ textDocument, position: { line, character } }) => {
    const found = await workspace.entryAt(textDocument.uri, line);
    const pair = found && pairAt(found.entry.block, line - found.entry.firstLine);
    if (!found || pair?.line !== line - found.entry.firstLine || character > pair.end + 1) return [];
    const text = found.file.document.lines[line];
    // A pair that is started from its answer has its question mark already.
    if (text.slice(character - 1).startsWith('?? - '))
      return [replace({ line, start: character, end: character + 1 }, '')];
    const typed = text.slice(pair.start, character);
    const start = typed.search(/(?<=\S) (?:\?| |, |['’]s[ ?])$/);
    return start < 0 ? [] : [replace({ line, start: pair.start + start, end: pair.start + start + 1 }, '')];
  });
  const documentOnTypeFormattingProvider = { firstTriggerCharacter: '?', moreTriggerCharacter: [' '] };
  return { documentFormattingProvider: true, documentOnTypeFormattingProvider };
}
