import { type CancellationToken, LSPErrorCodes, ResponseError } from 'vscode-languageserver';
import type { Checkpoint } from '../job';

/** The longest that background work keeps a keystroke waiting. */
const SLICE_MILLISECONDS = 3;
/** How long it stands back after a keystroke, for the requests that follow one. */
const COURTESY_MILLISECONDS = 25;

let lastKeystroke = -Infinity;

export function noteKeystroke(): void {
  lastKeystroke = performance.now();
}

async function pause(): Promise<void> {
  let wait = 0;
  do {
    await new Promise((resolve) => setTimeout(resolve, wait));
    wait = lastKeystroke + COURTESY_MILLISECONDS - performance.now();
  } while (wait > 0);
}

export function checkpointFor(token?: CancellationToken, report?: (percentage: number) => void): Checkpoint {
  let sliceStart = performance.now();
  let shown = -1;
  return (done, total) => {
    if (performance.now() - sliceStart < SLICE_MILLISECONDS) return undefined;
    const percentage = Math.floor((100 * done) / total);
    if (percentage !== shown) report?.((shown = percentage));
    return pause().then(() => {
      sliceStart = performance.now();
      if (token?.isCancellationRequested) throw new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled');
    });
  };
}
