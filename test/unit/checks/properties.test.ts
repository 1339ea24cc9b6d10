import assert from 'node:assert/strict';
import fc from 'fast-check';
import { CHECKS } from '../../../server/src/checks';
import { Document } from '../../../server/src/format/document';
import { applyEdits } from '../../../server/src/format/edits';
import { LIMITS } from '../../../server/src/format/limits';
import { BRIDGE, diagnose, fixAll } from './support';

const oneOf = <Item>(...items: Item[]) => fc.constantFrom(...items);

const question = oneOf(
  'Who closed the bridge?',
  'who closed the bridge',
  'Who was the bridge closed by?',
  'Did the council close the bridge?',
  'Was it a storm or a flood?',
  'What did it do?',
  'What was clsoed?',
  'The storm tore?',
  'The storm tore what?',
  'What’s torn.',
  'Which word comes after storm?',
);
const answer = oneOf(
  'The council',
  'council / storm',
  'the bridge',
  'the ... bridge',
  'rials',
  'the rails the deck',
  'yes',
);
const below = fc.oneof(
  oneOf('  > ben:', '  > chi: !invalid', '  > eli: !redundant', '  :tags CO', '  :target deck', '  :what', '# a note'),
  answer.map((text) => `  > dev: ${text}`),
  answer.map((text) => `  >> lead: ${text}`),
  question.map((text) => `  > fay: !redundant ${text}`),
);
const pair = fc
  .tuple(
    oneOf('', '', '  ', '- ', '1. '),
    question,
    oneOf(' - ', ' - ', ' - ', '\t', ' '),
    fc.option(answer),
    fc.array(below, { maxLength: 2 }),
  )
  .map(([bullet, asked, separator, given, rest]) => [bullet + asked + (given ? separator + given : ''), ...rest]);
const batch = fc
  .tuple(oneOf([], [], ['@ana: storm, bridge, dekc'], ['@ben:'], ['@? k1']), fc.array(pair, { maxLength: 3 }))
  .map(([header, pairs]) => [...header, ...pairs.flat()]);
const block = fc
  .tuple(
    oneOf([], ['# id = a'], ['# id = a', '# tokens = The coun cil shut'], ['Harbour Notes']),
    oneOf(
      [BRIDGE],
      [BRIDGE],
      ['The council closed', 'the bridge.'],
      ['Zoë 👩‍🔬 asked: who - or what - closed the bridge / deck?'],
    ),
    fc.array(batch, { maxLength: 2 }),
    oneOf([''], [''], []),
  )
  .map(([above, sentence, batches, gap]) => [...above, ...sentence, ...batches.flat(), ...gap]);
const file = fc
  .tuple(fc.array(block, { minLength: 1, maxLength: 2 }), oneOf('\n', '\r\n'))
  .map(([blocks, eol]) => blocks.flat().join(eol));

type Found = ReturnType<typeof diagnose>;
const count = (found: Found, code: string) => found.filter((finding) => finding.code === code).length;
const ERRORS = CHECKS.filter(({ severity }) => severity === 'error').map(({ code }) => code);

