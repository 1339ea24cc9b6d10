import type { Parse } from '../../language/model';
import type { TreeScores } from './decode';
import type { Mention } from './mentions';
import { nodeFinder } from './nodes';
import { headPhrase, type Phrase } from './phrases';
import { subjectOf } from './subjects';
import type { Vote } from './votes';

/**
 * What each kind of evidence adds to a tree's score. All but the parser's grow with the logarithm of their votes.
 * The weights were chosen by span F1 in server/training/evaluate-graphs.ts. See docs/graphs.md.
 */
const WEIGHTS = {
  /** The parser has the same edge. */
  parse: 1.5,
  /** Pairs ask about the parent and answer with a phrase that the child heads. */
  head: 1,
  /** Pairs ask about the parent and answer with just what lies under the child. */
  argument: 2.5,
  /** What lies under the child is the answer to some question. */
  constituent: 2,
  /** What lies under the child cuts across an answer. */
  crossing: -2.5,
  /** No pair names both ends, so the edge will not be drawn. */
  unsupported: -1,
  /** Times the logarithm of the edge's length in nodes. */
  length: -0.2,
  /** The edge bypasses the head of a name. Not tuned: it outweighs all the rest. */
  splitName: -1000,
};

const ARGUMENT_RELATION = /^(?:nsubj|obj|iobj|obl|nmod|[cx]comp)/;

/** Some answers' extent, in nodes and in tokens, and their votes. */
interface VotedExtent {
  first: number;
  last: number;
  start: number;
  end: number;
  weight: number;
}

/** Sums the votes of the node lists that have the same extent. */
function votedExtents(
  phrases: readonly Phrase[],
  voted: readonly { argument: readonly number[]; weight: number }[],
): VotedExtent[] {
  const extents = new Map<number, VotedExtent>();
  for (const { argument, weight } of voted) {
    const first = argument[0];
    const last = argument[argument.length - 1];
    const key = first * phrases.length + last;
    const known = extents.get(key);
    if (known) known.weight += weight;
    else extents.set(key, { first, last, start: phrases[first].span[0], end: phrases[last].span[1], weight });
  }
  return [...extents.values()];
}

/** What the pairs and the parser say about the edges among a sentence's nodes. */
export class Evidence {
  /** For each node, the votes that make it a predicate. */
  readonly votesFor: Vote[][];
  private readonly argumentsOf: VotedExtent[][];
  private readonly answers: VotedExtent[];
  private readonly namedTogether: Uint8Array[];
  private readonly nodesOf: (tokens: readonly number[]) => number[];

  constructor(
    private readonly parse: Parse,
    readonly phrases: readonly Phrase[],
    mentions: readonly Mention[],
    votes: readonly Vote[],
  ) {
    this.nodesOf = nodeFinder(phrases.map(({ core }) => core));
    this.votesFor = phrases.map(() => []);
    for (const vote of votes) this.votesFor[vote.predicate].push(vote);
    this.argumentsOf = this.votesFor.map((own) => votedExtents(phrases, own));
    const answers: { argument: number[]; weight: number }[] = [];
    this.namedTogether = phrases.map(() => new Uint8Array(phrases.length));
    for (const mention of mentions) {
      const stated = this.nodesOf(mention.statedTokens);
      const named = new Set(this.nodesOf(mention.aligned));
      for (const answer of mention.answers) {
        const argument = this.nodesOf(answer);
        if (argument.length > 1) answers.push({ argument, weight: 1 / mention.answers.length });
        // A validator's answer that shares no node with the writer's has a vote, but cannot make an edge.
        if (argument.some((node) => stated.includes(node))) for (const node of argument) named.add(node);
      }
      for (const node of named) for (const other of named) this.namedTogether[node][other] = 1;
    }
    this.answers = votedExtents(phrases, answers);
  }

  /** Whether any pair names both nodes. */
  areNamedTogether(a: number, b: number): boolean {
    return this.namedTogether[a][b] === 1;
  }

