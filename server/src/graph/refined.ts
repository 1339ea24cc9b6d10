import { parseSentence } from '../english/parser';
import type { Sentence } from '../english/sentence';
import { depthOf, headOf } from '../english/tree';
import { bestProjectiveTree } from './decode';
import { Evidence, type Extent } from './evidence';
import type { Mention } from './mentions';
import type { Graph } from './model';
import { phrasesOf } from './phrases';
import { propositionsOf, scoredNodes } from './predicates';
import { extentsOf, withReentrancies } from './reentrancies';
import { type Children, Structure } from './structure';
import { votesOf } from './votes';

/** Decoding is slow past this many nodes, so a longer sentence is taken in stretches. The corpus's most is 43. */
const MOST_NODES_DECODED = 100;

/** The pairs whose questions can label an edge, best first: most of the answer must lie under the child. */
function askingFor(from: number, to: number, [first, last]: Extent, evidence: Evidence): Mention[] {
  const fits = new Map<Mention, number>();
  for (const { mention, argument, weight, kind, isWriters } of evidence.votesFor[from]) {
    if (kind === 'inverted' || !argument.includes(to)) continue;
    const under = argument.filter((node) => first <= node && node <= last).length;
    if (2 * under < argument.length) continue;
    const overlap = under / (argument.length + last - first + 1 - under);
    fits.set(mention, (fits.get(mention) ?? 0) + weight * overlap + Number(isWriters));
  }
  return [...fits].sort((a, b) => b[1] - a[1]).map(([mention]) => mention);
}

/**
 * Every relation that the pairs ask about or take for granted, in the order in which to try them for joining the
 * graph's parts. A verb's edges in the tree come first, and then those from a node without a parent, since they
 * stretch no other edge's argument.
 */
function bridges(parents: readonly number[], children: Children, evidence: Evidence): [from: number, to: number][] {
  const tree = { heads: parents };
  const votes = evidence.votesFor
    .flat()
    .filter(({ kind }) => kind === 'likeliest')
    .sort((a, b) => b.weight - a.weight);
  const [answered, assumed, inner]: [from: number, to: number][][] = [[], [], []];
  for (const { predicate, asked, argument } of votes) {
    const head = headOf(tree, argument);
    answered.push([predicate, head]);
    for (const node of [...asked].sort((a, b) => depthOf(tree, a) - depthOf(tree, b))) assumed.push([predicate, node]);
    for (const node of argument) inner.push([head, node]);
  }
  const attached = new Set(children.flat());
  const stretching = ([from]: [number, number]): number => Number(attached.has(from));
  const voted = answered.concat(assumed).sort((a, b) => stretching(a) - stretching(b));
  const decoded = parents.flatMap((from, to): [number, number][] =>
    from >= 0 && evidence.meet(from, to) ? [[from, to]] : [],
  );
  return decoded.filter(([from]) => evidence.phrases[from].isVerb).concat(voted, decoded, inner);
}

/** Adds the edges among one stretch of the nodes, whose first is at `start` in the structure. */
function linkStretch(structure: Structure, start: number, evidence: Evidence, size: number): void {
  const parents = bestProjectiveTree(size, evidence.treeScores());
  const children = withReentrancies(parents, evidence);
  const extents = extentsOf(children);
  const link = (from: number, to: number): void => {
    const asking = askingFor(from, to, extents[to], evidence);
    const labelled = asking.length > 0;
    structure.add({
      from: start + from,
      to: start + to,
      labelled,
      mentions: labelled ? asking : evidence.shared(from, to),
    });
  };
  children.forEach((own, from) => own.forEach((to) => link(from, to)));

  if (children.every((_, node) => structure.connects(start, start + node))) return;
  for (const [from, to] of bridges(parents, children, evidence)) {
    if (!structure.connects(start + from, start + to)) link(from, to);
  }
}

/** Decodes the structure that best explains all the answers at once, with the parser settling what they leave open. */
export function induceRefinedGraph(sentence: Sentence, mentions: readonly Mention[]): Graph {
  if (mentions.length === 0) return { root: null, nodes: [], edges: [] };
  const parse = parseSentence(sentence);
  const phrases = phrasesOf(sentence, parse, mentions);
  const propositions = propositionsOf(
    phrases.map(({ core }) => core),
    mentions,
  );
  const structure = new Structure(
    scoredNodes(
      phrases.map(({ span }) => span),
      propositions,
    ),
  );
  const length = Math.ceil(phrases.length / Math.ceil(phrases.length / MOST_NODES_DECODED));
  for (let start = 0; start < phrases.length; start += length) {
    const stretch = phrases.slice(start, start + length);
    const evidence = new Evidence(parse, stretch, mentions, votesOf(sentence, parse, stretch, mentions));
    linkStretch(structure, start, evidence, stretch.length);
  }
  return structure.toGraph();
}
