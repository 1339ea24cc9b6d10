import assert from 'node:assert/strict';
import { execSync, spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CODE_SERVER } from '../../scripts/code-server';
import type { Diagnostic } from '../../server/src/checks/file';
import { type Editor, type EditorOptions, openEditor } from '../support/editor';
import { ROOT, scratch } from '../support/files';

const TEXT = 'The council closed the bridge.\nWhat was closed? - the bridge\n';

describe('the installed .vsix', () => {
  let editor: Editor | undefined;
  afterEach(() => editor?.close());

  const HOSTS: Record<string, Partial<EditorOptions>> = {
    'VS Code 1.99': { version: CODE_SERVER.oldest },
    'the web extension host': { settings: { 'remote.extensionKind': { 'qamr.qamr': ['web'] } } },
    'an untrusted workspace': { workspaceTrust: true, settings: { 'security.workspace.trust.startupPrompt': 'never' } },
  };
  for (const [name, options] of Object.entries(HOSTS)) {
    it(`flags, fixes, answers, drafts and draws pairs in ${name}`, async () => {
      const folder = scratch({ 'a.qamr': TEXT });
      editor = await openEditor({ folder, file: 'a.qamr', installed: true, ...options });
      const { page, panel } = editor;
      await editor.goTo(3);
      await page.keyboard.insertText('Did the council close the bridge?');
      await page.locator('.squiggly-error').first().waitFor();
      // The rewrite waits for the model to load, and the light bulb says when it is ready.
      await page.locator('.monaco-editor [class*="lightbulb"][class*="fix"]').first().waitFor();
      await editor.run('Auto Fix');
      await page.locator('.view-line', { hasText: /Who.closed.the.bridge\?.-.The.council/ }).waitFor();
      // With no model, the sentence's first phrase would come first.
      await editor.goTo(3, 99);
      await page.keyboard.insertText('\nWhat did the council close');
      await page.keyboard.type('?');
      await page.locator('.suggest-widget .monaco-list-row.focused', { hasText: 'the bridge' }).waitFor();
      await page.keyboard.press('Tab');
      await page.locator('.view-line', { hasText: /council.close\?.-.the.bridge/ }).waitFor();
      await page.keyboard.insertText('\n\nAspirin prevents strokes.');
      await page.keyboard.press('Alt+P');
      await page.locator('.view-line', { hasText: /draft:.What.prevents.strokes/ }).waitFor();
      await editor.goTo(1);
      await editor.run('QAMR: Open Graph to the Side');
      await panel.locator('svg [aria-label*="Who closed the bridge?"]').first().waitFor();
      assert.equal(await page.locator('.squiggly-error').count(), 0);
      const serverRuns = serversUnder(editor.pid).length > 0;
      assert.equal(serverRuns, name !== 'the web extension host');
    });
  }

  it('starts a newcomer from the palette, and saves the practice file under its name', async () => {
    const folder = scratch({ 'a.qamr': TEXT });
    editor = await openEditor({ folder, file: 'a.qamr', installed: true });
    const { page } = editor;
    await editor.run('QAMR: Get Started');
    await page.getByText('Learn the annotation rules').filter({ visible: true }).first().waitFor();
    await page.getByRole('button', { name: 'Open Practice File' }).first().click();
    await page.locator('.squiggly-error').first().waitFor();
    await page.locator('.view-line', { hasText: 'baker' }).first().click();
    await page.keyboard.press('Control+s');
    await page.locator('.tab.dirty').waitFor({ state: 'detached' });
    assert.equal(
      readFileSync(join(folder, 'practice.qamr'), 'utf8').split('\n')[0],
      readFileSync(join(ROOT, 'samples', 'practice.qamr'), 'utf8').split('\n')[0],
    );
  });

  it('loses nothing when its server is killed while typing, and checks the final text', async () => {
    const folder = scratch({ 'a.qamr': TEXT });
    editor = await openEditor({ folder, file: 'a.qamr', installed: true });
    const { page } = editor;
    await editor.goTo(3);
    await page.keyboard.type('Who closed it? - the ');
    const [{ server, host }] = serversUnder(editor.pid);
    // With its host paused, keys pile up and are then sent to a server that is dead.
    process.kill(host, 'SIGSTOP');
    await page.keyboard.type('may');
    process.kill(server, 'SIGKILL');
    await page.waitForTimeout(100);
    process.kill(host, 'SIGCONT');
    await page.keyboard.type('or');
    await page.keyboard.press('Escape');
    await editor.run('View: Focus Problems');
    await page.locator('.markers-panel .monaco-list-row', { hasText: /mayor.*not in the sentence/ }).waitFor();
    await editor.run('File: Save All');
    await page.locator('.tab.dirty').waitFor({ state: 'detached' });
    assert.equal(readFileSync(join(folder, 'a.qamr'), 'utf8'), `${TEXT}Who closed it? - the mayor`);
  });
});

