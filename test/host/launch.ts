// Runs the mocha suite of this folder in a real extension host: tsx test/host/launch.ts [NAME…] [--oldest]
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'node:util';
import { runTests } from '@vscode/test-electron';
import { buildSync } from 'esbuild';
import { CODE_SERVER } from '../../scripts/code-server';
import { downloadedVsCode } from '../../scripts/programs';
import { openEditor } from '../support/editor';
import { ROOT, scratch } from '../support/files';

async function launch(args: string[]): Promise<number> {
  const names = args.filter((arg) => !arg.startsWith('--'));
  const tests = readdirSync(__dirname).filter(
    (file) => file.endsWith('.test.ts') && (names.length === 0 || names.includes(file.replace('.test.ts', ''))),
  );
  const outdir = join(ROOT, '.cache', `host-${process.pid}`);
  process.on('exit', () => rmSync(outdir, { recursive: true, force: true }));
  const entryPoints = ['index.ts', ...tests].map((file) => join(__dirname, file));
  buildSync({ entryPoints, outdir, bundle: true, platform: 'node', packages: 'external', sourcemap: 'inline' });
  const paths = { extensionDevelopmentPath: ROOT, extensionTestsPath: join(outdir, 'index.js') };
  const folder = scratch();

  const vscodeExecutablePath = await downloadedVsCode();
  if (vscodeExecutablePath) {
    return runTests({
      ...paths,
      vscodeExecutablePath,
      launchArgs: [folder, '--disable-extensions', `--user-data-dir=${scratch()}`],
    });
  }
  let finish: (code: number) => void;
  const finished = new Promise<number>((resolve) => (finish = resolve));
  const editor = await openEditor({
    folder,
    version: args.includes('--oldest') ? CODE_SERVER.oldest : CODE_SERVER.newest,
    payload: paths,
    async prepare(page) {
      await page.exposeFunction('codeAutomationExit', (code: number) => finish(code));
      await page.exposeFunction('codeAutomationLog', (_type: string, parts: unknown[]) =>
        console.log(format(...parts)),
      );
      page.on('crash', () => finish(1));
    },
  });
  return finished.finally(editor.close);
}

launch(process.argv.slice(2)).then(
  (code) => process.exit(code),
  (error) => {
    console.error(error);
    process.exit(1);
  },
);
