import { ChartFile, ViewSentence } from '../protocol/panel';
import type { Server } from './server';

export function registerPanel(server: Server): void {
  server.onRequest(ViewSentence, async ({ uri, line }) => {
    const { viewSentence } = await import('./panel-views');
    const file = await server.workspace.get(uri);
    return file ? viewSentence(file.document, line, file.settings) : {};
  });

  server.onRequest(ChartFile, async ({ uri }, pace) => {
    const { chartFile } = await import('./panel-views');
    const file = await server.workspace.get(uri);
    return file ? chartFile(file.document, pace) : null;
  });
}
