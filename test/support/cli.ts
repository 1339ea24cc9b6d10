import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from './files';

export const QAMR = join(ROOT, 'dist', 'qamr.js');

/** Runs the built command. */
export function qamr(args: string[], options: { cwd?: string; input?: string } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [QAMR, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
    ...options,
  });
  return { status, stdout, stderr };
}
