import { access, chmod, constants, mkdir, readFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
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

/**
 * An interrupted write leaves the old file. write-file-atomic would put a short write on a full disk in its place.
 * Given the text that was `read` from the file, it refuses to replace anything else.
 */
export function writeText(path: string, text: string | AsyncIterable<string>, read?: string): Promise<void> {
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
      if (read !== undefined && (await readText(path)) !== read)
        throw new InputError(
          'This file changed after it was read, so it is left as it is. Try again.',
          undefined,
          path,
        );
      await rename(draft, target);
    } finally {
      await rm(draft, { force: true });
    }
  });
}

/** As `writeText`, making the file's folder if there is none. */
export async function writeResult(path: string, text: string | AsyncIterable<string>): Promise<void> {
  await naming(path, () => mkdir(dirname(path), { recursive: true }));
  await writeText(path, text);
}

/** Letter case is ignored, as Windows and macOS ignore it. */
export async function filesMatching(pattern: string, folder = '.'): Promise<string[]> {
  const { glob } = await import('tinyglobby');
  const options = { cwd: folder, ignore: ['**/node_modules/**'], caseSensitiveMatch: false, expandDirectories: false };
  return (await glob(pattern, options)).sort().map((name) => join(folder, name));
}

export function qamrFilesIn(folder: string): Promise<string[]> {
  return filesMatching('**/*.qamr', folder);
}

export async function isFolder(path: string): Promise<boolean> {
  return path !== '-' && (await naming(path, () => stat(path))).isDirectory();
}

/** Expands `*` and `?`, which the shells of Windows leave to the program. A file that has such a name is itself. */
export async function expand(path: string): Promise<string[]> {
  const parts = path.split(sep === '/' ? '/' : /[\\/]/);
  const first = parts.findIndex((part) => /[*?]/.test(part));
  if (first < 0 || (await exists(path))) return [path];
  const pattern = parts
    .slice(first)
    .join('/')
    .replace(/[()[\]{}!+@]/g, '\\$&');
  const files = await filesMatching(pattern, first === 0 ? '.' : parts.slice(0, first).join(sep) + sep);
  if (files.length === 0) throw new InputError('No file matches this pattern.', undefined, path);
  return files;
}
