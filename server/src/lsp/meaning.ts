import { meaningFindingsOf, reviewMeaning } from '../editing/meaning-review';
import type { Entry } from '../format/document';
import { callOn, ModelError, modelThrough } from '../language/model';
import { LinesInView } from '../protocol/annotation';
import type { Server } from './server';
import type { ProjectFile } from './workspace';

/** A half-typed answer does not fit, so the checks wait for a pause. It also keeps them out of a file's opening. */
const PAUSE_MILLISECONDS = 400;
/** For a client that does not say what it shows: about a screen on each side of the last edit. */
const LINES_AROUND_CURSOR = 40;

class Superseded extends Error {}

/** Runs the checks that need the model, in the background, on the blocks in view. */
export function registerMeaning(server: Server): void {
  const { workspace } = server;
  const linesInView = new Map<string, [first: number, last: number]>();
  const runs = new Map<string, NodeJS.Timeout>();

  /** The block with the cursor first, and then the others by their distance from it. */
  const inView = ({ uri, document, cursorLine }: ProjectFile): Entry[] => {
    const [first, last] = linesInView.get(uri) ?? [cursorLine - LINES_AROUND_CURSOR, cursorLine + LINES_AROUND_CURSOR];
    const distance = ({ firstLine, lines }: Entry): number =>
      Math.max(0, firstLine - cursorLine, cursorLine - firstLine - lines.length + 1);
    return document.entries
      .slice(document.indexAt(first), document.indexAt(last) + 1)
      .sort((a, b) => distance(a) - distance(b));
  };

  const check = async (uri: string, run: NodeJS.Timeout): Promise<void> => {
    const file = await workspace.get(uri);
    // Each call gives way to a newer run, so that completion never queues behind a long block.
    const model = modelThrough((call) =>
      runs.get(uri) === run ? callOn(server.model, call) : Promise.reject(new Superseded()),
    );
    for (const entry of file ? inView(file) : []) {
      if (!file || meaningFindingsOf(entry, file.settings)) continue;
      if ((await reviewMeaning(entry, file.settings, model)).length === 0) continue;
      file.document.onReplace?.([entry], file.document.entryAt(entry.firstLine) === entry ? [entry] : []);
      workspace.reviewing.fire();
    }
  };

  const schedule = (uri: string, isRetry = false): void => {
    clearTimeout(runs.get(uri));
    const start = performance.now();
    const run: NodeJS.Timeout = setTimeout(() => {
      // Opening a long file fills the time, which is then no pause.
      if (performance.now() - start > 1.05 * PAUSE_MILLISECONDS && !isRetry) return schedule(uri, true);
      check(uri, run).catch((error: unknown) => {
        if (!(error instanceof Superseded || error instanceof ModelError))
          server.connection.console.error(String(error));
      });
    }, PAUSE_MILLISECONDS);
    runs.set(uri, run);
  };

  server.onRequest(LinesInView, ({ uri, first, last }) => {
    if (!workspace.isOpen(uri)) return null;
    linesInView.set(uri, [first, last]);
    schedule(uri);
    return null;
  });
  workspace.opening.event(schedule);
  workspace.editing.event(schedule);
  workspace.reconfiguring.event(() => workspace.openUris().forEach((uri) => schedule(uri)));
  workspace.closing.event((uri) => {
    clearTimeout(runs.get(uri));
    runs.delete(uri);
    linesInView.delete(uri);
  });
}
