import assert from 'node:assert/strict';
import { parseSettings } from '../../../server/src/service/project-file';
import { DEFAULT_SETTINGS } from '../../../server/src/settings';
import { BRIDGE, diagnose, findingsOf, fires, fixed, titles } from './support';

const SHAPE_CODES = ['yes-no-question', 'either-or-question', 'no-question-word'];

describe('the shape of a question', () => {
  const sentence = 'In May, Will Smith said that the WHO closed the old bridge every six or eight weeks.';
  const shapes: Record<string, string[]> = {
    'yes-no-question': [
      'Did the WHO close it?',
      "Isn't it old?",
      'isnt it old?',
      "Can't they close it?",
      "Won't it close?",
      "It closed, didn't it?",
      "It closed didn't it?",
      'It is old, is it not?',
      'It closed, right?',
      "He said who closed it, didn't he?",
      'Did he say who left?',
      'Did he tell them what closed?',
      'Did he say which bridge to close?',
      'Do we know why?',
      'Is he the man who closed it?',
      'Is it the bridge which was closed?',
      'Did it close when the storm came?',
      'Did he talk about what he saw?',
      'In May, did it close?',
      'In May did the bridge close?',
      'When the storm came, did it close?',
      'And was it old?',
      'Will the bridge close?',
      'Will Smith close it?',
      'May they close it?',
      'Is it old or not?',
      'True or false: it closed?',
      'DID IT CLOSE?',
    ],
    'either-or-question': [
      'Was it morning or evening?',
      'Is the bridge old or new? - old',
      'Old or new? - old',
      'Which closed, the bridge or the road? - the old bridge',
    ],
    'no-question-word': [
      'The WHO closed?',
      'Will Smith said?',
      'Was was closed?',
      'Name the structure. - bridge',
      'It closed in?',
    ],
    none: [
      'Could last for what?',
      'Could last for several what?',
      'Will Smith played whom?',
      'Will Smith said who closed it?',
      'May came after what?',
      'Was closed by whom?',
      'Was it closed in which month?',
      'Was closed how often?',
      'Did what to the bridge?',
      'What happens every six or eight weeks?',
      'Who closed bridges, roads or tunnels? - the WHO',
      'When, in May, did it close?',
      'When did it close, then?',
      'In what month, was it?',
      'In May, what did it close?',
      'Whose decision?',
      'Fewer what?',
      "What's old?",
      'To whom?',
      'A how-many-week closure?',
    ],
  };
  for (const [code, questions] of Object.entries(shapes)) {
    for (const question of questions) {
      it(`${code}: ${question}`, () => {
        const codes = diagnose(`${sentence}\n${question}`).map((finding) => finding.code);
        assert.deepEqual(
          codes.filter((each) => SHAPE_CODES.includes(each)),
          code === 'none' ? [] : [code],
        );
      });
    }
  }
});

describe('yes-no-question and either-or-question', () => {
  const lines = [BRIDGE, 'Did the council close the bridge? - yes'];

  it('offers wh-questions with their answers, then removal, then :allow', async () => {
    assert.equal((await fixed('yes-no-question', lines, /Who/))[1], 'Who closed the bridge? - The council');
    assert.deepEqual((await titles('yes-no-question', lines)).slice(-2), [
      'Remove this pair',
      'Allow yes-no-question for this pair',
    ]);
  });

  it('rewrites even where suggestions are off', async () => {
    assert.match(
      (await titles('yes-no-question', lines, { ...DEFAULT_SETTINGS, suggestions: false }))[0],
      /^Change to "Wh/,
    );
  });

  it('turns a request into a question, and keeps its answer', async () => {
    assert.equal(
      (await fixed('yes-no-question', [BRIDGE, 'Can you name the torn parts? - the rails']))[1],
      'What are the torn parts? - the rails',
    );
  });

  it('does not pass judgements on to another question', async () => {
    assert.deepEqual((await fixed('yes-no-question', [...lines, '  :tags CO', '  > ben: !invalid'], /Who/)).slice(1), [
      '# Did the council close the bridge? - yes',
      '#   > ben: !invalid',
      'Who closed the bridge? - The council',
      '  :tags CO',
    ]);
  });

  it('rewrites a choice', async () => {
    assert.match(
      (await fixed('either-or-question', ['The bridge is old.', 'Is the bridge old or new? - old']))[1],
      /^(?:Wh|How).*\? - /,
    );
  });
});

describe('no-question-word', () => {
  const fix = async (line: string) => (await fixed('no-question-word', [BRIDGE, line]))[1];

  it('corrects a mistyped question word', async () => {
    assert.equal(await fix('Whta closed the bridge? - The council'), 'What closed the bridge? - The council');
    assert.equal(await fix('Was was torn? - the rails'), 'What was torn? - the rails');
  });

  it('completes the question, and keeps its answers', async () => {
    assert.match(
      await fix('The council closed? - the bridge[1] / bridge[1]'),
      /^What did the council close\? - the bridge\[1\] \/ bridge\[1\]$/,
    );
    assert.equal(await fix('Name the cause of the closure. - a storm'), 'What is the cause of the closure? - a storm');
  });
});

