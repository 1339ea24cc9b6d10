import { parentPort } from 'node:worker_threads';
import { loadEncoder } from '../language/encoder/encoder';
import type { LanguageModel, Words } from '../language/model';
import { readAsset } from './assets';

// The entry point of the thread that runs the model. `model-threads.ts` starts it.

export interface ModelCall {
  id: number;
  method: keyof LanguageModel;
  texts: [Words, Words];
}

const loading = loadEncoder(readAsset);

parentPort?.on('message', ({ id, method, texts }: ModelCall) => {
  // A failure ends the thread, and whoever waits for it is told.
  void loading
    .then((model) => model[method](...texts) as Promise<unknown>)
    .then((result) => parentPort?.postMessage({ id, result }));
});
