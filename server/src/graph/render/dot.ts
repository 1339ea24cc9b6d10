import { spanText } from '../../text/sentence';
import type { SentenceGraph } from '../model';

/** Graphviz expands `\N` and `&lt;` even inside quotes. */
function quoted(text: string): string {
  const escaped = text.replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;');
  return `"${escaped.replace(/\p{Cc}/gu, ' ')}"`;
}

/** A Graphviz digraph. A node is named after its first token. */
export function printDot({ id, sentence, graph }: SentenceGraph): string {
  const nodes = graph.nodes.map(({ span }) => {
    const border = span[0] === graph.root?.[0] ? ', peripheries=2' : '';
    return `n${span[0]} [label=${quoted(spanText(sentence, span))}${border}]`;
  });
  const edges = graph.edges.map(({ from, to, label }) => {
    return `n${from[0]} -> n${to[0]} [${label === null ? 'style=dashed' : `label=${quoted(label)}`}]`;
  });
  const statements = [
    `graph [label=${quoted(sentence.text)}, labelloc=t, rankdir=LR]`,
    'node [shape=box, style=rounded]',
    'edge [fontsize=10]',
    ...nodes,
    ...edges,
  ];
  return `digraph ${quoted(id)} {\n${statements.map((statement) => `  ${statement};\n`).join('')}}\n`;
}
