import assert from 'node:assert/strict';
import { exported, lines } from './convert';

interface Proposition {
  predicate: { text: string };
  negated: boolean;
  modal: string;
  arguments: { text: string; pair: number }[];
}

async function propositions(...block: string[]) {
  const { output, messages } = await exported('propositions', lines(...block));
  const rows: Proposition[] = output.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));
  return { rows, messages };
}

describe('propositions', () => {
  it("gives a predicate's arguments in the sentence's order, each with its pair", async () => {
    const { rows } = await propositions(
      'The miller sold the wheel.',
      'What was sold? - the wheel',
      'Who sold something? - The miller',
    );
    assert.deepEqual(rows, [
      {
        id: 's1',
        predicate: { text: 'sold', tokens: [2] },
        negated: false,
        modal: '',
        arguments: [
          { text: 'The miller', tokens: [0, 1], question: 'Who sold something?', pair: 1 },
          { text: 'the wheel', tokens: [3, 4], question: 'What was sold?', pair: 0 },
        ],
      },
    ]);
  });

  for (const [sentence, negated, modal] of [
    ["The miller didn't sell the wheel.", true, ''],
    ['The miller never sold the wheel.', true, ''],
    ['The miller no longer sells the wheel.', true, ''],
    ['Nobody sold the wheel.', true, ''],
    ['The miller failed to sell the wheel.', true, ''],
    ['The miller refused to sell the wheel.', true, ''],
    ['The miller was unable to sell the wheel.', true, ''],
    ['The flood prevented the miller from selling the wheel.', true, ''],
    ['The miller left without selling the wheel.', true, ''],
    ['The miller did not paint the door or sell the wheel.', true, ''],
    ['The miller did not manage to sell the wheel.', true, ''],
    ["The miller can't sell the wheel.", true, 'can'],
    ['The miller may sell the wheel.', false, 'may'],
    ['The miller plans to sell the wheel.', false, 'plans'],
    ['The miller allegedly sold the wheel.', false, 'allegedly'],
    ['If the miller sells the wheel, the town will protest.', false, 'if'],
    ['Had the miller sold the wheel, the town would have protested.', false, 'if'],
    ['The miller died before selling the wheel.', false, 'before'],
    ['The miller sold the wheel, according to a rumour.', false, 'according to'],
    ['The miller managed to sell the wheel.', false, ''],
    ['The miller did not fail to sell the wheel.', false, ''],
    ['The miller not only sold the wheel but also left.', false, ''],
    ['The miller, who did not swim, sold the wheel.', false, ''],
    ['The miller did not paint the door but sold the wheel.', false, ''],
  ] as const) {
    it(sentence, async () => {
      const { rows } = await propositions(sentence, 'What is sold? - the wheel');
      const selling = rows.filter(({ predicate }) => /sell|sold/.test(predicate.text));
      assert.deepEqual(
        selling.map((row) => [row.negated, row.modal]),
        [[negated, modal]],
      );
    });
  }

  it('puts the denial of a copula on its complement', async () => {
    const { rows } = await propositions('Ada is not a doctor.', 'What is Ada? - a doctor');
    assert.deepEqual(
      rows.map((row) => [row.negated, row.arguments[0].text]),
      [[true, 'Ada']],
    );
  });

  it('leaves out and counts a rejected pair, and one about what did not happen', async () => {
    const { rows, messages } = await propositions(
      'The miller sold the wheel, not the mill, on Monday.',
      'Who sold something? - The miller',
      'What was not sold? - the mill',
      'When was it sold? - Monday',
      '  > ben: !invalid',
    );
    assert.deepEqual(
      rows.flatMap((row) => row.arguments.map(({ pair }) => pair)),
      [0],
    );
    assert.equal(messages[0], 'Exported 1 sentence and 1 of 3 pairs.');
  });
});
