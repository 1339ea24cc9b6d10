import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { qamr } from '../support/cli';
import { type Editor, openEditor } from '../support/editor';
import { ROOT, scratch } from '../support/files';

describe('a lead at the keyboard', function () {
  this.timeout(240_000);
  let editor: Editor;
  before(async () => {
    const folder = scratch();
    cpSync(join(ROOT, 'samples', 'team'), folder, { recursive: true });
    qamr(['merge', 'tasks', 'sheets', '-o', 'corpus.qamr'], { cwd: folder });
    editor = await openEditor({ folder, file: 'corpus.qamr' });
  });
  after(() => editor?.close());

  it('rules with one key each, and sees the progress and the pairs behind a person', async () => {
    const { page, panel } = editor;
    const asked = (question: string) => panel.getByRole('heading', { name: question }).waitFor();
    await page.keyboard.press('Alt+A');
    await asked('Whose garden was it?');
    assert.deepEqual(await panel.locator('mark').allTextContents(), ['her', 'teacher', 'A retired teacher']);
    await page.keyboard.press('3');
    await asked('Who received the coin?');
    await page.keyboard.press('x');
    await asked('When will the museum display it?');
    await page.locator('.view-line', { hasText: />>\slead:\s!invalid/ }).waitFor();
    await page.keyboard.press('Escape');
    await panel.locator('.team-progress', { hasText: 'Disagreements ruled on2 of 4' }).waitFor();
    await panel.getByTitle('Rejected questions by chi').click();
    await panel.getByRole('button', { name: 'Why will it be displayed?' }).click();
    await page.getByText('Ln 61,').waitFor();
  });
});
