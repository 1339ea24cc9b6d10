import {
  type DocumentSymbol,
  type FoldingRange,
  type Range,
  type ServerCapabilities,
  SymbolKind,
  type WorkspaceSymbol,
} from 'vscode-languageserver';
import { fold } from '../text/fold';
import type { Entry } from '../format/document';
import { textRange } from '../format/edits';
import { printAnswers } from '../format/print';
import type { Range as BlockRange, WrittenBlock } from '../format/syntax';
import { lastLineOf } from '../format/syntax';
import { checkpointFor } from './checkpoint';
import type { Server } from './server';

/** Editors ask for the outline after every edit, so a longer file lists its sentences only. */
const MOST_LINES_WITH_PAIRS = 2000;
const MOST_SEARCH_RESULTS = 200;

function symbolOf(
  { block, firstLine }: Entry,
  name: string,
  kind: SymbolKind,
  head: BlockRange,
  lastLine: number,
): DocumentSymbol {
  const end = { line: firstLine + lastLine, character: block.lines[lastLine].length };
  const range: Range = { start: { line: firstLine + head.line, character: 0 }, end };
  return { name: name || '?', kind, range, selectionRange: textRange(head, firstLine) };
}

function partsOf(entry: Entry): DocumentSymbol[] {
  return entry.block.batches.flatMap((batch): DocumentSymbol[] => {
    const pairs = batch.pairs.map((pair) => ({
      ...symbolOf(entry, pair.question, SymbolKind.Field, pair, pair.lastLine),
      detail: printAnswers(pair.answers),
    }));
    if (!batch.header) return pairs;
    const name = entry.block.lines[batch.header.line].trim();
    return [
      { ...symbolOf(entry, name, SymbolKind.Namespace, batch.header, lastLineOf(entry.block, batch)), children: pairs },
    ];
  });
}

/** It starts at the sentence, which is then the line that sticks above a long block. */
function sentenceSymbol(entry: Entry): DocumentSymbol {
  const { sentence, sentenceRange, lastLine, id } = entry.block;
  return { ...symbolOf(entry, sentence.text, SymbolKind.String, sentenceRange as BlockRange, lastLine), detail: id };
}

const searchTexts = new WeakMap<WrittenBlock, string>();

function searchTextOf(block: WrittenBlock): string {
  let text = searchTexts.get(block);
  if (text === undefined) searchTexts.set(block, (text = fold(`${block.id ?? ''} ${block.sentence.text}`)));
  return text;
}

export function registerOutline({ connection, workspace, capabilities }: Server): ServerCapabilities {
  connection.onDocumentSymbol(async ({ textDocument: { uri } }) => {
    const document = (await workspace.get(uri))?.document;
    const entries = document?.sentenceEntries() ?? [];
    if (!capabilities.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport) {
      return entries.map(sentenceSymbol).map(({ name, kind, range }) => ({ name, kind, location: { uri, range } }));
    }
    const withPairs = (document?.lines.length ?? 0) <= MOST_LINES_WITH_PAIRS;
    return entries.map((entry) => ({ ...sentenceSymbol(entry), children: withPairs ? partsOf(entry) : undefined }));
  });

  connection.onFoldingRanges(async ({ textDocument }) => {
    const entries = (await workspace.get(textDocument.uri))?.document.sentenceEntries() ?? [];
    const ranges: FoldingRange[] = [];
    const add = (firstLine: number, head: BlockRange | undefined, last: number): void => {
      if (head && last > head.line) ranges.push({ startLine: firstLine + head.line, endLine: firstLine + last });
    };
    for (const { block, firstLine } of entries) add(firstLine, block.sentenceRange, block.lastLine);
    const batches = entries.reduce((sum, { block }) => sum + block.batches.length, 0);
    if (ranges.length + batches <= (capabilities.textDocument?.foldingRange?.rangeLimit ?? 5000)) {
      for (const { block, firstLine } of entries)
        for (const batch of block.batches) add(firstLine, batch.header, lastLineOf(block, batch));
    }
    return ranges;
  });

  connection.onWorkspaceSymbol(async ({ query }, token) => {
    const wanted = fold(query).split(/\s+/);
    const uris = await workspace.uris();
    const checkpoint = checkpointFor(token);
    const symbols: WorkspaceSymbol[] = [];
    for (const uri of uris) {
      const entries = (await workspace.get(uri).catch(() => undefined))?.document.entries.slice() ?? [];
      for (const [done, { block, firstLine }] of entries.entries()) {
        const waiting = checkpoint(done, entries.length);
        if (waiting) await waiting;
        if (!block.sentenceRange || !wanted.every((word) => searchTextOf(block).includes(word))) continue;
        // Editors filter the results again by name, so the name is the part that matched.
        const { id = '', sentence } = block;
        const [name, containerName] = query && fold(id).includes(wanted[0]) ? [id, sentence.text] : [sentence.text, id];
        symbols.push({
          name,
          containerName,
          kind: SymbolKind.String,
          location: { uri, range: textRange(block.sentenceRange, firstLine) },
        });
        if (symbols.length === MOST_SEARCH_RESULTS) return symbols;
      }
    }
    return symbols;
  });
  return { documentSymbolProvider: true, foldingRangeProvider: true, workspaceSymbolProvider: true };
}
