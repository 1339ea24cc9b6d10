// code-server is VS Code's own workbench and extension host, served to a browser. It stands in where the desktop
// build cannot be downloaded.
import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromCondaForge } from './programs';

/** Pinned, since the tests use the workbench's internal hooks. */
export const CODE_SERVER = { newest: '4.114.0', oldest: '4.99.4' };

export interface CodeServerOptions {
  /** A scratch folder for its settings and extensions. */
  home: string;
  version?: string;
  vsix?: string;
  settings?: Record<string, unknown>;
  /** Only throwaway test runs go without one. */
  password?: string;
  workspaceTrust?: boolean;
}

export interface CodeServer {
  /** The address that opens a folder. Each of `payload` is a workbench option and a path. */
  url(folder: string, payload: Record<string, string>): string;
  /** Also the id of its process group. */
  pid: number;
  stop(): void;
}

const QUIET_SETTINGS = {
  'files.autoSave': 'off',
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'chat.disableAIFeatures': true,
  'chat.commandCenter.enabled': false,
  'git.enabled': false,
  // An address that names a file otherwise drops every other editor at a reload, the panel included.
  'window.restoreWindows': 'preserve',
};

export async function startCodeServer(options: CodeServerOptions): Promise<CodeServer> {
  const { home, vsix, password } = options;
  const installed = fromCondaForge('code-server', options.version ?? CODE_SERVER.newest);
  mkdirSync(join(home, 'data', 'User'), { recursive: true });
  writeFileSync(
    join(home, 'data', 'User', 'settings.json'),
    JSON.stringify({ ...QUIET_SETTINGS, ...options.settings }),
  );
  // Its bin/code-server wrapper splits arguments at spaces.
  const node = join(installed, 'bin', 'node');
  const common = [
    join(installed, 'share', 'code-server', 'out', 'node', 'entry.js'),
    ...[
      '--config',
      join(home, 'config.yaml'),
      '--user-data-dir',
      join(home, 'data'),
      '--extensions-dir',
      join(home, 'extensions'),
    ],
  ];
  const env = { ...process.env, EXTENSIONS_GALLERY: '{}', PASSWORD: password, VSCODE_IPC_HOOK_CLI: undefined };
  if (vsix) execFileSync(node, [...common, '--install-extension', vsix, '--force'], { env });

  const flags = ['--bind-addr', '127.0.0.1:0', '--auth', password ? 'password' : 'none'];
  flags.push('--disable-telemetry', '--disable-update-check', '--disable-proxy');
  if (!options.workspaceTrust) flags.push('--disable-workspace-trust');
  const child = spawn(node, [...common, ...flags], { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  let stopped = false;
  const stop = (): void => {
    if (stopped) return;
    stopped = true;
    process.off('exit', stop);
    // Its process group holds the extension hosts too.
    if (child.pid && child.exitCode === null) process.kill(-child.pid, 'SIGKILL');
  };
  process.once('exit', stop);
  const host = await new Promise<string>((resolve, reject) => {
    let log = '';
    child.stderr.on('data', (chunk) => (log += chunk));
    child.stdout.on('data', (chunk) => {
      const found = /listening on http:\/\/(127\.0\.0\.1:\d+)/.exec((log += chunk));
      if (found) resolve(found[1]);
    });
    child.on('exit', () => reject(new Error(`code-server stopped:\n${log}`)));
  });
  return {
    pid: child.pid!,
    stop,
    url(folder, payload) {
      const entries = Object.entries(payload).map(([name, path]) => [
        name,
        `vscode-remote://${host}${encodeURI(path)}`,
      ]);
      return `http://${host}/?folder=${encodeURIComponent(folder)}&payload=${encodeURIComponent(JSON.stringify(entries))}`;
    },
  };
}
