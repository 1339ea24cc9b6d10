import assert from 'node:assert/strict';
import { printAnswers } from '../../../server/src/format/print';
import type { Block } from '../../../server/src/format/model';
import { exported, imported, lines, TEAM_FILE, through } from './convert';

const pairLines = (block: Block) =>
  block.batches.flatMap(({ pairs }) => pairs.map(({ question, answers }) => `${question} | ${printAnswers(answers)}`));

describe('the readable corpus', () => {
  const FIFTY = 'What did the long closure of the old span lead to?';
  const UNMARKED = 'What did the long closure of the bridge then cause';

  it('reads padded and 50-character questions, gaps and glued dashes', async () => {
    const { blocks, messages } = await imported(
      'readable',
      lines(
        '#b1',
        'The closure led to long, long queues-and the anger of the town.',
        `${'What  was long?'.padEnd(50)}queues\tlong long queues`,
        `${FIFTY}queues\tqueues`,
        `${UNMARKED}the anger\tfury`,
        `${'#1 cause?'.padEnd(50)}The\tlong`,
      ),
    );
    assert.deepEqual(pairLines(blocks[0]), [
      'What was long? | queues / long ... long queues',
      `${FIFTY} | queues`,
      `${UNMARKED} | the anger / fury`,
      '#1 cause? | The[1] / long',
    ]);
    assert.ok(messages.includes('Answers that are not in their sentence, kept and flagged: 1.'));
    assert.ok(messages.includes('Answers whose words occur more than once, kept and flagged: 1.'));
  });

  it("writes the validators' answers, and reads back a question of any length", async () => {
    assert.equal(
      (await exported('readable', TEAM_FILE)).output.split('\n')[2],
      `${'Who closed the bridge?'.padEnd(50)}council\tThe council`,
    );
    const pairs = [FIFTY, UNMARKED, `And ${FIFTY}`, FIFTY.slice(1)].flatMap((question) => [
      `- ${question} - queues`,
      `- ${question}`,
    ]);
    const file = lines('# id = a', 'It led to queues.', ...pairs);
    assert.deepEqual(
      pairLines((await through('readable', file)).blocks[0]),
      pairLines((await through('jsonl', file)).blocks[0]),
    );
  });

  it('names a line that comes before any id', () =>
    assert.rejects(imported('readable', '\nA sentence.'), { message: /^in:2: Expected "#"/ }));
});

describe('SQuAD', () => {
  const squad = (context: string, ...qas: object[]) =>
    JSON.stringify({ data: [{ title: 'T', paragraphs: [{ context, qas }] }] });
  const qa = (id: string, text: string, answer_start: number) => ({
    id,
    question: `${id}?`,
    answers: [{ text, answer_start }],
  });

  it('counts offsets in code points', async () => {
    const { output } = await exported('squad', lines('👩‍🔬 Zoe\u0308 met 🐕 Rex.', 'Who was met? - 🐕 Rex'));
    assert.deepEqual(JSON.parse(output), {
      version: '1.1',
      data: [
        {
          title: 's1',
          paragraphs: [
            {
              context: '👩‍🔬 Zoe\u0308 met 🐕 Rex.',
              qas: [{ id: 's1#1', question: 'Who was met?', answers: [{ text: '🐕 Rex', answer_start: 13 }] }],
            },
          ],
        },
      ],
    });
  });

  it('places answers in a paragraph by their offsets', async () => {
    const context = ' 😀😀 The dog  ran.\r\nThe dog came in 1817.';
    const { blocks, messages } = await imported(
      'squad',
      squad(
        context,
        qa('Second', 'The dog', 19),
        qa('Inside', '17', 37),
        qa('Utf16', 'dog', 25),
        qa('Moved', 'ran', 0),
        qa('Absent', 'cat', 3),
      ),
    );
    assert.deepEqual(pairLines(blocks[0]), [
      'Second? | The dog[2]',
      'Inside? | 1817',
      'Utf16? | dog[2]',
      'Moved? | ran',
      'Absent? | cat',
    ]);
    assert.ok(messages.includes('Answers that start or end inside a token, widened to whole tokens: 1.'));
  });

  it('keeps question ids and impossible questions, and leaves out unfinished ones', async () => {
    const impossible = { id: 'b7', question: 'Who flew?', answers: [], is_impossible: true };
    const { output } = await imported('squad', squad('Rex ran.', qa('Who', 'Rex', 0), impossible));
    const back = await exported('squad', `${output}Why did Rex run?\n`);
    const { version, data } = JSON.parse(back.output);
    assert.equal(version, 'v2.0');
    assert.deepEqual(data[0].paragraphs[0].qas, [{ ...qa('Who', 'Rex', 0), is_impossible: false }, impossible]);
    assert.deepEqual(back.messages.slice(1, 2), ['Questions with no answer in their sentence, left out: 1.']);
  });

  it('names a fault by its line and path', async () => {
    await assert.rejects(imported('squad', '{"data": [\n{"paragraphs": [\n{"context": 3, "qas": []}]}]}'), {
      message: 'in:3: "data[0].paragraphs[0].context" must be string, not 3.',
    });
    await assert.rejects(imported('squad', '{"data": [\n\n}'), { message: 'in:3: This is not valid JSON.' });
    await assert.rejects(imported('squad', '['.repeat(100_000)), { message: 'in:1: This is not valid JSON.' });
    await assert.rejects(imported('squad', squad('a '.repeat(1001))), /The sentence "T" has more than 1,000 tokens/);
  });
});

