import { readFileSync } from 'node:fs';
import { access, chmod, constants, readFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { decode } from '../format/decode';
import { InputError } from '../format/input-error';
import { LIMITS, pastLimit } from '../format/limits';

const CAUSES: Record<string, string | undefined> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'A part of this path is not a folder.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'Permission is denied.',
  EPERM: 'Permission is denied.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full. The file is as it was.',
};

export async function naming<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code ? new InputError(CAUSES[code] ?? message, undefined, path) : error;
  }
}

export function exists(path: string): Promise<boolean> {
  return access(path).then(
    () => true,
    () => false,
  );
}

export function readText(path: string): Promise<string> {
  return naming(path, async () => {
    const limit = LIMITS.fileBytes;
    if ((await stat(path)).size > limit) throw new InputError(pastLimit('This file', limit, 'bytes'), undefined, path);
    return decode(path, await readFile(path));
  });
}

/** An interrupted write leaves the old file. write-file-atomic would put a short write on a full disk in its place. */
export function writeText(path: string, text: string): Promise<void> {
  return naming(path, async () => {
    const old = (await exists(path)) ? await stat(path) : undefined;
    if (old && !old.isFile()) return writeFile(path, text);
    // Renaming over a file would ignore its permissions, and replace a link to it.
    if (old) await access(path, constants.W_OK);
    const target = old ? await realpath(path) : path;
    const draft = `${target}.${process.pid}.tmp`;
    try {
      await writeFile(draft, text, { flush: true });
      if (old) await chmod(draft, old.mode);
      await rename(draft, target);
    } finally {
      await rm(draft, { force: true });
    }
  });
}

export async function qamrFilesIn(folder: string): Promise<string[]> {
  const { glob } = await import('tinyglobby');
  const names = await glob('**/*.qamr', { cwd: folder, ignore: ['**/node_modules/**'] });
  return names.sort().map((name) => join(folder, name));
}

/** Reads models from the package, given the folder of the running bundle. */
export function modelsBeside(bundleFolder: string): (name: string) => Uint8Array {
  return (name) => readFileSync(join(bundleFolder, '..', 'server', 'models', name));
}
