// Opens an editor with the extension on a copy of the samples.
import { execSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { name, version } from '../package.json';
import { startCodeServer } from './code-server';
import { downloadedVsCode, hasDisplay, onPath, ROOT } from './programs';

async function start(): Promise<void> {
  const folder = join(ROOT, '.cache', 'samples');
  const sample = join(folder, 'harbour.qamr');
  cpSync(join(ROOT, 'samples'), folder, { recursive: true, force: false });
  execSync('npm run package', { cwd: ROOT, stdio: 'inherit' });

  const desktop = (hasDisplay ? onPath('code', 'code-insiders', 'codium') : undefined) ?? (await downloadedVsCode());
  if (desktop) {
    const command = [desktop, `--extensionDevelopmentPath=${ROOT}`, folder, sample];
    // On Windows `code` is a batch file, which only a shell can run.
    const shell = process.platform === 'win32';
    const [program, ...args] = shell ? command.map((part) => `"${part}"`) : command;
    process.exitCode = spawnSync(program, args, { stdio: 'inherit', shell }).status ?? 1;
    return;
  }
  const password = randomBytes(12).toString('hex');
  const vsix = join(ROOT, `${name}-${version}.vsix`);
  const server = await startCodeServer({ home: join(ROOT, '.cache', 'code-server'), vsix, password });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit());
  console.log(`\nOpen ${server.url(folder, { openFile: sample })}\nPassword: ${password}\nPress Ctrl+C to stop.`);
}

start().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
