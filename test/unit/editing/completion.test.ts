import assert from 'node:assert/strict';
import { BlockSuggester } from '../../../server/src/checks/fixes/suggester';
import { offersAt } from '../../../server/src/editing/completion';
import { Phrasebook } from '../../../server/src/editing/phrasebook';
import { DEFAULT_SETTINGS } from '../../../server/src/settings';
import { blockOf } from '../../support/blocks';
import { marked } from '../../support/marked';
import { model } from '../../support/service';

const SENTENCE = 'The council closed the bridge after a storm tore the rails and most of the deck off the bridge.';

async function offers(lines: string[], phrasebook = new Phrasebook(), settings = DEFAULT_SETTINGS) {
  const { text, position } = marked(SENTENCE, ...lines);
  const line = text.split('\n')[position.line];
  const block = blockOf(text);
  return (await offersAt(block, position, settings, phrasebook, new BlockSuggester(block, settings, model))).map(
    (offer) => ({
      ...offer,
      line: line.slice(0, offer.start) + offer.text + line.slice(offer.end ?? position.character),
    }),
  );
}
/** The line as each offer would leave it. */
const results = async (...lines: string[]) => (await offers(lines)).map(({ line }) => line);

describe('completion', () => {
  it('opens a question, ranked by use in the workspace', async () => {
    assert.match((await results('|'))[0], /^Wh/);
    const phrasebook = new Phrasebook();
    phrasebook.add(blockOf('A ferry sank.', ...Array(30).fill('How come the ferry sank? - sank')));
    assert.match((await offers(['|'], phrasebook))[0].line, /^How come/);
  });

  it("offers the sentence's words and phrases, and goes on with a copied run", async () => {
    assert.ok((await results('Who cl|')).slice(0, 3).includes('Who closed '));
    assert.ok((await results('Who closed |')).slice(0, 3).includes('Who closed the bridge '));
    assert.ok((await results('What did the co|')).slice(0, 2).includes('What did the council '));
  });

  it('puts a verb in the form that the question needs', async () => {
    assert.equal((await results('What did the storm te|'))[0], 'What did the storm tear ');
    assert.equal((await results('What did the council cl|'))[0], 'What did the council close ');
    assert.ok((await results('What was tor|')).includes('What was torn '));
  });

  it('writes the separator and the likeliest answer after the question mark', async () => {
    assert.equal((await results('Who closed the bridge?|'))[0], 'Who closed the bridge? - The council');
    assert.equal((await results('Who closed the bridge ?|'))[0], 'Who closed the bridge? - The council');
    assert.ok((await results('What tore the rails?sto|')).includes('What tore the rails? - a storm'));
  });

  it('marks occurrences, and shows each in context', async () => {
    const found = await offers(['What was closed? - the br|']);
    assert.equal(found.find(({ label }) => label === 'the bridge[1]')?.detail, 'council closed ▁ after a');
    assert.ok(found.some(({ line }) => line === 'What was closed? - the bridge[2]'));
  });

  it('completes after a gap and in an alternative', async () => {
    assert.ok(
      (await results('What was torn? - the rails ... mo|')).includes('What was torn? - the rails ... most of the deck'),
    );
    assert.ok((await results('What tore? - a storm / st|')).includes('What tore? - a storm / storm'));
    assert.ok(!(await results('What tore? - a storm / |')).includes('What tore? - a storm / a storm'));
  });

  it('repeats nothing that follows the cursor', async () => {
    assert.ok(
      (await results('What was torn? - most o|f the deck / rails')).every((line) =>
        /- most of( the( deck.*)?)? \/ rails$/.test(line),
      ),
    );
    assert.ok((await results('What was torn? - most |deck')).includes('What was torn? - most of the deck'));
    assert.ok((await results('What was torn? - the ra|ils ... deck')).includes('What was torn? - the rails ... deck'));
    assert.ok(
      (await results('Who cl|osed the bridge? - The council'))
        .slice(0, 3)
        .includes('Who closed the bridge? - The council'),
    );
    assert.ok(!(await results('Who closed |bridge?')).some((line) => line.includes('bridge bridge')));
    assert.deepEqual(await results('@ana: cou|ncil, storm'), ['@ana: council, storm']);
    assert.deepEqual(await results('Who closed it?', '> ben: !in|valid'), ['> ben: !invalid']);
  });

  it('keeps the answer when the question is written second', async () => {
    assert.ok((await results('Who cl|? - The council')).includes('Who closed? - The council'));
  });

  it('asks no model on a sheet, or when suggestions are off', async () => {
    const sheet = await offers(['@? k1', 'What tore the rails?', '  > ben:|', 'Who closed it?', '  > ben:']);
    assert.deepEqual(
      sheet.filter(({ kind }) => kind === 'suggested-answer'),
      [],
    );
    assert.equal(sheet[0].line, '  > ben: The council');
    const off = await offers(['What tore the rails?|'], new Phrasebook(), { ...DEFAULT_SETTINGS, suggestions: false });
    assert.deepEqual([off[0].label, off[0].kind], ['The council', 'answer']);
  });

  it('offers verdicts, tags, codes and targets', async () => {
    assert.deepEqual(await results('Who closed it?', 'Who shut it?', '> ben: !|'), [
      '> ben: !invalid',
      '> ben: !redundant Who closed it?',
    ]);
    assert.deepEqual(await results('Who closed it?', ':tags CO, I|'), [':tags CO, IMP', ':tags CO, INF']);
    assert.deepEqual(await results('Who closed it?', ':allow yes|'), [':allow yes-no-question']);
    assert.deepEqual(await results('@ana: council, br|'), ['@ana: council, bridge[1]', '@ana: council, bridge[2]']);
  });

  it('stays out of comments and new sentences', async () => {
    assert.deepEqual(await results('# the co|'), []);
    assert.deepEqual(await results('Who closed it? - The council', '', '|'), []);
  });
});
