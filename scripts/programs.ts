// Finds or installs the real programs that the tests and `npm start` run.
import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { chromium } from 'playwright-core';

export const ROOT = resolve(__dirname, '..');
const CACHE = join(homedir(), '.cache', 'qamr');

export function onPath(...names: string[]): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const endings = process.platform === 'win32' ? ['.cmd', '.exe'] : [''];
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((ending) => join(folder, name + ending))))
    .find(existsSync);
}

/** The folder of a conda-forge package, installed on first use. */
export function fromCondaForge(name: string, version?: string): string {
  const folder = join(CACHE, version ? `${name}-${version}` : name);
  if (existsSync(join(folder, 'bin', name))) return folder;
  const conda = onPath('micromamba', 'mamba', 'conda');
  if (!conda) throw new Error(`Install micromamba, mamba or conda, so that ${name} can be installed from conda-forge.`);
  console.log(`Installing ${name} into ${folder}`);
  const spec = version ? `${name}=${version}` : name;
  execFileSync(conda, ['create', '-q', '-y', '-p', folder, '--override-channels', '-c', 'conda-forge', spec], {
    stdio: 'inherit',
  });
  return folder;
}

export const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY);

/** A desktop VS Code, or nothing where there is no screen for it or it cannot be downloaded. */
export async function downloadedVsCode(): Promise<string | undefined> {
  if (!hasDisplay) return undefined;
  return downloadAndUnzipVSCode({ cachePath: join(CACHE, 'vscode') }).catch(() => undefined);
}

export function chromiumPath(): string {
  const find = (): string | undefined =>
    process.env.CHROMIUM ??
    onPath('chromium', 'chromium-browser', 'google-chrome') ??
    [chromium.executablePath()].find(existsSync);
  if (!find() && process.getuid?.() === 0 && onPath('apt-get')) {
    spawnSync('apt-get update -qq && apt-get install -y -qq chromium', { shell: true, stdio: 'inherit' });
  }
  if (!find()) execSync('npx playwright-core install chromium', { cwd: ROOT, stdio: 'inherit' });
  return find() ?? chromium.executablePath();
}
