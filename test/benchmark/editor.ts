import { openEditor } from '../support/editor';
import { scratch } from '../support/files';
import type { Input } from './corpus';
import { percentile, Table } from './measure';

const ROUNDS = 11;
const PROBE = 'The council closed the bridge.\nWho closed the bridge? - The council\nWhat was closed? - the bridge\n\n';

/** Runs in a page: notes the time of each key, and of each change in whether `shown` holds. */
const WATCH = (shown: string) => `{
  let was = Boolean(${shown});
  window.changes = [];
  addEventListener('keydown', () => (window.keyAt = Date.now()), true);
  new MutationObserver(() => {
    if (Boolean(${shown}) !== was) (was = !was), window.changes.push(Date.now());
  }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
}`;

/** From a key to its effect in the page, in the real workbench. */
export async function realEditor(inputs: Input[]) {
  const table = new Table(
    'ms from key to page, median',
    inputs.map(({ name }) => name),
  );
  for (const { name, qamr } of inputs) {
    const editor = await openEditor({
      folder: scratch({ 'c.qamr': PROBE + qamr }),
      file: 'c.qamr',
      settings: { 'workbench.editorLargeFileConfirmation': 100 },
    });
    const { page, panel } = editor;
    const measure = async (row: string, frame: Pick<typeof page, 'evaluate'>, shown: string, keys: string[]) => {
      await page.evaluate(WATCH('false'));
      await frame.evaluate(WATCH(shown));
      const times: number[] = [];
      for (let round = 0; round < ROUNDS; round++) {
        for (const key of keys) {
          const seen = await frame.evaluate<number>('window.changes.length');
          await page.keyboard.press(key);
          // waitForFunction needs eval, which the panel's security policy refuses.
          for (let tries = 0; (await frame.evaluate<number>('window.changes.length')) === seen; tries++) {
            if (tries > 300) throw new Error(`Nothing changed: ${row}`);
            await page.waitForTimeout(100);
          }
          if (key === keys[0])
            times.push(
              (await frame.evaluate<number>(`window.changes[${seen}]`)) - (await page.evaluate<number>('window.keyAt')),
            );
          // A typist's pause, in which the editor finishes its other work.
          await page.waitForTimeout(150);
        }
      }
      table.set(row, name, percentile(times, 0.5));
    };
    try {
      await editor.goTo(3, 30);
      await measure(
        'a squiggle appears',
        page,
        `document.querySelector('.view-overlays > div:nth-child(-n+4) .squiggly-error')`,
        ['x', 'Backspace'],
      );
      await editor.goTo(3, 20);
      await measure('completion opens', page, `document.querySelector('.suggest-widget.visible .monaco-list-row')`, [
        'Control+Space',
        'Escape',
      ]);
      await editor.run('QAMR: Open Graph to the Side');
      await panel.locator('svg').first().waitFor();
      await editor.goTo(3, 16);
      const frame = (await (await panel.locator('body').elementHandle())!.ownerFrame())!;
      await measure('the graph is redrawn', frame, `document.body.textContent.includes('closed,?')`, [
        ',',
        'Backspace',
      ]);
    } finally {
      await editor.close();
    }
  }
  table.print();
}
