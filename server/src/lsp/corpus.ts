import { pasteBlocksEdit } from '../editing/paste-blocks';
import { tagEdits } from '../editing/tags';
import { formatsFor } from '../exchange/formats';
import type { Entry } from '../format/document';
import { placeEdits } from '../format/edits';
import { pairAt, type WrittenPair } from '../format/syntax';
import * as corpus from '../protocol/corpus';
import type { Server } from './server';
import type { ProjectFile } from './workspace';

function registerExchange(server: Server): void {
  server.onRequest(corpus.Formats, ({ direction }) => formatsFor(direction));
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

export function registerCorpus(server: Server): void {
  registerExchange(server);
  registerTags(server);
}