/** Comments and given judgements, which may only ever be added to. A judgement may have become a comment. */
function work(text: string) {
  return { notes: text.match(/# a note/g)?.length ?? 0, judgements: text.match(/^[# ]*>>? \w+: \S/gm)?.length ?? 0 };
}

function assertDoesNoHarm(text: string, before: Found, edited: string, label: string) {
  const after = diagnose(edited);
  for (const code of ERRORS) assert.ok(count(after, code) <= count(before, code), `${label} adds ${code}:\n${edited}`);
  assert.equal(work(edited).notes, work(text).notes, label);
  assert.ok(work(edited).judgements >= work(text).judgements, `${label} loses a judgement:\n${edited}`);
  if (text.includes('\r\n')) assert.doesNotMatch(edited, /(?<!\r)\n/, label);
  return after;
}

describe('fixes', () => {
  it('each clear their diagnostic, add no error and lose no comment or judgement', async () => {
    const fixedCodes = new Set<string>();
    await fc.assert(
      fc.asyncProperty(file, async (text) => {
        const before = diagnose(text);
        const firstHint = before.find(({ code }) => code === 'uncovered-word');
        for (const finding of before.filter((each) => each.code !== 'uncovered-word' || each === firstHint)) {
          for (const { title, edits } of await finding.fixes()) {
            const after = assertDoesNoHarm(text, before, applyEdits(text, edits), title);
            assert.ok(count(after, finding.code) < count(before, finding.code), `${title} leaves ${finding.code}`);
            if (!title.startsWith('Allow')) fixedCodes.add(finding.code);
          }
        }
      }),
      {
        numRuns: (fc.readConfigureGlobal().numRuns ?? 0) / 2,
        examples: [
          [`${BRIDGE}\nWho closed the bridge? - council\nWho was the bridge closed by? - The council`],
          [`${BRIDGE}\n# conflict: another version has the answer council\nWho closed the bridge? - The council`],
        ],
      },
    );
    // Offering nothing would pass too, so each check that has fixes must have shown one.
    const unfixed = CHECKS.filter((check) => check.find || !check.findMeaning)
      .map(({ code }) => code)
      .filter((code) => !fixedCodes.has(code));
    assert.deepEqual(unfixed, ['moved-answer', 'question-too-long']);
  });

  it('applied all at once, keep every answer that was in the sentence', () => {
    const answers = (text: string) =>
      new Document(text).entries.flatMap(({ block }, at) =>
        block.pairs.flatMap((each) => each.answers.map(({ tokens }) => `${at}: ${tokens.join()}`)),
      );
    fc.assert(
      fc.property(file, (text) => {
        const edited = fixAll(text);
        assertDoesNoHarm(text, diagnose(text), edited, 'fix-all');
        assert.deepEqual(
          answers(text).filter((each) => !answers(edited).includes(each)),
          [],
        );
      }),
    );
  });
});

describe('any text', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 3 }),
    oneOf('\n', '\n', '\n\n', ' ', ' ', '?', '? - ', ' / ', '...', '[2]', '[0]', '\\', ',', '"', '.', '\t', '\uD83D'),
    oneOf('# id = ', '# tokens = ', '@a:', '@? k', '> b:', '>> c: ', '!redundant ', ':allow ', ':target '),
    oneOf('Did', 'Will', 'When', 'what', 'it', 'or', "n't", 'word', 'the', 'dog', 'constructor', '__proto__', 'Name'),
  );

  it('gives findings within their lines, and fixes that apply', async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(piece, { maxLength: 40, size: 'max' }), async (pieces) => {
        const text = pieces.join('');
        const { lines } = new Document(text);
        for (const { line, start, end, message, fixes } of diagnose(text).slice(-4)) {
          assert.ok(0 <= start && start <= end && end <= lines[line].length, message);
          for (const { edits } of await fixes()) assert.notEqual(applyEdits(text, edits), text);
        }
        assert.equal(typeof fixAll(text), 'string');
      }),
    );
  });
});

describe('at the limits', () => {
  const numbered = (length: number, line: (at: number) => string) => Array.from({ length }, (_, at) => line(at));
  const sentence = `${'dog '.repeat(LIMITS.sentenceTokens - 2)}ran.`;

  it('checks a full block of alike questions, each with a link', () => {
    const pairs = numbered(
      LIMITS.blockPairs,
      (at) => `What dog ran ${at}? - ran\n  > ben: !redundant What dog ran ${at + 1}?`,
    );
    const found = diagnose([sentence, ...pairs].join('\n'));
    assert.equal(count(found, 'bad-redundancy-link'), 1);
  });

  it('checks and mends a full block of copies of the longest question', () => {
    const line = `What ${'dog, '.repeat(LIMITS.questionCharacters / 5 - 2)}ran? - ran`;
    const text = [sentence, ...numbered(LIMITS.blockPairs, () => line)].join('\n');
    assert.equal(count(diagnose(text), 'duplicate-question'), LIMITS.blockPairs - 1);
    assert.equal(fixAll(text), `${sentence}\n${line}`);
  });

  it('offers a bounded list for answers with the most gaps and words', async () => {
    const lines = [
      sentence,
      `What ran? - ${numbered(LIMITS.answerGaps, () => 'dog').join(' ... ')}`,
      `Who ran? - ${'dogs '.repeat(120)}`,
    ];
    const found = diagnose(lines.join('\n')).filter(({ line }) => line > 0);
    assert.deepEqual(
      found.map(({ code }) => code),
      ['ambiguous-answer', 'answer-not-in-sentence'],
    );
    for (const { fixes } of found) assert.ok((await fixes()).length <= 21);
  });

  it('finds an error on the last line of a large file', () => {
    const text = `${`${BRIDGE}\nWho closed it? - council\n\n`.repeat(3000)}${BRIDGE}\nDid it close? - closed`;
    assert.deepEqual(
      diagnose(text)
        .filter(({ severity }) => severity === 'error')
        .map(({ line }) => line),
      [9001],
    );
  });
});
