import { uniqueIds } from '../job';
import { Compare, ExportGraphs, SentenceLine } from '../protocol/graph';
import type { Server } from './server';

export function registerGraphJobs(server: Server): void {
  server.onJob(ExportGraphs, async (...job) => (await import('../exchange/graphs')).exportGraphs(...job));
  server.onJob(Compare, async (...job) => (await import('../compare/compare')).compare(...job));
  server.onRequest(SentenceLine, async ({ uri, id }) => {
    const entries = (await server.workspace.get(uri))?.document.sentenceEntries() ?? [];
    const at = uniqueIds(entries.map(({ block }) => block)).indexOf(id);
    return at < 0 ? null : entries[at].firstLine + (entries[at].block.sentenceRange?.line ?? 0);
  });
}
