import { type CompletionItem, CompletionItemKind, type Position, type ServerCapabilities } from 'vscode-languageserver';
import { offersAt } from '../editing/completion';
import type { Offer, OfferKind } from '../editing/offer';
import { Phrasebook } from '../editing/phrasebook';
import { replace, textRange } from '../format/edits';
import { checkpointFor } from './checkpoint';
import type { Server } from './server';
import type { Workspace } from './workspace';

const ICONS: Record<OfferKind, CompletionItemKind> = {
  opening: CompletionItemKind.Keyword,
  keyword: CompletionItemKind.Keyword,
  word: CompletionItemKind.Text,
  'sentence-words': CompletionItemKind.Variable,
  answer: CompletionItemKind.Value,
  'suggested-answer': CompletionItemKind.Reference,
};

/** More would not change the order of the offers. */
const MOST_QUESTIONS_LEARNED = 20_000;
/** How long the first completion waits for the workspace to be read. */
const PATIENCE_MILLISECONDS = 300;

async function learnPhrasebook(workspace: Workspace): Promise<Phrasebook> {
  const phrasebook = new Phrasebook();
  const checkpoint = checkpointFor();
  for (const uri of new Set([...workspace.openUris(), ...(await workspace.uris())])) {
    // A file that cannot be read is reported when it is checked.
    const file = await workspace.get(uri).catch(() => undefined);
    for (const entry of file?.document.entries.slice() ?? []) {
      phrasebook.add(entry.block);
      if (phrasebook.questions > MOST_QUESTIONS_LEARNED) return phrasebook;
      await checkpoint(phrasebook.questions, MOST_QUESTIONS_LEARNED);
    }
  }
  return phrasebook;
}

/**
 * Editors rank items by how well they match what they replace, so each starts with exactly that, which keeps our
 * order. It goes on as the offer does, so that the next key narrows the list before the next reply.
 */
function filterTextOf(typed: string, { text }: Offer): string {
  const word = /[\p{L}\p{N}]*$/u.exec(typed)?.[0].toLowerCase() ?? '';
  const rest = text.replace(/^[?\s-]+/, '');
  return `${typed}${rest.slice(rest.toLowerCase().indexOf(word) + word.length)} `;
}

export function registerCompletion(server: Server): ServerCapabilities {
  const { connection, workspace } = server;
  const supported = server.capabilities.textDocument?.completion?.completionItem;
  let phrasebook = new Phrasebook();
  let firstLearning: Promise<unknown> | undefined;
  let stale = false;
  const learn = async (): Promise<void> => {
    stale = false;
    phrasebook = await learnPhrasebook(workspace);
  };
  for (const change of [workspace.opening, workspace.saving, workspace.storing]) change.event(() => (stale = true));

  const offersFor = async (uri: string, { line, character }: Position): Promise<{ offers: Offer[]; text: string }> => {
    await (firstLearning ??= Promise.race([
      learn(),
      new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS)),
    ]));
    if (stale) void learn();
    const found = await workspace.entryAt(uri, line);
    if (!found) return { offers: [], text: '' };
    const { entry, file } = found;
    // The file can change while the model works.
    const [text, position] = [file.document.lines[line], { line: line - entry.firstLine, character }];
    return {
      offers: await offersAt(entry.block, position, file.settings, phrasebook, await server.suggesterFor(entry, file)),
      text,
    };
  };

  connection.onCompletion(async ({ textDocument, position }) => {
    const { offers, text } = await offersFor(textDocument.uri, position);
    const { line, character } = position;
    const reopen = server.preferences.clientCommands
      ? { title: 'Suggest', command: 'editor.action.triggerSuggest' }
      : undefined;
    const start = Math.min(character, ...offers.map((offer) => offer.start));
    const items = offers.map((offer, rank): CompletionItem => ({
      label: offer.label,
      labelDetails: offer.detail && supported?.labelDetailsSupport ? { description: offer.detail } : undefined,
      detail: offer.detail,
      kind: ICONS[offer.kind],
      sortText: String(rank).padStart(3, '0'),
      filterText: filterTextOf(text.slice(start, character), offer),
      preselect: (rank === 0 && supported?.preselectSupport) || undefined,
      textEdit: replace({ line, start, end: offer.end ?? character }, text.slice(start, offer.start) + offer.text),
      command: offer.continues ? reopen : undefined,
    }));
    return { isIncomplete: true, items };
  });

  connection.languages.inlineCompletion.on(async ({ textDocument, position, context }) => {
    const { offers, text } = await offersFor(textDocument.uri, position);
    const { line, character } = position;
    const best = offers.find(
      (offer) => offer.kind === 'suggested-answer' && offer.text.startsWith(text.slice(offer.start)),
    );
    if (!best || character < text.length || context.selectedCompletionInfo) return [];
    return [{ insertText: best.text, range: textRange({ line, start: best.start, end: character }) }];
  });
  return { completionProvider: { triggerCharacters: ['?', ' ', '!', ':', '.', '['] }, inlineCompletionProvider: true };
}
