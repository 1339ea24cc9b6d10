import assert from 'node:assert/strict';
import { type Editor, openEditor } from '../support/editor';
import { scratch } from '../support/files';

const TEXT = [
  '# id = bridge',
  'The council closed the bridge.',
  '',
  '',
  '# id = gulls',
  'Hungry gulls stole chips yesterday.',
  'Who stole something? - gulls',
  'What kind of gulls? - Hungry',
  '',
  '# id = markup',
  'Gulls <img src=x> screamed.',
  '',
  '# id = hull',
  'The crew painted the hull.',
  'Who painted the hull? - The crew',
  'What happened? - painted',
  '',
].join('\n');

describe('the panel, in the installed package', function () {
  this.timeout(240_000);
  let editor: Editor;
  const item = (name: RegExp) => editor.panel.getByRole('button', { name });
  const showing = (id: string) => editor.panel.locator('.graph-bar .name', { hasText: id }).waitFor();
  const cursorOn = (line: number) => editor.page.locator('.statusbar-item', { hasText: `Ln ${line},` }).waitFor();

  before(async () => {
    editor = await openEditor({ folder: scratch({ 'work.qamr': TEXT }), file: 'work.qamr', installed: true });
    await editor.page.getByRole('button', { name: /Open Graph to the Side/ }).click();
    await showing('bridge');
  });
  after(() => editor?.close());

  it('flags a typed yes/no question, and draws the arc that its fix adds', async () => {
    const { page } = editor;
    await editor.goTo(3);
    await page.keyboard.type('Did the council close the bridge?');
    await page.locator('.monaco-editor .squiggly-error').first().waitFor();
    await page.keyboard.press('Escape');
    await editor.goTo(3);
    assert.equal(await item(/Arc from/).count(), 0);
    await editor.run('Quick Fix');
    await page.locator('.action-widget .monaco-list-row.focused', { hasText: 'Who closed the bridge?' }).waitFor();
    await page.keyboard.press('Enter');
    await item(/^Who closed the bridge\? Arc from “closed.*” to “The council”/).waitFor();
    await page.locator('.monaco-editor .squiggly-error').waitFor({ state: 'detached' });
  });

  it('follows the cursor, highlights its pair, and goes to the line of an arc or a bar', async () => {
    await editor.goTo(8);
    await editor.panel.locator('.label.lit', { hasText: 'What kind of gulls?' }).waitFor();
    await item(/^Who stole something\? Arc/).click();
    await cursorOn(7);
    await item(/^kind/).first().click();
    await cursorOn(8);
  });

  it('works from the keyboard', async () => {
    await editor.run('Focus Graph');
    await item(/^What kind of gulls\? Arc/)
      .and(editor.panel.locator(':focus'))
      .waitFor();
    for (const key of ['ArrowDown', 'Enter']) await editor.page.keyboard.press(key);
    await cursorOn(7);
  });

  it('keeps markup as text', async () => {
    await editor.goTo(11);
    await showing('markup');
    assert.equal(
      (await editor.panel.locator('.graph .word text').allTextContents()).join(''),
      'Gulls<imgsrc=x>screamed.',
    );
    assert.equal(await editor.panel.locator('img').count(), 0);
  });

  it('lists a pair that is not in the graph, with the reason, and goes to its line', async () => {
    await editor.goTo(14);
    await showing('hull');
    const list = editor.panel.getByRole('region', { name: 'Pairs not in the graph' });
    assert.deepEqual(await list.getByRole('listitem').allTextContents(), [
      'What happened? - painted Its question uses no word of the sentence.',
    ]);
    await list.getByRole('button').press('Enter');
    await cursorOn(16);
  });

  it('keeps a pinned sentence, the zoom and the layout while the cursor moves and after a reload', async () => {
    await editor.goTo(6);
    await showing('gulls');
    for (const name of [/^Zoom In/, /^Layered/, /^Pin/]) await item(name).click();
    await editor.panel.getByRole('button', { name: /^Pin/, pressed: true }).waitFor();
    await editor.panel.locator('.graph-bar .name').click();
    await cursorOn(6);
    await editor.goTo(2);
    await editor.page.keyboard.press('ControlOrMeta+s');
    await editor.page.locator('.tab.dirty').waitFor({ state: 'detached' });
    await Promise.all([editor.page.waitForEvent('load'), editor.run('Reload Window')]);
    await showing('gulls');
    await editor.panel.getByRole('button', { name: /^Layered/, pressed: true }).waitFor();
    assert.equal(await editor.panel.locator('.zoom').textContent(), '110%');
  });

  it('starts a pair from an uncovered word', async () => {
    await item(/^“chips” is in no pair/).click();
    await editor.page.locator('.quick-input-list .monaco-list-row.focused', { hasText: 'chips' }).waitFor();
    await editor.page.keyboard.press('Enter');
    await item(/^“chips” is in no pair/).waitFor({ state: 'detached' });
  });
});
