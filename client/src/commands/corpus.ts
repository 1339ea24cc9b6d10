import * as vscode from 'vscode';
import type { ExportInput } from '../../../server/src/service/export';
import type { Format, FormatDescription } from '../../../server/src/exchange/formats';
import { InputError } from '../../../server/src/format/input-error';
import * as corpus from '../../../server/src/protocol/corpus';
import { job } from '../../../server/src/protocol/request';
import { baseName, beside, chosen, findQamrFiles, pickFiles, readFile, readFiles, saveResult, statOf } from '../files';
import { activeEditor, type Session } from '../session';
import { registerCorpusEdits } from './corpus-edits';

// Each command takes its files first, as the explorer's menu gives them, then options that stand in for its prompts.

interface ImportOptions {
  from?: Format;
  sentences?: vscode.Uri;
  target?: vscode.Uri;
}

type Subset = Pick<ExportInput, 'filtered' | 'adjudicated'>;

interface ExportOptions extends Subset {
  to?: Format;
  target?: vscode.Uri;
}

function stemOf(uri: vscode.Uri): string {
  return baseName(uri).replace(/(?<=.)\.\w+$/, '');
}

/** First comes the longest extension that `name` ends in, so that `a.qasp.csv` is QASP and `a.csv` a spreadsheet. */
async function pickFormat(
  title: string,
  formats: readonly (FormatDescription & { format: Format })[],
  name = '',
): Promise<Format> {
  const fit = ({ extension }: FormatDescription): number =>
    `.${name}`.toLowerCase().endsWith(`.${extension}`) ? extension.length : 0;
  const items = formats
    .toSorted((a, b) => fit(b) - fit(a))
    .map(({ format, title: label, about }) => ({ format, label, description: about }));
  return chosen(await vscode.window.showQuickPick(items, { title, placeHolder: 'Format', matchOnDescription: true }))
    .format;
}

/** The corpus's own `sentences.tsv`, or the table that an export puts beside its rows, is proposed. */
async function pickSentenceTable(rows: vscode.Uri): Promise<vscode.Uri> {
  const exported = beside(rows, `${stemOf(rows)}.sentences.tsv`);
  const defaultUri = exported && (await statOf(exported)) ? exported : beside(rows, 'sentences.tsv');
  return (await pickFiles('Choose the Sentence Table for These Rows', { defaultUri }))[0];
}

async function importFile(session: Session, given?: vscode.Uri, options: ImportOptions = {}): Promise<void> {
  const uri = given ?? (await pickFiles('Import'))[0];
  const from =
    options.from ??
    (await pickFormat(
      `Import ${baseName(uri)}`,
      await session.request(corpus.Formats, { direction: 'import' }),
      baseName(uri),
    ));
  const table = options.sentences ?? (from === 'tsv' ? await pickSentenceTable(uri) : undefined);
  const input = { file: await readFile(uri), from, sentences: table && (await readFile(table)) };
  const result = await session.runJob(`Importing ${baseName(uri)}`, job('import'), input);
  const proposed = beside(uri, `${stemOf(uri)}.qamr`);
  await vscode.window.showTextDocument(
    await saveResult(result, { title: 'Save the Import', target: options.target, proposed }),
  );
}

async function pickSources(): Promise<vscode.Uri[]> {
  const current = activeEditor()?.document.uri;
  const all = await findQamrFiles();
  if (current && all.every((uri) => uri.toString() === current.toString())) return [current];
  const items = [
    ...(current
      ? [{ label: baseName(current), description: 'this file', pick: () => Promise.resolve([current]) }]
      : []),
    ...(all.length > 0
      ? [{ label: 'Workspace', description: 'every .qamr file', pick: () => Promise.resolve(all) }]
      : []),
    { label: 'Choose files…', pick: () => pickFiles('Export', { canSelectMany: true, filters: { QAMR: ['qamr'] } }) },
  ];
  return chosen(await vscode.window.showQuickPick(items, { title: 'Export', placeHolder: 'Files' })).pick();
}

async function pickSubset(): Promise<Subset> {
  const items = [
    { label: 'All pairs', subset: {} },
    {
      label: 'Filtered',
      description: 'valid pairs that start with a question word, as in the paper',
      subset: { filtered: true },
    },
    {
      label: 'Adjudicated',
      description: "accepted pairs, with the adjudicator's answers",
      subset: { adjudicated: true },
    },
    { label: 'Adjudicated and filtered', subset: { adjudicated: true, filtered: true } },
  ];
  return chosen(await vscode.window.showQuickPick(items, { title: 'Export', placeHolder: 'Pairs' })).subset;
}

async function exportFiles(
  session: Session,
  given?: vscode.Uri | vscode.Uri[],
  more?: ExportOptions | vscode.Uri[],
): Promise<void> {
  // The explorer gives the file that was clicked, then all that are selected.
  const options = Array.isArray(more) ? {} : (more ?? {});
  const uris = Array.isArray(more) ? more : given ? [given].flat() : await pickSources();
  const formats = await session.request(corpus.Formats, { direction: 'export' });
  const to = options.to ?? (await pickFormat('Export', formats));
  const isDecided = options.to ?? options.filtered ?? options.adjudicated ?? to === 'sentences';
  const { filtered, adjudicated } = isDecided === false ? await pickSubset() : options;
  const result = await session.runJob('Exporting', job('export'), {
    files: await readFiles(uris),
    to,
    filtered,
    adjudicated,
  });
  const name = `${uris.length === 1 ? stemOf(uris[0]) : 'corpus'}.${formats.find(({ format }) => format === to)?.extension}`;
  await saveResult(result, { title: 'Save the Export', target: options.target, proposed: beside(uris[0], name) });
}

async function saveReport(
  session: Session,
  options: Partial<corpus.CorpusScope> & { target?: vscode.Uri } = {},
): Promise<void> {
  const { target, uri = activeEditor()?.document.uri.toString() ?? '', workspace = !uri, writer, filtered } = options;
  const file = workspace ? undefined : vscode.Uri.parse(uri);
  if (!uri && !vscode.workspace.workspaceFolders) throw new InputError('Open a .qamr file or a folder first.');
  const title = file ? baseName(file) : (vscode.workspace.name ?? 'open files');
  const result = await session.runJob('Making the report', corpus.Report, { title, uri, workspace, writer, filtered });
  await saveResult(result, {
    title: 'Save the Report',
    target,
    proposed: beside(file, `${file ? stemOf(file) : 'report'}.html`),
  });
}

export function registerCorpusCommands(session: Session): void {
  session.command('qamr.import', (uri?: vscode.Uri, options?: ImportOptions) => importFile(session, uri, options));
  session.command('qamr.export', (...args: [(vscode.Uri | vscode.Uri[])?, (ExportOptions | vscode.Uri[])?]) =>
    exportFiles(session, ...args),
  );
  session.command('qamr.saveReport', (options?: Parameters<typeof saveReport>[1]) => saveReport(session, options));
  // A menu gives a Uri, which is no view to open.
  session.command('qamr.showCorpus', (view?: unknown) =>
    session.panel.show('corpus', view instanceof vscode.Uri ? undefined : view),
  );
  registerCorpusEdits(session);
}
