import { BrowserMessageReader, BrowserMessageWriter, createConnection } from 'vscode-languageserver/browser';
import { readModelsWith } from '../english/models';
import { connectInTurn } from './lifecycle';
import { startServer } from './start';

/** Serves a port in a browser. The caller fills `models` before it sends a request that needs them. */
export function serveOn(port: MessagePort, models: ReadonlyMap<string, Uint8Array>): void {
  readModelsWith((name) => {
    const model = models.get(name);
    if (!model) throw new Error(`The model ${name} has not been loaded.`);
    return model;
  });
  startServer(
    connectInTurn((options) =>
      createConnection(new BrowserMessageReader(port), new BrowserMessageWriter(port), options),
    ),
  );
}
