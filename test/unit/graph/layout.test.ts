import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { readTsv } from '../../../server/src/exchange/tsv';
import { induceGraph } from '../../../server/src/graph/induce/induce';
import { layoutOf } from '../../../server/src/graph/layout/layout';
import { figureOf } from '../../../server/src/graph/layout/figure';
import type { Box, Figure, Layout, LayoutKind, Point } from '../../../server/src/graph/layout/model';
import { estimateWidth } from '../../../server/src/graph/layout/widths';
import { blockOf } from '../../support/blocks';
import { dataFile } from '../../support/files';
import { model } from '../../support/service';

const KINDS = ['arcs', 'layers'] as const;
const HALF_A_LAPTOP = 570;
const ROUNDING = 0.01;

async function figureFor(...lines: string[]): Promise<Figure> {
  const block = blockOf(...lines);
  return figureOf(block.sentence, await induceGraph(block, 'paper', model));
}

function lay(figure: Figure, width = HALF_A_LAPTOP, kind: LayoutKind = 'arcs'): Layout {
  return layoutOf(figure, kind, { width, measure: estimateWidth });
}

function overlaps(a: Box, b: Box): boolean {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return across > ROUNDING && down > ROUNDING;
}

function touches({ x, y, width, height }: Box, [px, py]: Point): boolean {
  return x - ROUNDING <= px && px <= x + width + ROUNDING && y - ROUNDING <= py && py <= y + height + ROUNDING;
}

/** Whether a line of level and upright stretches passes through the inside of a box. */
function passesThrough(points: readonly Point[], { x, y, width, height }: Box): boolean {
  return points.slice(1).some(([x2, y2], at) => {
    const [x1, y1] = points[at];
    const isAcross = Math.max(x1, x2) > x + ROUNDING && Math.min(x1, x2) < x + width - ROUNDING;
    return isAcross && Math.max(y1, y2) > y + ROUNDING && Math.min(y1, y2) < y + height - ROUNDING;
  });
}

function assertReadable(figure: Figure, layout: Layout, width: number): void {
  const arrows = [...layout.edges, ...(layout.root ? [layout.root] : [])];
  const boxes = [...layout.words, ...arrows.map(({ label }) => label)];
  const page = { x: 0, y: 0, width, height: layout.height, lines: [] };
  boxes.forEach((box, at) => {
    assert(
      touches(page, [box.x, box.y]) && touches(page, [box.x + box.width, box.y + box.height]),
      `${box.lines} is cut off`,
    );
    const under = boxes.slice(0, at).find((other) => overlaps(box, other));
    if (under) assert.fail(`${box.lines} is over ${under.lines}`);
  });
  assert.deepEqual(
    layout.words.filter(({ copy }) => !copy).map(({ word }) => word),
    [...figure.words.keys()],
  );
  assert.deepEqual(
    layout.edges.map(({ edge }) => edge).sort((a, b) => a - b),
    [...figure.edges.keys()],
  );
  for (const { edge, points, label } of layout.edges) {
    const isOn = (word: number, point: Point) => layout.words.some((box) => box.word === word && touches(box, point));
    assert(isOn(figure.edges[edge].from, points[0]), 'an edge starts on its head');
    assert(isOn(figure.edges[edge].to, points[points.length - 1]), 'an edge ends on its dependent');
    assert(passesThrough(points, label), 'a label lies on its edge');
    assert(
      points.every((point) => touches(page, point)),
      'an edge stays on the page',
    );
    assert(!layout.words.some((word) => passesThrough(points, word)), 'no edge passes through a word');
  }
}

const anyWord = fc.oneof(
  { weight: 20, arbitrary: fc.stringMatching(/^[A-Za-z]{1,12}$/) },
  { weight: 2, arbitrary: fc.constantFrom(',', '.', '1817', 'مدرسة', 'שלום', '東京都', '👩‍🔬') },
  { weight: 1, arbitrary: fc.integer({ min: 20, max: 300 }).map((length) => 'W'.repeat(length)) },
);
const phrase = (maxLength: number) =>
  fc.array(anyWord, { minLength: 1, maxLength, size: 'max' }).map((words) => words.join(' '));

/** Any edges at all: crossing, with several parents, and in cycles. */
const anyFigure = fc
  .record({
    words: fc.array(
      fc.record({
        text: fc.oneof({ weight: 9, arbitrary: phrase(1) }, { weight: 1, arbitrary: phrase(25) }),
        isAttached: fc.boolean(),
      }),
      {
        minLength: 1,
        maxLength: 60,
        size: 'max',
      },
    ),
    links: fc.array(fc.tuple(fc.nat(59), fc.nat(59), fc.option(phrase(14))), { maxLength: 50, size: 'max' }),
  })
  .map(({ words, links }): Figure => {
    const all = links.map(([from, to, label]) => ({ from: from % words.length, to: to % words.length, label }));
    const edges = all.filter(({ from, to }) => from !== to);
    const isNode = (word: number) => edges.some(({ from, to }) => from === word || to === word);
    return {
      words: words.map((word, at) => ({ ...word, span: [at, at + 1], isNode: isNode(at) })),
      edges,
      root: edges.at(0)?.from ?? null,
    };
  });

