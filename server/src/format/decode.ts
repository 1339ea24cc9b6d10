import { InputError } from './input-error';

/** Refuses bytes that are not UTF-8, since writing back a guess would damage the file. */
export function decode(name: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError('This is not UTF-8 text. Save it as UTF-8.', undefined, name);
  }
}
