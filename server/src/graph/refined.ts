import { parseSentence } from '../english/parser';
import type { Sentence } from '../english/sentence';
import { bridges } from './bridges';
import { bestProjectiveTree } from './decode';
import { Evidence, type Extent } from './evidence';
import type { Mention } from './mentions';
import type { Graph, GraphNode } from './model';
import { type Phrase, phrasesOf } from './phrases';
import { propositionsOf, scoredNodes } from './predicates';
import { extentsOf, withReentrancies } from './reentrancies';
import { Structure } from './structure';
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

/** Adds the edges among one stretch of the nodes, whose first is at `start` in the structure. */
function linkStretch(structure: Structure, start: number, evidence: Evidence): void {
  const parents = bestProjectiveTree(evidence.phrases.length, evidence.treeScores());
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

  const areApart = (a: number, b: number): boolean => !structure.connects(start + a, start + b);
  for (const [from, to] of bridges(parents, children, evidence, areApart)) if (areApart(from, to)) link(from, to);
}

export function refinedNodes(phrases: readonly Phrase[], mentions: readonly Mention[]): GraphNode[] {
  const cores = phrases.map(({ core }) => core);
  const spans = phrases.map(({ span }) => span);
  return scoredNodes(spans, propositionsOf(cores, mentions));
}

/** Decodes the structure that best explains all the answers at once, with the parser settling what they leave open. */
export function induceRefinedGraph(sentence: Sentence, mentions: readonly Mention[]): Graph {
  if (mentions.length === 0) return { root: null, nodes: [], edges: [] };
  const parse = parseSentence(sentence);
  const phrases = phrasesOf(sentence, parse, mentions);
  const structure = new Structure(refinedNodes(phrases, mentions));
  const length = Math.ceil(phrases.length / Math.ceil(phrases.length / MOST_NODES_DECODED));
  for (let start = 0; start < phrases.length; start += length) {
    const stretch = phrases.slice(start, start + length);
    const evidence = new Evidence(parse, stretch, mentions, votesOf(sentence, parse, stretch, mentions));
    linkStretch(structure, start, evidence);
  }
  return structure.toGraph();
}
