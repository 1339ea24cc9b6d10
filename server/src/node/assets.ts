import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';

/** The `dist` folder. Tests and scripts run this file where it lies, and everything else runs it from a bundle. */
export const BUNDLES = basename(__dirname) === 'node' ? join(__dirname, '..', '..', '..', 'dist') : __dirname;

export function readAsset(name: string): Promise<Uint8Array> {
  return readFile(name.endsWith('.wasm') ? join(BUNDLES, name) : join(BUNDLES, '..', 'server', 'models', name));
}
