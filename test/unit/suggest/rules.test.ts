import assert from 'node:assert/strict';
import fc from 'fast-check';
import { sentenceOf } from '../../../server/src/text/sentence';
import { InputError } from '../../../server/src/format/input-error';
import { noCheckpoint } from '../../../server/src/job';
import { parsed } from '../../../server/src/language/model';
import { DEFAULT_SETTINGS } from '../../../server/src/settings';
import { readQuestion } from '../../../server/src/suggest/rules/patterns';
import { printRules, readRules, rulesFor } from '../../../server/src/suggest/rules/rule-file';
import { countRules, createAndCountRules, trialsOf } from '../../../server/src/suggest/rules/rule-learning';
import { listRules } from '../../../server/src/suggest/rules/rules';
import { triplesOf } from '../../../server/src/suggest/rules/triples';
import { blockOf, blocksOf } from '../../support/blocks';
import { model } from '../../support/service';

const triplesIn = async (block: ReturnType<typeof blockOf>) => triplesOf(block, await parsed(model, block.sentence));
const trialsIn = async (...lines: string[]) =>
  trialsOf((await Promise.all(blocksOf(lines.join('\n')).map(triplesIn))).flat(), noCheckpoint);

describe('patterns', () => {
  const sentence = sentenceOf('The port authority sold the old ferry to the city on Monday.');
  for (const [question, pattern, opening] of [
    ['Who was the old ferry sold to?', 'who is NP VERB to', 'who'],
    ['To whom did the port authority sell it?', 'to who did NP VERB someone', 'who'],
    ['What type of ferry?', 'what kind of NP', 'what kind'],
    ["What's old?", 'what is ADJ', 'what'],
    ['How many buyers got the ferry?', 'how many * NP', 'how many'],
    ['The authority sold what?', 'NP VERB what', 'what'],
    ['Sold the ferry?', 'VERB NP', 'none'],
  ]) {
    it(`reads "${question}" as ${pattern}`, async () => {
      const reading = readQuestion(await parsed(model, sentence), question);
      assert.deepEqual([reading.pattern, reading.opening], [pattern, opening]);
    });
  }
});

describe('learning rules', () => {
  const closed = ['The council closed the bridge.', 'What did the council close? - the bridge', ''];

  it('stores the path from each constituent to the answer, and each path alone', async () => {
    assert.deepEqual(listRules(await createAndCountRules(await trialsIn(...closed), 1, noCheckpoint)), [
      { pattern: 'what did NP VERB', paths: '↑nsubj ↓obj, ↓obj', correct: 1, tried: 1 },
      { pattern: 'what: did NP _', paths: '↑nsubj ↓obj', correct: 1, tried: 1 },
      { pattern: 'what: _ VERB ?', paths: '↓obj', correct: 1, tried: 1 },
    ]);
  });

  it('tries a rule on the sentences that the search finds', async () => {
    const trials = await trialsIn(...closed, 'The council closed a school.', 'What kind of place? - a school');
    const [whole] = listRules(await createAndCountRules(trials, 1, noCheckpoint));
    assert.deepEqual([whole.correct, whole.tried], [1, 2]);
  });

  it('counts only where the paths meet at one node', async () => {
    const rules = await createAndCountRules(await trialsIn(...closed), 1, noCheckpoint);
    const trials = await trialsIn(
      'The mayor opened the gate after the guard locked the door.',
      'What did the mayor lock? - the door',
    );
    assert.deepEqual(
      listRules(await countRules(rules, trials, noCheckpoint)).map(({ correct, tried }) => [correct, tried]),
      [
        [0, 0],
        [0, 1],
        [1, 1],
      ],
    );
  });

  it('drops rules that too few sentences show', async () => {
    assert.equal((await createAndCountRules(await trialsIn(...closed), 2, noCheckpoint)).size, 0);
  });

  it('leaves out rejected and unanswered pairs, and follows a ruling', async () => {
    const block = blockOf(
      closed[0],
      'Who? - the bridge',
      '> ben: !invalid',
      'What closed?',
      'Who closed it? - the bridge',
      '> ben: closed',
      '>> lead: The council',
    );
    assert.deepEqual(
      (await triplesIn(block)).map(({ answers }) => answers),
      [[[0, 1]]],
    );
  });
});

describe('the rules file', () => {
  const text = 'Pattern: who VERB NP\n  ↓nsubj, ↑obj ↓nsubj  5/8 0.63\n';
  const rule = { pattern: 'who VERB NP', paths: '↓nsubj, ↑obj ↓nsubj', correct: 5, tried: 8 };

  it('reads back what it prints', async () => {
    const shipped = await rulesFor(DEFAULT_SETTINGS);
    assert.deepEqual(readRules(printRules(shipped)), shipped);
  });

  it('reads the same however it was saved', () => {
    for (const saved of [
      text,
      `\uFEFF${text.replaceAll('\n', '\r\n\r\n')}`,
      text.replaceAll(' ', '\t'),
      text.replace(', ', ',').replace(' 0.63', ''),
    ]) {
      assert.deepEqual(listRules(readRules(saved)), [rule]);
    }
  });

  it("adds a team's counts to the shipped ones", async () => {
    const tried = async (teamRules?: string) =>
      (await rulesFor({ ...DEFAULT_SETTINGS, teamRules })).get(rule.pattern)!.get(rule.paths)!.tried;
    assert.equal(await tried(text), (await tried()) + 8);
  });

  for (const [faulty, message] of [
    ['↓obj 1/2', /line 1: .*"Pattern:"/],
    ['Pattern: who VERB\n↓obj', /line 2: .*correct\/tried/],
    ['Pattern: who VERB\nobj 1/2', /line 2: "obj" is not a path/],
    ['Pattern: who VERB NP\n↓obj 1/2', /line 2: .*2, not 1/],
    ['Pattern: who VERB\n↓obj 3/2', /line 2: .*more often/],
  ] as const) {
    it(`names the fault in ${JSON.stringify(faulty)}`, () => assert.throws(() => readRules(faulty), message));
  }

  it('reads or refuses any damaged file', () => {
    fc.assert(
      fc.property(fc.nat(text.length), fc.nat(5), fc.string({ unit: 'binary' }), (at, cut, noise) => {
        try {
          const rules = readRules(text.slice(0, at) + noise + text.slice(at + cut));
          assert.deepEqual(readRules(printRules(rules)), rules);
        } catch (error) {
          assert.ok(error instanceof InputError && error.line, error as Error);
        }
      }),
    );
  });
});
