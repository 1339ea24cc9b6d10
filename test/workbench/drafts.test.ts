import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Editor, openEditor } from '../support/editor';
import { scratch } from '../support/files';

describe('the keys of a review', () => {
  let editor: Editor | undefined;
  afterEach(() => editor?.close());

  it('reject each draft, and leave the sentence whole when Backspace is pressed too often', async () => {
    const folder = scratch({ 'a.qamr': 'Aspirin prevents strokes.\n' });
    editor = await openEditor({ folder, file: 'a.qamr' });
    const { page } = editor;
    await editor.goTo(1);
    await page.keyboard.press('Alt+P');
    await page.locator('[id="qamr.qamr.draft"]').waitFor();
    for (let press = 0; press < 6; press++) await page.keyboard.press('Backspace', { delay: 60 });
    await page.getByText('No draft is left here.').waitFor();
    await page.keyboard.type('\nWhat helps');
    await page.locator('.view-line', { hasText: /What.helps/ }).waitFor();
    await editor.run('File: Save All');
    await page.locator('.tab.dirty').waitFor({ state: 'detached' });
    assert.match(readFileSync(join(folder, 'a.qamr'), 'utf8'), /^Aspirin prevents strokes\.\nWhat helps\??\s*$/);
  });
});
