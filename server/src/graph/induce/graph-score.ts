import type { Evidence } from './evidence';
import { type Children, type Extent, extentsOf } from './structure';

/** What each part of a graph adds to its score. Chosen by span F1 in `npm run evaluate -- graphs`: see docs/evaluation.md. */
const WEIGHTS = {
  /** An edge must earn its place. It earns at most `argument`, when many vote for just what lies under it. */
  verb: { edge: -0.35, argument: 1 },
  other: { edge: -0.15, argument: 0.6 },
  /** The parse has the same edge. */
  parsed: 0.05,
  /** Pairs ask about the parent, and answer with a phrase that the child heads. */
  head: 0.1,
  /** What lies under the child is the answer to some question. */
  isAnswer: 0.04,
  /** What lies under the child cuts across an answer. */
  crossesAnswer: -0.05,
  /** What lies under the child reaches round the parent. */
  surroundsParent: -0.1,
  /** Two arguments of one predicate overlap. */
  overlap: -0.15,
};
/** A vote counts for nothing at the first intersection over union with an argument, and in full from the second. */
const [LEAST_FIT, FULL_FIT] = [0.3, 0.7];

/** From 0 towards 1. Each further vote adds less. */
const saturated = (votes: number): number => votes / (votes + 1);

/** Scores whole graphs over one sentence's nodes. A search asks for hundreds, so each part is worked out once. */
export class GraphScorer {
  private readonly argumentScores = new Map<string, number>();
  private readonly edgeScores: number[][];

  constructor(private readonly evidence: Evidence) {
    this.edgeScores = evidence.headVotes.map((row, from) =>
      row.map(
        (votes, to) =>
          this.weightsOf(from).edge +
          WEIGHTS.head * saturated(votes / evidence.unit) +
          (evidence.isParsed(from, to) ? WEIGHTS.parsed : 0),
      ),
    );
  }

  /** What an edge is worth, apart from what lies under it. */
  edgeScore(from: number, to: number): number {
    return this.edgeScores[from][to];
  }

  scoreOf(children: Children): number {
    const extents = extentsOf(children);
    let score = 0;
    children.forEach((own, from) => {
      if (own.length === 0) return;
      let key = String.fromCharCode(from);
      for (const to of own) {
        score += this.edgeScores[from][to];
        key += String.fromCharCode(extents[to][0], extents[to][1]);
      }
      let known = this.argumentScores.get(key);
      if (known === undefined)
        this.argumentScores.set(
          key,
          (known = this.argumentsScore(
            from,
            own.map((to) => extents[to]),
          )),
        );
      score += known;
    });
    return score;
  }

  private weightsOf(node: number): { edge: number; argument: number } {
    return this.evidence.phrases[node].isVerb ? WEIGHTS.verb : WEIGHTS.other;
  }

  /** What it is worth that these are all of a predicate's arguments. */
  private argumentsScore(predicate: number, extents: readonly Extent[]): number {
    const votes = this.votesOn(predicate, extents);
    let score = 0;
    extents.forEach(([first, last], at) => {
      score += this.weightsOf(predicate).argument * saturated(votes[at]) + this.extentScore(first, last);
      if (first < predicate && predicate < last) score += WEIGHTS.surroundsParent;
      for (const other of extents.slice(0, at)) if (first <= other[1] && other[0] <= last) score += WEIGHTS.overlap;
    });
    return score;
  }

  /** Each vote goes to the one argument that it fits best, so that a second edge to the same words gains nothing. */
  private votesOn(predicate: number, extents: readonly Extent[]): number[] {
    const { phrases, argumentsOf, unit } = this.evidence;
    const votes = extents.map(() => 0);
    for (const voted of argumentsOf[predicate]) {
      let [bestFit, best] = [LEAST_FIT, 0];
      extents.forEach(([first, last], at) => {
        const start = phrases[first].span[0];
        const end = phrases[last].span[1];
        const fit =
          (Math.min(end, voted.end) - Math.max(start, voted.start)) /
          (Math.max(end, voted.end) - Math.min(start, voted.start));
        if (fit > bestFit) [bestFit, best] = [fit, at];
      });
      votes[best] += (voted.weight / unit) * Math.min(1, (bestFit - LEAST_FIT) / (FULL_FIT - LEAST_FIT));
    }
    return votes;
  }

  /** What it is worth that these nodes lie under one: answers that match them add, and those that cross them subtract. */
  private extentScore(first: number, last: number): number {
    let same = 0;
    let crossed = 0;
    for (const answer of this.evidence.answers) {
      if (answer.first === first && answer.last === last) same += answer.weight;
      else if (first < answer.first && answer.first <= last && last < answer.last) crossed += answer.weight;
      else if (answer.first < first && first <= answer.last && answer.last < last) crossed += answer.weight;
    }
    return (WEIGHTS.isAnswer * Math.log1p(same) + WEIGHTS.crossesAnswer * Math.log1p(crossed)) / this.evidence.unit;
  }
}
