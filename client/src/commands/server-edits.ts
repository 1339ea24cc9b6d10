import type * as vscode from 'vscode';
import type { Edit } from '../../../server/src/format/edits';
import type { Session } from '../session';

/** Makes edits that the server worked out, unless the text has changed since `version`. */
export async function applyEdits(
  { client }: Session,
  editor: vscode.TextEditor,
  version: number,
  edits: readonly Edit[],
): Promise<void> {
  const build = (builder: vscode.TextEditorEdit): void => {
    for (const { range, newText } of edits) builder.replace(client.protocol2CodeConverter.asRange(range), newText);
  };
  if (editor.document.version !== version || !(await editor.edit(build))) {
    throw new Error('The file changed just then, or is read-only. Nothing was written.');
  }
}

/** Runs tasks one after another, so that keys pressed quickly each see the one before. */
export function inTurn(): <Result>(task: () => Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => undefined);
    return result;
  };
}
