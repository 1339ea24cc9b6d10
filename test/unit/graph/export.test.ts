import assert from 'node:assert/strict';
import fc from 'fast-check';
import { spanText } from '../../../server/src/text/sentence';
import { readAmr } from '../../../server/src/exchange/amr';
import type { GraphExport } from '../../../server/src/service/graphs';
import { printPenman } from '../../../server/src/graph/render/penman';
import { induceGraph } from '../../../server/src/graph/induce/induce';
import { model, service } from '../../support/service';
import { anyAnnotatedBlock } from './support';

const HULL =
  '# id = hull\nThe crew painted the hull.\nWhat did the crew paint? - the hull\nWhat was painted? - the hull\n';
const MARKUP = '# id = a"b\nAT&T typed "\\input{x}" at 5% -- $2_b^~ <i>.\nWhat did AT&T type (a/b: \\\\N)? - 5%\n';

function run(text: string, options: Omit<GraphExport, 'files'>) {
  return service.exportGraphs({ files: [{ name: 'a.qamr', text }], method: 'paper', ...options });
}

const printed = async (text: string, format: GraphExport['format']) => (await run(text, { format })).output!;

describe('exporting graphs', () => {
  it('writes JSON Lines', async () => {
    assert.deepEqual(JSON.parse(await printed(HULL, 'jsonl')), {
      id: 'hull',
      tokens: ['The', 'crew', 'painted', 'the', 'hull', '.'],
      root: [2, 3],
      nodes: [
        [0, 2],
        [2, 3],
        [3, 5],
      ],
      edges: [
        { from: [2, 3], to: [0, 2], label: null, pairs: [] },
        { from: [2, 3], to: [3, 5], label: 'What did the crew paint?', pairs: [0, 1] },
      ],
      unplaced: [],
    });
  });

  it('writes DOT, with the root ringed and a missing relation dashed', async () => {
    const dot = await printed(HULL, 'dot');
    assert.match(dot, /^digraph "hull" \{\n/);
    assert.ok(dot.includes('n2 [label="painted", peripheries=2];'));
    assert.ok(dot.includes('n2 -> n0 [style=dashed];\n  n2 -> n3 [label="What did the crew paint?"];'));
  });

  it('writes TikZ, with a column for each node and labels that would touch on different levels', async () => {
    const tikz = await printed(HULL, 'tikz');
    assert.ok(tikz.includes('The crew \\& painted \\& the hull \\& . \\\\'));
    assert.ok(tikz.includes('\\depedge[edge height=7ex]{2}{3}{What did the crew paint?}'));
    assert.ok(tikz.includes('\\depedge[edge height=3.5ex, hide label, edge style={dashed}]{2}{1}{}'));
  });

  it('wraps a long sentence in TikZ, and fits every picture to the page', async () => {
    const tikz = await printed(
      `The crew painted ${'the long grey hull and '.repeat(9)}the mast.\nWho painted? - The crew\n`,
      'tikz',
    );
    const places = [...tikz.matchAll(/ at \(([\d.]+),([\d.]+)\) \{(?:hull|mast)\}/g)];
    assert.equal(places.length, 10);
    assert.ok(places.every(([, x]) => Number(x) < 620) && new Set(places.map(([, , y]) => y)).size > 1);
    for (const text of [tikz, await printed(HULL, 'tikz')]) assert.match(text, /^\\qamrfit\{\\begin\{dependency\}/m);
  });

  it('writes TikZ with no character that stops pdfLaTeX', async () => {
    const tikz = await printed('It fell to −5 in 東 with α.\n', 'tikz');
    for (const part of ['\\ensuremath{-}', '\\qamrchar{東}{6771}', '\\ensuremath{\\alpha}'])
      assert.ok(tikz.includes(part), part);
  });

  it('needs only the chosen sentences to be readable', async () => {
    const text = `${HULL}\n# id = gull\nA gull slept.\n:unknown\n`;
    for (const choice of [{ line: 1 }, { ids: ['hull'] }])
      assert.equal((await run(text, { format: 'dot', ...choice })).output, await printed(HULL, 'dot'));
    for (const choice of [{ line: 6 }, { ids: ['gull'] }, {}])
      await assert.rejects(run(text, { format: 'dot', ...choice }), /a\.qamr:\d+: ":unknown"/);
  });

  it('writes PENMAN, with questions as roles', async () => {
    const graph =
      '(n2 / "painted"~e.2\n   :missing (n0 / "The crew"~e.0,1)\n   :What_did_the_crew_paint? (n3 / "the hull"~e.3,4))\n';
    const fields = '# ::id hull\n# ::snt The crew painted the hull.\n# ::tok The crew painted the hull .\n';
    assert.equal(await printed(HULL, 'penman'), fields + graph);
  });

  it('writes PENMAN that reads back as the same nodes and edges', async () => {
    await fc.assert(
      fc.asyncProperty(anyAnnotatedBlock, async (block) => {
        const { sentence } = block;
        const graph = await induceGraph(block, 'refined', model);
        const [{ nodes, branches }] = readAmr(printPenman({ id: 'a', sentence, graph }));
        const read = branches
          .filter(({ role }) => !role.startsWith('op'))
          .map(({ from, role, to }) =>
            (role.endsWith('-of') ? [to, from] : [from, to]).map((node) => nodes[node].concept),
          );
        assert.deepEqual(
          read.sort(),
          graph.edges.map(({ from, to }) => [spanText(sentence, from), spanText(sentence, to)]).sort(),
        );
        assert.equal(nodes.filter(({ concept }) => !/^(qamr|amr)-/.test(concept)).length, graph.nodes.length);
      }),
    );
  });

  it("keeps users' text as text", async () => {
    const dot = await printed(MARKUP, 'dot');
    assert.ok(dot.includes('digraph "a\\"b"') && dot.includes('AT&amp;T typed \\"\\\\input{x}\\"'), dot);
    const tikz = (await printed(MARKUP, 'tikz')).split('\\begin{deptext}[column sep=0.2cm]')[1];
    const words = tikz
      .slice(0, tikz.indexOf('\\\\\n'))
      .replace(/\\text[a-z]+\{\}|\\symbol\{38\}|\\[&{}$#%_]|\{\}/g, '');
    assert.doesNotMatch(words, /[\\&{}$#%_^~<>"]/);
    const { output, messages } = await run(MARKUP, { format: 'penman' });
    assert.equal(readAmr(output!)[0].id, 'a"b');
    assert.match(messages.join(), /PENMAN role cannot hold: 1\./);
  });

  it('picks sentences by id or line, and names a file for each', async () => {
    const text = `${HULL}\n# id = ../Hull\nA gull slept.\n\n# id = /hull\nIt woke.\n`;
    const idsOf = async (options: Partial<GraphExport>) =>
      (await run(text, { format: 'jsonl', ...options }))
        .output!.trim()
        .split('\n')
        .map((line) => JSON.parse(line).id);
    assert.deepEqual(await idsOf({ line: 6 }), ['../Hull']);
    assert.deepEqual(await idsOf({ ids: ['/hull', 'hull'] }), ['hull', '/hull']);
    await assert.rejects(idsOf({ ids: ['mast'] }), /a\.qamr: No sentence has the id "mast"/);
    const { files } = await run(text, { format: 'dot', split: true });
    assert.deepEqual(
      files?.map(({ name }) => name),
      ['hull.dot', '_hull.dot', '_hull-2.dot'],
    );
  });
});
