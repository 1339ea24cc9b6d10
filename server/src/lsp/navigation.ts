import {
  DocumentHighlightKind,
  type Location,
  LSPErrorCodes,
  ResponseError,
  type ServerCapabilities,
  type TextDocumentPositionParams,
} from 'vscode-languageserver';
import { type Cursor, cursorAt } from '../editing/cursor';
import { renameEdits } from '../editing/sentence-edits';
import { highlightsFor, rangesOfTokens, usesOf } from '../editing/uses';
import type { Entry } from '../format/document';
import { placeEdits, textRange } from '../format/edits';
import { linkedPair } from '../format/links';
import { batchOf, type Range } from '../format/syntax';
import type { Server } from './server';
import type { ProjectFile, Workspace } from './workspace';

export interface Pointed {
  file: ProjectFile;
  entry: Entry;
  cursor: Cursor;
}

export async function pointedAt(
  workspace: Workspace,
  { textDocument, position }: TextDocumentPositionParams,
): Promise<Pointed | undefined> {
  const found = await workspace.entryAt(textDocument.uri, position.line);
  return (
    found && {
      ...found,
      cursor: cursorAt(found.entry.block, { ...position, line: position.line - found.entry.firstLine }),
    }
  );
}

function locations({ file, entry }: Pointed, ranges: readonly Range[]): Location[] {
  return ranges.map((range) => ({ uri: file.uri, range: textRange(range, entry.firstLine) }));
}

function tokensAt({ answer, token }: Cursor): readonly number[] {
  return answer?.tokens ?? (token === undefined ? [] : [token]);
}

export function registerNavigation(server: Server): ServerCapabilities {
  const { connection, workspace } = server;
  connection.onDefinition(async (params) => {
    const pointed = await pointedAt(workspace, params);
    if (!pointed) return [];
    const { block } = pointed.entry;
    const { pair, judgement } = pointed.cursor;
    const batch = pair && batchOf(block, pair);
    const linked = judgement?.link === undefined ? undefined : linkedPair(batch?.pairs ?? [], judgement.link);
    return locations(pointed, linked ? [linked] : rangesOfTokens(block, tokensAt(pointed.cursor)));
  });

  connection.onReferences(async (params) => {
    const pointed = await pointedAt(workspace, params);
    if (!pointed) return [];
    const { block } = pointed.entry;
    const tokens = tokensAt(pointed.cursor);
    const uses = tokens
      .map((token) => usesOf(block, token))
      .flatMap(({ answers, questions }) => [...questions, ...answers]);
    const declared = params.context.includeDeclaration ? rangesOfTokens(block, tokens) : [];
    return locations(
      pointed,
      [...declared, ...new Set(uses)].sort((a, b) => a.line - b.line || a.start - b.start),
    );
  });

  connection.onDocumentHighlight(async (params) => {
    const pointed = await pointedAt(workspace, params);
    if (!pointed) return [];
    const { block, firstLine } = pointed.entry;
    const { answers, questions } = highlightsFor(block, pointed.cursor);
    return [
      ...answers.map((range) => ({ range: textRange(range, firstLine), kind: DocumentHighlightKind.Write })),
      ...questions.map((range) => ({ range: textRange(range, firstLine), kind: DocumentHighlightKind.Read })),
    ];
  });

  const sentenceWordAt = async (
    params: TextDocumentPositionParams,
  ): Promise<Pointed & { token: number; range: Range }> => {
    const pointed = await pointedAt(workspace, params);
    const { token, range, pair } = pointed?.cursor ?? {};
    if (pointed && token !== undefined && range && !pair) return { ...pointed, token, range };
    throw new ResponseError(
      LSPErrorCodes.RequestFailed,
      'Put the cursor on a word of the sentence to respell it in every pair.',
    );
  };
  connection.onPrepareRename(async (params) => {
    const { range, entry } = await sentenceWordAt(params);
    return textRange(range, entry.firstLine);
  });
  connection.onRenameRequest(async (params) => {
    const { file, entry, token } = await sentenceWordAt(params);
    const spelling = params.newName.trim();
    if (!/^\S+$/.test(spelling))
      throw new ResponseError(
        LSPErrorCodes.RequestFailed,
        'Give one word. For more, edit the sentence and use the quick fix.',
      );
    return server.editOf(
      file,
      placeEdits(renameEdits(entry.block, token, spelling), entry.firstLine, file.document.eol),
    );
  });
  return {
    definitionProvider: true,
    referencesProvider: true,
    documentHighlightProvider: true,
    renameProvider: server.capabilities.textDocument?.rename?.prepareSupport ? { prepareProvider: true } : true,
  };
}
