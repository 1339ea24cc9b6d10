import { availableParallelism } from 'node:os';
import { dirname, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { decode } from '../format/decode';
import { InputError } from '../format/input-error';
import { STANDARD_INPUT, type TextFile } from '../job';
import { findSettings } from '../service/project-file';
import type { Environment } from '../service/service';
import type { Settings } from '../settings';
import { exists, expand, isFolder, qamrFilesIn, readText } from './disk';
import { modelInThreads } from './model-threads';

/** Each thread holds its own copy of the model. */
const MOST_THREADS = 4;

/** `-` is standard input. */
async function read(path: string): Promise<TextFile> {
  if (path === '-') return { name: STANDARD_INPUT, text: decode(STANDARD_INPUT, await buffer(process.stdin)) };
  return { name: path, text: await readText(path) };
}

/** Files as named, and the `.qamr` files under folders, each once. */
async function list(paths: readonly string[]): Promise<string[]> {
  const found = new Map<string, string>();
  for (const path of (await Promise.all(paths.map(expand))).flat()) {
    const files = (await isFolder(path)) ? await qamrFilesIn(path) : [path];
    if (files.length === 0) throw new InputError('This folder has no .qamr files.', undefined, path);
    for (const file of files) found.set(resolve(file), file);
  }
  return [...found.values()];
}

function settingsFor(path = '.'): Promise<Settings> {
  const folders = [resolve(path)];
  for (let folder = folders[0]; dirname(folder) !== folder;) folders.push((folder = dirname(folder)));
  return findSettings(folders, async (folder, name) => {
    const file = resolve(folder, name);
    return (await exists(file)) ? read(file) : undefined;
  });
}

/** The disk, the nearest `qamr.json`, and the shipped model, which starts only when a job needs it. */
export function nodeEnvironment(): Environment {
  return { files: { list, read }, settingsFor, model: modelInThreads(Math.min(MOST_THREADS, availableParallelism())) };
}
