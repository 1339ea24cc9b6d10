import type { Parse } from '../../language/model';
import { total } from '../../figures';
import { indicesOf } from '../../text/tokens';
import { type ArgumentKind, parsedArguments, subjectOf } from './grammar';
import type { Mention } from './mentions';
import { nodeFinder } from './nodes';
import { headPhrase, type Phrase } from './phrases';
import type { Vote } from './votes';

// These constants were chosen by span F1 in `npm run evaluate -- graphs`. See docs/evaluation.md.

/** The parser votes too. A shared subject has many, since its edge widens the argument above it and must make up for that. */
const PARSER_VOTES: Record<ArgumentKind, number> = {
  core: 1,
  oblique: 0.56,
  adverbial: 0.3,
  clause: 0.2,
  conjunct: 0.19,
  modifier: 0.07,
  sharedSubject: 4.8,
  described: 0.6,
  throughVerb: 1.4,
};
/** An edge that the parse lacks is tried only with more votes than this. */
const LEAST_VOTES = 0.1;

/** Some answers' extent, in nodes and in tokens, and their votes. */
export interface VotedExtent {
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
  /** For each node, the pairs' votes that make it a predicate. */
  readonly votesFor: Vote[][];
  /** For each predicate, the pairs' votes for each node as the head of an argument. */
  readonly headVotes: number[][];
  /** For each predicate, the arguments that the pairs and the parser vote for. */
  readonly argumentsOf: VotedExtent[][];
  /** The answers of more than one node, whatever their questions. */
  readonly answers: VotedExtent[];
  /** The votes that count as one. It grows with a sentence's pairs, so that one writer and a crowd are scored alike. */
  readonly unit: number;
  /** For each node, the nearest one above it in the parse, or -1. */
  readonly parents: number[];
  private readonly parsedEdges: Set<number>[];
  private readonly namedTogether: Uint8Array[];
  private readonly nodesOf: (tokens: readonly number[]) => number[];

  constructor(
    private readonly parse: Parse,
    readonly phrases: readonly Phrase[],
    mentions: readonly Mention[],
    votes: readonly Vote[],
  ) {
    this.nodesOf = nodeFinder(phrases.map(({ core }) => core));
    this.unit = Math.sqrt(Math.max(1, total(votes, ({ weight }) => weight) / phrases.length));
    this.parents = phrases.map((_, node) => this.parsedParent(node));
    this.votesFor = phrases.map(() => []);
    this.headVotes = phrases.map(() => phrases.map(() => 0));
    for (const vote of votes) {
      this.votesFor[vote.predicate].push(vote);
      this.headVotes[vote.predicate][headPhrase(parse, phrases, vote.argument)] += vote.weight;
    }
    const parsed = phrases.map((_, node) => this.parserVotesFor(node));
    this.parsedEdges = parsed.map((own) => new Set(own.map(({ argument }) => headPhrase(parse, phrases, argument))));
    this.argumentsOf = this.votesFor.map((own, node) => votedExtents(phrases, [...own, ...parsed[node]]));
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

  /** Whether the parse makes one node a dependent or a shared argument of the other. */
  isParsed(from: number, to: number): boolean {
    return this.parents[to] === from || this.parsedEdges[from].has(to);
  }

  /** Whether an edge is allowed, and the pairs or the parser give some reason for it. */
  suggests(from: number, to: number): boolean {
    return from !== to && (this.headVotes[from][to] > LEAST_VOTES || this.isParsed(from, to)) && this.allows(from, to);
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

  private parserVotesFor(node: number): Pick<Vote, 'argument' | 'weight'>[] {
    const { head, isEvent } = this.phrases[node];
    return parsedArguments(this.parse, head).flatMap(({ span, kind }) => {
      if (kind === 'throughVerb' && !isEvent) return [];
      const argument = this.nodesOf(indicesOf(span)).filter((other) => other !== node);
      return argument.length > 0 ? { argument, weight: this.unit * PARSER_VOTES[kind] } : [];
    });
  }

  private parsedParent(node: number): number {
    const { heads } = this.parse;
    for (let token = heads[this.phrases[node].head]; token >= 0; token = heads[token]) {
      const parent = this.nodesOf([token]).at(0);
      if (parent !== undefined && parent !== node) return parent;
    }
    return -1;
  }
}
