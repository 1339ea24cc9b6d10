import * as vscode from 'vscode';
import type { Format } from '../../../server/src/exchange/formats';
import { InputError } from '../../../server/src/format/input-error';
import type { TextFile } from '../../../server/src/job';
import * as corpus from '../../../server/src/protocol/corpus';
import { job } from '../../../server/src/protocol/request';
import type { ImportInput } from '../../../server/src/service/import';
import { baseName, beside, chosen, pickFiles, pickFolder, readFile, saveResult, statOf } from '../files';
import type { Session } from '../session';
import { pickFormat, stemOf, withSeed } from './corpus-prompts';

type Extent = Pick<ImportInput, 'sample' | 'seed' | 'context'>;

/** They stand in for the prompts. */
interface ImportOptions extends Extent, Pick<ImportInput, 'from' | 'metadata'> {
  sentences?: vscode.Uri;
  target?: vscode.Uri;
}

const CHARACTERS_TO_DETECT = 100_000;

/** No dialog of Windows or Linux offers both files and folders. */
async function pickSources(): Promise<vscode.Uri[]> {
  const items = [
    {
      label: 'Files…',
      description: 'articles, a treebank or a corpus',
      pick: () => pickFiles('Import', { canSelectMany: true }),
    },
    { label: 'A folder…', description: 'each file is a document', pick: async () => [await pickFolder('Import')] },
  ];
  return chosen(await vscode.window.showQuickPick(items, { title: 'Import', placeHolder: 'What to import' })).pick();
}

/** Every file under a folder but the hidden ones, in order. A file gives nothing. */
async function filesUnder(uri: vscode.Uri): Promise<vscode.Uri[] | undefined> {
  if (!(((await statOf(uri))?.type ?? 0) & vscode.FileType.Directory)) return undefined;
  const files: vscode.Uri[] = [];
  for (const [name] of await vscode.workspace.fs.readDirectory(uri)) {
    const inner = vscode.Uri.joinPath(uri, name);
    if (!name.startsWith('.') && name !== 'node_modules') files.push(...((await filesUnder(inner)) ?? [inner]));
  }
  return files.sort((a, b) => (a.path < b.path ? -1 : 1));
}

async function readSources(
  session: Session,
  uris: readonly vscode.Uri[],
  from?: Format,
): Promise<{ files: TextFile[]; others: number }> {
  const extensions = await session.request(corpus.ImportedExtensions, { from });
  const files: TextFile[] = [];
  let others = 0;
  for (const uri of uris) {
    const all = await filesUnder(uri);
    const known = all?.filter(({ path }) => extensions.includes(path.replace(/^.*\./, '').toLowerCase())) ?? [uri];
    if (known.length === 0)
      throw new InputError(`This folder has no .${extensions.join(', .')} file.`, undefined, uri.toString());
    others += (all ?? known).length - known.length;
    for (const file of known) files.push(await readFile(file));
  }
  return { files, others };
}

/** The corpus's own `sentences.tsv`, or the table that an export puts beside its rows, is proposed. */
async function pickSentenceTable(rows: vscode.Uri): Promise<vscode.Uri> {
  const exported = beside(rows, `${stemOf(rows)}.sentences.tsv`);
  const defaultUri = exported && (await statOf(exported)) ? exported : beside(rows, 'sentences.tsv');
  return (await pickFiles('Choose the Sentence Table for These Rows', { defaultUri }))[0];
}

async function pickExtent(title: string): Promise<Extent> {
  const items = [
    { label: 'Every sentence' },
    { label: 'Every sentence, with its neighbours', description: 'for annotators who will get only a part' },
    { label: 'A random sample…', description: 'each sentence with its neighbours' },
  ];
  const picked = items.indexOf(chosen(await vscode.window.showQuickPick(items, { title, placeHolder: 'Sentences' })));
  if (picked < 2) return { context: picked === 1 };
  const [size, seed] = await withSeed(title, 'How many sentences?', '100', (text) =>
    /^[1-9]\d*$/.test(text) ? undefined : 'Give a whole number, 1 or more.',
  );
  return { sample: Number(size), seed };
}

export async function importFiles(
  session: Session,
  given?: vscode.Uri | vscode.Uri[],
  more?: ImportOptions | vscode.Uri[],
): Promise<void> {
  // The explorer gives the file that was clicked, then all that are selected.
  const options = Array.isArray(more) ? undefined : more;
  const uris = Array.isArray(more) ? more : given ? [given].flat() : await pickSources();
  const { files, others } = await readSources(session, uris, options?.from);
  const name = uris.length === 1 ? baseName(uris[0]) : `${files.length} files`;
  const starts = files.map((file) => ({ ...file, text: file.text.slice(0, CHARACTERS_TO_DETECT) }));
  const detected = options?.from ? [] : await session.request(corpus.DetectFormats, { files: starts });
  const from = detected.includes(null)
    ? await pickFormat(`Import ${name}`, await session.request(corpus.Formats, { direction: 'import' }), name)
    : options?.from;
  const formats = from ? [from] : detected;
  const table = options?.sentences ?? (formats.includes('tsv') ? await pickSentenceTable(uris[0]) : undefined);
  const isUnannotated = formats.every((format) => format === 'text' || format === 'conllu');
  const { sample, seed, context } = options ?? (isUnannotated ? await pickExtent(`Import ${name}`) : {});
  const sentences = table && (await readFile(table));
  const asDocuments = files[0].name !== uris[0].toString();
  const input = { files, from, asDocuments, sentences, sample, seed, context, metadata: options?.metadata };
  const result = await session.runJob(`Importing ${name}`, job('import'), input);
  if (others > 0) result.messages.push(`Files of other kinds, left out: ${others}.`);
  const proposed = beside(uris[0], `${uris.length === 1 ? stemOf(uris[0]) : 'corpus'}.qamr`);
  await vscode.window.showTextDocument(
    await saveResult(result, { title: 'Save the Import', target: options?.target, proposed }),
  );
}
