import { pasteBlocksEdit } from '../editing/paste-blocks';
import { tagEdits } from '../editing/tags';
import { formatsFor, importedExtensions } from '../exchange/formats';
import type { Document, Entry } from '../format/document';
import { placeEdits } from '../format/edits';
import { pairAt, type WrittenPair } from '../format/syntax';
import * as corpus from '../protocol/corpus';
import { type Neighbours, neighboursAt } from '../analysis/neighbours';
import type { Server } from './server';
import { locationOf, type ProjectFile, type Workspace } from './workspace';

function registerExchange(server: Server): void {
  server.onRequest(corpus.Formats, ({ direction }) => formatsFor(direction));
  server.onRequest(corpus.ImportedExtensions, ({ from }) => importedExtensions(from));
  server.onRequest(corpus.DetectFormats, async ({ files }) => {
    const { detectFormat } = await import('../exchange/detect');
    return Promise.all(files.map(async (file) => (await detectFormat(file)) ?? null));
  });
  server.onRequest(corpus.PasteSentences, async ({ input: { uri, line, text } }, checkpoint) => {
    const { output = '' } = await server.service.import({ files: [{ name: '', text }], from: 'text' }, { checkpoint });
    const file = await server.workspace.get(uri);
    return file ? pasteBlocksEdit(file.document, line, output) : null;
  });
}

function registerTags(server: Server): void {
  const find = async ({
    uri,
    line,
  }: corpus.UriLine): Promise<{ file: ProjectFile; entry: Entry; pair: WrittenPair } | undefined> => {
    const found = await server.workspace.entryAt(uri, line);
    const pair = found && pairAt(found.entry.block, line - found.entry.firstLine);
    return pair && { ...found, pair };
  };
  server.onRequest(corpus.PairTags, async (place) => {
    const found = await find(place);
    if (!found) return null;
    const { question, tags } = found.pair;
    const used = found.file.document.entries.flatMap(({ block }) => block.pairs.flatMap((pair) => pair.tags));
    return { question, tags, offered: [...new Set([...found.file.settings.tags, ...used])] };
  });
  server.onRequest(corpus.TagPair, async ({ tags, ...place }) => {
    const found = await find(place);
    if (!found) return [];
    const { file, entry, pair } = found;
    return placeEdits(tagEdits(entry.block, pair, tags), entry.firstLine, file.document.eol);
  });
}

export async function neighboursIn(workspace: Workspace, { uri, line }: corpus.UriLine): Promise<Neighbours | null> {
  async function* others(): AsyncGenerator<Document> {
    for (const other of await workspace.uris()) {
      // A file that cannot be read is reported where it is opened.
      const file =
        locationOf(other) === locationOf(uri) ? undefined : await workspace.get(other).catch(() => undefined);
      if (file) yield file.document;
    }
  }
  const file = await workspace.get(uri);
  return file ? neighboursAt(file.document, line, others) : null;
}

export function registerCorpus(server: Server): void {
  server.onRequest(corpus.ShowNeighbours, (place) => neighboursIn(server.workspace, place));
  registerExchange(server);
  registerTags(server);
}