/** The language servers in the process group of a code-server that this test started. */
function serversUnder(group: number) {
  const rows = execSync('ps -A -o pid=,pgid=,ppid=,args=', { encoding: 'utf8' })
    .split('\n')
    .map((row) => row.trim().split(/\s+/));
  return rows
    .filter(([, pgid, ...args]) => Number(pgid) === group && args.join(' ').includes('dist/server.js'))
    .map(([pid, , parent]) => ({ server: Number(pid), host: Number(parent) }));
}

describe('the npm package', () => {
  const run = (command: string, cwd: string) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });
  const FAULTY = `${TEXT}Did the council close it? - closed\n`;

  function assertCommandWorks(project: string) {
    const qamr = (command: string, input: string) =>
      JSON.parse(
        spawnSync(join(project, 'node_modules/.bin/qamr'), [command, '-', '--json'], { input, encoding: 'utf8' })
          .stdout,
      );
    assert.deepEqual(
      qamr('check', FAULTY)
        .filter(({ severity }: Diagnostic) => severity === 'error')
        .map(({ code }: Diagnostic) => code),
      ['yes-no-question'],
    );
    assert.equal(qamr('draft', 'Aspirin prevents strokes.').pairs[0].question, 'What prevents strokes?');
    assert.equal(qamr('suggest', `${TEXT}What did the council close?\n`).answers[0].text, 'the bridge');
  }

  /** The refined graph needs the model. The lines after `@ts-expect-error` would pass if the types were `any`. */
  const SCRIPT = `
    import { parse, print, check, graph } from 'qamr';
    async function main(): Promise<void> {
      const text = ${JSON.stringify(FAULTY)};
      const [{ edges }] = await graph(text, { method: 'refined' });
      const errors = (await check(text)).filter(({ severity }) => severity === 'error');
      console.log(JSON.stringify([print(parse(text)), errors[0].code, edges.some(({ label }) => label === 'What was closed?')]));
      // @ts-expect-error
      void parse(text)[0].nothing;
      // @ts-expect-error
      void edges[0].nothing;
    }
    void main();`;

  function assertLibraryWorks(project: string) {
    for (const name of ['script.mts', 'script.cts']) writeFileSync(join(project, name), SCRIPT);
    const tsc = require.resolve('typescript/bin/tsc');
    run(`node "${tsc}" --strict --module nodenext --target es2022 script.mts script.cts`, project);
    for (const name of ['script.mjs', 'script.cjs'])
      assert.deepEqual(JSON.parse(run(`node ${name}`, project)), [FAULTY, 'yes-no-question', true], name);
  }

  it('gives the command and the typed library, from its tarball', () => {
    const project = scratch({ 'package.json': '{}' });
    run(`npm pack --ignore-scripts --pack-destination "${project}"`, ROOT);
    run('npm install --no-audit ./qamr-*.tgz', project);
    assertCommandWorks(project);
    assertLibraryWorks(project);
  });

  it('gives both when installed from git', () => {
    const [clone, project] = [scratch(), scratch({ 'package.json': '{}' })];
    for (const file of run('git ls-files -z', ROOT).split('\0').filter(Boolean))
      cpSync(join(ROOT, file), join(clone, file));
    run('git init -q && git add -A && git -c user.name=test -c user.email=test@example.org commit -qm copy', clone);
    run(`npm install --no-audit "git+file://${clone}"`, project);
    assertCommandWorks(project);
    assertLibraryWorks(project);
  });
});