describe('no-sentence-word', () => {
  const sentence = "After the council's decision, the rainforest lodge below it sold twelve rooms for $4.";
  const flags = (question: string) => fires('no-sentence-word', sentence, question);

  it('accepts any form of a content word', () => {
    const questions = [
      'Who decided?',
      'How many dollars?',
      'What was the sale of?',
      '12 what?',
      'Which rain forest?',
      'What is below?',
    ];
    assert.deepEqual(questions.filter(flags), []);
  });

  it('is not satisfied by small words, or by a pronoun that could be named', () => {
    const questions = [
      'What did someone make?',
      'What is it?',
      'What is the reason for it?',
      'What is the constructor?',
    ];
    assert.deepEqual(questions.filter(flags), questions);
  });

  it('accepts a pronoun that the sentence gives no name for', () => {
    assert.ok(!fires('no-sentence-word', 'She resigned in June.', 'What did she do? - resigned'));
  });

  it('accepts names spelt as small words, initials, shared roots and what has no other name', () => {
    const accepted = [
      ['Emre Can scored twice.', "What's the last name of Can?"],
      ['Can scored twice.', "What's the last name of Can?"],
      ['Several firms use AI.', 'What is the AI for?'],
      ['The United Nations objected.', 'What did the UN do?'],
      ['The siege caused starvation.', 'Who starved?'],
      ['There will be delays.', 'What will there be?'],
      ['These are called locks.', 'What are these?'],
      ['He was arrested.', 'What happened to him?'],
    ];
    const flagged = [
      ['Can the crew swim?', 'What can it do?'],
      ['This lock leaks.', 'What is this?'],
      ['The race will start.', 'Who starved?'],
      ['Ana said that she left.', 'What happened to her?'],
    ];
    assert.deepEqual(
      [...accepted, ...flagged].filter(([text, question]) => fires('no-sentence-word', text, question)),
      flagged,
    );
  });

  it('corrects a typo', async () => {
    assert.equal(
      (await fixed('no-sentence-word', [BRIDGE, 'What was clsoed? - the bridge[1]']))[1],
      'What was closed? - the bridge[1]',
    );
  });

  it('names what a pronoun stands for', async () => {
    const sentence = 'Ana Ruiz thanked the volunteers.';
    assert.equal(
      (await fixed('no-sentence-word', [sentence, 'What did she do? - thanked']))[1],
      'What did Ana Ruiz do? - thanked',
    );
    assert.equal(
      (await fixed('no-sentence-word', [sentence, 'Who praised them? - Ana Ruiz']))[1],
      'Who praised the volunteers? - Ana Ruiz',
    );
  });
});

describe('question-about-wording', () => {
  it('flags questions about words', () => {
    const questions = [
      'Which word comes after storm?',
      'What word precedes bridge?',
      'What is the first word?',
      'What is another word for shut?',
      'Which adjective describes the deck?',
      'Who is named first in the sentence?',
      'How is council spelled?',
    ];
    assert.deepEqual(
      questions.filter((question) => fires('question-about-wording', BRIDGE, question)),
      questions,
    );
  });

  it('leaves sentences that are themselves about words, letters or sentences', () => {
    assert.ok(!fires('question-about-wording', 'Sharia is the Arabic word for law.', 'What word means law? - Sharia'));
    assert.ok(
      !fires('question-about-wording', 'He was sentenced to a year.', 'What was the length of the sentence? - a year'),
    );
    assert.ok(!fires('question-about-wording', 'She wrote to Bo.', 'Who got a letter? - Bo'));
  });

  it('removes the pair, and keeps the comment above it', async () => {
    assert.deepEqual(
      await fixed('question-about-wording', [BRIDGE, '# unsure', 'Which word comes after storm? - tore', '  :tags CO']),
      [BRIDGE, '# unsure'],
    );
  });
});

describe('question-word-not-first', () => {
  const fix = async (line: string) => (await fixed('question-word-not-first', [BRIDGE, line]))[1];

  it('fronts the question word', async () => {
    assert.equal(await fix('The council closed what? - the bridge[1]'), 'What did the council close? - the bridge[1]');
  });

  it('spells out what the filter does not know', async () => {
    assert.equal(await fix('What’s torn? - the rails'), 'What is torn? - the rails');
    assert.equal(await fix('Whom did the storm worry? - The council'), 'Who did the storm worry? - The council');
  });
});

describe('missing-question-mark', () => {
  it('adds the mark, in place of a full stop but not of an abbreviation', async () => {
    const fix = async (line: string) => (await fixed('missing-question-mark', ['Ana left the U.S. today.', line]))[1];
    assert.equal(await fix('Who left - Ana'), 'Who left? - Ana');
    assert.equal(await fix('Who left. - Ana'), 'Who left? - Ana');
    assert.equal(await fix('Who left the U.S. - Ana'), 'Who left the U.S.? - Ana');
  });

  it('accepts a mark inside closing quotes', () => {
    assert.ok(!fires('missing-question-mark', 'Ana asked why.', 'Who asked "why?" - Ana'));
  });
});

describe('question-too-long', () => {
  it('is off until set, and counts characters rather than code units', async () => {
    const settings = await parseSettings('{"checks": {"question-too-long": "warning"}, "maxQuestionLength": 10}');
    const lines = ['Zoë saw 😀.', 'Who saw 😀? - Zoë', 'What did Zoë see? - 😀'];
    assert.deepEqual(
      findingsOf('question-too-long', lines, settings).map(({ line, severity }) => [line, severity]),
      [[2, 'warning']],
    );
    assert.ok(!fires('question-too-long', BRIDGE, `Who closed the ${'very '.repeat(20)}old bridge? - The council`));
  });
});
