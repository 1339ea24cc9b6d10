import { join } from 'node:path';
import { type Browser, chromium, type Page } from 'playwright-core';
import { name, version } from '../../package.json';
import { type CodeServerOptions, startCodeServer } from '../../scripts/code-server';
import { chromiumPath } from '../../scripts/programs';
import { ROOT, scratch } from './files';

export const VSIX = join(ROOT, `${name}-${version}.vsix`);

export const THEMES = {
  light: 'Default Light Modern',
  dark: 'Default Dark Modern',
  contrast: 'Default High Contrast',
};

export interface EditorOptions extends Omit<CodeServerOptions, 'home' | 'vsix'> {
  folder: string;
  /** Relative to the folder. */
  file?: string;
  /** Installs the package that `npm run package` made, in place of running the checkout's `dist`. */
  installed?: boolean;
  theme?: keyof typeof THEMES;
  viewport?: { width: number; height: number };
  /** Further workbench options, and a step before the page loads. */
  payload?: Record<string, string>;
  prepare?: (page: Page) => Promise<unknown>;
}

export function launchBrowser(): Promise<Browser> {
  const args = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--disable-gpu', '--disable-quic'];
  return chromium.launch({ executablePath: chromiumPath(), args });
}

/** The real workbench in Chromium. Always `close` it. */
export async function openEditor(options: EditorOptions) {
  const { folder, file, installed } = options;
  const settings = { 'workbench.colorTheme': THEMES[options.theme ?? 'dark'], ...options.settings };
  const server = await startCodeServer({ ...options, home: scratch(), settings, vsix: installed ? VSIX : undefined });
  const browser = await launchBrowser();
  const close = async () => {
    await browser.close();
    server.stop();
  };
  try {
    const page = await browser.newPage({ viewport: options.viewport ?? { width: 1366, height: 800 } });
    page.setDefaultTimeout(90_000);
    await options.prepare?.(page);
    await page.goto(
      server.url(folder, {
        ...(file && { openFile: join(folder, file) }),
        ...(!installed && { extensionDevelopmentPath: ROOT }),
        ...options.payload,
      }),
    );
    if (file) await page.locator('.monaco-editor .view-line').first().waitFor();
    // The status bar item appears once the server has answered.
    if (file?.endsWith('.qamr')) await page.locator('[id="qamr.qamr.progress"]').waitFor();

    const pick = async (typed: string, label: string) => {
      await page.keyboard.press('F1');
      await page.locator('.quick-input-box input').fill(typed);
      await page.locator('.quick-input-list .monaco-list-row.focused', { hasText: label }).waitFor();
      await page.keyboard.press('Enter');
    };
    return {
      page,
      close,
      pid: server.pid,
      panel: page.frameLocator('iframe.webview.ready').frameLocator('#active-frame'),
      /** Runs a command by its title in the palette. */
      run: (title: string) => pick(`>${title}`, title),
      /** Counts from 1. */
      goTo: (line: number, column = 1) => pick(`:${line}:${column}`, `line ${line}`),
    };
  } catch (error) {
    await close();
    throw error;
  }
}

export type Editor = Awaited<ReturnType<typeof openEditor>>;
