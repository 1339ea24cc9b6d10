import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { type Command, InvalidArgumentError } from 'commander';
import { InputError } from '../format/input-error';
import { type Checkpoint, collect, type JobResult } from '../job';
import { exists, readText, writeResult } from '../node/disk';
import { nodeEnvironment } from '../node/environment';
import { type RunOptions, serviceOn } from '../service/service';

export const FOUND_PROBLEMS = 1;
export const COULD_NOT_RUN = 2;

export const environment = nodeEnvironment();
export const service = serviceOn(environment);

export interface OutputOptions {
  output?: string;
  force?: boolean;
}

export function withOutput(command: Command, kind: 'file' | 'folder' = 'file'): Command {
  if (kind === 'folder') command.requiredOption('-o, --output <folder>', 'the folder to write to');
  else command.option('-o, --output <file>', 'write to a file instead of standard output');
  return command.option('--force', 'replace what is already there');
}

export function atLeastOne(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number, 1 or more.');
  return Number(text);
}

export function asJson(result: unknown): string {
  return `${JSON.stringify(result, null, 2)}\n`;
}

const BAR_WIDTH = 30;
const QUIET_MILLISECONDS = 500;
let lastShown = performance.now();

/** Shows a progress bar on a terminal, once the work has taken long enough to need one. */
const checkpoint: Checkpoint = (done, total) => {
  if (!process.stderr.isTTY || performance.now() - lastShown < QUIET_MILLISECONDS) return undefined;
  lastShown = performance.now();
  const bar = '█'.repeat((BAR_WIDTH * done) / total).padEnd(BAR_WIDTH, '░');
  process.stderr.write(`${bar} ${Math.floor((100 * done) / total)}%\x1b[K\r`);
  return undefined;
};

export const running: RunOptions = { checkpoint, inPieces: true };

export function tell(message: string): void {
  process.stderr.write(`${process.stderr.isTTY ? '\x1b[K' : ''}${message}\n`);
}

/** Prints or writes a job's results. If any would replace a different file unasked, none is written. */
export async function deliver(
  { output = '', pieces, files, messages }: JobResult,
  options: OutputOptions,
): Promise<void> {
  const target = options.output;
  if (target === undefined) await pipeline(pieces ?? [output], process.stdout, { end: false });
  else {
    const results: { name: string; text: string | AsyncIterable<string> }[] = files?.map(({ name, text }) => ({
      name: join(target, name),
      text,
    })) ?? [{ name: target, text: pieces ?? output }];
    for (const result of options.force ? [] : results) {
      const { name, text } = result;
      const old = (await exists(name)) && (await stat(name)).isFile() ? await readText(name) : '';
      if (old !== '' && old !== (result.text = typeof text === 'string' ? text : (await collect(text)).join(''))) {
        throw new InputError('This file exists. Add --force to replace it.', undefined, name);
      }
    }
    for (const { name, text } of results) await writeResult(name, text);
  }
  if (process.stderr.isTTY) process.stderr.write('\x1b[K');
  messages.forEach(tell);
}
