import type { Evidence } from './evidence';
import type { GraphScorer } from './graph-score';
import type { Statement } from './placement';
import { type Children, type Edge, reachedFrom, withEdge } from './structure';
import { MOST_PREDICATES } from './votes';

/** The edge for a sole writer's pair may lower the score by this much. It places about 95% of such pairs. */
const MOST_LOSS = 0.8;

/** The edges that could show a pair, best first. Each ends on the node that has most of the answer under it. */
function edgesFor({ asked, answered }: Statement, graph: Children, evidence: Evidence): Edge[] {
  const sizes = answered.map((node) => {
    const below = reachedFrom(graph, node);
    return answered.filter((other) => below.has(other)).length;
  });
  const head = answered[sizes.indexOf(Math.max(...sizes))];
  const predicates = asked.slice(0, MOST_PREDICATES);
  // An edge leaves the answer only if that holds the predicate, as in "What did the crew do? - painted the hull".
  const reversed = predicates.filter((node) => evidence.phrases[head].isVerb || reachedFrom(graph, head).has(node));
  return [...predicates.map((from) => ({ from, to: head })), ...reversed.map((to) => ({ from: head, to }))]
    .filter(({ from, to }) => !reachedFrom(graph, to).has(from))
    .sort((a, b) => Number(evidence.splitsName(a.from, a.to)) - Number(evidence.splitsName(b.from, b.to)));
}

/**
 * Gives an edge to each pair of a sole writer that has none, unless it would spoil the arguments that other pairs give.
 * Where several writers worked on the same words, the votes have already decided.
 */
export function withStatedEdges(
  children: Children,
  statements: readonly Statement[],
  evidence: Evidence,
  scorer: GraphScorer,
): Children {
  let graph = children;
  const leads = (parents: number[], others: number[]): boolean =>
    parents.some((from) => graph[from].some((to) => others.includes(to)));
  for (const statement of statements) {
    const { mention, asked, answered } = statement;
    if (mention.hasCoWriter || answered.length === 0 || leads(asked, answered) || leads(answered, asked)) continue;
    const least = scorer.scoreOf(graph) - MOST_LOSS;
    const edge = edgesFor(statement, graph, evidence).find(
      (option) => scorer.scoreOf(withEdge(graph, option)) >= least,
    );
    if (edge) graph = withEdge(graph, edge);
  }
  return graph;
}
