import { draftsOf } from '../format/drafts';
import { placeEdits } from '../format/edits';
import { InputError } from '../format/input-error';
import { isSheet } from '../format/model';
import type { WrittenBlock } from '../format/syntax';
import { DraftSentence, ReviewDraft } from '../protocol/annotation';
import type { Server } from './server';

export function registerDrafts(server: Server): void {
  const { workspace } = server;
  // A rejection is not written to the file, but drafting a sentence again must not undo its review.
  const rejected = new Set<string>();
  const keyOf = (uri: string, { sentence }: WrittenBlock, question: string): string =>
    [uri, sentence.text, question].join('\n');
  server.onRequest(DraftSentence, async ({ uri, position }) => {
    const [{ draftBlock }, { NONE_ON_SHEETS, requireSuggestions }] = await Promise.all([
      import('../editing/drafts'),
      import('../editing/open-questions'),
    ]);
    const found = await workspace.entryAt(uri, position.line);
    if (!found) return null;
    const { file, entry } = found;
    const { block, firstLine } = entry;
    requireSuggestions(file.settings);
    if (isSheet(block)) throw new InputError(NONE_ON_SHEETS);
    if (block.problems.length > 0)
      throw new InputError('Mend the errors in this block first.', firstLine + block.problems[0].line + 1, uri);
    const waiting = draftsOf(block).map(({ line }) => line);
    const isRejected = (question: string): boolean => rejected.has(keyOf(uri, block, question));
    const edits = waiting.length > 0 ? [] : (await draftBlock(block, file.settings, server.model, isRejected)).edits;
    const lines = [...waiting, ...edits.map(({ range }) => range.start.line + 1)];
    return lines.length > 0
      ? {
          edits: placeEdits(edits, firstLine, file.document.eol),
          cursor: { line: firstLine + Math.min(...lines), character: Number.MAX_SAFE_INTEGER },
        }
      : null;
  });

  server.onRequest(ReviewDraft, async ({ uri, position, action }) => {
    const { reviewDraft } = await import('../editing/drafts');
    const found = await workspace.entryAt(uri, position.line);
    const step = found && reviewDraft(found.entry.block, position.line - found.entry.firstLine, action);
    if (!found || !step) return null;
    const { block, firstLine } = found.entry;
    if (action === 'reject') rejected.add(keyOf(uri, block, step.question));
    return {
      edits: placeEdits(step.edits, firstLine, found.file.document.eol),
      cursor: { ...step.cursor, line: firstLine + step.cursor.line },
    };
  });
}