describe('QASP', () => {
  it('reads rows that are split in Penn style, and keeps their ids and labels', async () => {
    const sentence = `"'' It 's Ann 's -LRB- old -RRB- boat , '' he said ."`;
    const { output } = await imported(
      'qasp',
      lines(
        `7, doc, "Whose boat is n't new ?", ${sentence}, "Ann 's", 1`,
        `8, doc, "What sank?", "A ""tug"" sank.", "ferry", C`,
      ),
    );
    assert.equal(
      output,
      lines(
        '# id = doc',
        "“It's Ann's (old) boat,” he said.",
        '# question id = 7',
        "Whose boat isn't new? - Ann's",
        '',
        '# id = doc-2',
        'A "tug" sank.',
        '# question id = 8',
        '# label = C',
        'What sank? - ferry',
      ),
    );
    assert.equal(
      (await exported('qasp', output)).output.split('\n')[1],
      '8,doc-2,What sank?,"A ""tug"" sank.",ferry,C',
    );
  });

  it('names the line of a bad row', async () => {
    await assert.rejects(imported('qasp', '1,a,"Who?","A\nB.",A,1\n\n2,b,Who?'), {
      message: /^in:4: Expected 6 columns/,
    });
    await assert.rejects(imported('qasp', '1,a,Who?,A.,A,1\n2,b,"Who?,B.,B,1\n'), {
      message: /^in:2: A quotation mark/,
    });
  });
});

