import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

export const ROOT = resolve(__dirname, '..', '..');

/** The path of a public corpus file. Skips the test, saying so, when QAMR_DATA is unset. */
export function dataFile(test: Mocha.Context, name: string): string {
  const folder = process.env.QAMR_DATA;
  if (folder) return resolve(folder, name);
  console.log('      skipped: QAMR_DATA is not set');
  return test.skip();
}

let scratchRoot: string | undefined;

/** A new folder with these files in it. It is removed when the process ends. */
export function scratch(files: Record<string, string | Uint8Array> = {}): string {
  if (!scratchRoot) {
    const root = (scratchRoot = mkdtempSync(join(tmpdir(), 'qamr-')));
    process.on('exit', () => rmSync(root, { recursive: true, force: true, maxRetries: 3 }));
  }
  const folder = mkdtempSync(join(scratchRoot, 'work-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
