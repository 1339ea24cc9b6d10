import assert from 'node:assert/strict';
import { tokensText } from '../../../server/src/text/sentence';
import { Document } from '../../../server/src/format/document';
import { LIMITS } from '../../../server/src/format/limits';
import { linkedPair } from '../../../server/src/format/links';
import { refuseFaulty } from '../../../server/src/corpus/files';
import { isValid, statusOf } from '../../../server/src/corpus/status';
import { pairNumbers } from '../../../server/src/format/model';
import { printBlocks } from '../../../server/src/format/print';
import { spanRange } from '../../../server/src/format/syntax';
import { blockOf, blocksOf, formatText } from '../../support/blocks';

const CLEAN = `# id = one
The council's engineer closed the café near the bridge.
Who closed the café? - The council's engineer
What is the café near? - the bridge
Why was it closed?

Did the ferry sail on time - or late?
What sailed? - the ferry
When did the ferry sail? - on time / late
`;

const reading = (text: string) =>
  blocksOf(text).map(({ id, sentence, pairs, problems }) => ({
    id,
    problems,
    tokens: sentence.words.map(({ key }) => key),
    pairs: pairs.map(({ question, answers }) => [question.normalize(), ...answers.map(({ tokens }) => tokens)]),
  }));
const onPairs = (change: (line: string, at: number) => string) => CLEAN.replace(/^Wh.*$/gm, change);

describe('a file as people type it', () => {
  const VARIANTS = {
    CRLF: CLEAN.replaceAll('\n', '\r\n'),
    CR: CLEAN.replaceAll('\n', '\r'),
    'a BOM': `\uFEFF${CLEAN}`,
    'no final line break': CLEAN.trimEnd(),
    'en dashes': CLEAN.replaceAll('? - ', '? – '),
    'em dashes with no spaces': CLEAN.replaceAll('? - ', '?—'),
    'hyphens with no spaces': CLEAN.replaceAll('? - ', '?-'),
    'double hyphens': CLEAN.replaceAll('? - ', '? -- '),
    tabs: CLEAN.replaceAll('? - ', '?\t'),
    'a curly apostrophe in the sentence only': CLEAN.replace("'", '’'),
    'decomposed accents': CLEAN.normalize('NFD'),
    'non-breaking spaces': CLEAN.replaceAll(' ', '\u00A0'),
    'doubled spaces': CLEAN.replaceAll(' ', '  '),
    'trailing spaces': CLEAN.replaceAll('\n', ' \t\n'),
    'answers in capitals': CLEAN.replace(/(?<=\? - ).*/g, (answer) => answer.toUpperCase()),
    'answers with a full stop': CLEAN.replace(/(?<=\? - ).*/g, (answer) => `${answer}.`),
    'answers in quotes': CLEAN.replace(/(?<=\? - ).*/g, (answer) => `"${answer}"`),
    'answers in curly quotes with a full stop': CLEAN.replace(/(?<=\? - ).*/g, (answer) => `“${answer}.”`),
    'indented pairs': onPairs((line) => `\t${line}`),
    'bulleted pairs': onPairs((line) => `• ${line}`),
    'dashed pairs': onPairs((line) => `  - ${line}`),
    'numbered pairs': onPairs((line, at) => `${at}. ${line}`),
    'a blank line after each sentence': CLEAN.replace(/(near the bridge\.|late\?)\n/g, '$1\n\n'),
    'no blank line between blocks': CLEAN.replace('\n\n', '\n'),
    'many blank lines between blocks': CLEAN.replace('\n\n', '\n\n \n\n'),
  };
  for (const [name, text] of Object.entries(VARIANTS)) {
    it(`reads and formats as the clean one with ${name}`, () => {
      assert.deepEqual(reading(text), reading(CLEAN));
      const plain = (of: string) => of.normalize().replace(/\r\n?/g, '\n').replaceAll('’', "'");
      assert.equal(plain(formatText(text)), CLEAN);
    });
  }

  const problems = (...lines: string[]) =>
    new Document(lines.join('\n')).entries.flatMap(({ block, firstLine }) =>
      block.problems.map(({ kind, line }) => [kind, firstLine + line]),
    );

  it('names a title and a wrapped sentence', () => {
    assert.deepEqual(problems('Batch three', '', 'It rained.', 'What did it do? - rained'), [['title', 0]]);
    assert.deepEqual(problems('Batch three', 'The dog barked.', 'What barked? - The dog'), [['runs-on', 0]]);
    assert.deepEqual(problems('The council closed the', 'bridge on Monday.', 'Who closed it? - The council'), [
      ['runs-on', 0],
    ]);
    assert.deepEqual(problems('They thanked Dr.', 'van Dyke for it.', 'Who thanked? - They'), [['runs-on', 0]]);
  });

  it('takes a list of sentences, and a headline with pairs, as they are', () => {
    assert.deepEqual(problems('It rained.', 'Then it snowed.', '', 'Storm shuts bridge', 'What shuts? - Storm'), []);
    assert.equal(blocksOf('It rained.\nThen it snowed.\n\nWhy do cats purr?\n').length, 3);
  });

  it('names a pair with no sentence, a missing separator, stale tokens and a merge conflict', () => {
    assert.deepEqual(problems('Who left? - Ana'), [['no-sentence', 0]]);
    assert.deepEqual(problems('Ana left.', 'Who left? Ana'), [['no-separator', 1]]);
    assert.deepEqual(problems('# tokens = Ana lft .', 'Ana left.'), [['tokens-mismatch', 0]]);
    assert.deepEqual(problems('Ana left.', '<<<<<<< ours', 'Who left? - Ana', '>>>>>>> theirs'), [
      ['conflict-marker', 1],
      ['conflict-marker', 3],
    ]);
  });

  it('takes a line with a dash for a sentence if it ends as one, or follows a blank line', () => {
    assert.equal(blocksOf('The storm hit.\nThe council blamed one thing — the storm.\nIt reopened.').length, 3);
    assert.equal(
      blocksOf('Lee won the race.\nWho won? - Lee\n\nWho won the race? — Lee asked.\nWho asked? - Lee').length,
      2,
    );
  });

  it("keeps an answer's minus sign after a tab", () => {
    assert.deepEqual(
      blockOf('It fell to -5 degrees.', 'What did it fall to?\t-5 degrees').pairs[0].answers[0].tokens,
      [3, 4, 5],
    );
  });

  it('formats no near miss into something else', () => {
    for (const text of [
      'A storm came.\nWhat came? -> a storm\nWhat came?? - A storm\n',
      'Lee won.\n\nWhy did Lee win?\nWho won? - Lee\n',
    ]) {
      assert.equal(formatText(text), text);
    }
  });

  it('keeps a pair in its block at every keystroke of typing it', () => {
    const pair = 'When did Dr. Lee close the bridge? - on Monday';
    for (let length = 1; length <= pair.length; length++) {
      const blocks = blocksOf(
        `Dr. Lee closed the bridge on Monday.\n${pair.slice(0, length)}\nWho closed it? - Dr. Lee`,
      );
      assert.deepEqual(
        blocks.map(({ pairs }) => pairs.length),
        [2],
        pair.slice(0, length),
      );
    }
  });

  it('leaves comments and half-typed lines as they are when it formats', () => {
    const text = 'Ana left early.\n   # check this\nWho  le\nWho left? - \nWhen did Ana leave? - early /\n:unknown\n';
    assert.equal(formatText(text), text.replace(':unknown', '  :unknown'));
  });
});

