import { parentPort } from 'node:worker_threads';
import { loadEncoder } from '../language/encoder/encoder';
import { callOn, type ModelCall } from '../language/model';
import { readAsset } from './assets';

// The entry point of the thread that runs the model. `model-threads.ts` starts it.

const loading = loadEncoder(readAsset);

parentPort?.on('message', ({ id, call }: { id: number; call: ModelCall }) => {
  // A failure ends the thread, and whoever waits for it is told.
  void loading.then((model) => callOn(model, call)).then((result) => parentPort?.postMessage({ id, result }));
});
