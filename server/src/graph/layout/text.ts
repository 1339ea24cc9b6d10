import { type FigureWord, type Font, FONTS, type Measure, type TextBlock } from './model';

const NODE_PADDING = 5;
const WORD_PADDING = 2;
const LABEL_PADDING = 4;
/** A missing relation has no question. It keeps this much room for the button that starts one. */
const BUTTON_SIZE = 14;
/** Longer text is cut short with an ellipsis. */
const MOST_LINES = 6;
/** No label asks its arc for more than this. */
const WIDEST_NEED = 130;

/** Cuts a word that is wider than a line, between whole characters. */
function pieces(word: string, fits: (line: string) => boolean): string[] {
  if (fits(word)) return [word];
  const parts = [''];
  for (const { segment } of new Intl.Segmenter().segment(word)) {
    if (parts.length > MOST_LINES + 1) break;
    if (parts.at(-1) && !fits(parts.at(-1) + segment)) parts.push('');
    parts[parts.length - 1] += segment;
  }
  return parts;
}

function wrap(text: string, font: Font, width: number, measure: Measure): string[] {
  const fits = (line: string): boolean => measure(line, font) <= width;
  if (fits(text)) return [text];
  const lines: string[] = [];
  for (const piece of text.split(' ').flatMap((word) => pieces(word, fits))) {
    if (lines.length > 0 && fits(`${lines.at(-1)} ${piece}`)) lines[lines.length - 1] += ` ${piece}`;
    else lines.push(piece);
    if (lines.length > MOST_LINES) {
      const last = pieces(lines[MOST_LINES - 1], (line) => fits(`${line}…`))[0];
      return [...lines.slice(0, MOST_LINES - 1), `${last}…`];
    }
  }
  return lines;
}

function blockOf(lines: string[], font: Font, padding: number, measure: Measure): TextBlock {
  const width = Math.ceil(Math.max(...lines.map((line) => measure(line, font)))) + 2 * padding;
  return { lines, width, height: lines.length * FONTS[font].lineHeight + 4 };
}

export function wordBlock({ text, isNode }: FigureWord, widest: number, measure: Measure): TextBlock {
  const padding = isNode ? NODE_PADDING : WORD_PADDING;
  return blockOf(wrap(text, 'word', Math.floor(widest) - 2 * padding, measure), 'word', padding, measure);
}

/** The narrowest width at which the words take no more than `count` lines. */
function balancedWidth(words: readonly string[], count: number, measure: Measure): number {
  const widths = words.map((word) => measure(word, 'label'));
  const space = measure(' ', 'label');
  let [low, high] = [Math.max(...widths), widths.reduce((sum, width) => sum + width + space, 0)];
  while (high - low > 1) {
    const middle = (low + high) / 2;
    let [lines, used] = [1, -space];
    for (const width of widths) {
      used += space + width;
      if (used > middle) [lines, used] = [lines + 1, width];
    }
    if (lines <= count) high = middle;
    else low = middle;
  }
  return Math.ceil(high) + 1;
}

/** The ways to set a label, from one line to the narrowest that reads well. Never empty. */
export function labelShapes(label: string | null, measure: Measure): TextBlock[] {
  if (label === null) return [{ lines: [], width: BUTTON_SIZE, height: BUTTON_SIZE }];
  const words = label.split(' ');
  const shapeAt = (width: number): TextBlock =>
    blockOf(wrap(label, 'label', width, measure), 'label', LABEL_PADDING, measure);
  const shapes = [1, 2, 3].map((count) => shapeAt(balancedWidth(words, count, measure)));
  return shapes[2].width > WIDEST_NEED ? [...shapes, shapeAt(WIDEST_NEED - 2 * LABEL_PADDING)] : shapes;
}

/** The shape with the fewest lines that fits, or else the narrowest. */
export function shapeWithin(shapes: readonly TextBlock[], width: number): TextBlock {
  return shapes.find((shape) => shape.width <= width) ?? shapes[shapes.length - 1];
}
