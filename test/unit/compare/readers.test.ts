import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readAmr } from '../../../server/src/exchange/amr';
import { readConll } from '../../../server/src/exchange/conll';
import { readArcs, readQasrlBank } from '../../../server/src/exchange/qasrl';
import type { SrlSentence } from '../../../server/src/exchange/srl';
import { InputError } from '../../../server/src/format/input-error';
import { AMR, ARCS, BANK, CONLL_2005, CONLL_2012 } from './references';

const arcsOf = ([{ arcs }]: SrlSentence[]) =>
  arcs.map(({ resource, predicate, role, argument }) => `${resource} ${predicate} ${role} ${argument}`);

describe('reading references', () => {
  it('reads CoNLL-2005 columns, and tells nouns from verbs', () => {
    assert.deepEqual(arcsOf(readConll(CONLL_2005)), [
      'PropBank 2 A1 3,4,5,6,7',
      'PropBank 3 A0 0,1',
      'PropBank 3 A1 4,5,6,7',
      'PropBank 3 AM-DIS 9',
      'NomBank 7 A1 4,5,6',
    ]);
  });

  it('reads CoNLL-2012 columns, and joins a continued role', () => {
    assert.deepEqual(readConll(CONLL_2012)[0].tokens, ['Ada', 'seems', 'to', 'row']);
    assert.deepEqual(arcsOf(readConll(CONLL_2012)), ['PropBank 1 ARG1 0,2,3']);
  });

  it('takes a # in the first column for a word', () => {
    assert.deepEqual(readConll('cost VBD (V*)\n# # (A1*\n5 CD *)')[0].tokens, ['cost', '#', '5']);
  });

  it('reads QA-SRL Bank: the union of the answers to each question that most judges accept', () => {
    assert.deepEqual(arcsOf(readQasrlBank(BANK)), [
      'QA-SRL 3 Who painted something? 0,1',
      'QA-SRL 3 How did someone paint? 9',
    ]);
  });

  it('reads AMR with metadata, alignments, quoted constants and a variable used before its concept', () => {
    const [{ id, text, nodes, branches }] = readAmr(AMR);
    assert.deepEqual([id, text], ['mast.1', 'Ada Byron wants to repair the mast (12:30) that broke.']);
    const triples = branches.map(({ from, role, to }) => `${nodes[from].concept} ${role} ${nodes[to].concept}`);
    assert.deepEqual(triples.slice(0, 6), [
      'want-01 ARG1 repair-01',
      'repair-01 ARG0 person',
      'repair-01 ARG1 mast',
      'mast ARG1-of break-01',
      'want-01 ARG0 person',
      'person wiki Ada_(name)',
    ]);
  });

  it('names the line and cause of a fault', () => {
    const faults: [(text: string) => unknown, string, RegExp][] = [
      [readConll, 'a (V*)\nb * *', /line 2: This line has 3 columns/],
      [readConll, 'a (V*)\nb (A0*', /line 2: The role A0 in column 2 is never closed/],
      [readConll, 'a (V*)\nb *)', /line 2: "\*\)" in column 2 closes a role that is not open/],
      [readConll, '- (A0*)\nrow (V*)', /line 1: This is a props file/],
      [readAmr, '(a / b\n :c (d / e)\n\n# ::id 2\n(f / g)', /line 1: This graph lacks a closing/],
      [readAmr, '(a / b\n :c (a / e))', /line 2: The variable "a" has two concepts/],
      [readAmr, '(a / b :c "d)', /line 1: A quoted constant is not closed/],
      [readAmr, `(a / b ${':c 1 '.repeat(3000)})`, /more than 2,000 roles/],
      [
        readArcs,
        `\n${ARCS.replace('"predicate":3', '"predicate":30')}`,
        /line 2: .* points past the sentence's 8 tokens/,
      ],
      [readQasrlBank, BANK.replace('sentenceTokens', 'words'), /line 1: "sentenceTokens" is missing/],
    ];
    for (const [read, text, message] of faults) assert.throws(() => read(text), message);
  });

  const samples: [string, (text: string) => unknown, string][] = [
    ['CoNLL-2005', readConll, CONLL_2005],
    ['CoNLL-2012', readConll, CONLL_2012],
    ['QA-SRL Bank', readQasrlBank, BANK],
    ['arcs', readArcs, ARCS],
    ['AMR', readAmr, AMR],
  ];
  for (const [name, read, text] of samples) {
    it(`reads ${name} alike with a BOM, CRLF and stray spaces`, () => {
      assert.deepEqual(read(`\uFEFF\r\n${text.replaceAll('\n', ' \r\n')}\r\n`), read(text));
    });

    it(`reads or refuses damaged ${name}, and never crashes`, () => {
      const damage = fc.tuple(
        fc.nat(text.length),
        fc.nat(6),
        fc.string({ unit: fc.constantFrom(...'()*V"/:#~ \n\\-9{[,'), maxLength: 3 }),
      );
      fc.assert(
        fc.property(fc.array(damage, { maxLength: 4 }), (edits) => {
          try {
            read(edits.reduce((damaged, [at, cut, put]) => damaged.slice(0, at) + put + damaged.slice(at + cut), text));
          } catch (error) {
            assert.ok(error instanceof InputError && error.line !== undefined, error as Error);
          }
        }),
      );
    });
  }
});
