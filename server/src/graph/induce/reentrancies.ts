import { headOf } from '../../language/tree';
import type { Evidence } from './evidence';
import type { Statement } from './placement';
import { type Children, type Edge, type Extent, extentsOf, reachedFrom } from './structure';
import { MOST_PREDICATES } from './votes';

// These constants were chosen by span F1 in server/training/evaluate-graphs.ts. See docs/graphs.md.

/** A further edge needs this share of its predicate's votes. */
const LEAST_SHARE = 0.1;
/** If it is no pair's likeliest reading, it also needs this many votes. */
const LEAST_DOUBTFUL_VOTES = 0.5;
/** It must add this share of an average edge's support, so that one pair is enough where each relation has only one. */
const LEAST_GAIN = 0.3;
/** A new edge widens the arguments above it. The support that those lose counts this many times over. */
const LOSS_WEIGHT = 1.75;
/** An edge of the tree with fewer votes than this stays only as a missing argument, or if another edge needs it. */
const FEW_VOTES = 0.4;
/** The edge for a sole writer's pair may cost this much support. It is about the least that places 93% of such pairs. */
const MOST_LOSS_FOR_A_PAIR = 0.2;
/** Sums of support that differ by less than this are equal. */
const ROUNDING = 1e-9;

/** A graph, and how well the pairs support it. */
class ScoredGraph {
  readonly support: number = 0;
  private readonly extents: Extent[];

  constructor(
    readonly children: Children,
    private readonly evidence: Evidence,
  ) {
    this.extents = extentsOf(children);
    for (const [from, own] of children.entries()) for (const to of own) this.support += this.supportOf(from, to);
  }

  supportOf(from: number, to: number): number {
    return this.evidence.support(from, ...this.extents[to]);
  }

  reaches(from: number, to: number): boolean {
    return reachedFrom(this.children, from).has(to);
  }

  without({ from, to }: Edge): ScoredGraph {
    if (!this.children[from].includes(to)) return this;
    const others = this.children[from].filter((child) => child !== to);
    return new ScoredGraph(this.children.with(from, others), this.evidence);
  }

  with({ from, to }: Edge): ScoredGraph {
    return new ScoredGraph(this.children.with(from, [...this.children[from], to]), this.evidence);
  }

  /** The support of an edge of this graph, less what the other edges have lost since `before`. */
  gainSince(before: ScoredGraph, { from, to }: Edge): number {
    const own = this.supportOf(from, to);
    return own - LOSS_WEIGHT * (before.support - (this.support - own));
  }
}

/** For each predicate, the votes for an edge to each node that heads an answer in the tree. */
function edgeVotes(parents: readonly number[], evidence: Evidence): Map<number, number>[] {
  const tree = { heads: parents };
  return evidence.votesFor.map((votes) => {
    const weights = new Map<number, number>();
    for (const { argument, weight } of votes) {
      const to = headOf(tree, argument);
      weights.set(to, weight + (weights.get(to) ?? 0));
    }
    return weights;
  });
}

function strongestFirst(votes: readonly Map<number, number>[], evidence: Evidence): Edge[] {
  const edges = votes.flatMap((weights, from) => {
    const total = [...weights.values()].reduce((sum, weight) => sum + weight, 1);
    const isLikeliest = (to: number): boolean =>
      evidence.votesFor[from].some(({ kind, argument }) => kind === 'likeliest' && argument.includes(to));
    return [...weights]
      .filter(([to, weight]) => weight >= LEAST_SHARE * total && (weight >= LEAST_DOUBTFUL_VOTES || isLikeliest(to)))
      .map(([to, weight]) => ({ from, to, weight }));
  });
  return edges.sort((a, b) => b.weight - a.weight);
}

/**
 * Turns the tree into a graph. A node gains a second parent, as a subject that two verbs share does, or an edge is
 * turned round, as from "old" to "Pierre", wherever the graph then fits the answers better as a whole. Edges that
 * only held the tree together are then dropped.
 */
export function withReentrancies(parents: readonly number[], evidence: Evidence): Children {
  const nodes = [...parents.keys()];
  const tree = nodes.map((from) => nodes.filter((to) => parents[to] === from && evidence.areNamedTogether(from, to)));
  const votes = edgeVotes(parents, evidence);
  let graph = new ScoredGraph(tree, evidence);
  const leastGain = (LEAST_GAIN * graph.support) / (tree.flat().length || 1);
  for (const edge of strongestFirst(votes, evidence)) {
    const { from, to } = edge;
    if (graph.children[from].includes(to) || !evidence.allows(from, to)) continue;
    const released = graph.without({ from: to, to: from });
    if (released.reaches(from, to) || released.reaches(to, from)) continue;
    const changed = released.with(edge);
    if (changed.gainSince(graph, edge) > leastGain) graph = changed;
  }
  // The grammar vouches for the subject of an infinitive or a coordinated verb, so its edge need only do no harm.
  for (const from of nodes) {
    const to = evidence.subjectOf(from);
    if (to === undefined || graph.children[from].includes(to) || graph.reaches(to, from)) continue;
    if (!evidence.allows(from, to)) continue;
    const changed = graph.with({ from, to });
    if (changed.support - changed.supportOf(from, to) + ROUNDING >= graph.support) graph = changed;
  }
  for (const [to, from] of parents.entries()) {
    if (from < 0 || !graph.children[from].includes(to) || (votes[from].get(to) ?? 0) >= FEW_VOTES) continue;
    if (evidence.isParsedArgument(from, to) || evidence.nameHeadOf(to) === from) continue;
    const changed = graph.without({ from, to });
    if (changed.support + ROUNDING >= graph.support - graph.supportOf(from, to)) graph = changed;
  }
  return graph.children;
}

/** The edges that could show a pair, best first. Each ends on the node that has most of the answer under it. */
function edgesFor({ asked, answered }: Statement, graph: ScoredGraph, evidence: Evidence): Edge[] {
  const sizes = answered.map((node) => {
    const below = reachedFrom(graph.children, node);
    return answered.filter((other) => below.has(other)).length;
  });
  const head = answered[sizes.indexOf(Math.max(...sizes))];
  const predicates = asked.slice(0, MOST_PREDICATES);
  // An edge leaves the answer only if that holds the predicate, as in "What did the crew do? - painted the hull".
  const reversed = predicates.filter((node) => evidence.phrases[head].isVerb || graph.reaches(head, node));
  return [...predicates.map((from) => ({ from, to: head })), ...reversed.map((to) => ({ from: head, to }))]
    .filter(({ from, to }) => !graph.reaches(to, from))
    .sort((a, b) => Number(evidence.splitsName(a.from, a.to)) - Number(evidence.splitsName(b.from, b.to)));
}

/**
 * Gives an edge to each pair of a sole writer that has none, unless it would spoil the arguments that other pairs give.
 * Where several writers worked on the same words, the votes have already decided.
 */
export function withStatedEdges(children: Children, statements: readonly Statement[], evidence: Evidence): Children {
  let graph = new ScoredGraph(children, evidence);
  const leads = (parents: number[], others: number[]): boolean =>
    parents.some((from) => graph.children[from].some((to) => others.includes(to)));
  for (const statement of statements) {
    const { mention, asked, answered } = statement;
    if (mention.hasCoWriter || answered.length === 0 || leads(asked, answered) || leads(answered, asked)) continue;
    const edge = edgesFor(statement, graph, evidence).find(
      (option) => graph.with(option).gainSince(graph, option) >= -MOST_LOSS_FOR_A_PAIR,
    );
    if (edge) graph = graph.with(edge);
  }
  return graph.children;
}
