import { uniqueIds } from '../job';
import { SentenceLine } from '../protocol/graph';
import { ChartFile, ViewSentence } from '../protocol/panel';
import type { Server } from './server';

export function registerPanel(server: Server): void {
  server.onRequest(ViewSentence, async ({ uri, line }) => {
    const { viewSentence } = await import('../service/sentence-view');
    const file = await server.workspace.get(uri);
    return file ? viewSentence(file.document, line, file.settings, server.model) : {};
  });

  server.onRequest(SentenceLine, async ({ uri, id }) => {
    const entries = (await server.workspace.get(uri))?.document.sentenceEntries() ?? [];
    const at = uniqueIds(entries.map(({ block }) => block)).indexOf(id);
    return at < 0 ? null : entries[at].firstLine + (entries[at].block.sentenceRange?.line ?? 0);
  });

  server.onRequest(ChartFile, async ({ uri }, checkpoint) => {
    const { chartFile } = await import('../service/sentence-view');
    const file = await server.workspace.get(uri);
    return file ? chartFile(file.document, checkpoint) : null;
  });
}
