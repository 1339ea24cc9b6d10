import * as vscode from 'vscode';
import type { Comparison } from '../../../server/src/analysis/compare/model';
import { type ComparisonsShown, GRAPH_FORMATS, type GraphFormat } from '../../../server/src/protocol/graph';
import { job } from '../../../server/src/protocol/request';
import { baseName, beside, chosen, pickFiles, readFile, saveResult } from '../files';
import { activeEditor, requiredEditor, type Session } from '../session';

/** The panel and key bindings can give only strings. */
type UriLike = vscode.Uri | string;

interface ExportArguments {
  uri?: UriLike;
  /** A line, from 0, of the one sentence to export. With a `uri` and no line, all are. */
  line?: number;
  format?: GraphFormat;
  target?: UriLike;
}

interface CompareArguments {
  uri?: UriLike;
  references?: UriLike[];
}

function uriOf(place: UriLike): vscode.Uri {
  return typeof place === 'string' ? vscode.Uri.parse(place) : place;
}

/** The first choice is the sentence that the panel draws. */
async function pickScope({ panel: { pinned } }: Session): Promise<{ uri: vscode.Uri; line?: number }> {
  const uri = pinned ? uriOf(pinned.uri) : requiredEditor().document.uri;
  const editor = activeEditor();
  const scopes = [
    ...(pinned ? [{ label: 'The pinned sentence', uri, line: pinned.line }] : []),
    ...(editor
      ? [
          {
            label: pinned ? 'The sentence at the cursor' : 'This sentence',
            uri: editor.document.uri,
            line: editor.selection.active.line,
          },
        ]
      : []),
    { label: 'Every sentence', description: baseName(uri), uri, line: undefined },
  ];
  return chosen(await vscode.window.showQuickPick(scopes, { title: 'Export Graph', placeHolder: 'Which graphs?' }));
}

async function pickFormat(): Promise<GraphFormat> {
  const formats = Object.entries(GRAPH_FORMATS).map(([format, { name, use }]) => ({
    label: name,
    description: use,
    format,
  }));
  const { format } = chosen(
    await vscode.window.showQuickPick(formats, { title: 'Export Graph', placeHolder: 'In which format?' }),
  );
  return format as GraphFormat;
}

async function exportGraph(session: Session, given: ExportArguments): Promise<vscode.Uri> {
  const { uri, line } = given.uri ? { uri: uriOf(given.uri), line: given.line } : await pickScope(session);
  // Read before the prompts, while the line still means the same sentence.
  const file = await readFile(uri);
  const format = given.format ?? (await pickFormat());
  const result = await session.runJob(
    'Inducing graphs',
    job('exportGraphs'),
    { files: [file], format, line, layout: session.panel.layout },
    uri,
  );
  const name = `${baseName(uri).replace(/\.qamr$/, '')}-graph${line === undefined ? 's' : ''}`;
  const proposed = beside(uri, `${name}.${GRAPH_FORMATS[format].extension}`);
  return saveResult(result, {
    title: 'Export Graph',
    proposed,
    target: given.target ? uriOf(given.target) : undefined,
  });
}

async function compare(session: Session, given: CompareArguments): Promise<Comparison[]> {
  const uri = given.uri ? uriOf(given.uri) : requiredEditor().document.uri;
  const places =
    given.references ??
    (await pickFiles('Compare with CoNLL, QA-SRL, AMR or .qamr files', {
      canSelectMany: true,
      defaultUri: beside(uri, ''),
    }));
  const input = { file: await readFile(uri), references: await Promise.all(places.map(uriOf).map(readFile)) };
  const comparisons = await session.runJob('Comparing', job('compare'), input, uri);
  session.panel.show('compare', { uri: uri.toString(), comparisons } satisfies ComparisonsShown);
  return comparisons;
}

export function registerGraphCommands(session: Session): void {
  session.command('qamr.exportGraph', (given?: ExportArguments) => exportGraph(session, given ?? {}));
  session.command('qamr.compare', (given?: CompareArguments) => compare(session, given ?? {}));
}
