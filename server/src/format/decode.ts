import { InputError } from './input-error';

/** What a file is, by its first bytes as Latin-1. UTF-16 with no mark shows in its zero bytes. */
const SIGNATURES: [start: RegExp, cause: string][] = [
  [/^(?:\xFF\xFE|\xFE\xFF|[^\0]\0[^\0]\0|\0[^\0]\0[^\0])/, 'UTF-16, which Windows calls "Unicode". Save it as UTF-8.'],
  // eslint-disable-next-line no-control-regex -- these are the formats' own marks
  [/^(?:PK\x03\x04|\xD0\xCF\x11\xE0)/, 'a Word, Excel or zip file. Save it as plain text or CSV, in UTF-8.'],
  [/^.\x8B/, 'a gzip file. Unpack it first.'],
  [/^%PDF/, 'a PDF. Save its text as UTF-8.'],
];

/** Refuses bytes that are not UTF-8, since writing back a guess would damage the file. */
export function decode(name: string, bytes: Uint8Array): string {
  const refuse = (cause: string): InputError =>
    new InputError(`This is not UTF-8 text. It looks like ${cause}`, undefined, name);
  let text: string | undefined;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    if (!text.slice(0, 4).includes('\0')) return text;
  } catch {
    // The cause is named below.
  }
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  const known = SIGNATURES.find(([signature]) => signature.test(start));
  if (known) throw refuse(known[1]);
  if (text !== undefined) return text;
  const lossy = new TextDecoder().decode(bytes);
  const line = lossy.slice(0, lossy.indexOf('\uFFFD')).split('\n').length;
  throw refuse(`an older encoding, such as Windows-1252 ("ANSI"): see line ${line}. Save it as UTF-8.`);
}
