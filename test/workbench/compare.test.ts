import assert from 'node:assert/strict';
import { join } from 'node:path';
import { type Editor, openEditor } from '../support/editor';
import { scratch } from '../support/files';
import { CONLL_2005, FILE } from '../unit/compare/references';

describe("the panel's compare tab", function () {
  this.timeout(300_000);
  let editor: Editor;
  after(() => editor?.close());

  it('shows recall, and leads from a missed relation to its sentence after the file has changed', async () => {
    const folder = scratch({ 'a.qamr': `A gull slept.\n\n${FILE}`, 'gold.conll': CONLL_2005 });
    editor = await openEditor({ folder, file: 'a.qamr', installed: true });
    const { page, panel } = editor;
    await editor.run('Compare with SRL');
    await page.locator('.quick-input-list .monaco-list-row', { hasText: 'gold.conll' }).waitFor();
    await page.locator('.quick-input-box input').fill(join(folder, 'gold.conll'));
    await page.keyboard.press('Enter');
    await panel.getByText('PropBank recall: 2 of 2 relations').waitFor();
    assert.equal(await panel.locator('.missed ul li').innerText(), "hull → the ferry's A1");

    await editor.goTo(2);
    await page.keyboard.insertText('What slept? - A gull\n');
    await page.locator('.view-line', { hasText: 'What slept' }).waitFor();
    await panel.getByRole('button', { name: 'The crew has painted' }).press('Enter');
    await page.locator('.statusbar', { hasText: 'Ln 5,' }).waitFor();
  });
});
