import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { sentenceOf } from '../../../server/src/text/sentence';
import { type BarName, type MarkedText } from '../../../server/src/analysis/examples';
import { externalPhrases } from '../../../server/src/analysis/external-phrases';
import { questionPhrase } from '../../../server/src/analysis/question-phrases';
import { type Chart, type Count, statisticsOf } from '../../../server/src/analysis/statistics';
import { type Selection, surveyOf } from '../../../server/src/analysis/survey';
import { readTsv } from '../../../server/src/exchange/tsv';
import { Document } from '../../../server/src/format/document';
import { dataFile } from '../../support/files';
import { service } from '../../support/service';

describe('external phrases', () => {
  const sentence = sentenceOf('Ana Silva made the decision to pay $4 in Lisbon.');
  // A * marks a phrase that types the answer.
  for (const [question, ...expected] of [
    ['Who decided to pay dollars?'],
    ['What did she give to someone?', 'give'],
    ["What is Ana's LAST name?", 'last name'],
    ['What capital city was the money paid in?', '*capital city', 'money'],
    ['How many dollars did many pay?', '*many'],
    ['What is Ana doing?', 'doing'],
  ]) {
    it(question, () => {
      const found = externalPhrases(sentence, { question }).map(
        ({ phrase, typesAnswer }) => (typesAnswer ? '*' : '') + phrase,
      );
      assert.deepEqual(found, expected);
    });
  }
});

describe('question phrases', () => {
  it('are the opening words, or say where the question word stands', () => {
    const questions = [
      'What KIND of boat?',
      'What’s old?',
      'In which year?',
      'Closed for how long?',
      'Why?',
      'It closed?',
    ];
    assert.deepEqual(
      questions.map((question) => questionPhrase(question).phrase),
      ['what kind', "what's", 'in which', '… how', 'why', '(none)'],
    );
  });
});

