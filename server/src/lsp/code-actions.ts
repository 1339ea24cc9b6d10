import {
  type CancellationToken,
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  type Command,
  type Range,
  type ServerCapabilities,
} from 'vscode-languageserver';
import { duplicateIds } from '../checks/rules/duplicate-id';
import type { Finding, Fix } from '../checks/finding';
import { tokenRanges } from '../editing/cursor';
import { findingsOf } from '../editing/review';
import { carryFix } from '../editing/sentence-edits';
import type { Entry } from '../format/document';
import { placeEdits } from '../format/edits';
import { ACCEPT_MOVES, APPLY_EDIT, PLACE_CURSOR } from '../protocol/annotation';
import { diagnosticOf } from './diagnostics';
import { gatherEdits } from './formatting';
import type { Server } from './server';
import type { ProjectFile } from './workspace';

const FIX_ALL = `${CodeActionKind.SourceFixAll}.qamr`;
/** Fixes can be costly, and a selection can hold the whole file. */
const MOST_FINDINGS_FIXED = 6;

const DRAFT_ACTIONS = [
  ['accept', 'Accept this draft', undefined],
  ['reject', 'Reject this draft', 'remove'],
] as const;

/** The findings under the range first, then the others on its lines, so that one key works anywhere on a pair. */
function findingsIn({ document, settings }: ProjectFile, entry: Entry, { start, end }: Range): Finding[] {
  const repeats =
    start.line === entry.firstLine + (entry.block.idRange?.line ?? NaN) ? duplicateIds(document.entries, settings) : [];
  const onLines = [
    ...findingsOf(entry, settings),
    ...repeats.flatMap((repeat) => (repeat.entry === entry ? [repeat.finding] : [])),
  ].filter(({ line }) => start.line <= entry.firstLine + line && entry.firstLine + line <= end.line);
  const under = onLines.filter(
    (finding) => start.line < end.line || (finding.start <= end.character && start.character <= finding.end),
  );
  const elsewhere = onLines.filter(
    (finding) => !under.includes(finding) && finding.line !== entry.block.sentenceRange?.line,
  );
  return [...under, ...elsewhere].slice(0, MOST_FINDINGS_FIXED);
}

async function actionsFor(
  server: Server,
  { textDocument: { uri }, range, context: { only } }: CodeActionParams,
  token: CancellationToken,
): Promise<CodeAction[]> {
  const [{ fixAllSteps }, { fixesFor }, { reviewDraft }] = await Promise.all([
    import('../checks/fixes/fix-all'),
    import('../checks/fixes/fixes'),
    import('../editing/drafts'),
  ]);
  const found = await server.workspace.entryAt(uri, range.start.line);
  if (!found) return [];
  // A copy keeps the version that the fixes are for, since typing goes on while the model works.
  const file = { ...found.file };
  const { document, settings } = file;
  // In a selection of several blocks, the first with something to fix.
  const selected = document.entries.slice(document.indexAt(range.start.line), document.indexAt(range.end.line) + 1);
  const entry =
    (selected.length > 1 && selected.find((each) => findingsIn(file, each, range).length > 0)) || found.entry;
  const wants = (kind: string): boolean => only?.some((asked) => `${kind}.`.startsWith(`${asked}.`)) ?? false;
  const actions: CodeAction[] = [];
  const allowing: CodeAction[] = [];
  // It reads the whole file, so it is only worked out when asked for by kind, as it is on saving.
  const edits = wants(FIX_ALL) ? await gatherEdits(found.file, fixAllSteps(document, settings), token) : [];
  if (found.file.version !== file.version) return [];
  if (edits.length > 0)
    actions.push({ title: 'Fix all that keeps the meaning', kind: FIX_ALL, edit: server.editOf(file, edits) });
  if (only && !wants(CodeActionKind.QuickFix)) return actions;

  const offer = (fix: Fix, findings: readonly Finding[]): void => {
    const cursor = server.preferences.clientCommands && fix.cursor;
    (fix.kind === 'allow' ? allowing : actions).push({
      title: fix.title,
      kind: CodeActionKind.QuickFix,
      diagnostics: findings.map((finding) => diagnosticOf(uri, entry, finding)),
      // Auto Fix applies the preferred action without a menu, so there is one, and it removes no work.
      isPreferred: actions.length === 0 && !fix.kind,
      edit: server.editOf(file, fix.edits),
      command: cursor ? { title: 'Go on typing', command: PLACE_CURSOR, arguments: [cursor] } : undefined,
    });
  };
  for (const [action, title, kind] of DRAFT_ACTIONS) {
    const step = reviewDraft(entry.block, range.start.line - entry.firstLine, action);
    if (step) offer({ title, kind, edits: placeEdits(step.edits, entry.firstLine, document.eol) }, []);
  }
  const findings = findingsIn(file, entry, range);
  const carry = carryFix(entry);
  const onCarriedLine = (line: number): boolean =>
    line === entry.block.sentenceRange?.line || (carry?.edits.some((edit) => edit.range.start.line === line) ?? false);
  // VS Code lists an action with no diagnostics after all that have some, even if it is preferred.
  if (carry && onCarriedLine(range.start.line - entry.firstLine))
    offer({ ...carry, edits: placeEdits(carry.edits, entry.firstLine, document.eol) }, findings);
  // A corrected word only looks uncovered: a new pair about it would repeat one that has the old spelling.
  const corrected = (carry?.tokens ?? []).map((token) => tokenRanges(entry.block)[token]);
  const looksUncovered = ({ code, start, end }: Finding): boolean =>
    code === 'uncovered-word' && corrected.some((token) => token.start < end && start < token.end);
  const fixable = findings.filter((finding) => finding.code !== 'moved-answer' && !looksUncovered(finding));
  const fixes = await Promise.all(fixable.map((finding) => fixesFor(document, entry, finding, settings, server.model)));
  fixes.forEach((own, at) => own.forEach((fix) => offer(fix, [fixable[at]])));
  const moved = findings.filter(({ code }) => code === 'moved-answer');
  if (moved.length > 0) {
    const title = 'Accept the moved answers as they now read';
    actions.push({
      title,
      kind: CodeActionKind.QuickFix,
      diagnostics: moved.map((finding) => diagnosticOf(uri, entry, finding)),
      command: { title, command: ACCEPT_MOVES, arguments: [uri, entry.firstLine] },
    });
  }
  return [...actions, ...allowing];
}

function asCommand({ title, edit, command }: CodeAction): Command {
  return edit ? { title, command: APPLY_EDIT, arguments: [edit] } : (command as Command);
}

export function registerCodeActions(server: Server): ServerCapabilities {
  const takesLiterals = server.capabilities.textDocument?.codeAction?.codeActionLiteralSupport !== undefined;
  server.connection.onCodeAction(async (params, token) => {
    const actions = await actionsFor(server, params, token);
    return takesLiterals ? actions : actions.map(asCommand);
  });
  return { codeActionProvider: takesLiterals ? { codeActionKinds: [CodeActionKind.QuickFix, FIX_ALL] } : true };
}
