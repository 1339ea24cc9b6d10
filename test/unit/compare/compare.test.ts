import assert from 'node:assert/strict';
import type { Comparison } from '../../../server/src/analysis/compare/model';
import { wordGraphOfAmr } from '../../../server/src/analysis/compare/word-graph';
import { sentenceOf } from '../../../server/src/text/sentence';
import { readAmr } from '../../../server/src/exchange/amr';
import { parsed } from '../../../server/src/language/model';
import { model, service } from '../../support/service';
import { tabbed, TREEBANK } from '../exchange/convert';
import { AMR, ARCS, BANK, CONLL_2005, CONLL_2012, FILE } from './references';

async function compared(text: string, reference: string, name = 'reference') {
  const input = { file: { name: 'a.qamr', text }, references: [{ name, text: reference }], method: 'paper' as const };
  return (await service.compare(input))[0];
}

const countsOf = ({ recalls }: Comparison) =>
  recalls.map(({ resource, found, relations, filteredOut }) => [resource, found, relations, filteredOut]);
const scoresOf = ({ agreements }: Comparison) => agreements.map(({ precision, recall }) => [precision, recall]);

describe('comparing with SRL', () => {
  it('filters out auxiliaries and discourse roles, and lists what is missed at its line', async () => {
    const comparison = await compared(`A gull slept.\n\n${FILE}`, CONLL_2005);
    assert.deepEqual(countsOf(comparison), [
      ['PropBank', 2, 2, 2],
      ['NomBank', 0, 1, 0],
    ]);
    const sentence = "The crew has painted the ferry's hull, however.";
    assert.deepEqual(comparison.missed, [
      { id: 'hull', line: 4, sentence, predicate: 'hull', role: 'A1', argument: "the ferry's" },
    ]);
  });

  it("filters out reference roles, and a noun's arguments that hold the noun", async () => {
    const columns = 'rowers NNS (A0*) (A0(V*))\nwho WP (R-A0*) *\nwon VBD (V*) *';
    assert.deepEqual(countsOf(await compared('rowers who won\nWho won? - rowers', columns)), [
      ['PropBank', 1, 1, 1],
      ['NomBank', 0, 0, 1],
    ]);
  });

  it('gives a pair to one relation only: the one whose argument is most like its answer', async () => {
    const comparison = await compared(
      'Ada sold old boats.\nWhat sold? - Ada ... old boats',
      'Ada (A0*)\nsold (V*)\nold (A1*\nboats *)',
    );
    assert.deepEqual(
      comparison.missed.map(({ role }) => role),
      ['A0'],
    );
  });

  it('finds a sentence by its words, whatever its id and tokens', async () => {
    assert.deepEqual(countsOf(await compared(FILE, BANK)), [['QA-SRL', 1, 2, 0]]);
    assert.deepEqual(countsOf(await compared(FILE, ARCS)), [['QA-SRL', 1, 1, 0]]);
  });

  it('gives the recall to expect from each number of writers', async () => {
    const subject = 'Who sold? - Ada';
    const file = [
      'Ada sold boats.',
      '@ana: sold',
      subject,
      '@ben: sold',
      subject,
      '@chi: sold',
      'What was sold? - boats',
    ];
    const { recalls } = await compared(file.join('\n'), 'Ada (A0*)\nsold (V*)\nboats (A1*)');
    // One writer finds one of the two. Two writers find both, unless they are Ana and Ben.
    assert.deepEqual(
      recalls[0].curve.map((share) => share.toFixed(4)),
      ['0.5000', '0.8333', '1.0000'],
    );
  });

  const SOLD = '# id = s\nAda sold old boats\nWho sold? - Ada';
  const missedIn = async (reference: string) => {
    const { format, missed, recalls } = await compared(SOLD, reference);
    return [format, recalls[0].found, ...missed.map(({ role, argument }) => `${role} ${argument}`)];
  };

  it("reads roles on heads, and takes each head's phrase", async () => {
    const conll2009 = tabbed(
      '1 Ada ada ada NNP NNP _ _ 2 2 SBJ SBJ _ _ A0',
      '2 sold sell sell VBD VBD _ _ 0 0 ROOT ROOT Y sell.01 _',
      '3 old old old JJ JJ _ _ 4 4 NMOD NMOD _ _ _',
      '4 boats boat boat NNS NNS _ _ 2 2 OBJ OBJ _ _ A1',
    );
    assert.deepEqual(await missedIn(conll2009), ['conll2009', 1, 'A1 old boats']);
    const conllu = tabbed(
      '1 Ada Ada PROPN NNP _ 2 nsubj _ _ _ ARG0',
      '2 sold sell VERB VBD _ 0 root _ _ sell.01 V',
      '3 old old ADJ JJ _ 4 amod _ _ _ _',
      '4 boats boat NOUN NNS _ 2 obj _ _ _ ARG1',
    );
    assert.deepEqual(await missedIn(conllu), ['conllu', 1, 'ARG1 old boats']);
  });

  it("reads QA-SRL GS's CSV by id, and refuses indices into other tokens", async () => {
    const csv =
      'qasrl_id,verb_idx,verb,question,answer_range\ns,1,sold,Who sold?,0:1\ns,1,sold,What was sold?,2:3~!~3:4\n';
    assert.deepEqual(await missedIn(csv), ['qasrl-gs', 1, 'What was sold? old boats']);
    await assert.rejects(
      compared(SOLD, csv.replace('s,1', 's,2')),
      /reference: The indices of "Who sold\?" do not fit/,
    );
  });

  it('says so when a treebank has no roles', () => assert.rejects(compared(SOLD, TREEBANK), /has no semantic roles/));

  it('refuses a reference that shares no sentence, or is of no known kind', async () => {
    await assert.rejects(compared(FILE, CONLL_2012), /reference: .* has the words of one in the \.qamr file/);
    await assert.rejects(compared(FILE, 'a,b\n1,2'), /reference: This does not look like annotation/);
  });
});

