import assert from 'node:assert/strict';
import { vettedPairs } from '../../../server/src/checks/fixes/vetted-pairs';
import { DEFAULT_SETTINGS, parseSettings } from '../../../server/src/settings';
import { blockOf } from '../../support/blocks';
import { BRIDGE, diagnose, findingsOf, fires, fixAll, fixed, titles } from './support';

describe('syntax', () => {
  const pair = 'Who closed the bridge? - The council';

  it('joins a sentence wrapped over several lines', () => {
    assert.deepEqual(fixed('syntax', ['The council closed', '  the bridge after', 'a storm came.', pair]), [
      'The council closed the bridge after a storm came.',
      pair,
    ]);
  });

  it('makes a title a comment, or marks it as a sentence', () => {
    assert.deepEqual(fixed('syntax', ['Harbour Notes', BRIDGE, pair]), ['# Harbour Notes', BRIDGE, pair]);
    assert.equal(fixed('syntax', ['Harbour Notes', '', BRIDGE, pair], /sentence/)[0], '\\Harbour Notes');
  });

  it('inserts the separator, and reports nothing else on that line', () => {
    const lines = [BRIDGE, 'Who closed the bridge? The council'];
    assert.deepEqual(
      diagnose(lines.join('\n'))
        .filter(({ line }) => line === 1)
        .map(({ code }) => code),
      ['syntax'],
    );
    assert.equal(fixed('syntax', lines)[1], pair);
  });

  it('updates or drops a stale tokens line', () => {
    const lines = ['# tokens = The sea - wall fel down .', 'The sea-wall fell down.'];
    assert.equal(fixed('syntax', lines)[0], '# tokens = The sea - wall fell down .');
    assert.deepEqual(fixed('syntax', lines, /Remove/), [lines[1]]);
  });

  it('cannot be allowed', () => {
    const lines = [BRIDGE, '  :allow syntax', pair, '  :colour red'];
    assert.deepEqual(titles('syntax', lines), ['Make this line a comment']);
  });
});

describe('duplicate-id', () => {
  const lines = ['# id = a', 'One ran.', '', '# id = a-2', 'Two ran.', '', '# id = a', 'Three ran.'];

  it('flags the later block, and renames it to a free id', () => {
    assert.deepEqual(
      findingsOf('duplicate-id', lines).map(({ line }) => line),
      [6],
    );
    assert.equal(fixed('duplicate-id', lines)[6], '# id = a-3');
  });

  it('can be allowed', () => {
    assert.ok(!fires('duplicate-id', ...fixed('duplicate-id', lines, /Allow/)));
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

  it('starts a question above closing comments, with the cursor where it goes on', () => {
    const lines = ['One ran.', '', 'Storms came.', 'What came?', '# to do'];
    const fix = findingsOf('uncovered-word', lines)
      .at(-1)
      ?.fixes()
      .find(({ title }) => title.includes('about'));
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

  it('switches one check off for one pair', () => {
    const lines = fixed('yes-no-question', [BRIDGE, ...pairs], /Allow/);
    assert.equal(lines[2], '  :allow yes-no-question');
    assert.deepEqual(flagged(lines), ['Did it tear?']);
  });

  it('adds to a list that is there', () => {
    assert.equal(
      fixed('yes-no-question', [BRIDGE, pairs[0], '  :allow missing-answer'], /Allow/)[2],
      '  :allow missing-answer, yes-no-question',
    );
  });

  it('switches a check off for a sentence', () => {
    assert.deepEqual(flagged([BRIDGE, '  :allow yes-no-question', ...pairs]), []);
  });

  it("takes the project's severities", () => {
    const settings = parseSettings('{"checks": {"yes-no-question": "hint", "uncovered-word": "off"}}');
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

describe('vettedPairs', () => {
  const sentence = 'The council closed the bridge.';
  const questions = (lines: string[], batch = 0, settings = DEFAULT_SETTINGS) => {
    const block = blockOf(sentence, ...lines);
    return vettedPairs(block, block.batches.at(batch), { token: 1 }, settings).map(({ question }) => question);
  };

  it('leaves out what the same writer has asked, in any words', () => {
    const lines = ['@ana:', 'Who was the bridge closed by? - The council', '@ben:'];
    assert.ok(questions([]).includes('Who closed the bridge?'));
    assert.ok(!questions(lines, 0).includes('Who closed the bridge?'));
    assert.ok(questions(lines, 1).includes('Who closed the bridge?'));
  });

  it('has none on a sheet, or where suggestions are off', () => {
    assert.deepEqual(questions(['@? k1', 'What closed?', '  > ben:']), []);
    assert.deepEqual(questions([], 0, parseSettings('{"suggestions": false}')), []);
  });
});
