import { formsIn } from '../../text/align';
import type { ParsedSentence } from '../../language/model';
import { occurrences, spanText } from '../../text/sentence';
import { indicesOf, type Span } from '../../text/tokens';
import { wordOf } from '../../text/words';
import type { Amr, AmrBranch } from '../../exchange/amr';
import { standsAlone } from '../../graph/induce/nodes';
import type { UnlabelledGraph } from './smatch';

/** A graph whose concepts are the stems of the sentence's words: the ground on which QAMR and AMR can meet. */
export class WordGraph implements UnlabelledGraph {
  readonly concepts: string[] = [];
  /** Each concept as the sentence has it. */
  readonly words: string[] = [];
  readonly edges: [from: number, to: number][] = [];
  top?: number;
  private readonly joined = new Set<string>();

  constructor(private readonly sentence: ParsedSentence) {}

  addWord(token: number): number {
    const { stems, text } = this.sentence.words[token];
    this.words.push(text);
    return this.concepts.push(stems[0]) - 1;
  }

  /** Adds a phrase's words under its head, as Figure 5 does within a node, and gives the head. */
  addPhrase(span: Span): number | undefined {
    const tokens = indicesOf(span).filter((token) => standsAlone(this.sentence.words[token]));
    const isHead = (token: number): boolean => !tokens.includes(this.sentence.parse.heads[token]);
    const headToken = tokens.length > 1 ? tokens.find(isHead) : tokens.at(0);
    if (headToken === undefined) return undefined;
    const head = this.addWord(headToken);
    for (const token of tokens) if (token !== headToken) this.join(head, this.addWord(token));
    return head;
  }

  join(from: number | undefined, to: number | undefined): void {
    if (from === undefined || to === undefined || from === to || this.joined.has(`${from} ${to}`)) return;
    this.joined.add(`${from} ${to}`);
    this.edges.push([from, to]);
  }
}

/** What a comparison needs of a QAMR graph. */
interface Outline {
  root: Span | null;
  nodes: readonly { span: Span }[];
  edges: readonly { from: Span; to: Span }[];
}

export function wordGraphOfQamr(sentence: ParsedSentence, { root, nodes, edges }: Outline): WordGraph {
  const graph = new WordGraph(sentence);
  const heads = new Map(nodes.map(({ span }) => [span[0], graph.addPhrase(span)]));
  for (const { from, to } of edges) graph.join(heads.get(from[0]), heads.get(to[0]));
  graph.top = root ? heads.get(root[0]) : undefined;
  return graph;
}

const ABSTRACT_CONCEPT = /-(?:entity|quantity|9\d)$|^(?:amr-|multi-sentence|qamr-)/;
const SENSE = /-\d\d$/;
const INVERSE = /(?<!^consist|^prep-.*)-of$/;
/** An abstract node's place goes to its name or unit if it has one, and otherwise to the first word under it. */
const STANDS_FOR_PARENT = /^(?:name|unit)$/;

function addConcept(
  graph: WordGraph,
  sentence: ParsedSentence,
  { concept, isConstant }: Amr['nodes'][number],
): number | undefined {
  if (!isConstant && ABSTRACT_CONCEPT.test(concept)) return undefined;
  const span = occurrences(sentence, concept).at(0);
  if (span) return graph.addPhrase(span);
  const lemma = !isConstant && SENSE.test(concept) ? concept.split('-', 1)[0] : concept;
  const forms = formsIn(sentence, wordOf(lemma)).filter(({ token }) => standsAlone(sentence.words[token]));
  const closest = forms.sort((a, b) => b.likeness - a.likeness).at(0);
  return closest && graph.addWord(closest.token);
}

/** The graph that `graph --format penman` wrote, in which each concept is aligned to the tokens that spell it. */
function exportedGraph(sentence: ParsedSentence, { nodes, branches }: Amr): Outline | undefined {
  const spans = nodes.map(({ concept, tokens = [] }): Span | undefined => {
    const span: Span = [tokens[0], tokens[0] + tokens.length];
    return span[1] <= sentence.tokens.length && spanText(sentence, span) === concept ? span : undefined;
  });
  if (spans.some((span, at) => !span && nodes[at].concept !== 'qamr-fragments')) return undefined;
  const edges = branches.flatMap(({ from, role, to }) => {
    const [parent, child] = role.endsWith('-of') ? [spans[to], spans[from]] : [spans[from], spans[to]];
    return parent && child ? { from: parent, to: child } : [];
  });
  const aligned = spans.filter((span) => span !== undefined);
  return {
    root: aligned.at(0) ?? null,
    nodes: aligned.map((span) => ({ span })).sort((a, b) => a.span[0] - b.span[0]),
    edges,
  };
}

/** Section 4.3's "sentence elements only": a concept that is no form of a sentence word hands its edges to one that is. */
export function wordGraphOfAmr(sentence: ParsedSentence, amr: Amr): WordGraph {
  const exported = exportedGraph(sentence, amr);
  if (exported) return wordGraphOfQamr(sentence, exported);
  const graph = new WordGraph(sentence);
  const branches = amr.branches.filter(({ role }) => role !== 'wiki');
  const below = amr.nodes.map((): AmrBranch[] => []);
  for (const branch of branches) below[branch.from][STANDS_FOR_PARENT.test(branch.role) ? 'unshift' : 'push'](branch);
  const ignored = new Set(amr.branches.filter(({ role }) => role === 'wiki' || role === 'name').map(({ to }) => to));
  const elements = amr.nodes.map((node, at) => (ignored.has(at) ? undefined : addConcept(graph, sentence, node)));

  const visited = new Set<number>();
  const elementFor = (node: number): number | undefined => {
    if (!visited.has(node)) {
      visited.add(node);
      for (const { to } of below[node]) elements[node] ??= elementFor(to);
    }
    return elements[node];
  };
  graph.top = elementFor(0);
  for (const { from, role, to } of branches) {
    const [parent, child] = [elementFor(from), elementFor(to)];
    if (INVERSE.test(role)) graph.join(child, parent);
    else graph.join(parent, child);
  }
  return graph;
}
