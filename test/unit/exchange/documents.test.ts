import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { detectFormat } from '../../../server/src/exchange/detect';
import type { SentenceRecord } from '../../../server/src/exchange/jsonl-types';
import { statusOf } from '../../../server/src/corpus/status';
import type { TextFile } from '../../../server/src/job';
import { ROOT } from '../../support/files';
import { service } from '../../support/service';
import { exported, imported, lines, PAIR_FORMATS, TEAM_FILE, through, TREEBANK } from './convert';

const rowsOf = <Row = SentenceRecord>(text = ''): Row[] =>
  text.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));
const recordsOf = async (text = '') => rowsOf((await exported('jsonl', text)).output);
const placesOf = async (text?: string) =>
  (await recordsOf(text)).map(({ id, document, position }) => `${id} ${document} ${position}`);
const importCase = (name: string) => imported(undefined, readFileSync(join(ROOT, 'test/cases/files', name), 'utf8'));

const ARTICLES = [
  { name: 'news/mill.txt', text: '# genre = news\n\nThe mill closed. It rusted. Nobody came.' },
  { name: 'blog/mill.txt', text: 'We saw the wheel. It turned.' },
  { name: 'blog/empty.txt', text: '\n' },
];

describe('imports that once changed the data unseen', () => {
  it('refuses a quotation mark that swallows rows, but reads a cell of several lines', async () => {
    await assert.rejects(importCase('unclosed.csv'), { message: /^in:2: A quotation mark/ });
    const { output } = await imported('csv', 'sentence,question,answer\n"Rex ""the dog""\nran.",Who ran?,Rex\n');
    assert.equal(output, lines('Rex "the dog" ran.', 'Who ran? - Rex'));
  });

  it('rejects a pair that is marked as not valid', async () => {
    const { blocks, output } = await importCase('marked-invalid.csv');
    assert.deepEqual(blocks[0].pairs.map(statusOf), ['unjudged', 'rejected']);
    assert.equal((await through('csv', output)).blocks[0].pairs[1].judgements.length, 1);
    const record = '{"sentence":"Rex ran.","pairs":[{"question":"Who?","answer":"Rex","valid":false,"writer":"ana"}]}';
    assert.equal(
      (await imported('jsonl', record)).output,
      lines('Rex ran.', '@ana:', 'Who? - Rex', '  > import: !invalid'),
    );
    await assert.rejects(imported('csv', 'sentence,question,answer,valid\nA.,Who?,A,maybe'), /in:2: "valid" must be/);
  });

  it('reads a second answer column as an alternative, and refuses a second question column', async () => {
    assert.match((await importCase('two-answer-columns.csv')).output, /\? - The miller \/ miller\n/);
    await assert.rejects(imported('csv', 'sentence,question,question,answer'), /two "question" columns/);
  });

  it('keeps the text of an answer whose tokens are stale', async () => {
    const { output, messages } = await importCase('stale-tokens.jsonl');
    assert.match(output, /\? - the miller\n/);
    assert.equal(messages[1], 'Answers whose tokens are not their text, placed by the text: 1.');
  });

  it('takes the occurrence nearest to a wrong offset', async () =>
    assert.match((await importCase('offset-off-by-one.json')).output, /\? - the mill\[2\]\n/));

  it('reads flat SQuAD rows', async () =>
    assert.equal(
      (await importCase('flat.jsonl')).output,
      lines('# id = Mill', 'The miller sold the wheel.', '# question id = q1', 'Who sold the wheel? - The miller'),
    ));

  it('reads or refuses the readable corpus as a spreadsheet saves it', async () => {
    const pair = 'Who ran?'.padEnd(50);
    const clean = lines('# id = a', 'Rex, "the dog", ran.', 'Who ran? - Rex');
    for (const [id, cell] of [
      ['#a\t', `${pair}Rex\tRex`],
      ['"#a"', `"${pair}Rex"\t"Rex"`],
    ])
      assert.equal((await imported('readable', lines(id, '"Rex, ""the dog"", ran."', cell))).output, clean);
    await assert.rejects(imported('readable', lines('#a;', 'Rex ran.;', `${pair}Rex;Rex`)), /Save it with tabs/);
    await assert.rejects(imported('readable', lines('#a', 'Rex ran.\tchecked')), /several cells/);
  });

  it('splits scientific prose', async () => assert.equal((await importCase('prose.txt')).blocks.length, 9));

  it('counts unknown columns and keys, and rows above the header', async () => {
    const csv = await imported('csv', 'Pairs, May\nsentence;question;answer;notes\nRex ran.;Who ran?;Rex;fine\n');
    assert.deepEqual(csv.messages.slice(1), [
      'Rows above the header, left out: 1.',
      'Cells left out, of the unknown column "notes": 1.',
    ]);
    const flat = '{"context":"Rex ran.","question":"Who?","answers":{"text":["Rex"]},"source":"x"}';
    assert.match((await imported('squad', flat)).messages.join(), /unknown key "source": 1/);
  });
});

