import assert from 'node:assert/strict';
import { BlockSuggester } from '../../../server/src/checks/fixes/suggester';
import { parseSettings } from '../../../server/src/service/project-file';
import { DEFAULT_SETTINGS } from '../../../server/src/settings';
import { blockOf } from '../../support/blocks';
import { model } from '../../support/service';
import { BRIDGE, diagnose, findingsOf, fires, fixAll, fixed, titles } from './support';

describe('syntax', () => {
  const pair = 'Who closed the bridge? - The council';

  it('joins a sentence wrapped over several lines', async () => {
    assert.deepEqual(await fixed('syntax', ['The council closed', '  the bridge after', 'a storm came.', pair]), [
      'The council closed the bridge after a storm came.',
      pair,
    ]);
  });

  it('makes a title a comment, or marks it as a sentence', async () => {
    assert.deepEqual(await fixed('syntax', ['Harbour Notes', BRIDGE, pair]), ['# Harbour Notes', BRIDGE, pair]);
    assert.equal((await fixed('syntax', ['Harbour Notes', '', BRIDGE, pair], /sentence/))[0], '\\Harbour Notes');
  });

  it('inserts the separator, and reports nothing else on that line', async () => {
    const lines = [BRIDGE, 'Who closed the bridge? The council'];
    assert.deepEqual(
      diagnose(lines.join('\n'))
        .filter(({ line }) => line === 1)
        .map(({ code }) => code),
      ['syntax'],
    );
    assert.equal((await fixed('syntax', lines))[1], pair);
  });

  it('updates or drops a stale tokens line', async () => {
    const lines = ['# tokens = The sea - wall fel down .', 'The sea-wall fell down.'];
    assert.equal((await fixed('syntax', lines))[0], '# tokens = The sea - wall fell down .');
    assert.deepEqual(await fixed('syntax', lines, /Remove/), [lines[1]]);
  });

  it('cannot be allowed', async () => {
    const lines = [BRIDGE, '  :allow syntax', pair, '  :colour red'];
    assert.deepEqual(await titles('syntax', lines), ['Make this line a comment']);
  });
});

describe('duplicate-id', () => {
  const lines = ['# id = a', 'One ran.', '', '# id = a-2', 'Two ran.', '', '# id = a', 'Three ran.'];

  it('flags the later block, and renames it to a free id', async () => {
    assert.deepEqual(
      findingsOf('duplicate-id', lines).map(({ line }) => line),
      [6],
    );
    assert.equal((await fixed('duplicate-id', lines))[6], '# id = a-3');
  });

  it('can be allowed', async () => {
    assert.ok(!fires('duplicate-id', ...(await fixed('duplicate-id', lines, /Allow/))));
  });
});

describe('uncovered-word', () => {
  it('counts answers and question words in any form, and tells repeated words apart', () => {
    const lines = [BRIDGE, 'Who is closing the bridge? - council', 'What tears? - storm'];
    const found = findingsOf('uncovered-word', lines);
    assert.deepEqual(
      found.map(({ marked }) => marked),
      ['rails', 'deck', 'bridge'],
    );
    assert.equal(found[2].start, BRIDGE.lastIndexOf('bridge'));
  });

  it('starts a question above closing comments, with the cursor where it goes on', async () => {
    const lines = ['One ran.', '', 'Storms came.', 'What came?', '# to do'];
    const fix = (await findingsOf('uncovered-word', lines).at(-1)!.fixes()).find(({ title }) =>
      title.includes('about'),
    );
    assert.deepEqual(fix?.cursor, { line: 4, character: 5 });
    assert.deepEqual(
      fix.edits.map(({ newText, range }) => [newText, range.start.line]),
      [['\nWhat Storms?', 3]],
    );
  });
});

describe(':allow and severities', () => {
  const pairs = ['Did it close? - closed', 'Did it tear? - tore'];
  const flagged = (lines: string[]) => findingsOf('yes-no-question', lines).map(({ marked }) => marked);

  it('switches one check off for one pair', async () => {
    const lines = await fixed('yes-no-question', [BRIDGE, ...pairs], /Allow/);
    assert.equal(lines[2], '  :allow yes-no-question');
    assert.deepEqual(flagged(lines), ['Did it tear?']);
  });

  it('adds to a list that is there', async () => {
    assert.equal(
      (await fixed('yes-no-question', [BRIDGE, pairs[0], '  :allow missing-answer'], /Allow/))[2],
      '  :allow missing-answer, yes-no-question',
    );
  });

  it('switches a check off for a sentence', () => {
    assert.deepEqual(flagged([BRIDGE, '  :allow yes-no-question', ...pairs]), []);
  });

  it("takes the project's severities", async () => {
    const settings = await parseSettings('{"checks": {"yes-no-question": "hint", "uncovered-word": "off"}}');
    assert.deepEqual(
      diagnose(`${BRIDGE}\n${pairs[0]}`, settings).map(({ code, severity }) => [code, severity]),
      [['yes-no-question', 'hint']],
    );
  });
});

describe('fix-all', () => {
  it('adds marks and separators and removes mere copies, keeping comments and line endings', () => {
    const text = (...lines: string[]) => [BRIDGE, ...lines, ''].join('\r\n');
    assert.equal(
      fixAll(text('Who closed it - council', '# again', 'who closed it - council', 'What tore? storm')),
      text('Who closed it? - council', '# again', 'What tore? - storm'),
    );
  });

  it('leaves half-typed lines, and anything that would change meaning or lose work', () => {
    const text = [
      BRIDGE,
      'Did it close? - closed',
      'What was torn? - rials',
      'What was torn? - deck',
      'What closed? - the bridge',
      'What tore? - storm',
      'What tore? - storm',
      '  > ben: storm',
      'Why did',
    ].join('\n');
    assert.equal(fixAll(text), text);
  });
});

describe('the pairs suggested for a block', () => {
  const sentence = 'The council closed the bridge.';
  const questions = async (lines: string[], batch = 0, settings = DEFAULT_SETTINGS) => {
    const block = blockOf(sentence, ...lines);
    return (await new BlockSuggester(block, settings, model).pairsAbout({ token: 1 }, block.batches.at(batch))).map(
      ({ question }) => question,
    );
  };

  it('leaves out what the same writer has asked, in any words', async () => {
    const lines = ['@ana:', 'Who was the bridge closed by? - The council', '@ben:'];
    assert.ok((await questions([])).includes('Who closed the bridge?'));
    assert.ok(!(await questions(lines, 0)).includes('Who closed the bridge?'));
    assert.ok((await questions(lines, 1)).includes('Who closed the bridge?'));
  });

  it('has none on a sheet, or where suggestions are off', async () => {
    assert.deepEqual(await questions(['@? k1', 'What closed?', '  > ben:']), []);
    assert.deepEqual(await questions([], 0, { ...DEFAULT_SETTINGS, suggestions: false }), []);
  });
});
