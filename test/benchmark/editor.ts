import { type Editor, openEditor } from '../support/editor';
import { scratch } from '../support/files';
import { inputsNamed } from './corpus';
import { percentile, Table } from './measure';

const ROUNDS = 11;
/** A typist's pause between keys. */
const PAUSE_MILLISECONDS = 200;
const PROBE = 'The council closed the bridge.\nWho closed the bridge? - The council\nWhat was closed? - the bridge\n\n';

/** Runs in a page: notes the time of each key, and since when `shown` has held. */
const WATCH = (shown: string) => `{
  window.watcher?.disconnect();
  const look = () => (window.shownAt = ${shown} ? window.shownAt || Date.now() : 0);
  addEventListener('keydown', () => (window.keyAt = Date.now()), true);
  window.watcher = new MutationObserver(look);
  window.watcher.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  look();
}`;

type Frame = Pick<Editor['page'], 'evaluate'>;

/** The median time from a key until `shown` holds. Backspace undoes each. */
async function timeToShow({ page }: Editor, frame: Frame, shown: string, key: string) {
  await page.evaluate(WATCH('false'));
  await frame.evaluate(WATCH(shown));
  // waitForFunction needs eval, which the panel's security policy refuses.
  const until = async (isShown: boolean) => {
    for (let tries = 0; tries < 300; tries++) {
      await page.waitForTimeout(PAUSE_MILLISECONDS);
      const shownAt = await frame.evaluate<number>('window.shownAt');
      if (shownAt > 0 === isShown) return shownAt;
    }
    throw new Error(`Nothing changed: ${shown}`);
  };
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await until(false);
    await page.keyboard.press(key);
    times.push((await until(true)) - (await page.evaluate<number>('window.keyAt')));
    await page.keyboard.press('Backspace');
  }
  await until(false);
  return percentile(times, 0.5);
}

async function inEditor(file: string, text: string, more: object, work: (editor: Editor) => Promise<void>) {
  const settings = { 'workbench.editorLargeFileConfirmation': 100, ...more };
  const editor = await openEditor({ folder: scratch({ [file]: PROBE + text }), file, settings });
  try {
    await editor.goTo(3, 30);
    await work(editor);
  } finally {
    await editor.close();
  }
}

/** The second switches off the parts of VS Code itself that read a whole file at every key. */
const SETTINGS = {
  '': {},
  ', without whole-file scans': {
    'merge-conflict.decorators.enabled': false,
    'merge-conflict.codeLens.enabled': false,
    'editor.matchBrackets': 'never',
    'editor.links': false,
    'editor.colorDecorators': false,
    'editor.occurrencesHighlight': 'off',
  },
};

/** From a key to its effect in the page, in the real workbench. */
export async function realEditor() {
  const table = new Table('ms from key to page, median');
  const echoed = `document.querySelector('.view-lines').textContent.includes('bridgex')`;
  const squiggled = `document.querySelector('.view-overlays > div:nth-child(-n+4) .squiggly-error')`;
  const redrawn = `document.body.textContent.includes('closed,?')`;
  for (const { name, qamr } of inputsNamed('filtered', 'filtered × 10')) {
    for (const [label, settings] of Object.entries(SETTINGS).slice(0, name === 'filtered' ? 1 : undefined)) {
      const measure = async (row: string, ...how: Parameters<typeof timeToShow>) =>
        table.set(row, name + label, await timeToShow(...how));
      // Plain text does not start the extension.
      if (!label)
        await inEditor('c.txt', qamr, {}, (editor) =>
          measure('echo, with no extension', editor, editor.page, echoed, 'x'),
        );
      await inEditor('c.qamr', qamr, settings, async (editor) => {
        const { page, panel } = editor;
        await measure('a squiggle appears', editor, page, squiggled, 'x');
        await editor.run('QAMR: Open Graph to the Side');
        await panel.locator('svg').first().waitFor();
        await editor.goTo(3, 16);
        const frame = (await (await panel.locator('body').elementHandle())!.ownerFrame())!;
        await measure('the graph is redrawn', editor, frame, redrawn, ',');
      });
    }
  }
  table.print();
}