describe('statistics', () => {
  const TEXT = [
    '# id = a',
    'The red ferry left Lisbon today.',
    '@ana: ferry',
    'What colour is the ferry? - red',
    '  :tags ROLE, CO',
    'Red is what kind of colour? - The red ferry',
    '  > ben: red',
    '@ben: ferry',
    'What colour is it? - red',
    '  :tags CO',
    '  > ana: !invalid',
    '',
    '# id = b',
    'Gulls followed.',
  ].join('\n');
  const filesOf = (texts: string[]) => texts.map((text, at) => ({ name: `${at}.qamr`, text }));
  const count = (selection: Selection, texts = [TEXT]) => service.statistics({ files: filesOf(texts), ...selection });
  const bars = (counts: Count[]) =>
    counts.map(({ key, count, typesAnswer }) => `${typesAnswer ? '*' : ''}${key}: ${count}`);

  it('counts a worked example', async () => {
    const { charts, meanAnswerTokens, ...counts } = await count({});
    assert.deepEqual(counts, {
      ...{ sentences: 2, tokens: 10, pairs: 3, validPairs: 2, filteredPairs: 1, writers: 2, writersPerGroup: 2 },
      ...{
        externalQuestions: 3,
        distinctExternalPhrases: 2,
        typingPhrases: 2,
        kindQuestions: 0,
        contentWords: 7,
        coveredWords: 2,
      },
    });
    assert.equal(meanAnswerTokens, 5 / 3);
    assert.deepEqual(Object.fromEntries(Object.entries(charts).map(([chart, own]) => [chart, bars(own)])), {
      questionWords: ['what: 3'],
      questionPhrases: ['what colour: 2', '… what: 1'],
      externalPhrases: ['*colour: 3', '*kind: 1'],
      answerLengths: ['1: 2', '3: 1'],
      tags: ['CO: 2', 'ROLE: 1'],
      pairsPerSentence: ['0: 1', '3: 1'],
      coverage: ['0–9%: 1', '40–49%: 1'],
    });
  });

  it('selects by writer and by the filter', async () => {
    const { sentences, pairs, coveredWords } = await count({ writer: 'ben' });
    assert.deepEqual([sentences, pairs, coveredWords], [1, 1, 1]);
    assert.deepEqual(bars((await count({ filtered: true })).charts.questionPhrases), ['what colour: 1']);
  });

  it('counts a sentence once when task files share it', async () => {
    const task = '# id = a\nThe red ferry left Lisbon today.\n@chi: left\nWhen did it leave? - today';
    const { sentences, pairs, coveredWords } = await count({}, [TEXT, task]);
    assert.deepEqual([sentences, pairs, coveredWords], [2, 4, 4]);
  });

  it('does not count a task file again beside the corpus that it was merged into', async () => {
    const task = '# id = a\nThe red ferry left Lisbon today.\n@ben: ferry\nWhat colour is it? - red\n  :tags CO';
    assert.deepEqual(await count({}, [task, TEXT]), await count({}));
    assert.deepEqual(await count({ writer: 'ben' }, [TEXT, task]), await count({ writer: 'ben' }));
  });

  it('has no NaN for an empty file', async () => {
    assert.doesNotMatch(JSON.stringify(await count({}, ['# nothing'])), /null|[1-9]/);
  });

  it('surveys only the edited block again', () => {
    const document = new Document(TEXT);
    const before = document.entries.map(({ block }) => surveyOf(block, {}));
    document.edit({ line: 13, character: 0 }, { line: 13, character: 0 }, 'Grey ');
    assert.deepEqual(
      document.entries.map(({ block }, at) => surveyOf(block, {}) === before[at]),
      [true, false],
    );
  });

  const behind = async (bar: BarName, limit = 10) => service.barExamples({ files: filesOf([TEXT]), ...bar, limit });
  const marked = ({ text, marks }: MarkedText) => marks.map((mark) => text.slice(...mark));

  it('shows the questions behind a bar in their sentence', async () => {
    const [{ sentence, pairs }] = (await behind({ chart: 'externalPhrases', key: 'kind' })).examples;
    assert.deepEqual(
      [marked(sentence), pairs.map(({ question }) => marked(question))],
      [['The red ferry'], [['kind']]],
    );
    const [uncovered] = (await behind({ chart: 'coverage', key: '40–49%' })).examples;
    assert.deepEqual(marked(uncovered.sentence), ['left Lisbon today']);
    assert.equal((await behind({ chart: 'tags', key: 'CO' }, 0)).moreSentences, 1);
  });

  it('has as many examples behind each bar as it counts', async () => {
    for (const [chart, counts] of Object.entries((await count({})).charts) as [Chart, Count[]][]) {
      for (const { key, count } of counts) {
        const { examples } = await behind({ chart, key });
        const ofSentences = chart === 'coverage' || chart === 'pairsPerSentence';
        assert.equal(
          (ofSentences ? examples : examples.flatMap(({ pairs }) => pairs)).length,
          count,
          `${chart} ${key}`,
        );
      }
    }
  });

  it("reproduces the paper's analysis", async function () {
    const read = (name: string) => ({ name, text: readFileSync(dataFile(this, `qamr/${name}.tsv`), 'utf8') });
    const of = (name: string) =>
      statisticsOf(
        readTsv(read(name), read('sentences')).map((block) => ({ block })),
        {},
      );
    const full = await of('full');
    assert.deepEqual([full.sentences, full.pairs, full.validPairs], [499, 27_535, 23_454]);
    const { pairs, externalQuestions, kindQuestions, charts } = await of('filtered');
    assert.ok(Math.abs(externalQuestions / pairs - 0.387) <= 0.02);
    assert.ok(Math.abs(kindQuestions / pairs - 0.085) <= 0.002);
    assert.ok(charts.externalPhrases.slice(0, 10).some(({ key }) => key === 'happened'));
  });
});
