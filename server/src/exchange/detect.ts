import { InputError } from '../format/input-error';
import type { TextFile } from '../job';
import { type Format, FORMATS, formatsFor } from './formats';

/** Enough for a header and the first record's keys. */
const CHARACTERS_READ = 100_000;
const PROSE = /\.(?:txt|md)$|^[^.]*$/i;

/** The format that a file's name and start show, unless they fit none or several. */
export async function detectFormat({ name, text }: TextFile): Promise<Format | undefined> {
  const start = { name: name.replace(/^.*[/\\]/, ''), text: text.slice(0, CHARACTERS_READ).replace(/\r\n?/g, '\n') };
  if (!text.trim()) return 'text';
  const fitting: Format[] = [];
  for (const { format } of formatsFor('import')) {
    if ((await FORMATS[format].load()).converter.recognises?.(start)) fitting.push(format);
  }
  if (fitting.length > 0) return fitting.length === 1 ? fitting[0] : undefined;
  return PROSE.test(start.name) && !/^\s*(?:\{|\[\s*\{)|\t.*\t|\? - /.test(start.text) ? 'text' : undefined;
}

export async function requiredFormat(file: TextFile): Promise<Format> {
  const format = await detectFormat(file);
  if (format) return format;
  const formats = formatsFor('import').map((one) => one.format);
  const reason = /\.qamr$/i.test(file.name)
    ? 'This is a .qamr file already, and needs no import.'
    : `The format of this file is not clear. Name it with --from: ${formats.join(', ')}.`;
  throw new InputError(reason, undefined, file.name);
}
