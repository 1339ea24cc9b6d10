import { stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { Command } from 'commander';
import { decode } from '../format/decode';
import { InputError } from '../format/input-error';
import type { JobResult, Pace, TextFile } from '../job';
import { exists, naming, qamrFilesIn, readText, writeResult } from '../node/disk';
import { findSettings, type Settings } from '../settings';

export const COULD_NOT_RUN = 2;

export interface OutputOptions {
  output?: string;
  force?: boolean;
}

export function withOutput(command: Command, kind: 'file' | 'folder' = 'file'): Command {
  if (kind === 'folder') command.requiredOption('-o, --output <folder>', 'the folder to write to');
  else command.option('-o, --output <file>', 'write to a file instead of standard output');
  return command.option('--force', 'replace what is already there');
}

/** `-` is standard input. */
export async function readFile(path: string): Promise<TextFile> {
  if (path === '-') return { name: 'standard input', text: decode('standard input', await buffer(process.stdin)) };
  return { name: path, text: await readText(path) };
}

/** Files as named, and the `.qamr` files under folders, each once. */
export async function expandPaths(paths: readonly string[]): Promise<string[]> {
  const found = new Map<string, string>();
  for (const path of paths) {
    const isFolder = path !== '-' && (await naming(path, () => stat(path))).isDirectory();
    const files = isFolder ? await qamrFilesIn(path) : [path];
    if (files.length === 0) throw new InputError('This folder has no .qamr files.', undefined, path);
    for (const file of files) found.set(resolve(file), file);
  }
  return [...found.values()];
}

export async function readFiles(paths: readonly string[]): Promise<TextFile[]> {
  const files: TextFile[] = [];
  for (const path of await expandPaths(paths)) files.push(await readFile(path));
  return files;
}

/** The settings for a file or a folder. */
export function settingsFor(path: string): Promise<Settings> {
  const folders = [resolve(path)];
  for (let folder = folders[0]; dirname(folder) !== folder;) folders.push((folder = dirname(folder)));
  return findSettings(folders, async (folder, name) => {
    const file = resolve(folder, name);
    return (await exists(file)) ? readFile(file) : undefined;
  });
}

const QUIET_MILLISECONDS = 500;
let lastShown = performance.now();

/** Shows a percentage on a terminal, once the work has taken long enough to need one. */
export const pace: Pace = (done, total) => {
  if (!process.stderr.isTTY || performance.now() - lastShown < QUIET_MILLISECONDS) return undefined;
  lastShown = performance.now();
  process.stderr.write(`${Math.floor((100 * done) / total)}%\x1b[K\r`);
  return undefined;
};

export function tell(message: string): void {
  process.stderr.write(`${process.stderr.isTTY ? '\x1b[K' : ''}${message}\n`);
}

/** Prints or writes a job's results. If any would replace a different file unasked, none is written. */
export async function deliver({ output, files, messages }: JobResult, options: OutputOptions): Promise<void> {
  const target = options.output;
  if (process.stderr.isTTY) process.stderr.write('\x1b[K');
  if (target === undefined) process.stdout.write(output ?? '');
  else {
    const results = files?.map(({ name, text }) => ({ name: join(target, name), text })) ?? [
      { name: target, text: output ?? '' },
    ];
    for (const { name, text } of options.force ? [] : results) {
      if (!(await exists(name)) || !(await stat(name)).isFile()) continue;
      const old = await readText(name);
      if (old !== '' && old !== text)
        throw new InputError('This file exists. Add --force to replace it.', undefined, name);
    }
    for (const { name, text } of results) await writeResult(name, text);
  }
  messages.forEach(tell);
}