  /** Whether an edge may join the nodes: some pair names both, and it keeps names whole. */
  allows(from: number, to: number): boolean {
    return this.areNamedTogether(from, to) && !this.splitsName(from, to);
  }

  /** How strongly the pairs say that these nodes are an argument of the predicate. A near miss counts a little. */
  support(predicate: number, first: number, last: number): number {
    const start = this.phrases[first].span[0];
    const end = this.phrases[last].span[1];
    let votes = 0;
    for (const voted of this.argumentsOf[predicate]) {
      if (voted.last < first || last < voted.first) continue;
      const { start: from, end: to } = voted;
      const overlap = (Math.min(end, to) - Math.max(start, from)) / (Math.max(end, to) - Math.min(start, from));
      votes += voted.weight * overlap * overlap;
    }
    return votes && Math.log1p(votes);
  }

  treeScores(): TreeScores {
    const { parse, phrases } = this;
    const parsedParents = phrases.map((_, node) => this.parsedParent(node));
    const headVotes = this.votesFor.map((votes) => {
      const row = phrases.map(() => 0);
      for (const { argument, weight } of votes) row[headPhrase(parse, phrases, argument)] += weight;
      return row;
    });
    const extents = phrases.map((_, first) =>
      phrases.map((_, last) => (first < last ? this.extentScore(first, last) : 0)),
    );
    return {
      root: (node) =>
        (this.nameHeadOf(node) === node ? 0 : WEIGHTS.splitName) +
        (parsedParents[node] === undefined ? WEIGHTS.parse : 0),
      edge: (from, to) =>
        (this.splitsName(from, to) ? WEIGHTS.splitName : 0) +
        (parsedParents[to] === from ? WEIGHTS.parse : 0) +
        WEIGHTS.length * Math.log(Math.abs(from - to) || 1) +
        (this.areNamedTogether(from, to) ? WEIGHTS.head * Math.log1p(headVotes[from][to]) : WEIGHTS.unsupported),
      argument: (parent, first, last) => WEIGHTS.argument * this.support(parent, first, last) + extents[first][last],
    };
  }

  /** The node that the grammar makes this one's subject. */
  subjectOf(node: number): number | undefined {
    const subject = subjectOf(this.parse, this.phrases[node].head);
    return subject === undefined ? undefined : this.nodesOf([subject]).at(0);
  }

  /** The node that heads the name that this one is part of, or else the node itself. */
  nameHeadOf(node: number): number {
    const { nameHead } = this.phrases[node];
    return (nameHead === undefined ? undefined : this.nodesOf([nameHead]).at(0)) ?? node;
  }

  /** Whether an edge would tie a lesser part of a name to anything but the name's head. */
  splitsName(from: number, to: number): boolean {
    const [fromHead, toHead] = [this.nameHeadOf(from), this.nameHeadOf(to)];
    return fromHead === toHead ? to === toHead : fromHead !== from || toHead !== to;
  }

  /** Whether the parser makes one node a subject, object or complement of the other. */
  isParsedArgument(from: number, to: number): boolean {
    return this.parsedParent(to) === from && ARGUMENT_RELATION.test(this.parse.relations[this.phrases[to].head]);
  }

  /** The nearest node above this one in the parse. */
  private parsedParent(node: number): number | undefined {
    const { heads } = this.parse;
    for (let token = heads[this.phrases[node].head]; token >= 0; token = heads[token]) {
      const parent = this.nodesOf([token]).at(0);
      if (parent !== undefined && parent !== node) return parent;
    }
    return undefined;
  }

  /** What it is worth that these nodes form a subtree: answers that match it add, and those that cross it subtract. */
  private extentScore(first: number, last: number): number {
    let same = 0;
    let crossed = 0;
    for (const answer of this.answers) {
      if (answer.first === first && answer.last === last) same += answer.weight;
      else if (first < answer.first && answer.first <= last && last < answer.last) crossed += answer.weight;
      else if (answer.first < first && first <= answer.last && answer.last < last) crossed += answer.weight;
    }
    return WEIGHTS.constituent * Math.log1p(same) + WEIGHTS.crossing * Math.log1p(crossed);
  }
}
