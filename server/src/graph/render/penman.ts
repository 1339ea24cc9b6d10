import { spanText } from '../../text/sentence';
import { indicesOf, type Span } from '../../text/tokens';
import type { Graph, GraphEdge, SentenceGraph } from '../model';

/** What PENMAN does not allow in a role, spaces aside. */
export const NOT_IN_A_ROLE = /["()/:~#\\\p{Cc}]/gu;

/** The closing `?` keeps "What is it made of" from reading as an inverse role. */
function roleOf({ label }: GraphEdge): string {
  if (label === null) return ':missing';
  return `:${label.replace(NOT_IN_A_ROLE, '').replace(/\s+/g, '_').replace(/\??$/, '?')}`;
}

/** Two colons would start another field. */
function metadata(key: string, value: string): string {
  return `# ::${key} ${value.replace(/:(?=:)/g, ': ').replace(/\p{Cc}/gu, ' ')}\n`;
}

interface Branch {
  role: string;
  node: Span;
  /** Where the node is written out. Elsewhere its variable stands for it. */
  branches?: Branch[];
}

/** One tree for each connected part, the root's first. An edge is inverted only where nothing else leads to a node. */
function treesOf({ root, nodes, edges }: Graph): Branch[] {
  const written = new Map<number, Branch[]>();
  const unused = new Set(edges);
  const branchTo = (role: string, node: Span): Branch => {
    if (written.has(node[0])) return { role, node };
    const branches: Branch[] = [];
    written.set(node[0], branches);
    for (const edge of edges) {
      if (edge.from[0] === node[0] && unused.delete(edge)) branches.push(branchTo(roleOf(edge), edge.to));
    }
    return { role, node, branches };
  };
  const attached = new Set(edges.map(({ to }) => to[0]));
  const tops = nodes.map(({ span }) => span).filter(([token]) => !attached.has(token));
  const trees: Branch[] = [];
  for (const top of root ? [root, ...tops] : []) {
    if (written.has(top[0])) continue;
    trees.push(branchTo(`:op${trees.length + 1}`, top));
    for (let edge; (edge = [...unused].find(({ to }) => written.has(to[0])));) {
      unused.delete(edge);
      written.get(edge.to[0])?.push(branchTo(`${roleOf(edge)}-of`, edge.from));
    }
  }
  return trees;
}

/** A graph in PENMAN notation, with questions as roles and each concept aligned to its tokens. */
export function printPenman({ id, sentence, graph }: SentenceGraph): string {
  const printBranches = (branches: readonly Branch[], depth: number): string =>
    branches.map((branch) => `\n${'   '.repeat(depth)}${branch.role} ${printNode(branch, depth)}`).join('');
  const printNode = ({ node, branches }: Branch, depth: number): string => {
    if (!branches) return `n${node[0]}`;
    const concept = `${JSON.stringify(spanText(sentence, node))}~e.${indicesOf(node).join(',')}`;
    return `(n${node[0]} / ${concept}${printBranches(branches, depth + 1)})`;
  };
  const trees = treesOf(graph);
  const body =
    trees.length === 1
      ? printNode(trees[0], 0)
      : `(g / ${trees.length === 0 ? 'amr-empty' : 'qamr-fragments'}${printBranches(trees, 1)})`;
  const tokens = sentence.tokens.map(({ text }) => text).join(' ');
  return `${metadata('id', id)}${metadata('snt', sentence.text)}${metadata('tok', tokens)}${body}\n`;
}
