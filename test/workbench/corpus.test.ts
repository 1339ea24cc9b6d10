import assert from 'node:assert/strict';
import { type Editor, openEditor } from '../support/editor';
import { scratch } from '../support/files';

describe('the corpus tab', function () {
  this.timeout(300_000);
  let editor: Editor;
  before(async () => {
    const folder = scratch({
      'a.qamr': 'The red ferry left.\n@ana:\nWhat colour is the ferry? - red\n@ben:\nWhat vessel left? - ferry\n',
      'b.qamr': 'Grey gulls followed.\n@ben:\nWhat colour are the gulls? - Grey\n',
    });
    editor = await openEditor({ folder, file: 'a.qamr', installed: true });
  });
  after(() => editor.close());

  it('filters by writer, and leads from a bar to a question in another file', async () => {
    const { page, panel, run } = editor;
    await run('Show Corpus Statistics');
    await panel.getByLabel('Files').selectOption('workspace');
    const phrases = panel.getByRole('region', { name: 'External phrases' });
    await phrases.getByText('66.7%').waitFor();
    await panel.getByLabel('Writer').selectOption('ben');
    await phrases.getByText('50.0%').first().waitFor();
    await phrases.getByRole('button', { name: /^vessel/ }).press('ArrowUp');
    await page.keyboard.press('Enter');
    const question = phrases.getByRole('button', { name: /^What colour/ });
    assert.equal(await question.innerText(), 'What colour are the gulls? – Grey');
    await question.press('Enter');
    await page.locator('.tab.active', { hasText: 'b.qamr' }).waitFor();
    await page.getByText('Ln 3, Col').waitFor();
  });
});