describe('CSV', () => {
  it("holds a team's work", async () => {
    const file = `${TEAM_FILE.replace('  :number 4\n', '  :tags CO, a\\,b\n')}  >> lead: storm\n@chi: bridge[1]\n\n# id = h2\nNo pairs yet.\n`;
    assert.equal((await through('csv', file)).output, file);
  });

  it('keeps formulas as text', async () => {
    const file = lines('# id = +1', '=SUM(A1) is -5; =2.', '- @cmd is what? - -5', "'=x is what? - =2");
    for (const format of ['csv', 'qasp'] as const) {
      const { output, messages } = await exported(format, file);
      assert.doesNotMatch(output, /(?:^|,)"?[=+@-]/m);
      assert.match(messages[1], /run as a formula/);
      assert.equal((await through(format, file)).output, file);
    }
  });

  it("reads a spreadsheet's own layout", async () => {
    const { output } = await imported(
      'csv',
      'Question;Answer;Sentence;Notes\r\nWho ran?;Rex;Rex ran, twice.;fine\r\n;;;\r\n',
    );
    assert.equal(output, lines('Rex ran, twice.', 'Who ran? - Rex'));
    await assert.rejects(imported('csv', 'a,b\n1,2'), { message: /^in:1: Expected a header/ });
  });
});

describe('JSON Lines', () => {
  const EVERYTHING = lines(
    '# above',
    '# id = e',
    '# tokens = The co - op paid the co - op .',
    'The co-op paid the co-op.',
    '  :allow uncovered-word',
    'Who paid? - co',
    '# on the batch',
    '@ana: paid',
    '# on the pair',
    'Who was paid? - nobody ... at all[3] / op[2]',
    '  :tags CO, IMP',
    '  :allow redundant-question',
    '  # on the judgement',
    '  > ben: !invalid',
    '  >> lead: op[2]',
    '@? k1',
    'What was done?',
    '  > ben:',
    '# below',
  );

  it('loses nothing', async () => {
    const file = `${EVERYTHING}\n${TEAM_FILE}`;
    assert.equal((await through('jsonl', file)).output, file);
    assert.equal((await exported('jsonl', file)).messages.length, 1);
  });

  it('gives each key one type, and never null', async () => {
    const types = new Map<string, string>();
    const visit = (value: unknown, path: string): void => {
      const type = Array.isArray(value)
        ? `list`
        : typeof value === 'object'
          ? Object.keys(value!).join()
          : typeof value;
      assert.equal(types.get(path) ?? type, type, path);
      types.set(path, type);
      if (typeof value !== 'object') return;
      for (const [key, inner] of Object.entries(value!)) visit(inner, `${path}.${Array.isArray(value) ? '' : key}`);
    };
    const { output } = await exported('jsonl', `${EVERYTHING}\n${TEAM_FILE}\nRex ran.\nWho ran?\n`);
    for (const line of output.trimEnd().split('\n')) visit(JSON.parse(line), '');
    assert.equal(types.get('.pairs..judgements..answers..tokens.'), 'number');
  });

  it('reads a record with only sentences, questions and answers, and names a bad one', async () => {
    const record = '{"sentence": "Rex ran.", "pairs": [{"question": "Who ran?", "answers": [{"text": "rex"}]}]}';
    assert.equal((await imported('jsonl', record)).output, lines('Rex ran.', 'Who ran? - Rex'));
    await assert.rejects(imported('jsonl', `${record}\n\n{"pairs": []}`), { message: 'in:3: "sentence" is missing.' });
    await assert.rejects(imported('jsonl', '{"sentence": "A b.", "tokens": ["A"]}'), /in:1: "tokens" do not spell/);
  });
});

describe('export', () => {
  it('counts what a format cannot hold', async () => {
    const file = lines(
      '# note',
      'Rex and Rex ran far.',
      'Who ran? - Rex / Max',
      '  :tags CO',
      'How far? - ran / far',
      '',
      'Nothing else.',
    );
    assert.deepEqual((await exported('tsv', file)).messages, [
      'Exported 2 sentences and 2 pairs.',
      'Answers that are not in their sentence, left out: 1.',
      'Alternative answers, left out: 1.',
      'Ambiguous answers, written as their first occurrence: 1.',
      'Tags, left out: 1.',
      'Comments, left out: 1.',
      'Sentences with no pairs, left out: 1.',
    ]);
  });

  it("applies the paper's filter, and keeps each pair's number", async () => {
    const { output, messages } = await exported(
      'tsv',
      TEAM_FILE.replace('The storm tore what', 'What was torn').replace('chi:\n', 'chi: bridge[2]\n'),
      {
        filtered: true,
      },
    );
    assert.deepEqual(output.match(/\t\w+\t\d(?=\t\d+\tW)/g), ['\tana\t0', '\tana\t4', '\tben\t0']);
    assert.equal(messages[0], 'Exported 1 sentence and 3 of 4 pairs.');
  });

  it('applies rulings in the adjudicated set', async () => {
    const head = ['# id = a', 'Rex chased the red van.'];
    const undisputed = ['What colour? - red', '  > ben: red'];
    const file = lines(
      ...head,
      ...['What was chased? - van', '  > ben: !invalid', '  >> lead: the red van', ...undisputed],
      ...['Who chased? - van', '  > ben: Rex', '  >> lead: !invalid', 'Why? - Rex', '  > ben: !invalid'],
    );
    const { output } = await exported('qamr', file, { adjudicated: true });
    assert.equal(output, lines(...head, 'What was chased? - the red van', '  > lead: the red van', ...undisputed));
    assert.match(
      (await exported('tsv', file, { adjudicated: true })).output,
      /chased\?\t2 3 4\tlead:2 3 4\t\n.*colour.*\n$/,
    );
  });

  it('gives the sentences of several files unique ids', async () => {
    const files = ['# id = a\nOne ran.', '# id = a\nTwo ran.\n\nThree ran.'].map((text, at) => ({
      name: `f${at}`,
      text,
    }));
    assert.equal(
      (await exported('sentences', '', { files })).output,
      lines('a\tOne ran .', 'a-2\tTwo ran .', 's3\tThree ran .'),
    );
  });

  it('counts a pair once when its validation sheet is beside it', async () => {
    const files = ['Rex ran.\n@? k1\nWho ran?\n  > ben:', 'Rex ran.\nWho ran? - Rex'].map((text, at) => ({
      name: `f${at}`,
      text,
    }));
    const { messages } = await exported('qasp', '', { files });
    assert.deepEqual(messages, ['Exported 1 sentence and 1 pair.']);
  });

  it('refuses a file that it cannot read whole', () =>
    assert.rejects(exported('jsonl', 'Rex ran.\nWho ran? - Rex\n:colour red'), { message: /^in.qamr:3: / }));
});