/** The words as they stand from left to right. */
function acrossThePage(layout: Layout): string[] {
  return layout.words.toSorted((a, b) => a.x - b.x).map(({ lines }) => lines.join(' '));
}

describe('layout', () => {
  let ferry: Figure;
  before(async () => {
    ferry = await figureFor(
      'The old ferry carried commuters across the river.',
      'What carried commuters? - The old ferry',
      'What kind of ferry? - old',
      'Who was carried? - commuters',
      'What were they carried across? - the river',
    );
  });

  for (const kind of KINDS) {
    it(`puts no text over other text or off the page, for any graph and width, in ${kind}`, () => {
      fc.assert(
        fc.property(anyFigure, fc.integer({ min: 260, max: 1400 }), (figure, width) =>
          assertReadable(figure, lay(figure, width, kind), width),
        ),
      );
    });
  }

  it('draws a short sentence on one row, with whole questions on arcs above it and an arrow to the root', () => {
    const { words, edges, root } = lay(ferry);
    assert.equal(new Set(words.map(({ y }) => y)).size, 1);
    assert(edges.length >= 4);
    for (const { edge, label } of edges) {
      assert.equal(label.lines.join(' '), ferry.edges[edge].label ?? '');
      assert(label.y + label.height < words[0].y);
      assert(edges.every((other) => other.edge === edge || !passesThrough(other.points, label)));
    }
    assert(
      touches(
        words.find(({ lines }) => lines[0] === 'carried')!,
        root!.points.at(-1)!,
      ),
    );
  });

  it('wraps where there is less room, and keeps the words in order', () => {
    const { words } = lay(ferry, 260);
    assert(new Set(words.map(({ y }) => y)).size > 1);
    assert.deepEqual(
      words.toSorted((a, b) => a.y - b.y || a.x - b.x),
      words,
    );
  });

  it('puts each dependent one layer right of its head, and no edge through a label', () => {
    const { words, edges } = lay(ferry, HALF_A_LAPTOP, 'layers');
    const xOf = (text: string) => words.find(({ copy, lines }) => copy && lines[0] === text)!.x;
    assert.equal(xOf('ferry'), xOf('commuters'));
    assert.equal(xOf('ferry') - xOf('carried'), xOf('old') - xOf('ferry'));
    assert(xOf('old') > xOf('ferry'));
    fc.assert(
      fc.property(anyFigure, (figure) => {
        const placed = lay(figure, HALF_A_LAPTOP, 'layers').edges;
        return placed.every(({ label }) => placed.filter(({ points }) => passesThrough(points, label)).length === 1);
      }),
      { numRuns: 40 },
    );
    assert.equal(edges.length, ferry.edges.length);
  });

  it('sets right-to-left words from right to left, within a sentence and as a whole', async () => {
    assert.deepEqual(acrossThePage(lay(await figureFor('She read ألف ليلة وليلة twice.'))), [
      'She',
      'read',
      'وليلة',
      'ليلة',
      'ألف',
      'twice',
      '.',
    ]);
    assert.deepEqual(acrossThePage(lay(await figureFor('דנה גרה New York מאז 1990.'))), [
      '.',
      '1990',
      'מאז',
      'New',
      'York',
      'גרה',
      'דנה',
    ]);
  });

  it('cuts a question that is far too long with an ellipsis', async () => {
    const figure = await figureFor('Gulls screamed.', `What screamed ${'so very loudly '.repeat(40)}? - Gulls`);
    const { lines } = lay(figure, 260).edges[0].label;
    assert(lines[0].startsWith('What screamed') && lines.at(-1)!.endsWith('…'), lines.join('|'));
  });

  it('draws every sentence of the corpus readably in half a laptop screen', async function () {
    const read = (name: string) => ({ name, text: readFileSync(dataFile(this, `qamr/${name}`), 'utf8') });
    const blocks = readTsv(read('full.tsv'), read('sentences.tsv'));
    assert.equal(blocks.length, 499);
    let [labels, hiding] = [0, 0];
    for (const block of blocks) {
      const figure = figureOf(block.sentence, await induceGraph(block, 'refined', model));
      for (const kind of KINDS) assertReadable(figure, lay(figure, HALF_A_LAPTOP, kind), HALF_A_LAPTOP);
      const { edges } = lay(figure);
      for (const { edge, label } of edges) assert.equal(label.lines.join(' '), figure.edges[edge].label ?? '');
      labels += edges.length;
      hiding += edges.filter(({ edge, label }) =>
        edges.some((other) => other.edge !== edge && passesThrough(other.points, label)),
      ).length;
    }
    console.log(`      ${hiding} of ${labels} labels have another arc passing behind them`);
    assert(hiding / labels < 0.01);
  });
});