describe('comparing graphs', () => {
  it('keeps only the sentence elements of an AMR, with names in place of entities and inverse roles undone', async () => {
    const [amr] = readAmr(AMR);
    const { words, edges, top } = wordGraphOfAmr(await parsed(model, sentenceOf(amr.text!)), amr);
    assert.equal(words[top!], 'wants');
    assert.deepEqual(edges.map(([from, to]) => `${words[from]} > ${words[to]}`).sort(), [
      'Ada > Byron',
      'broke > mast',
      'repair > Ada',
      'repair > mast',
      'wants > 12:30',
      'wants > Ada',
      'wants > repair',
    ]);
  });

  it('scores concepts, Smatch and relations against an AMR', async () => {
    const amr =
      '# ::snt Gulls ate bread today .\n(e / eat-01 :ARG0 (g / gull) :ARG1 (b / bread) :time (t / today) :polarity -)';
    const comparison = await compared('Gulls ate bread today.\nWho ate? - Gulls\nWhat was eaten? - bread', amr);
    // Three of four concepts, two of three edges, and the top.
    assert.deepEqual(scoresOf(comparison), [
      [1, 3 / 4],
      [1, 6 / 8],
      [1, 2 / 3],
    ]);
    assert.deepEqual(
      comparison.missed.map(({ predicate, argument }) => [predicate, argument]),
      [['ate', 'today']],
    );
  });

  it('agrees wholly with its own PENMAN, with repeated words and separate parts', async () => {
    const text =
      'The dog bit the old dog, and gulls ate bread.\nWho was bitten? - the old dog\nWho bit? - dog[1]\nWho ate? - gulls';
    const { output } = await service.exportGraphs({
      files: [{ name: 'a.qamr', text }],
      format: 'penman',
      method: 'paper',
    });
    assert.deepEqual(scoresOf(await compared(text, output!)).flat(), [1, 1, 1, 1, 1, 1]);
  });

  it('finds an AMR that has no sentence by its id', async () => {
    assert.equal((await compared(FILE, '# ::id hull\n(p / paint-01)')).sentences, 1);
  });

  it('agrees wholly with the same file, and not at all with an unannotated copy', async () => {
    assert.deepEqual(scoresOf(await compared(FILE, FILE, 'b.qamr')), [
      [1, 1],
      [1, 1],
      [1, 1],
    ]);
    const blank = await compared(FILE.split('Who')[0], FILE, 'b.qamr');
    assert.deepEqual(
      blank.agreements.map(({ f1 }) => f1),
      [0, 0, 0],
    );
    assert.equal(blank.missed.length, 3);
  });
});