describe('an answer', () => {
  const tokens = (sentence: string, answer: string) => blockOf(sentence, `What? - ${answer}`).pairs[0].answers[0];

  it('is the first occurrence unless it is marked', () => {
    assert.deepEqual(tokens('The dog bit the dog.', 'the dog').tokens, [0, 1]);
    assert.equal(tokens('The dog bit the dog.', 'the dog').ambiguous, true);
    assert.deepEqual(tokens('The dog bit the dog.', 'the dog[2]').tokens, [3, 4]);
    assert.deepEqual(tokens('The dog bit the dog.', 'the dog[3]').tokens, []);
  });

  it('is whole tokens', () => {
    assert.deepEqual(tokens('In 1817 the notable man left.', '7').tokens, []);
    assert.deepEqual(tokens('In 1817 the notable man left.', 'he').tokens, []);
    assert.deepEqual(tokens('It has no table.', 'notable').tokens, []);
    assert.deepEqual(tokens('It cost $ 4.', '$4').tokens, [2, 3]);
  });

  it('has gaps, whose parts come in order', () => {
    assert.deepEqual(tokens('A cat saw a dog and a cat.', 'dog ... cat').tokens, [4, 7]);
    assert.equal(tokens('A cat saw a dog and a cat.', 'dog…cat').ambiguous, false);
    assert.deepEqual(tokens('A cat saw a dog.', 'dog ... cat').tokens, []);
  });

  it('takes in a full stop or quotes only when they are escaped or part of a word', () => {
    assert.deepEqual(tokens('She said "go home".', '"go home".').tokens, [3, 4]);
    assert.deepEqual(tokens('She said "go home".', '\\"go home"').tokens, [2, 3, 4, 5]);
    assert.deepEqual(tokens('She went home.', 'home\\.').tokens, [2, 3]);
    assert.deepEqual(tokens('She left the U.S. today.', 'the U.S.').tokens, [2, 3]);
  });

  it('has exact UTF-16 ranges after emoji, accents and doubled spaces', () => {
    const line = '  Zoe\u0308  👩‍🔬 read   the 😀 note.';
    const block = blockOf(line, 'What did she read? - the 😀 note');
    const { start, end } = spanRange(block, [3, 6]);
    assert.equal(line.slice(start, end), 'the 😀 note');
    assert.deepEqual(block.pairs[0].answers[0].tokens, [3, 4, 5]);
  });
});

