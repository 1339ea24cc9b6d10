import { type SemanticTokens, SemanticTokensBuilder, type ServerCapabilities } from 'vscode-languageserver';
import { externalPhrases } from '../analysis/external-phrases';
import { questionWordRanges } from '../editing/cursor';
import { isContent } from '../text/words';
import { alignmentOf } from '../format/alignment';
import type { Server } from './server';

const TOKEN_TYPES = ['sentenceWord', 'externalPhrase'];
const [SENTENCE_WORD, EXTERNAL_PHRASE] = [0, 1];

/** Only ranges are served: tokens for a whole file would make each keystroke cost as much as the file is long. */
export function registerSemanticTokens({ connection, workspace }: Server): ServerCapabilities {
  connection.languages.semanticTokens.onRange(
    async ({ textDocument, range: { start, end } }): Promise<SemanticTokens> => {
      const document = (await workspace.get(textDocument.uri))?.document;
      const builder = new SemanticTokensBuilder();
      for (const { block, firstLine } of document?.entries.slice(
        document.indexAt(start.line),
        document.indexAt(end.line) + 1,
      ) ?? []) {
        for (const pair of block.pairs) {
          const line = firstLine + pair.line;
          if (line < start.line || line > end.line) continue;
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
    },
  );
  return { semanticTokensProvider: { legend: { tokenTypes: TOKEN_TYPES, tokenModifiers: [] }, range: true } };
}
