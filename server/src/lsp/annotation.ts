import { moveAnswer } from '../editing/answer-keys';
import { type NewPair, pairAnsweredBy, selectedTokens, suggestedPairs, answersLeft } from '../editing/new-pair';
import { nextUnfinished } from '../editing/review';
import { progressOf } from '../editing/summary';
import { highlightsFor } from '../editing/uses';
import { cursorAt } from '../editing/cursor';
import { withDrafts } from '../format/drafts';
import { placeEdits, type TextRange, textRange } from '../format/edits';
import type { Range } from '../format/syntax';
import { AtCursor, MoveAnswer, NewPairs, NextUnfinished } from '../protocol/annotation';
import { NextOpenQuestion } from '../protocol/suggest';
import { pointedAt } from './navigation';
import type { Server } from './server';

/** The requests behind the annotator's keys. */
export function registerAnnotation(server: Server): void {
  const { workspace } = server;
  server.onRequest(AtCursor, async ({ uri, position }) => {
    const pointed = await pointedAt(workspace, { textDocument: { uri }, position });
    if (!pointed) return null;
    const { file, entry } = pointed;
    const block = withDrafts(entry.block);
    const cursor =
      block === entry.block ? pointed.cursor : cursorAt(block, { ...position, line: position.line - entry.firstLine });
    file.cursorLine = position.line;
    workspace.moving.fire(file);
    const { answers, questions } = highlightsFor(block, cursor);
    const placed = (range: Range): TextRange => textRange(range, entry.firstLine);
    return {
      answers: answers.map(placed),
      questions: questions.map(placed),
      progress: progressOf(file.document, file.settings),
    };
  });

  server.onRequest(MoveAnswer, async ({ uri, position, move }) => {
    const found = await workspace.entryAt(uri, position.line);
    if (!found) return null;
    const { file, entry } = found;
    const edit = await moveAnswer(
      entry.block,
      { ...position, line: position.line - entry.firstLine },
      move,
      await server.suggesterFor(entry, file),
    );
    return edit ? placeEdits([edit], entry.firstLine, file.document.eol)[0] : null;
  });

  server.onRequest(NextUnfinished, async ({ uri, position }) => {
    const file = await workspace.get(uri);
    return (file && nextUnfinished(file.document, position.line, file.settings)) ?? null;
  });

  server.onRequest(NewPairs, async ({ uri, line, selections = [], focus, suggest }) => {
    const found = await workspace.entryAt(uri, line);
    if (!found?.entry.block.sentenceRange) return { own: [], suggested: [] };
    const { block, firstLine } = found.entry;
    const { document } = found.file;
    const ranges = selections.map(({ start, end }) => ({
      line: start.line - firstLine,
      start: start.character,
      end: end.line > start.line ? Infinity : end.character,
    }));
    const tokens = focus
      ? [focus.other ?? focus.token].filter((token) => token in block.sentence.tokens)
      : selectedTokens(block, ranges);
    const placed = (pair: NewPair): NewPair => ({ ...pair, edit: placeEdits([pair.edit], firstLine, document.eol)[0] });
    const answers = tokens.length > 0 ? [tokens] : suggest ? answersLeft(block) : [];
    const own = answers.flatMap((answer) => pairAnsweredBy(block, answer) ?? []);
    const about = tokens.length > 0 ? (focus ?? { token: tokens[tokens.length - 1] }) : undefined;
    const suggested = suggest
      ? await suggestedPairs(block, about, await server.suggesterFor(found.entry, found.file))
      : [];
    return { own: own.map(placed), suggested: suggested.map(placed) };
  });

  server.onRequest(NextOpenQuestion, async ({ uri, line }) => {
    const file = await workspace.get(uri);
    const { nextOpenQuestion } = await import('../editing/open-questions');
    return (file && (await nextOpenQuestion(file.document, line, file.settings, server.model))) ?? null;
  });
}
