import {
  type Diagnostic,
  DiagnosticSeverity,
  DocumentDiagnosticReportKind,
  type ServerCapabilities,
} from 'vscode-languageserver';
import { duplicateIds } from '../checks/rules/duplicate-id';
import type { Finding } from '../checks/finding';
import { findingsOf } from '../editing/review';
import { tallyOf } from '../editing/tally';
import type { Entry } from '../format/document';
import { textRange } from '../format/edits';
import { SEVERITIES, type Severity } from '../settings';
import type { Server } from './server';
import type { ProjectFile } from './workspace';

/** About as many as an editor shows for one file. */
const MOST_DIAGNOSTICS = 1000;
/** VS Code underlines only the first so many, so in a longer list those near the cursor go first. */
const MOST_UNDERLINED = 500;
/** A list that must be cut anyway stops here, but for errors: it is sent again on every keystroke. */
const MOST_WHEN_CUT = 200;
/** Blocks this near the cursor show everything, whatever its severity. */
const BLOCKS_IN_VIEW = 3;

const LSP_SEVERITY: Record<Severity, DiagnosticSeverity> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  information: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};

export function diagnosticOf(uri: string, { firstLine }: Entry, finding: Finding, relatedTo = firstLine): Diagnostic {
  const { code, message, related } = finding;
  const relatedInformation = related && [
    { location: { uri, range: textRange(related, relatedTo) }, message: related.message },
  ];
  return {
    range: textRange(finding, firstLine),
    severity: LSP_SEVERITY[finding.severity],
    code,
    source: 'qamr',
    message,
    relatedInformation,
  };
}

/** Past the limit: everything around the cursor, then the most severe, nearest the cursor first. */
export function diagnosticsOf({ uri, document, settings, cursorLine }: ProjectFile): {
  items: Diagnostic[];
  followsCursor: boolean;
} {
  const { entries } = document;
  const tally = tallyOf(document, settings);
  const repeats = tally.repeatedIds > 0 ? duplicateIds(entries, settings) : [];
  const items = repeats.slice(0, MOST_DIAGNOSTICS / 2).map(({ entry, first, finding }) => {
    const related = first.block.idRange && { ...first.block.idRange, message: 'The first block with this id.' };
    return diagnosticOf(uri, entry, { ...finding, related }, first.firstLine);
  });
  const total = repeats.length + tally.findings;

  const limit = total > MOST_DIAGNOSTICS ? MOST_WHEN_CUT : MOST_DIAGNOSTICS;
  const centre = document.indexAt(cursorLine);
  const collect = (nearest: number, farthest: number, severity: Severity): void => {
    const having = tally.having[severity];
    const most = severity === 'error' || nearest === 0 ? MOST_DIAGNOSTICS : limit;
    for (let distance = nearest; distance <= farthest && having.size > 0 && items.length < most; distance++) {
      for (let at = centre - distance; at <= centre + distance; at += 2 * distance || 1) {
        if (at < 0 || at >= entries.length || !having.has(entries[at])) continue;
        for (const finding of findingsOf(entries[at], settings)) {
          if (finding.severity === severity && items.length < most) items.push(diagnosticOf(uri, entries[at], finding));
        }
      }
    }
  };
  for (const severity of SEVERITIES) collect(0, BLOCKS_IN_VIEW, severity);
  for (const severity of SEVERITIES) collect(BLOCKS_IN_VIEW + 1, Math.max(centre, entries.length - centre), severity);

  const leftOut = total - items.length;
  const followsCursor = total > MOST_UNDERLINED;
  if (!followsCursor) items.sort((a, b) => a.range.start.line - b.range.start.line);
  if (leftOut === 0) return { items, followsCursor };
  const message = `${leftOut.toLocaleString('en')} more problems, less severe or further from the cursor, are left out. "qamr check" lists them all.`;
  const range = textRange({ line: 0, start: 0, end: 0 });
  // It goes first, since editors cut the list too.
  return {
    items: [{ range, severity: DiagnosticSeverity.Information, source: 'qamr', message }, ...items],
    followsCursor,
  };
}

export function registerDiagnostics(server: Server): ServerCapabilities {
  const { connection, workspace, capabilities } = server;
  const pulls = capabilities.textDocument?.diagnostic !== undefined;
  /** For each file whose list follows the cursor, the block that it was centred on. */
  const centres = new Map<string, number>();
  const report = async (uri: string): Promise<{ items: Diagnostic[]; version?: number }> => {
    const file = await workspace.get(uri);
    if (!file) return { items: [] };
    const { items, followsCursor } = diagnosticsOf(file);
    if (followsCursor) centres.set(uri, file.document.indexAt(file.cursorLine));
    else centres.delete(uri);
    return { items, version: file.version };
  };

  const waiting = new Set<string>();
  const push = (uri: string): void => {
    if (waiting.has(uri)) return;
    waiting.add(uri);
    // Edits that are already queued go first.
    setTimeout(() => {
      waiting.delete(uri);
      if (!workspace.isOpen(uri)) return;
      void report(uri).then(({ items, version }) => connection.sendDiagnostics({ uri, version, diagnostics: items }));
    });
  };
  const refresh = (): void => {
    if (!pulls) workspace.openUris().forEach(push);
    else if (capabilities.workspace?.diagnostics?.refreshSupport) void connection.languages.diagnostics.refresh();
  };
  workspace.reconfiguring.event(refresh);
  workspace.reviewing.event(refresh);
  workspace.moving.event(({ uri, document, cursorLine }) => {
    if (Math.abs((centres.get(uri) ?? NaN) - document.indexAt(cursorLine)) > 1) refresh();
  });
  workspace.closing.event((uri) => centres.delete(uri));
  if (pulls) {
    connection.languages.diagnostics.on(async ({ textDocument }) => ({
      kind: DocumentDiagnosticReportKind.Full,
      items: (await report(textDocument.uri)).items,
    }));
    return { diagnosticProvider: { interFileDependencies: false, workspaceDiagnostics: false } };
  }
  workspace.opening.event(push);
  workspace.editing.event(push);
  workspace.closing.event((uri) => void connection.sendDiagnostics({ uri, diagnostics: [] }));
  return {};
}
