import type { Sentence } from '../english/sentence';
import type { Mention } from './mentions';
import type { Graph } from './model';
import { minimalSpans } from './nodes';
import { byPredicateScore, type Proposition, propositionsOf, scoredNodes } from './predicates';
import { type Link, Structure } from './structure';

/** A pair with its predicate, which is taken out of `asked` and `answered`. */
interface Predication extends Proposition {
  predicate: number;
}

/** Section 4.2 of the paper: minimal nodes, predicate scores, and projective attachment. */
export function inducePaperGraph(sentence: Sentence, mentions: readonly Mention[]): Graph {
  const spans = minimalSpans(sentence, mentions);
  const propositions = propositionsOf(spans, mentions);
  const nodes = scoredNodes(spans, propositions);
  const byScore = byPredicateScore(nodes);
  const predications = propositions.flatMap(({ mention, asked, answered }): Predication[] => {
    if (asked.length === 0) return [];
    const [predicate, ...others] = [...asked].sort(byScore);
    return [{ mention, predicate, asked: others, answered: answered.filter((node) => node !== predicate) }];
  });

  const labelled = new Map<number, Link>();
  const unlabelled = new Map<number, Link>();
  const propose = (links: Map<number, Link>, from: number, to: number, mention: Mention): void => {
    const key = from * nodes.length + to;
    const known = links.get(key);
    if (!known) links.set(key, { from, to, labelled: links === labelled, mentions: [mention] });
    else if (known.mentions.at(-1) !== mention) known.mentions.push(mention);
  };
  for (const { mention, predicate, asked, answered } of predications) {
    for (const argument of asked) propose(unlabelled, predicate, argument, mention);
    if (answered.length === 0) continue;
    const head = headOf(answered, predications, byScore);
    propose(labelled, predicate, head, mention);
    for (const node of answered) if (node !== head) propose(unlabelled, head, node, mention);
  }

  const inOrder = (links: Map<number, Link>): Link[] =>
    [...links.values()].sort(
      (a, b) =>
        byScore(a.from, b.from) ||
        b.mentions.length - a.mentions.length ||
        Math.abs(a.from - a.to) - Math.abs(b.from - b.to),
    );
  const structure = new Structure(nodes);
  for (const link of inOrder(labelled)) {
    const { from, to } = link;
    if (structure.isProjective(from, to) && !structure.closesCycle(from, to)) structure.add(link);
  }
  // A relation is missing only where the answers leave two nodes unrelated.
  for (const link of inOrder(unlabelled)) {
    const { from, to } = link;
    if (!structure.connects(from, to) && structure.isProjective(from, to)) structure.add(link);
  }
  return structure.toGraph();
}

/** The node of an answer that heads the others: the predicate of most pairs whose own answers lie within it. */
function headOf(
  answer: readonly number[],
  predications: readonly Predication[],
  byScore: (a: number, b: number) => number,
): number {
  if (answer.length === 1) return answer[0];
  const headed = new Map(answer.map((node) => [node, 0]));
  for (const { predicate, answered } of predications) {
    const count = headed.get(predicate);
    if (count !== undefined && headed.has(answered[0]) && headed.has(answered[answered.length - 1])) {
      headed.set(predicate, count + 1);
    }
  }
  return [...headed].sort(([a, aCount], [b, bCount]) => bCount - aCount || byScore(a, b))[0][0];
}
