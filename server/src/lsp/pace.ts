import { type CancellationToken, LSPErrorCodes, ResponseError } from 'vscode-languageserver';
import type { Pace } from '../job';

/** The longest that background work keeps a keystroke waiting. */
const SLICE_MILLISECONDS = 4;

export function paceOf(token?: CancellationToken, report?: (percentage: number) => void): Pace {
  let sliceStart = performance.now();
  let shown = -1;
  return (done, total) => {
    if (performance.now() - sliceStart < SLICE_MILLISECONDS) return undefined;
    const percentage = Math.floor((100 * done) / total);
    if (percentage !== shown) report?.((shown = percentage));
    return new Promise((resolve, reject) => {
      setTimeout(() => {
        sliceStart = performance.now();
        if (token?.isCancellationRequested) reject(new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled'));
        else resolve();
      });
    });
  };
}
