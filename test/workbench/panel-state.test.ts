import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Editor, openEditor } from '../support/editor';
import { scratch } from '../support/files';

const TEXT = [
  '# id = ferry',
  'The red ferry left.',
  '@ana:',
  'What colour is the ferry? - red',
  '@ben:',
  'What vessel left? - ferry',
  '',
  '# id = gulls',
  'Gulls followed.',
  ':unknown',
  '',
].join('\n');

describe('the panel, as files and choices change', function () {
  this.timeout(240_000);
  let editor: Editor;
  let folder: string;
  const tab = (name: string) => editor.panel.getByRole('tab', { name }).click();
  const choose = (label: string) =>
    editor.page.locator('.quick-input-list .monaco-list-row', { hasText: label }).click();
  const openFile = async (name: string) => {
    // The explorer opens a file in the group that has the focus, which must not be the panel's.
    await editor.page.locator('.view-line').first().click();
    await editor.page.getByRole('treeitem', { name }).click();
  };
  const enterPath = async (name: string) => {
    await editor.page.locator('.quick-input-list .monaco-list-row', { hasText: 'work.qamr' }).waitFor();
    await editor.page.locator('.quick-input-box input').fill(join(folder, name));
    await editor.page.keyboard.press('Enter');
  };
  const saveAs = async (name: string) => {
    await enterPath(name);
    // VS Code drops toasts that come in quick succession, so the explorer says when the file is there.
    await editor.page.getByRole('treeitem', { name }).waitFor();
    return readFileSync(join(folder, name), 'utf8');
  };

  before(async () => {
    const sentences = (pair: string) =>
      Array.from({ length: 20 }, (_, at) => `Ferry ${at} left port.\n${pair}\n`).join('\n');
    const gold = sentences('What left port? - Ferry');
    folder = scratch({ 'work.qamr': TEXT, 'long.qamr': sentences(''), 'gold.qamr': gold, 'other.qamr': gold });
    editor = await openEditor({ folder, file: 'work.qamr', installed: true });
    await editor.page.getByRole('button', { name: /Open Graph to the Side/ }).click();
  });
  after(() => editor?.close());

  it("opens a file's bar on its own phrase and for all writers, whatever was chosen since", async () => {
    const { panel } = editor;
    const fileBar = panel.getByRole('region', { name: 'This file' }).getByRole('button', { name: /^colour/ });
    const openBar = (name: RegExp) => panel.getByRole('button', { name, expanded: true }).waitFor();
    await fileBar.click();
    await openBar(/^colour/);
    await panel.getByRole('button', { name: /^vessel/ }).click();
    await panel.getByLabel('Writer').selectOption('ben');
    await openBar(/^vessel/);
    await tab('Sentence');
    await fileBar.click();
    await openBar(/^colour/);
    assert.equal(await panel.getByLabel('Writer').inputValue(), '');
    await tab('Sentence');
  });

  it('exports the pinned sentence in its layout, with the cursor in a faulty block', async () => {
    const { panel } = editor;
    for (const name of [/^Layered/, /^Pin/]) await panel.getByRole('button', { name }).click();
    await panel.getByRole('button', { name: /^Pin/, pressed: true }).waitFor();
    await editor.page.locator('.view-line', { hasText: 'followed' }).click();
    await panel.getByRole('button', { name: 'Export Graph…' }).click();
    await choose('SVG');
    const svg = await saveAs('button.svg');
    assert.equal(svg.match(/>red</g)?.length, 2);
    await editor.run('Export Graph');
    await choose('The pinned sentence');
    await choose('SVG');
    assert.equal(await saveAs('palette.svg'), svg);
  });

  it('opens a second comparison at its top, and says what its figures mean', async () => {
    const { page, panel } = editor;
    const scrolled = () => panel.locator('body').evaluate(() => window.scrollY);
    await openFile('long.qamr');
    await page.locator('.view-line', { hasText: 'port' }).first().click();
    for (const reference of ['gold.qamr', 'other.qamr']) {
      await editor.run('Compare with SRL');
      await enterPath(reference);
      await panel.getByRole('heading', { name: `long.qamr against ${reference}` }).waitFor();
      assert.equal(await scrolled(), 0);
      await panel.locator('.missed li').last().scrollIntoViewIfNeeded();
      assert.notEqual(await scrolled(), 0);
    }
    await panel.getByText('F1 is their harmonic mean').waitFor();
    await tab('Sentence');
  });

  it('keeps the pin when its file is renamed', async () => {
    const { page, panel } = editor;
    await openFile('work.qamr');
    await page.keyboard.press('F2');
    await page.locator('.explorer-item input').fill('renamed.qamr');
    await page.keyboard.press('Enter');
    await page.locator('.tab', { hasText: 'QAMR: renamed.qamr' }).waitFor();
    await panel.getByRole('button', { name: /^Pin/, pressed: true }).waitFor();
    assert.equal(await panel.locator('.graph-bar .name').textContent(), 'ferry');
  });
});
