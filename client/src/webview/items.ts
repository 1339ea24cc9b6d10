import type { Highlights } from '../../../server/src/editing/uses';
import type { Position } from '../../../server/src/format/edits';
import type { Range } from '../../../server/src/format/syntax';
import type { Item } from '../../../server/src/graph/render/draw';
import type { SentenceView } from '../../../server/src/protocol/panel';

// How the words and edges of a drawing correspond to the text.

const MOST_PAIRS_LISTED = 8;

/** The words and edges that are lit, by index. */
export interface Glow {
  edges: number[];
  asked: number[];
  answered: number[];
}

export const NO_GLOW: Glow = { edges: [], asked: [], answered: [] };

function meets(ranges: readonly Range[], { start, end }: Range): boolean {
  return ranges.some((range) => range.start < end && start < range.end);
}

function indicesWhere<Value>(values: readonly Value[], test: (value: Value) => boolean): number[] {
  return values.flatMap((value, index) => (test(value) ? [index] : []));
}

/** The pairs behind an edge, or those that use a word. */
export function pairsBehind({ pairs, words, edgePairs }: SentenceView, { kind, index }: Item): SentenceView['pairs'] {
  if (kind === 'edge') return edgePairs[index].map((pair) => pairs[pair]);
  return pairs.filter(
    ({ highlights }) =>
      meets(highlights.answers, words[index].range) || meets(highlights.questions, words[index].range),
  );
}

/** The tokens for a pair that would fill a missing relation or cover a word. Nothing for any other item. */
export function gapAt(
  { figure, words }: SentenceView,
  { kind, index }: Item,
): { token: number; other?: number } | undefined {
  if (kind === 'word') return words[index].isUncovered ? { token: words[index].token } : undefined;
  const { from, to, label } = figure.edges[index];
  return label === null ? { token: words[to].token, other: words[from].token } : undefined;
}

export function glowOf({ figure: { edges } }: SentenceView, { kind, index }: Item): Glow {
  if (kind === 'edge') return { edges: [index], asked: [edges[index].from], answered: [edges[index].to] };
  return { edges: indicesWhere(edges, ({ from, to }) => from === index || to === index), asked: [index], answered: [] };
}

/** For the word or the pair at a place in the editor. */
export function glowAt(view: SentenceView, { line, character }: Position): Glow {
  const { words, pairs, edgePairs, figure } = view;
  if (line === view.line) {
    const touched = indicesWhere(words, ({ range }) => range.start <= character && character <= range.end);
    const index = touched.find((word) => figure.words[word].isNode || words[word].isUncovered);
    return index === undefined ? NO_GLOW : glowOf(view, { kind: 'word', index });
  }
  const pair = pairs.findIndex(({ range, lastLine }) => range.line <= line && line <= lastLine);
  if (pair < 0) return NO_GLOW;
  const { questions, answers } = pairs[pair].highlights;
  return {
    edges: indicesWhere(edgePairs, (behind) => behind.includes(pair)).filter(
      (edge) => figure.edges[edge].label !== null,
    ),
    asked: indicesWhere(words, ({ range }) => meets(questions, range)),
    answered: indicesWhere(words, ({ range }) => meets(answers, range)),
  };
}

/** What to light in the editor for an item. */
export function lightsOf(view: SentenceView, item: Item): Highlights {
  const { asked, answered } = glowOf(view, item);
  return {
    answers: answered.map((word) => view.words[word].range),
    questions: [...asked.map((word) => view.words[word].range), ...pairsBehind(view, item).map(({ range }) => range)],
  };
}

/** An item's name for a screen reader, and its tooltip. Nothing for a word that leads nowhere. */
export function describe(view: SentenceView, item: Item): { name: string; tooltip: string } | undefined {
  const { figure, words } = view;
  const withPairs = (name: string): { name: string; tooltip: string } => {
    const lines = pairsBehind(view, item).map(({ text }) => text);
    const more = lines.length > MOST_PAIRS_LISTED ? [`and ${lines.length - MOST_PAIRS_LISTED} more`] : [];
    return { name, tooltip: [name, '', ...lines.slice(0, MOST_PAIRS_LISTED), ...more].join('\n').trim() };
  };
  if (item.kind === 'edge') {
    const { from, to, label } = figure.edges[item.index];
    const ends = `from “${figure.words[from].text}” to “${figure.words[to].text}”`;
    return withPairs(label === null ? `Missing relation ${ends}. Start a pair for it.` : `${label} Arc ${ends}.`);
  }
  const { text } = figure.words[item.index];
  const { isUncovered, predicateScore } = words[item.index];
  if (isUncovered) return withPairs(`“${text}” is in no pair. Start one about it.`);
  if (predicateScore === undefined) return undefined;
  return withPairs(
    `“${text}”, ${item.index === figure.root ? 'the root' : 'a node'}, predicate score ${predicateScore.toFixed(2)}.`,
  );
}
