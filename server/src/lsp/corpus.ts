import type { BlockSource, Chart } from '../analysis/statistics';
import { pasteBlocksEdit } from '../editing/paste-blocks';
import { tagEdits } from '../editing/tags';
import type { Entry } from '../format/document';
import { placeEdits } from '../format/edits';
import { isSheet, type Pair } from '../format/model';
import { pairAt, type WrittenBlock, type WrittenPair } from '../format/syntax';
import type { Pace } from '../job';
import * as corpus from '../protocol/corpus';
import type { Server } from './server';
import type { ProjectFile } from './workspace';

interface Source extends BlockSource {
  uri: string;
  entry: Entry;
  block: WrittenBlock;
}

/** From a validation sheet, only the sheet is in scope: another file could show a writer's answers. */
async function sourcesIn({ workspace }: Server, scope: corpus.CorpusScope, pace: Pace): Promise<Source[]> {
  const parsed = async (files: readonly ProjectFile[]): Promise<Source[]> => {
    // Typing goes on during the pauses, and changes `entries` in place.
    const entries = files.flatMap(({ uri, document }) => document.entries.map((entry) => ({ uri, entry })));
    const sources: Source[] = [];
    for (const { uri, entry } of entries) {
      const pause = pace(sources.push({ uri, entry, block: entry.block }), entries.length);
      if (pause) await pause;
    }
    return sources;
  };
  const file = scope.uri ? await workspace.get(scope.uri) : undefined;
  const own = await parsed(file ? [file] : []);
  if (!scope.workspace || own.some(({ block }) => isSheet(block))) return own;
  return (await parsed(await workspace.all(pace))).filter(({ block }) => !isSheet(block));
}

function placeOf({ uri, entry, block }: Source, pair?: Pair): corpus.Place {
  return { uri, line: entry.firstLine + (((pair as WrittenPair | undefined) ?? block.sentenceRange)?.line ?? 0) };
}

function registerStatistics(server: Server): void {
  server.onRequest(corpus.CorpusStatistics, async ({ bars, open, ...scope }, pace) => {
    const { statisticsOf, writersOf } = await import('../analysis/statistics');
    const sources = await sourcesIn(server, scope, pace);
    const statistics = await statisticsOf(sources, scope, pace);
    for (const chart of Object.keys(statistics.charts) as Chart[]) {
      const isOpen = (key: string): boolean => open?.chart === chart && open.key === key;
      statistics.charts[chart] = statistics.charts[chart].filter(({ key }, at) => at < bars || isOpen(key));
    }
    return {
      statistics,
      writers: writersOf(sources),
      files: new Set(sources.map(({ uri }) => uri)).size,
      faultyBlocks: sources.filter(({ block }) => block.problems.length > 0).length,
    };
  });
  server.onRequest(corpus.BarExamples, async ({ chart, key, limit, ...scope }, pace) => {
    const { surveySentences } = await import('../analysis/statistics');
    const { examplesBehind } = await import('../analysis/examples');
    const sentences = await surveySentences(await sourcesIn(server, scope, pace), scope, pace);
    return examplesBehind(sentences, { chart, key, limit, placeOf }, pace);
  });
  server.onJob(corpus.Report, async ({ title, ...scope }, pace) => {
    const { reportOf } = await import('../views/report');
    return { output: await reportOf(title, await sourcesIn(server, scope, pace), scope, pace), messages: [] };
  });
}

function registerExchange(server: Server): void {
  server.onJob(corpus.Import, async (input, pace) => (await import('../exchange/import')).runImport(input, pace));
  server.onJob(corpus.Export, async (input, pace) => (await import('../exchange/export')).runExport(input, pace));
  server.onJob(corpus.PasteSentences, async ({ uri, line, text }, pace) => {
    const { runImport } = await import('../exchange/import');
    const { output = '' } = await runImport({ file: { name: '', text }, from: 'text' }, pace);
    const file = await server.workspace.get(uri);
    return file ? pasteBlocksEdit(file.document, line, output) : null;
  });
}

function registerTags(server: Server): void {
  const find = async ({
    uri,
    line,
  }: corpus.Place): Promise<{ file: ProjectFile; entry: Entry; pair: WrittenPair } | undefined> => {
    const found = await server.workspace.entryAt(uri, line);
    const pair = found && pairAt(found.entry.block, line - found.entry.firstLine);
    return pair && { ...found, pair };
  };
  server.onRequest(corpus.PairTags, async (place, pace) => {
    const found = await find(place);
    if (!found) return null;
    const { question, tags } = found.pair;
    const used = (await sourcesIn(server, place, pace)).flatMap(({ block }) =>
      block.pairs.flatMap((pair) => pair.tags),
    );
    return { question, tags, offered: [...new Set([...found.file.settings.tags, ...used])] };
  });
  server.onRequest(corpus.TagPair, async ({ tags, ...place }) => {
    const found = await find(place);
    if (!found) return [];
    const { file, entry, pair } = found;
    return placeEdits(tagEdits(entry.block, pair, tags), entry.firstLine, file.document.eol);
  });
}

export function registerCorpus(server: Server): void {
  registerStatistics(server);
  registerExchange(server);
  registerTags(server);
}
