import { BrowserMessageReader, BrowserMessageWriter, createConnection } from 'vscode-languageserver/browser';
import {
  callOn,
  type LanguageModel,
  type ModelCall,
  ModelError,
  modelThrough,
  type ReadAsset,
} from '../language/model';
import { remembering } from '../language/remembering';
import { connectInTurn } from './lifecycle';
import { startServer } from './start';

/** Some hosts refuse to start a worker, so the model runs here, a call at a time, with messages let in between. */
function modelInThisThread(read: ReadAsset): LanguageModel {
  let loading: Promise<LanguageModel> | undefined;
  let last: Promise<unknown> = Promise.resolve();
  const inTurn = (call: ModelCall): Promise<unknown> => {
    loading ??= import('../language/encoder/encoder')
      .then(({ loadEncoder }) => loadEncoder(read))
      .catch((error: Error) => Promise.reject(new ModelError(error.message)));
    const result = last
      .then(() => new Promise((resolve) => setTimeout(resolve)))
      .then(async () => callOn(await (loading as Promise<LanguageModel>), call));
    last = result.catch(() => undefined);
    return result;
  };
  return remembering(modelThrough(inTurn));
}

/** Serves a port in a browser. */
export function serveOn(port: MessagePort, read: ReadAsset): void {
  const connection = connectInTurn((options) =>
    createConnection(new BrowserMessageReader(port), new BrowserMessageWriter(port), options),
  );
  startServer(connection, modelInThisThread(read));
}
