import type { Figure, PlacedWord, Room, TextBlock } from './model';
import { wordBlock } from './text';

// Wraps the sentence into rows, and spaces each row so that every arc within it is wide enough for its label.

/** Between the arcs that meet one word. */
export const PORT_GAP = 6;
/** Between a label and the nearest leg of an arc. */
export const LABEL_MARGIN = 5;

const WORD_GAP = 3;
/** What a break costs: a row, each arc that it cuts, parting "the" from its noun, and parting a comma from its word. */
const COST = { row: 6, cutArc: 1, afterPlainWord: 1.5, attached: 30, slack: 3 };

const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** Whether each word runs against the sentence's direction, as Unicode's bidirectional algorithm has it for whole words. */
function directionsOf({ words }: Figure): { isRightToLeft: boolean; against: boolean[] } {
  const strong = words.map(({ text }) => (/\p{L}/u.test(text) ? RIGHT_TO_LEFT.test(text) : undefined));
  const isRightToLeft = strong.find((direction) => direction !== undefined) ?? false;
  let before = isRightToLeft;
  const against = strong.map((own, at) => {
    before = own ?? before;
    if (before === isRightToLeft) return false;
    return /[\p{L}\p{N}]/u.test(words[at].text) || strong.slice(at).find((next) => next !== undefined) === before;
  });
  return { isRightToLeft, against };
}

class Spacer {
  private readonly directions;
  private readonly blocks: TextBlock[];
  /** For each word, its edges and their other ends. */
  private readonly links: { edge: number; other: number }[][];

  constructor(
    private readonly figure: Figure,
    private readonly shapes: readonly TextBlock[][],
    { width, measure }: Room,
  ) {
    this.directions = directionsOf(figure);
    this.links = figure.words.map(() => []);
    figure.edges.forEach(({ from, to }, edge) => {
      this.links[from].push({ edge, other: to });
      this.links[to].push({ edge, other: from });
    });
    this.blocks = figure.words.map((word) => wordBlock(word, width, measure));
  }

  /** The words `[start, end)` from left to right. */
  private order(start: number, end: number): number[] {
    const { isRightToLeft, against } = this.directions;
    const order: number[] = [];
    for (let word = start, run = 0; word < end; word++) {
      run = against[word] ? run + 1 : 0;
      order.splice(order.length - Math.max(0, run - 1), 0, word);
    }
    return isRightToLeft ? order.reverse() : order;
  }

  /** How far from a word's centre its outermost arc may stand. */
  private reach(word: number): number {
    const ports = this.links[word].length + (word === this.figure.root ? 1 : 0);
    return Math.min((ports - 1) * PORT_GAP, this.blocks[word].width) / 2;
  }

  /** Sets the words from x = 0, with room for each label's shape of that index, or for its narrowest. */
  place(start: number, end: number, shape = Infinity, stretch = 0): PlacedWord[] {
    const centres = new Map<number, number>();
    let right = 0;
    return this.order(start, end).map((word, at, order) => {
      const block = this.blocks[word];
      const isAttached =
        Math.abs(word - order[at - 1]) === 1 && this.figure.words[Math.max(word, order[at - 1])].isAttached;
      let centre = right + (at === 0 || isAttached ? 0 : WORD_GAP + stretch) + block.width / 2;
      for (const { edge, other } of this.links[word]) {
        const label = this.shapes[edge][Math.min(shape, this.shapes[edge].length - 1)];
        const span = this.reach(other) + label.width + 2 * LABEL_MARGIN + this.reach(word);
        centre = Math.max(centre, (centres.get(other) ?? -Infinity) + span);
      }
      centres.set(word, centre);
      right = centre + block.width / 2;
      // This runs for every possible row, and a spread here would cost more than the rest of the layout.
      return { lines: block.lines, width: block.width, height: block.height, word, x: centre - block.width / 2, y: 0 };
    });
  }

  /** Spends the spare width on labels of two lines rather than three, and then on the spaces between words. */
  justify(start: number, end: number, width: number): PlacedWord[] {
    const stretches = this.figure.edges.length > 0 ? [12, 8, 4, 0] : [0];
    for (const shape of [1, Infinity]) {
      for (const stretch of stretches) {
        const row = this.place(start, end, shape, stretch);
        if (widthOf(row) > width) continue;
        const indent = this.directions.isRightToLeft ? width - widthOf(row) : 0;
        return row.map((word) => ({ ...word, x: word.x + indent }));
      }
    }
    return this.place(start, end);
  }
}

function widthOf(row: readonly PlacedWord[]): number {
  const { x, width } = row[row.length - 1];
  return x + width;
}

function breakCost({ words, edges }: Figure, before: number): number {
  if (before === words.length) return 0;
  const cut = edges.filter(({ from, to }) => from < before !== to < before).length;
  const last = words[before - 1];
  const parting = words[before].isAttached ? COST.attached : last.isNode || last.isAttached ? 0 : COST.afterPlainWord;
  return cut * COST.cutArc + (edges.length > 0 || words[before].isAttached ? parting : 0);
}

/** The rows that cost least in all, each from left to right. `shapes` are those of each edge's label. */
export function rowsOf(figure: Figure, shapes: readonly TextBlock[][], room: Room): PlacedWord[][] {
  const spacer = new Spacer(figure, shapes, room);
  const count = figure.words.length;
  const best = [{ cost: 0, start: 0 }];
  for (let end = 1; end <= count; end++) {
    const breaking = COST.row + breakCost(figure, end);
    best[end] = { cost: Infinity, start: end - 1 };
    for (let start = end - 1; start >= 0; start--) {
      const slack = 1 - widthOf(spacer.place(start, end)) / room.width;
      if (slack < 0 && start < end - 1) break;
      const cost = best[start].cost + breaking + (end < count || figure.edges.length > 0 ? COST.slack * slack ** 2 : 0);
      if (cost < best[end].cost) best[end] = { cost, start };
    }
  }
  const rows: PlacedWord[][] = [];
  for (let end = count; end > 0; end = best[end].start) rows.unshift(spacer.justify(best[end].start, end, room.width));
  return rows;
}
