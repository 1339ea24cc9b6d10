import { type SemanticTokens, SemanticTokensBuilder, type ServerCapabilities } from 'vscode-languageserver';
import { externalPhrases } from '../analysis/external-phrases';
import { questionWordRanges } from '../editing/cursor';
import { isContent } from '../text/words';
import { alignmentOf } from '../format/alignment';
import type { Document } from '../format/document';
import type { Server } from './server';

const TOKEN_TYPES = ['sentenceWord', 'externalPhrase'];
const [SENTENCE_WORD, EXTERNAL_PHRASE] = [0, 1];

function tokensIn(document: Document | undefined, first: number, last: number): SemanticTokens {
  const builder = new SemanticTokensBuilder();
  for (const { block, firstLine } of document?.entries.slice(document.indexAt(first), document.indexAt(last) + 1) ??
    []) {
    for (const pair of block.pairs) {
      const line = firstLine + pair.line;
      if (line < first || line > last) continue;
      const { words, tokens } = alignmentOf(block.sentence, pair);
      const phrases = externalPhrases(block.sentence, pair);
      questionWordRanges(block, pair).forEach((range, word) => {
        const external = phrases.some(({ firstWord, endWord }) => firstWord <= word && word < endWord);
        if (external) builder.push(line, range.start, range.end - range.start, EXTERNAL_PHRASE, 0);
        else if (tokens[word] >= 0 && isContent(words[word]))
          builder.push(line, range.start, range.end - range.start, SENTENCE_WORD, 0);
      });
    }
  }
  return { data: builder.build().data };
}

/** A whole file's tokens cost as much as it is long, on each keystroke. So only a client with no ranges gets them. */
export function registerSemanticTokens({ connection, workspace, capabilities }: Server): ServerCapabilities {
  const { semanticTokens } = connection.languages;
  semanticTokens.onRange(async ({ textDocument: { uri }, range }) =>
    tokensIn((await workspace.get(uri))?.document, range.start.line, range.end.line),
  );
  semanticTokens.on(async ({ textDocument: { uri } }) => tokensIn((await workspace.get(uri))?.document, 0, Infinity));
  const full = !capabilities.textDocument?.semanticTokens?.requests.range;
  return { semanticTokensProvider: { legend: { tokenTypes: TOKEN_TYPES, tokenModifiers: [] }, range: true, full } };
}
