import * as vscode from 'vscode';
import type { Format, FormatDescription } from '../../../server/src/exchange/formats';
import { baseName, chosen } from '../files';

export function stemOf(uri: vscode.Uri): string {
  return baseName(uri).replace(/(?<=.)\.\w+$/, '');
}

/** First comes the longest extension that `name` ends in, so that `a.qasp.csv` is QASP and `a.csv` a spreadsheet. */
export async function pickFormat(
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

/** Asks for a value, and then for the seed of the random draw that it sets. */
export async function withSeed(
  title: string,
  prompt: string,
  value: string,
  validateInput: (text: string) => string | undefined,
): Promise<[value: string, seed: number]> {
  const given = chosen(await vscode.window.showInputBox({ title, prompt, value, validateInput }));
  const seed = await vscode.window.showInputBox({
    title,
    prompt: 'Seed. The same seed gives the same draw.',
    value: '0',
    validateInput: (text) => (/^\d{1,9}$/.test(text) ? undefined : 'Give a whole number.'),
  });
  return [given, Number(chosen(seed))];
}
