import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { qamr } from '../support/cli';
import { type Editor, openEditor } from '../support/editor';
import { ROOT, scratch } from '../support/files';

describe('a lead at the keyboard', function () {
  this.timeout(240_000);
  let editor: Editor;
  const folder = scratch();
  before(async () => {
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
    const rulings = page.locator('.view-line', { hasText: '>>' });
    await page.keyboard.press('e');
    await page.getByText('(3 selected)').waitFor();
    await page.keyboard.press('Escape');
    await rulings.waitFor({ state: 'detached' });
    await panel.getByRole('button', { name: 'Reject' }).waitFor();
    await page.keyboard.press('1');
    await asked('Who received the coin?');
    await page.keyboard.press('ControlOrMeta+z');
    await asked('Whose garden was it?');
    await page.keyboard.press('3');
    await asked('Who received the coin?');
    await page.keyboard.press('x');
    await asked('When will the museum display it?');
    await page.locator('.view-line', { hasText: />>\slead:\s!invalid/ }).waitFor();
    await page.keyboard.press('Escape');
    await panel.locator('.team-progress', { hasText: 'Disagreements ruled on2 of 4' }).waitFor();
    await panel.getByTitle('Rejected questions by chi').click();
    await panel.getByRole('button', { name: 'Why will it be displayed?' }).click();
    await page.getByText('Ln 65,').waitFor();
  });

  it('is told what to do next as files change, and shows no answers while a sheet is in front', async () => {
    const { page, panel } = editor;
    const step = (text: string) => panel.getByRole('listitem').filter({ hasText: text });
    await step('Rule on 2 pairs.').waitFor();
    const task = join(folder, 'tasks', 'ben.qamr');
    writeFileSync(task, readFileSync(task, 'utf8').replace('What did the teacher find?', 'What did she find?'));
    await step('Send 1 pair to validators.').waitFor();
    await step('Merge the new work on 1 sentence.').getByRole('button').click();
    await page.locator('.quick-input-list .monaco-list-row', { hasText: 'corpus.qamr' }).waitFor();
    await page.keyboard.press('Enter');
    await page.getByText('Updated corpus.qamr.').first().waitFor();
    await step('Rule on 2 pairs.').getByRole('button').click();
    await panel.getByRole('heading', { name: 'When will the museum display it?' }).waitFor();
    await page.keyboard.press('Escape');

    await panel.getByRole('tab', { name: 'Sentence' }).click();
    await panel.getByRole('button', { name: /^Pin/ }).click();
    const openFile = async (name: string) => {
      await page.locator('.editor-instance .monaco-editor').first().click();
      await page.keyboard.press('F1');
      await page.locator('.quick-input-box input').fill(name);
      await page.locator('.quick-input-list .monaco-list-row.focused', { hasText: basename(name) }).waitFor();
      await page.keyboard.press('Enter');
    };
    await openFile('sheets/ana.qamr');
    await panel.getByText('This is a validation sheet').waitFor();
    await openFile('tasks/chi.qamr');
    await page.getByRole('tab', { name: 'QAMR: corpus.qamr' }).waitFor();
  });
});
