import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { qamr } from '../support/cli';
import { scratch } from '../support/files';

const SENTENCE = 'The council closed the bridge after twelve storms.';
const OPEN = `# id = a\n${SENTENCE}\nWho closed the bridge? - The council\nHow many storms?\n`;
const NEWS = [
  'Ada Brook founded the ferry company in 1921 .',
  '',
  'The ferry company -LRB- founded in 1921 -RRB- carried 400 cars last year .',
  'The bridge company was founded in 1964 .',
].join('\r\n');

const jsonLines = (text: string) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('qamr suggest', () => {
  it('prints a line for each unanswered question', () => {
    const lines = jsonLines(qamr(['suggest', '-', '--json', '--top', '2'], { input: OPEN }).stdout);
    assert.deepEqual(
      lines.map(({ id, line, question, answers }) => [id, line, question, answers.length]),
      [['a', 4, 'How many storms?', 2]],
    );
    const [{ text, tokens, score }] = lines[0].answers;
    assert.deepEqual([text, tokens, score > 0.5], ['twelve', [6], true]);
  });

  it('gives a hand-typed file the same answers', () => {
    const typed = `\uFEFF${SENTENCE}\r\n\r\n1. Who closed the bridge? – the council\r\n2.  How many storms? -\r\n`;
    const answers = (input: string) =>
      jsonLines(qamr(['suggest', '-', '--json'], { input }).stdout).map((line) => line.answers);
    assert.deepEqual(answers(typed), answers(OPEN));
  });

  it('suggests nothing on a validation sheet', () => {
    const { stdout, stderr } = qamr(['suggest', '-'], { input: `${SENTENCE}\n@? k1\nHow many storms?\n  > ben:\n` });
    assert.equal(stdout, '');
    assert.match(stderr, /Validation sheets have no suggestions/);
  });

  it('says when the project has switched suggestions off', () => {
    const cwd = scratch({ 'a.qamr': OPEN, 'qamr.json': '{"suggestions": false}' });
    const { status, stderr } = qamr(['suggest', 'a.qamr'], { cwd });
    assert.equal(status, 2);
    assert.match(stderr, /switched off/);
  });

  it("names the faulty line of a team's rules", () => {
    const cwd = scratch({
      'a.qamr': OPEN,
      'qamr.json': '{"rules": "own.txt"}',
      'own.txt': 'Pattern: who VERB\nnonsense',
    });
    assert.match(qamr(['suggest', 'a.qamr'], { cwd }).stderr, /own\.txt:2: /);
  });
});

describe('qamr ask', () => {
  const cwd = scratch({
    'news.txt': NEWS,
    'a.qamr': OPEN,
    'questions.txt':
      'When was the ferry company founded?\nWho founded the ferry company?\n\nHow many cars did it carry?\nWhat is a zebra?\n',
  });

  it('answers each question in order, with the sentence as written', () => {
    const lines = jsonLines(
      qamr(['ask', '--questions', 'questions.txt', '--corpus', 'news.txt', 'a.qamr', '--json'], { cwd }).stdout,
    );
    assert.deepEqual(
      lines.map(({ answers }) => answers[0]?.text.replace(/^in /, '')),
      ['1921', 'Ada Brook', '400', undefined],
    );
    const { sentence, file, line } = lines[2].answers[0];
    assert.deepEqual([sentence, file, line], [NEWS.split('\r\n')[2], 'news.txt', 3]);
  });

  it('shows the sentence and the rule', () => {
    const { stdout } = qamr(['ask', 'Who founded the company?', '--corpus', 'news.txt'], { cwd });
    assert.match(
      stdout,
      /Ada Brook\n +news\.txt:1: Ada Brook founded.*\n +who VERB NP → ↓nsubj, ↑obj ↓nsubj \(\d+\/\d+ correct\)/,
    );
  });

  it("gives an annotator's answer to the same question, and no scraps after it", () => {
    const { stdout } = qamr(['ask', 'Who shut the bridge?', '--corpus', '.'], { cwd });
    assert.match(stdout, /The council\n +a\.qamr:2: .*\n +an annotator's answer to "Who closed the bridge\?"\n$/);
  });

  it('keeps an amount with its currency and a measure with its unit', () => {
    const best = (question: string) =>
      JSON.parse(
        qamr(['ask', question, '--corpus', '-', '--json'], {
          input: 'The fare is $ 12 .\nThe island lies 30 miles from the port .',
        }).stdout,
      ).answers[0].text;
    assert.equal(best('How much is the fare?'), '$ 12');
    assert.match(best('How far is the island from the port?'), /^30 miles/);
  });

  for (const [args, input, message] of [
    [['--corpus', 'news.txt'], '', /Give a question/],
    [['Who?', '--corpus', '-'], '\n', /no sentences/],
    [['Who?', '--corpus', '-'], `Fine.\n${'a '.repeat(1001)}`, /standard input:2: .*1,000 tokens/],
    [['Who?', '--corpus', 'news.txt', '--top', '0'], '', /1 or more/],
  ] as const) {
    it(`refuses with ${message}`, () => {
      const { status, stderr } = qamr(['ask', ...args], { cwd, input });
      assert.equal(status, 2);
      assert.match(stderr, message);
    });
  }
});

describe('qamr rules', () => {
  it('learns a file, and evaluates it on other pairs', () => {
    const cwd = scratch({ 'a.qamr': OPEN, 'b.qamr': 'A crane lifted the deck.\nWho lifted the deck? - the deck\n' });
    assert.equal(qamr(['rules', 'learn', 'a.qamr', '-o', 'own.txt'], { cwd }).status, 0);
    assert.match(
      readFileSync(join(cwd, 'own.txt'), 'utf8'),
      /Pattern: who VERB NP\n {2}↓nsubj, ↑obj ↓nsubj {2}1\/1 1\.00\n/,
    );
    const { stdout, stderr } = qamr(['rules', 'evaluate', 'b.qamr', '--rules', 'own.txt'], { cwd });
    assert.match(stdout, /↓nsubj, ↑obj ↓nsubj {2}0\/1 0\.00\n/);
    assert.match(stderr, /Correct: 0 of 3 tries/);
  });

  it('refuses files with nothing to learn from', () => {
    assert.match(qamr(['rules', 'learn', '-'], { input: SENTENCE }).stderr, /no valid pair/);
  });
});
