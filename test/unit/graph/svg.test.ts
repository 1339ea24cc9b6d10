import assert from 'node:assert/strict';
import { induceGraph } from '../../../server/src/graph/induce/induce';
import { graphsSvg } from '../../../server/src/graph/render/svg';
import { blocksOf } from '../../support/blocks';
import { model } from '../../support/service';

async function svgOf(...lines: string[]) {
  const graphs = blocksOf(lines.join('\n')).map(async (block) => ({
    id: block.id ?? 's',
    sentence: block.sentence,
    graph: await induceGraph(block, 'paper', model),
  }));
  return graphsSvg(await Promise.all(graphs));
}

function textsOf(svg: string): string[] {
  return [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map(([, text]) => text);
}

describe('SVG export', () => {
  it('holds the words, the questions and the root as text, and dashes a missing relation', async () => {
    const svg = await svgOf(
      'Gulls stole chips today.',
      'Who stole chips? - Gulls',
      'Who stole something today? - Gulls',
    );
    assert(svg.startsWith('<svg xmlns="http://www.w3.org/2000/svg"'));
    assert.match(textsOf(svg).join(' '), /^ROOT Gulls stole chips today \. Who stole chips\?/);
    assert.match(svg, /class="edge missing"/);
    assert.doesNotMatch(svg, /class="plus"|data-kind|var\(/);
  });

  it('stacks several sentences under their ids', async () => {
    const svg = await svgOf('# id = one', 'Gulls screamed.', '', '# id = two', 'Rain fell.');
    assert.deepEqual(textsOf(svg), ['one', 'Gulls', 'screamed', '.', 'two', 'Rain', 'fell', '.']);
    const [first, second] = [...svg.matchAll(/translate\(\d+ (\d+)\)/g)].map(([, y]) => Number(y));
    assert(first + 20 < second && second < Number(/height="(\d+)"/.exec(svg)![1]));
  });

  it('keeps markup as text, and leaves out what XML forbids', async () => {
    const svg = await svgOf(
      '# id = <b>&',
      'Gulls <script>alert(1)</script> screamed \u0001 \uFFFF.',
      'Who </text> screamed? - Gulls',
      '',
      'Rain fell.',
    );
    assert.deepEqual(new Set(svg.match(/(?<=<)\w+/g)), new Set(['svg', 'style', 'rect', 'g', 'title', 'text', 'path']));
    assert(textsOf(svg).includes('&lt;b>&amp;'));
    assert(!svg.includes('\u0001') && !svg.includes('\uFFFF'));
  });

  it('escapes the end of a CDATA section, which XML forbids in text', async () => {
    const svg = await svgOf('The tag ]]> ends a section.', 'What does ]]> end? - a section');
    assert(!svg.includes(']]>') && svg.includes('<title>The tag ]]&gt; ends'));
  });

  it('is a picture even with no sentence', () => {
    assert.match(graphsSvg([]), /^<svg [^>]*width="\d+" height="\d+"/);
  });
});
