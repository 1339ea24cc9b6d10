import assert from 'node:assert/strict';
import { Document } from '../../../server/src/format/document';
import { applyEdits } from '../../../server/src/format/edits';
import { type Decision, decisionEdits, disputesIn, majorityOn, stepReview } from '../../../server/src/team/adjudicate';
import { mark, redundancyLinks } from '../../../server/src/team/judge';
import type { PairsWanted } from '../../../server/src/team/listing';
import { DEFAULT_SETTINGS } from '../../../server/src/settings';
import { service, serviceWith } from '../../support/service';
import { file, HEAD } from './support';

describe("a validator's keys", () => {
  const { text } = file(
    '',
    ...HEAD,
    '@? k',
    'How old?',
    '  > ben:',
    'Who closed it?',
    '  > ben: storm ',
    'Who shut it?',
    '  > ben:',
  );
  const document = new Document(text);

  it('judge from either line, replace what was there, and lead round to the next empty line', () => {
    const marked = (line: number, link?: string) => {
      const { edit, next } = mark(document, line, link);
      return [applyEdits(text, [edit]).split('\n')[edit.range.start.line], next];
    };
    assert.deepEqual(marked(3), ['  > ben: !invalid', 8]);
    assert.deepEqual(marked(6), ['  > ben: !invalid', 8]);
    assert.deepEqual(marked(8, 'Who closed it?'), ['  > ben: !redundant Who closed it?', 4]);
  });

  it('offer the most similar question first', () => {
    assert.deepEqual(redundancyLinks(document, 8), ['Who closed it?', 'How old?']);
  });

  it("do not guess at someone else's line", () => {
    assert.throws(() => mark(document, 1), /Put the cursor/);
    assert.throws(
      () => mark(new Document(file('', ...HEAD, 'Who? - council', '  > ben: council').text), 2),
      /Put the cursor/,
    );
  });
});

const corpus = file(
  'corpus.qamr',
  ...HEAD,
  '@ana:',
  ...['Who closed the bridge? - The council', '  > ben: council', '  > chi: council'],
  ...['What was closed? - old ... storm', '  > ben: bridge', '  > chi: "bridge"'],
  ...['Why? - storm', '  > ben: !invalid', '  > chi: !redundant What was closed?', '  >> lead: storm'],
  ...['When? - after', '  > ben: storm', '  > chi: !invalid'],
);

describe('adjudication', () => {
  const document = new Document(corpus.text);
  const disputes = disputesIn(document.entries);

  it('steps through open disagreements, and back through ruled ones too', () => {
    const from = (...[line, direction]: [number, 'here' | 'next' | 'previous']) =>
      stepReview(document, line, direction)?.line;
    assert.deepEqual([from(0, 'here'), from(4, 'here'), from(10, 'here'), from(12, 'here')], [6, 3, 9, 13]);
    assert.deepEqual([from(6, 'next'), from(13, 'next'), from(13, 'previous'), from(6, 'previous')], [13, 6, 9, 13]);
  });

  it('shows each side once, with its words on the sentence', () => {
    const { sides, left } = stepReview(document, 6, 'here')!;
    assert.equal(left, 2);
    assert.deepEqual(
      sides.map(({ people, lines, columns }) => [people, lines, columns.map((span) => HEAD[1].slice(...span))]),
      [
        [['ana'], [6], ['old', 'storm']],
        [['ben', 'chi'], [7, 8], ['bridge']],
      ],
    );
  });

  it('adds or replaces a ruling, and leaves the judgements', () => {
    const ruled = (at: number, decision: Decision) =>
      applyEdits(corpus.text, decisionEdits(disputes[at], 'eve', decision, '\n'));
    assert.equal(ruled(0, 2), corpus.text.replace('"bridge"', '$&\n  >> eve: bridge'));
    assert.equal(ruled(1, 'reject'), corpus.text.replace('lead: storm', 'eve: !invalid'));
    assert.equal(ruled(2, { answer: ' the[2] / storm' }), `${corpus.text}  >> eve: the[2] / storm\n`);
    assert.throws(() => ruled(0, 3), /no opinion 3/);
    assert.throws(() => ruled(0, { answer: 'ferry' }), /not in the sentence/);
    assert.throws(() => ruled(0, { answer: 'the' }), /more than once/);
  });

  it('finds a majority only where there is one', () => {
    assert.deepEqual(disputes.map(majorityOn), [2, 'reject', undefined]);
  });
});

describe('the team view', () => {
  it('lists the pairs behind each figure, with their places', async () => {
    const list = (subject: PairsWanted, limit = 9) => service.listPairs({ files: [corpus], subject, limit });
    const lines = async (subject: PairsWanted) => (await list(subject)).pairs.map(({ place }) => place.line);
    assert.deepEqual(await lines({ kind: 'class', key: 'twoAgree' }), [6]);
    assert.deepEqual(await lines({ kind: 'rejected', key: 'ana' }), [9, 13]);
    assert.deepEqual(await lines({ kind: 'differing', key: 'ben' }), [13]);
    const { total, pairs } = await list({ kind: 'judged', key: 'chi' }, 1);
    assert.deepEqual(
      [total, pairs.map(({ said }) => said.join(' '))],
      [4, ['ana,The council ben,council chi,council']],
    );
  });

  it("sets two writers' like pairs in one row, and draws a graph of each one's own", async () => {
    const dee = file('dee.qamr', ...HEAD, '@dee:', 'How old is the bridge? - old', 'Who did the closing? - council');
    const at = { file: dee.name, line: 0 };
    const paper = serviceWith({ ...DEFAULT_SETTINGS, graphMethod: 'paper' });
    const { sides, rows } = (await paper.compareWriters({ files: [corpus, dee], at, writers: ['dee'] }))!;
    assert.deepEqual(
      rows.slice(0, 3).map((row) => row.map((pair) => pair?.question)),
      [
        ['Who did the closing?', 'Who closed the bridge?'],
        ['How old is the bridge?', undefined],
        [undefined, 'What was closed?'],
      ],
    );
    assert.deepEqual(rows[0][0]?.place, { file: 'dee.qamr', line: 4 });
    const labelsOf = (side: number) => sides[side].figure.edges.flatMap(({ label }) => label ?? []).sort();
    assert.deepEqual(labelsOf(0), ['How old is the bridge?', 'Who did the closing?']);
    assert.ok(labelsOf(1).includes('Who closed the bridge?'));
  });
});