describe('the team syntax', () => {
  const TEAM = `# id = team
# tokens = The well - known council closed the bridge .
The well-known council closed the bridge.
@ana: council, closed
Who closed the bridge? - council
  :target council
  :tags CO, IMP
  > ben: The well-known council
  > chi: !invalid
  >> lead: council
# a note
Who shut it? - council
  :number 4
  :allow no-sentence-word
  > ben: !redundant Who closed the bridge?
  > chi:
`;

  it('holds writers, targets, tokens, judgements, rulings and properties', () => {
    const block = blockOf(TEAM);
    const [batch] = block.batches;
    const [first, second] = batch.pairs;
    assert.equal(block.sentence.tokens.length, 9);
    assert.deepEqual(
      [batch.writer, batch.targets.map(({ tokens }) => tokensText(block.sentence, tokens))],
      ['ana', ['council', 'closed']],
    );
    assert.deepEqual(
      [first.target?.tokens, first.tags, second.allowed, pairNumbers(batch)],
      [[4], ['CO', 'IMP'], ['no-sentence-word'], [0, 4]],
    );
    assert.deepEqual(
      block.pairs.flatMap((pair) => pair.judgements.map(({ verdict }) => verdict)),
      ['answered', 'invalid', 'redundant', 'pending'],
    );
    assert.deepEqual([isValid(first), statusOf(first)], [false, 'accepted']);
    assert.equal(linkedPair(batch.pairs, second.judgements[0].link!), first);
  });

  it('prints as it was written, comments included, whatever the indentation', () => {
    assert.equal(printBlocks(blocksOf(TEAM.replace(/^ +/gm, ''))), TEAM);
  });
});

describe('a limit', () => {
  const PAST = {
    'a line': ['x'.repeat(LIMITS.lineCharacters + 1)],
    'a sentence': ['a '.repeat(LIMITS.sentenceTokens + 1)],
    'a question': ['It rained.', `${'What '.repeat(LIMITS.questionCharacters / 4)}? - It`],
    'a block': ['It rained.', ...Array(LIMITS.blockPairs + 1).fill('What rained? - It')],
    'an answer': [
      'a b '.repeat(200),
      `What? - ${Array(LIMITS.answerGaps + 2)
        .fill('a')
        .join(' ... ')}`,
    ],
  };
  for (const [name, lines] of Object.entries(PAST)) {
    it(`on ${name} is announced, touches no other block, and loses nothing`, () => {
      const text = ['# id = big', ...lines, '', 'Ana left.', 'Who left? - Ana', ''].join('\n');
      const [refused, next] = blocksOf(text);
      assert.match(refused.problems[0].message, /more than [\d,]+ \w+, which is the limit/);
      assert.deepEqual([next.problems, next.pairs[0].answers[0].tokens], [[], [0]]);
      assert.equal(formatText(text), text);
      assert.throws(
        () => new Document(text).entries.forEach(({ block }) => refuseFaulty(block, { line: 0 })),
        /line \d+: .* limit/,
      );
    });
  }
});

describe('an edit', () => {
  it('re-reads only its own block', () => {
    const document = new Document('Ana left.\nWho left? - Ana\n\n'.repeat(9));
    const before = [...document.entries];
    document.edit({ line: 13, character: 15 }, { line: 13, character: 15 }, '\nWhat did Ana do? - left');
    assert.deepEqual(
      document.entries.flatMap((entry, at) => (entry === before[at] ? [] : [at])),
      [4],
    );
    assert.equal(document.entries[5].firstLine, 16);
  });
});