describe('telling a format', () => {
  it('knows each export by its content and extension', async () => {
    for (const format of [...PAIR_FORMATS, 'sentences', 'squad-flat'] as const) {
      const name = `a.${{ readable: 'tsv', sentences: 'tsv', squad: 'json', qasp: 'csv' }[format as string] ?? format}`;
      const found = await detectFormat({ name, text: (await exported(format, TEAM_FILE)).output });
      assert.equal(found, format.replace('-flat', ''));
    }
    assert.equal(await detectFormat({ name: 'a.txt', text: TREEBANK }), 'conllu');
  });

  it('asks where there is doubt', async () => {
    for (const file of [
      { name: 'a.csv', text: 'a,b\n1,2' },
      { name: 'a.txt', text: 'Rex ran.\nWho ran? - Rex' },
      { name: 'a.json', text: '{"a": 1}' },
    ])
      await assert.rejects(service.import({ files: [file] }), /not clear. Name it with --from/);
  });
});

describe('documents', () => {
  it('makes each file one, with the metadata at its top', async () => {
    const { output, messages } = await service.import({ files: ARTICLES, metadata: { round: '1' } });
    assert.deepEqual((await placesOf(output)).slice(2, 4), ['news/mill-3 news/mill 3', 'blog/mill-1 blog/mill 1']);
    assert.deepEqual((await recordsOf(output)).map(({ metadata }) => metadata).slice(2, 4), [
      { genre: 'news', round: '1' },
      { genre: '', round: '1' },
    ]);
    assert.deepEqual(messages, [
      'Imported 5 sentences and 0 pairs from 2 documents.',
      'Files with no sentences, left out: 1.',
    ]);
  });

  it("reads a treebank's ids, documents, metadata and tokens", async () => {
    const { output } = await imported('conllu', TREEBANK);
    assert.deepEqual(await placesOf(output), ['m1 mill 1', 'mill-2 mill 2', 'dam-1 dam 1']);
    const [first, second, third] = await recordsOf(output);
    assert.equal(first.tokens.join(' '), "The well - known mill did n't turn .");
    assert.deepEqual([second.sentence, second.metadata], ['It rusted.', { genre: 'news', speaker: 'Ada' }]);
    assert.equal(third.metadata.genre, '');
    await assert.rejects(imported('conllu', TREEBANK.replace('4\tknown', '7\tknown')), /in:8: Expected word number 4/);
  });

  it('draws a seeded sample that keeps its neighbours', async () => {
    const text = Array.from({ length: 30 }, (_, at) => `Boat ${at + 1} left.`).join(' ');
    const sample = async (size: number, seed: number) =>
      recordsOf((await service.import({ files: [{ name: 'log.txt', text }], sample: size, seed })).output);
    const [small, large, other] = [await sample(4, 1), await sample(8, 1), await sample(4, 2)];
    assert.deepEqual(
      large.filter(({ id }) => small.some((one) => one.id === id)),
      small,
    );
    assert.notDeepEqual(other, small);
    for (const { position, sentence, metadata } of large) {
      const boat = (at: number) => (at < 1 || at > 30 ? '' : `Boat ${at} left.`);
      assert.deepEqual(
        [metadata.before, sentence, metadata.after],
        [-1, 0, 1].map((step) => boat(position + step)),
      );
    }
  });

  it('keeps them through jsonl and csv, and the document through flat SQuAD', async () => {
    const file = lines(
      '# document = mill',
      '# position = 7',
      '# Genre = news',
      '# id = m',
      'Rex ran.',
      'Who ran? - Rex',
    );
    for (const format of ['jsonl', 'csv'] as const) assert.equal((await through(format, file)).output, file);
    const { output } = await imported('squad', (await exported('squad-flat', file)).output);
    assert.equal(output, lines('# document = mill', '# id = m', 'Rex ran.', 'Who ran? - Rex'));
  });

  it('keeps them through assigning, merging and splitting, and off validation sheets', async () => {
    const text = (await service.import({ files: ARTICLES })).output!;
    const tasks = (await service.assign({ files: [{ name: 'all.qamr', text }], writers: ['ana', 'ben'], perGroup: 1 }))
      .files!;
    const written = tasks.map((task) => ({
      ...task,
      text: task.text.replace(/^@\w+: (\w+).*/gm, '$&\nWhat is it? - $1'),
    }));
    const merge = async (files: TextFile[]) => (await service.merge({ files })).output!;
    const merged = await merge(written);
    const again = await merge((await service.split({ files: [{ name: 'corpus.qamr', text: merged }] })).files!);
    const described = async (own: string) =>
      (await recordsOf(own)).map(({ id, document, position, metadata }) => [id, document, position, metadata]).sort();
    for (const result of [merged, again]) assert.deepEqual(await described(result), await described(text));
    const sheets = (await service.validate({ files: written, validators: ['chi'], perBatch: 1 })).files!;
    assert.match(sheets[0].text, /What is it\?/);
    assert.doesNotMatch(sheets[0].text, /genre|document/);
  });

  it('groups statistics by a key', async () => {
    const files = [{ name: 'a.qamr', text: (await service.import({ files: ARTICLES })).output! }];
    const { groups } = await service.statistics({ files, by: 'genre' });
    assert.deepEqual(
      groups?.map(({ value, figures }) => [value, figures.sentences]),
      [
        ['news', 3],
        ['', 2],
      ],
    );
    assert.equal((await service.statistics({ files, where: ['document', 'blog/mill'] })).sentences, 2);
    await assert.rejects(service.statistics({ files, by: 'gnre' }), /Keys: document, genre\./);
  });

  it('groups agreement by a key', async () => {
    const judged = (genre: string, answer: string) =>
      lines(
        `# genre = ${genre}`,
        `# id = ${genre}`,
        'Rex chased Max.',
        '@ana:',
        'Who chased? - Rex',
        `  > ben: ${answer}`,
      );
    const files = [{ name: 'a.qamr', text: `${judged('news', 'Rex')}\n${judged('blog', 'Max')}` }];
    const { agreement, groups } = await service.agreement({ files, by: 'genre' });
    assert.equal(agreement.answers.overlap, 0.5);
    assert.deepEqual(
      groups?.map(({ value, figures }) => [value, figures.answers.overlap]),
      [
        ['blog', 0],
        ['news', 1],
      ],
    );
  });
});

