import * as vscode from 'vscode';
import { InputError } from '../../../server/src/format/input-error';
import { PairTags, PasteSentences, TagPair } from '../../../server/src/protocol/corpus';
import { chosen } from '../files';
import { requiredEditor, type Session } from '../session';

/** Table 1's phenomena. */
const TAG_MEANINGS = new Map([
  ['VAR', 'syntactic variation'],
  ['SYN', 'a synonym'],
  ['ROLE', 'a role name for an implicit relation'],
  ['CO', 'coreference'],
  ['IMP', 'an implicit argument'],
  ['INF', 'an inferred relation'],
]);

function refuseIfEdited(document: vscode.TextDocument, version: number): void {
  if (document.version !== version) throw new InputError('The file changed in the meantime. Try again.');
}

async function pasteAsSentences(session: Session, given?: unknown): Promise<void> {
  const editor = requiredEditor();
  const { document } = editor;
  const text = typeof given === 'string' ? given : await vscode.env.clipboard.readText();
  if (!text.trim()) throw new InputError('The clipboard holds no text.');
  const { version } = document;
  const input = { uri: document.uri.toString(), line: editor.selection.active.line, text };
  const edit = chosen((await session.runJob('Splitting into sentences', PasteSentences, input)) ?? undefined);
  refuseIfEdited(document, version);
  const { range, newText } = session.client.protocol2CodeConverter.asTextEdit(edit);
  if (!(await editor.edit((builder) => builder.insert(range.start, newText)))) return;
  // At the end of the first new sentence, Enter starts its first pair.
  const first = document.positionAt(document.offsetAt(range.start) + newText.search(/\S/));
  const { end } = document.lineAt(first).range;
  editor.selection = new vscode.Selection(end, end);
  editor.revealRange(editor.selection);
}

async function pickTags(question: string, tags: readonly string[], offered: readonly string[]): Promise<string[]> {
  const another: vscode.QuickPickItem = { label: 'Another tag…', alwaysShow: true };
  const items = offered.map((label) => ({ label, description: TAG_MEANINGS.get(label), picked: tags.includes(label) }));
  const options = {
    title: question,
    placeHolder: 'Phenomenon tags',
    canPickMany: true,
    matchOnDescription: true,
  } as const;
  const picked = chosen(await vscode.window.showQuickPick([...items, another], options));
  const prompt = 'Tags, with commas between them. List them under "tags" in qamr.json to offer them to the team.';
  const typed = picked.includes(another) ? chosen(await vscode.window.showInputBox({ title: question, prompt })) : '';
  const labels = picked.filter((item) => item !== another).map(({ label }) => label);
  return [...new Set([...labels, ...typed.split(',').map((tag) => tag.trim())])].filter(Boolean);
}

async function tagPair(session: Session, given?: unknown): Promise<void> {
  const editor = requiredEditor();
  const { version } = editor.document;
  const place = { uri: editor.document.uri.toString(), line: editor.selection.active.line };
  const pair = await session.request(PairTags, place);
  if (!pair) throw new InputError('Put the cursor on a pair to tag it.');
  const tags = Array.isArray(given) ? given.map(String) : await pickTags(pair.question, pair.tags, pair.offered);
  const edits = await session.client.protocol2CodeConverter.asTextEdits(
    await session.request(TagPair, { ...place, tags }),
  );
  refuseIfEdited(editor.document, version);
  await editor.edit((builder) => edits.forEach(({ range, newText }) => builder.replace(range, newText)));
}

/** A menu gives these commands a Uri. A key binding may give the text to paste, or the list of tags. */
export function registerCorpusEdits(session: Session): void {
  session.command('qamr.pasteAsSentences', (text?: unknown) => pasteAsSentences(session, text));
  session.command('qamr.tagPair', (tags?: unknown) => tagPair(session, tags));
}
