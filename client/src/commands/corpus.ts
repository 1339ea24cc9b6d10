import * as vscode from 'vscode';
import type { ExportInput } from '../../../server/src/service/export';
import type { Format } from '../../../server/src/exchange/formats';
import { InputError } from '../../../server/src/format/input-error';
import * as corpus from '../../../server/src/protocol/corpus';
import { job } from '../../../server/src/protocol/request';
import { baseName, beside, chosen, findQamrFiles, pickFiles, pickFolder, readFiles, saveResult } from '../files';
import { activeEditor, type Session } from '../session';
import { registerCorpusEdits } from './corpus-edits';
import { importFiles } from './corpus-import';
import { pickFormat, stemOf, withSeed } from './corpus-prompts';

// Each command takes its files first, as the explorer's menu gives them, then options that stand in for its prompts.

type Subset = Pick<ExportInput, 'filtered' | 'adjudicated'>;

interface ExportOptions extends Subset {
  to?: Format;
  partition?: string;
  seed?: number;
  target?: vscode.Uri;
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

async function pickPartition(): Promise<Pick<ExportOptions, 'partition' | 'seed'>> {
  const items = [
    { label: 'One file' },
    { label: 'Train, validation and test…', description: 'a folder with a dataset card; no document is split' },
  ];
  if (chosen(await vscode.window.showQuickPick(items, { title: 'Export', placeHolder: 'Files to write' })) === items[0])
    return {};
  const [partition, seed] = await withSeed(
    'Export',
    'Percentages for train, validation and test',
    '80/10/10',
    (text) =>
      /^[\d.]+\/[\d.]+\/[\d.]+$/.test(text) &&
      Math.round(text.split('/').reduce((sum, share) => sum + Number(share), 0)) === 100
        ? undefined
        : 'Give three percentages that add up to 100.',
  );
  return { partition, seed };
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
  const { partition, seed } = (options.to ?? options.partition) ? options : await pickPartition();
  const target =
    options.target ?? (partition === undefined ? undefined : await pickFolder('Choose a Folder for the Dataset'));
  const result = await session.runJob('Exporting', job('export'), {
    files: await readFiles(uris),
    to,
    filtered,
    adjudicated,
    partition,
    seed,
  });
  const name = `${uris.length === 1 ? stemOf(uris[0]) : 'corpus'}.${formats.find(({ format }) => format === to)?.extension}`;
  await saveResult(result, { title: 'Save the Export', target, proposed: beside(uris[0], name) });
}

async function saveReport(
  session: Session,
  options: Partial<corpus.CorpusScope> & { target?: vscode.Uri } = {},
): Promise<void> {
  const {
    target,
    uri = activeEditor()?.document.uri.toString() ?? '',
    workspace = !uri,
    writer,
    filtered,
    where,
  } = options;
  const file = workspace ? undefined : vscode.Uri.parse(uri);
  if (!uri && !vscode.workspace.workspaceFolders) throw new InputError('Open a .qamr file or a folder first.');
  const title = file ? baseName(file) : (vscode.workspace.name ?? 'open files');
  const result = await session.runJob('Making the report', corpus.Report, {
    title: where ? `${title} (${where.join(' = ')})` : title,
    uri,
    workspace,
    writer,
    filtered,
    where,
  });
  await saveResult(result, {
    title: 'Save the Report',
    target,
    proposed: beside(file, `${file ? stemOf(file) : 'report'}.html`),
  });
}

export function registerCorpusCommands(session: Session): void {
  session.command(
    'qamr.import',
    (given?: Parameters<typeof importFiles>[1], more?: Parameters<typeof importFiles>[2]) =>
      importFiles(session, given, more),
  );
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