describe('exports for training', () => {
  const FILE = lines(
    '# id = a',
    '🐕 Rex ran far, very far.',
    'How far? - far[2]',
    'What happened? - Rex ... far[1]',
    'Why?',
  );

  it('writes flat SQuAD rows, and counts only the pairs written', async () => {
    const { output, messages } = await exported('squad-flat', FILE);
    assert.deepEqual(rowsOf(output)[0], {
      id: 'a#1',
      title: 'a',
      context: '🐕 Rex ran far, very far.',
      question: 'How far?',
      answers: { text: ['far'], answer_start: [20] },
    });
    assert.equal(messages[0], 'Exported 1 sentence and 2 of 3 pairs.');
  });

  it('gives offsets in code points', async () => {
    assert.deepEqual((await recordsOf(FILE))[0].pairs[1].answers[0].offsets, [
      [2, 5],
      [10, 13],
    ]);
    assert.match((await exported('csv', FILE)).output, /,answer_start,answer_end\n.*,20,23\n/);
  });
});

describe('a partition', () => {
  const corpusOf = (documents: number) =>
    Array.from({ length: 3 * documents }, (_, at) =>
      lines(`# document = d${Math.floor(at / 3)}`, `Boat ${at} left.`, 'What left? - Boat'),
    ).join('\n');
  const documentsIn = async (documents: number, seed?: number) => {
    const files = [{ name: 'a.qamr', text: corpusOf(documents) }];
    const result = await service.export({ files, to: 'squad-flat', partition: '80/10/10', seed });
    return result
      .files!.slice(0, 3)
      .map(({ text }) => [...new Set(rowsOf<{ title: string }>(text).map(({ title }) => title))]);
  };

  it('splits no document, is near its shares, and moves none as the corpus grows', async () => {
    const [small, large] = [await documentsIn(100), await documentsIn(600)];
    assert.equal(large.flat().length, 600);
    [480, 60, 60].forEach((expected, at) => assert.ok(Math.abs(large[at].length - expected) < 25));
    small.forEach((documents, at) => assert.deepEqual(large[at].slice(0, documents.length), documents));
    assert.notDeepEqual(await documentsIn(100, 1), small);
  });

  it('refuses shares that are not three percentages', async () => {
    for (const partition of ['80/20', '80/10/20', 'a/b/c', '110/-5/-5'])
      await assert.rejects(exported('jsonl', corpusOf(1), { partition }), /is no partition/);
  });
});
